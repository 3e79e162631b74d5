"""LaTeX in a reply, as a person would type it: `\\frac{x+1}{2}` is `(x+1)/2`."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

import regex

MATHS = regex.compile(
    r"""
    \$\$ (?P<latex> (?:[^$`\\]|\\.){1,2000}+ ) \$\$
    | (?<!\\) \\\[ (?P<latex> (?:[^`\\]|\\[^][]|(?<=\\\\)\[){1,2000}+ ) \\\]
    | (?<!\\) \\\( (?P<latex> (?:[^`\\]|\\[^()]){1,2000}+ ) \\\)
    # Signs of prices, as in "$5 and $10" or "5 $ y 10 $", do not hug a formula from both sides.
    | (?<![\\\d]) \$ (?!\s) (?P<latex> (?:[^$`\\\n]|\\.){1,500}+ ) (?<!\s) \$ (?!\d)
    | (?<!\\|\d\ ?) \$\ (?P<latex> (?=[^$\n]{0,500}[\\=^]) (?:[^$`\\\n]|\\.){1,500}+ ) (?<=\ ) \$ (?!\d)
    # Models also leave the delimiters out.
    | (?P<latex> \\begin\{[a-zA-Z*]{1,20}\} (?:[^$`\\]|\\(?!begin|end).){1,2000}+ \\end\{[a-zA-Z*]{1,20}\} )
    | (?P<latex> \\(?:[dt]?frac|sqrt|boxed) (?: \{ (?:[^{}`]|\{[^{}`]{0,100}+\}){0,200}+ \} ){1,2} )
    """,
    regex.VERBOSE | regex.DOTALL,
)
_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac", "sfrac", "nicefrac")
# Macros by their arguments, in pylatexenc's notation: those that it does not know, or reads as prose.
_ARGUMENTS = dict.fromkeys((*_FRACTIONS, "binom", "textcolor", "colorbox"), "{{") | {"color": "{", "\\": "["}
_UNSEEN = frozenset({"color", "phantom", "label", "tag", "hspace", "vspace", "left", "right", "!"})
_SIGNS = {"\\": "\n", ",": "\u202f", "circ": "°", "degree": "°", "implies": "⇒", "iff": "⇔", "lt": "<", "gt": ">"}
_SIGNS |= {"%": "%", "over": "/"} | {name: f" {name.lstrip('bp')} " for name in ("gcd", "det", "mod", "bmod", "pmod")}
_ONE_TERM = regex.compile(r"-?(?:[\d.,\u202f]+|√?\w+)(?:\^\w+)?|\([^()]*\)")
_DEEPEST = 25


@lru_cache(maxsize=4096)
def plain_maths(latex: str) -> str:
    """What cannot be parsed stays as written, as it does on the student's screen."""
    from pylatexenc.latexwalker import LatexWalker, LatexWalkerError

    if _depth(latex) > _DEEPEST:
        return latex
    # Models mean a percentage by "%", never a comment.
    escaped = regex.sub(r"(?<!\\)%", r"\\%", regex.sub(r"\\(?:left|right)[.]", "", latex))
    walker = LatexWalker(escaped, _macros(), tolerant_parsing=False)
    try:
        text = _joined(walker.get_latex_nodes()[0])
    except (LatexWalkerError, RecursionError):
        return latex
    return regex.sub(r"[ \n]+", " ", regex.sub(r"\^(?=°)| (?=[_^])", "", text)).strip()


def _depth(latex: str) -> int:
    depth = deepest = 0
    for character in latex:
        depth += (character == "{") - (character == "}")
        deepest = max(deepest, depth)
    return deepest


@cache
def _macros() -> Any:
    from pylatexenc.latexwalker import get_default_latex_context_db
    from pylatexenc.macrospec import MacroSpec

    known = get_default_latex_context_db()
    known.add_context_category("tutor", [MacroSpec(*macro) for macro in _ARGUMENTS.items()], prepend=True)
    return known


@lru_cache(maxsize=1024)
def _sign(name: str) -> str:
    """From pylatexenc's table. Its own converter loses brackets and roots' degrees, and obeys `\\today`."""
    sign = _SIGNS.get(name) or getattr(_signs().get_macro_spec(name), "simplify_repl", None)
    if not isinstance(sign, str) or len(sign) > len(name):
        return ""
    return f" {sign} " if sign.isascii() and sign.isalpha() else sign


@cache
def _signs() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


def _joined(nodes: list[Any]) -> str:
    text = ""
    for node in nodes:
        part = _shown(node)
        if text[-1:] in ("^", "_") and hasattr(node, "nodelist"):
            part = _term(part)
        elif text[-1:].isdigit() and getattr(node, "macroname", "") in _FRACTIONS:
            part = f" {part}"  # a mixed number
        text += part
    return text


def _shown(node: Any) -> str:
    if hasattr(node, "nodelist"):
        return _joined(node.nodelist)
    if hasattr(node, "macroname"):
        return _macro(node)
    if hasattr(node, "specials_chars"):
        return " " if node.specials_chars in "&~" else str(node.specials_chars)
    return str(getattr(node, "chars", ""))


def _macro(node: Any) -> str:
    name = node.macroname
    arguments = [_shown(part) for part in getattr(node.nodeargd, "argnlist", None) or () if part is not None]
    if name in _UNSEEN:
        return ""
    if name in _FRACTIONS:
        return regex.sub(r"/(\d+\p{L}\w*)$", r"/(\1)", "/".join(map(_term, arguments)))
    if name == "sqrt" and arguments:
        degree = {"3": "∛", "4": "∜"}.get(arguments[0], f"({arguments[0]})√") if arguments[1:] else "√"
        return degree + _term(arguments[-1])
    if name == "binom":
        return f"C({', '.join(arguments)})"
    if arguments and name != "\\":
        return arguments[-1]
    sign = _sign(name)
    # The space after an operator is the writer's own; after a Greek letter it only ends the macro's name.
    return sign if sign[-1:] and unicodedata.category(sign[-1])[0] == "L" else sign + str(node.macro_post_space)


def _term(text: str) -> str:
    text = text.strip()
    return text if text == "°" or _ONE_TERM.fullmatch(text) else f"({text})"
