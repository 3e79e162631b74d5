"""LaTeX as MathML, which browsers draw with no script and no font of ours."""

import re
from functools import lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING

from pytest_lamb_eval.reports.wording import visible

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# Macros of one's own can grow without end.
_DEFINES = re.compile(r"\\(?:newcommand|newenvironment|def|DeclareMathOperator)")
# The converter does not align these, and browsers break a line only in a table.
_ALIGNED = re.compile(r"\\(begin|end)\{(?:aligned|align|gathered|gather|eqnarray)\*?\}")
_PARTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2) | {"msubsup": 3, "munderover": 3}
_TAGS = {
    "mi",
    "mn",
    "mo",
    "mtext",
    "mspace",
    "msqrt",
    "mstyle",
    "menclose",
    "mphantom",
    "mtable",
    "mtr",
    "mtd",
    *_PARTS,
}
# Nothing that colours, moves, enlarges or links.
_KEPT = {
    "accent",
    "columnalign",
    "displaystyle",
    "fence",
    "form",
    "mathvariant",
    "movablelimits",
    "notation",
    "stretchy",
}
_SMALL = re.compile(r"[0-2](?:\.\d+)?(?:em)?")
_DEEPEST = 50


@lru_cache(maxsize=4096)
def mathml(latex: str, is_block: bool) -> str | None:
    """None for what cannot be drawn whole."""
    from latex2mathml.converter import convert_to_element

    braces = re.sub(r"\\.", "", latex)
    if _DEFINES.search(latex) or braces.count("{") != braces.count("}"):
        return None
    # Models mean a percentage by "%", never a comment.
    latex = _ALIGNED.sub(r"\\\1{align*}", re.sub(r"(?<!\\)%", r"\\%", latex))
    if "\\\\" in latex and "\\begin" not in latex:
        latex = rf"\begin{{matrix}}{latex}\end{{matrix}}"
    display = "block" if is_block else "inline"
    try:
        return f'<math display="{display}">{_written(convert_to_element(latex, display=display)[0], 0)}</math>'
    except Exception:  # the converter's errors share no class, and it also lets Python's own through
        return None


def _written(node: "Element", depth: int) -> str:
    text = visible(unescape(node.text)) if node.text else ""
    is_unknown = len(text) > 1 and text.startswith("\\")
    if is_unknown or depth > _DEEPEST or _PARTS.get(node.tag, len(node)) != len(node):
        raise ValueError(node.tag)
    tag = node.tag if node.tag in _TAGS else "mrow"
    if tag == "mi" and len(text) > 1:
        tag = "mo"  # or "sin x" would have no space
    attributes = "".join(
        f' {name}="{escape(value)}"'
        for name, value in node.items()
        if name in _KEPT or (name in ("width", "linethickness") and _SMALL.fullmatch(value))
    )
    inner = escape(text) + "".join([_written(child, depth + 1) for child in node])
    return inner if tag == "mrow" and len(node) == 1 else f"<{tag}{attributes}>{inner}</{tag}>"
