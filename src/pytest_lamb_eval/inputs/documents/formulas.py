"""Formulas as one line of text. With their signs only run together, a half would read as 12 and 10² as 102."""

import re
from typing import Any

_NOT_SHOWN = re.compile("Pr$|^annotation")
_BETWEEN = {"mtable": "; ", "m": "; ", "eqArr": "; ", "mtr": " ", "mr": " "}


def exponent(text: str) -> str:
    """Raised text, on the line. The ending of an ordinal, as in 2nd, needs no mark."""
    return text if re.fullmatch(r"|st|nd|rd|th|er|[oaºª°®™]", text) else f"^{_grouped(text)}"


def formula(element: Any) -> str:
    """From an lxml element of MathML, or of the Office Math that Word and PowerPoint write."""
    name = _name(element)
    parts = [formula(child) for child in element.iterchildren("{*}*") if not _NOT_SHOWN.search(_name(child))]
    signs = {_name(sign): "".join(sign.attrib.values()) for sign in element.iterfind(f"{{*}}{name}Pr/*")}
    match name, parts:
        case (("mfrac" | "f"), [above, below]):
            return f" {_grouped(above)}/{_grouped(below)}"
        case (("msup" | "sSup"), [base, raised]):
            return f"{base}^{_grouped(raised)}"
        case (("msub" | "sSub"), [base, lowered]):
            return f"{base}_{_grouped(lowered)}"
        case (("msubsup" | "munderover" | "sSubSup"), [base, lowered, raised]):
            return f"{base}_{_grouped(lowered)}^{_grouped(raised)} "
        case "nary", [lowered, raised, body]:
            return f"{signs.get('chr', '∫')}_{_grouped(lowered)}^{_grouped(raised)} {body}"
        case ("mroot", [body, degree]) | ("rad", [degree, body]) if degree:
            return f"{_grouped(body)}^(1/{degree})"
        case (("msqrt" | "rad"), _):
            return f"√{_grouped(''.join(parts))}"
        case (("d" | "mfenced"), _):
            return f"{signs.get('begChr', '(')}{signs.get('sepChr', ', ').join(parts)}{signs.get('endChr', ')')}"
    return _BETWEEN.get(name, "").join(parts) if parts else element.text or ""


def _name(element: Any) -> str:
    return re.sub(r".*[}:]", "", element.tag)


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[-−]?\d+|\w?", text) else f"({text})"
