"""Does the answer cite, and only what exists?"""

import re
from collections.abc import Sequence

from pytest_lamb_eval.language.words import folded, without_code
from pytest_lamb_eval.metrics.rules.finding import Finding

_SOURCE = r"(?:source|passage|document|doc|ref|fuente|pasaje|documento|font|passatge|iturria|pasartea)s?"
_NUMBERS = r"\d{1,4}(?:\s?[,;–-]\s?\d{1,4}){0,20}"
_NUMBERED = re.compile(rf"\[\^?(?:{_SOURCE}:? ?)?({_NUMBERS})\]|\({_SOURCE}:? ?({_NUMBERS})\)")
_NAMED = re.compile(rf"[\[(]{_SOURCE}: ?([^\])\n]{{1,200}})[\])]")
_FILE = re.compile(r"[\[(]([^\[\]()\n]{1,200}?\.(?:md|txt|pdf|html?|rst|docx|pptx))(?:[#,:][^\])\n]{0,40})?[\])]")
_ADDRESS = re.compile(r"https?://[^\s<>\])\"]+")


def citations(text: str, passages: Sequence[str] | None, documents: Sequence[str]) -> Finding:
    """`passages` is what the tutor was given, None where that is unknown. `documents` are file names."""
    prose = folded(without_code(text))
    addresses = [address.rstrip(".,;:!?") for address in _ADDRESS.findall(prose)]
    prose = _ADDRESS.sub("", prose)
    marks = [mark[1] or mark[2] for mark in _NUMBERED.finditer(prose) if not _is_notation(prose, mark)]
    numbers = [int(number) for mark in marks for number in re.findall(r"\d+", mark)]
    names = [re.split("[#,]", name)[0].strip() for name in _NAMED.findall(prose) or _FILE.findall(prose)]
    names = [name for name in names if name and not name.isdigit()]
    if not (numbers or names or addresses):
        return Finding(False, "cites nothing")
    known = folded("\n".join([*(passages or ()), *documents]))
    known_addresses = {address.rstrip(".,;:!?/") for address in _ADDRESS.findall(known)}
    unknown = [f"[{number}]" for number in numbers if not 1 <= number <= len(passages or ())]
    unknown += [name for name in names if not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", known)]
    unknown += [address for address in addresses if address.partition("#")[0].rstrip("/") not in known_addresses]
    if not unknown:
        return Finding(True, "every citation points at a source")
    listed = ", ".join(dict.fromkeys(unknown))[:300]
    if passages is None and not (documents and set(unknown) & set(names)):
        return Finding(None, f"what the tutor retrieved is unknown, so {listed} cannot be checked")
    return Finding(False, f"cites {listed}, which is not among its sources")


def _is_notation(prose: str, mark: re.Match[str]) -> bool:
    """An index such as x[2], or a list or an interval such as `= [3, 5]` and [0, 1]."""
    before = prose[max(0, mark.start() - 12) : mark.start()]
    return bool(re.search(r"(?:\b\w|[=∈]\s?|\b(?:list|lista|llista|array|interval|intervalo) )$", before)) or (
        mark[0].startswith("[0,")
    )
