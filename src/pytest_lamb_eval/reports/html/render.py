"""A message as the student saw it: Markdown with LaTeX, as HTML that runs nothing, loads nothing and is none of ours.

The libraries (cmarkgfm, latex2mathml, nh3) are imported when the first message needs them.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import accumulate
from typing import TYPE_CHECKING

from markupsafe import Markup

from pytest_lamb_eval.i18n import gettext, page_language
from pytest_lamb_eval.metrics.language.maths import MATHS
from pytest_lamb_eval.models.finding import opening
from pytest_lamb_eval.reports.html.formulas import mathml
from pytest_lamb_eval.reports.html.marks import CLOSE, OPEN, Shown, marked
from pytest_lamb_eval.reports.wording import visible

if TYPE_CHECKING:
    import regex
    from nh3 import Cleaner

# No message can forge these signs, nor `OPEN` and `CLOSE`: its control characters are spelt out, and `&#2;` stays.
_APART, _STAR = "\x01", "\x04"
# The parser would drop or obey tags, links, `[1]: source` and numbered characters. Kept apart, they are text to it.
_OBEYED = ("<", "](", "]:", "&#")
# The stars of 2*3*4, x**2 and COUNT(*) are no emphasis.
_SIGN = re.compile(r"\*(?:(?<=[\w)]\*)(?:\*(?=\d)|(?=[\w(]))|(?<=\(\*)(?=\)))")
_PLAIN = re.compile(r"(?:[^\W\d_]|[¿¡\"«(])[^\n*_`~$\\<&\]]*+")
_SET_ASIDE = re.compile(rf"{OPEN}(\d+){CLOSE}")
_CODE = re.compile(r"(<code>[^<]*</code>)")
_HEADING = re.compile(r"<(/?)h[1-6]>")
_NESTING = re.compile(r"<(/?)(?:blockquote|li|em|strong|del)>")
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300}+)\]\(((?:[^()<\n]|\([^()<\n]{0,100}+\)){1,2000}+)\)")
# Markdown has no other way to write these. Any other tag shows as it was typed.
_HARMLESS = re.compile(r"&lt;(?:br ?/?|(sub|sup)&gt;([^<&]{1,200}+)&lt;/\1)&gt;")
# Beyond these, a message shows as it was typed.
_DEEPEST, _LONGEST = 20, 100_000


def rendered(text: str, marks: Iterable[str | None] = ()) -> Markup:
    """`marks` are quotes to highlight, from its source or from what it shows. One that it lacks marks nothing."""
    inner = _remembered(text, tuple(filter(None, marks)), page_language())
    return Markup(f'<div class="rendered" dir="auto">{inner}</div>')  # noqa: S704


@lru_cache(maxsize=256)
def _remembered(text: str, marks: tuple[str, ...], _language: str) -> str:
    return inner_html(text, marks)


def inner_html(text: str, marks: Sequence[str] = ()) -> str:
    """For an element of the class `rendered`."""
    html, formulas = _markdown(visible(text))
    # An answer that is at fault as a whole is quoted by its first words, which are no worse than the rest.
    start = opening(text)
    if marks := [mark for mark in marks if mark != start] or [mark for mark in marks if mark == text.strip()]:
        html = marked(Shown(html, [formula["latex"] for formula in formulas]), map(visible, marks), _shown)
    return _SET_ASIDE.sub(lambda mark: _formula(formulas[int(mark[1])]), html) if formulas else html


@lru_cache(maxsize=16)
def _shown(quote: str) -> Shown:
    html, formulas = _markdown(quote)
    return Shown(html, [formula["latex"] for formula in formulas])


def _markdown(text: str) -> tuple[str, "list[regex.Match[str]]"]:
    """Its formulas are set aside, or the parser would take their signs for its own."""
    if _PLAIN.fullmatch(text):
        return f"<p>{escape(text.rstrip(), quote=False)}</p>", []
    if len(text) > _LONGEST:
        return _unrendered(text), []
    from cmarkgfm import Options, markdown_to_html_with_extensions

    formulas: list[regex.Match[str]] = []

    def set_aside(formula: "regex.Match[str]") -> str:
        formulas.append(formula)
        return f"{OPEN}{len(formulas) - 1}{CLOSE}"

    def as_typed(html: str) -> str:
        return _SET_ASIDE.sub(lambda mark: escape(formulas[int(mark[1])][0]), html)

    source = _SIGN.sub(lambda stars: _STAR * len(stars[0]), MATHS.sub(set_aside, text))
    for signs in _OBEYED:
        source = source.replace(signs, signs[0] + _APART + signs[1:])
    options = Options.CMARK_OPT_HARDBREAKS | Options.CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE
    html = markdown_to_html_with_extensions(source, options, ["table", "strikethrough"])
    if len(html) > 20 * len(source) + 1000 or _too_deep(html):
        return _unrendered(text), []
    html = _cleaner().clean(_HEADING.sub(lambda tag: "</b></p>" if tag[1] else "<p><b>", html))
    parts = _CODE.split(html.replace(_APART, "").replace(_STAR, "*"))
    return "".join(as_typed(part) if at % 2 else _prose(part) for at, part in enumerate(parts)), formulas


def _unrendered(text: str) -> str:
    note = escape(gettext("Too long or too deeply nested to format."))
    return f"<p><small>{note}</small></p><pre>{escape(text, quote=False)}</pre>"


def _too_deep(html: str) -> bool:
    return max(accumulate([-1 if closes else 1 for closes in _NESTING.findall(html)]), default=0) > _DEEPEST


@cache
def _cleaner() -> "Cleaner":
    from nh3 import Cleaner

    blocks = {"p", "br", "hr", "blockquote", "pre", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"}
    attributes = {"*": set(), "ol": {"start"}, "th": {"align"}, "td": {"align"}}
    return Cleaner(tags=blocks | {"b", "strong", "em", "del", "code"}, attributes=attributes)


def _prose(html: str) -> str:
    if "](" in html:
        html = _LINK.sub(_spelt_out, html)
    return _HARMLESS.sub(lambda tag: f"<{tag[1]}>{tag[2]}</{tag[1]}>" if tag[1] else "<br>", html)


def _spelt_out(link: re.Match[str]) -> str:
    """A link or a picture, as its words and its address."""
    is_picture, words, address = link.groups()
    label = f"<small>[{escape(gettext('picture'))}]</small> " if is_picture else ""
    return label + (words if words == address else f"{words} <small>({address})</small>")


def _formula(formula: "regex.Match[str]") -> str:
    """What is not LaTeX shows as it was typed."""
    return mathml(formula["latex"], formula[0].startswith(("$$", r"\[", r"\begin"))) or escape(formula[0])
