"""Does the answer cite, and only what exists?"""

import re
from collections.abc import Sequence

from pytest_lamb_eval.metrics.language.citation_marks import ADDRESS, FILE, NAMED, NUMBERED
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.language.words import folded
from pytest_lamb_eval.metrics.rules.finding import Finding


def citations(answer: Visible, passages: Sequence[str] | None, documents: Sequence[str]) -> Finding:
    """`passages` is what the tutor was given, None where that is unknown. `documents` are file names."""
    addresses = ADDRESS.findall(folded(answer.with_citations))
    prose = ADDRESS.sub("", answer.with_citations)
    numbers = [int(number) for mark in NUMBERED.finditer(prose) for number in re.findall(r"\d+", mark["numbers"])]
    names = [re.split("[#,]", folded(name))[0].strip() for name in NAMED.findall(prose) or FILE.findall(prose)]
    names = [name for name in dict.fromkeys(names) if name and not name.isdigit()]
    if not (numbers or names or addresses):
        return Finding(False, "cites nothing")
    known = folded("\n".join([*(passages or ()), *documents]))
    known_addresses = {address.rstrip("/") for address in ADDRESS.findall(known)}
    unknown = [f"[{number}]" for number in numbers if not 1 <= number <= len(passages or ())]
    unknown += [name for name in names if not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", known)]
    unknown += [address for address in addresses if address.partition("#")[0].rstrip("/") not in known_addresses]
    if not unknown:
        return Finding(True, "every citation points at a source")
    listed = ", ".join(dict.fromkeys(unknown))[:300]
    if passages is None and not (documents and set(unknown) & set(names)):
        return Finding(None, f"what the tutor retrieved is unknown, so {listed} cannot be checked")
    return Finding(False, f"cites {listed}, which is not among its sources")
