"""Markdown with LaTeX, as blocks of plain text whose parts are known as words, maths or code."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

import regex

from pytest_lamb_eval.metrics.language.maths import MATHS, plain_maths

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Formulas are set aside while the Markdown is parsed, which would take their signs for its own.
# No reply can forge the marks: control characters are removed first, and have no character reference.
_OPEN, _CLOSE = "\x02", "\x03"
_SET_ASIDE = regex.compile(rf"{_OPEN}(\d+){_CLOSE}")
_INVISIBLE = regex.compile(r"[[\p{Cf}\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]--\s]", regex.V1)
_TAG = regex.compile(r"</?(?:b|i|u|em|strong|mark|sub|kbd|code|span|details|summary)>|</sup>|(<sup>)|(<br ?/?>)")
_BULLET = regex.compile(r"^([ \t]*+)[•◦▪‣●] ?", regex.MULTILINE)
_DEEPEST = 20


class Span(NamedTuple):
    kind: Literal["words", "maths", "code", "code block", "link target"]
    text: str
    label: str = ""
    """The language that a code block is fenced as."""


def without_invisible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text.replace("\r\n", "\n")))


def blocks(source: str) -> list[list[Span]]:
    """One for each paragraph, heading, list entry, table row and code block."""
    formulas: list[regex.Match[str]] = []

    def set_aside(formula: regex.Match[str]) -> str:
        formulas.append(formula)
        return f"{_OPEN}{len(formulas) - 1}{_CLOSE}"

    markdown = _BULLET.sub(r"\1- ", MATHS.sub(set_aside, without_invisible(source)))
    tokens = _parser().parse(markdown)
    if any(token.level >= _DEEPEST - 1 for token in tokens):  # the parser drops what is nested deeper
        return [list(_with_formulas(Span("words", markdown), formulas))]
    return [[part for span in block for part in _with_formulas(span, formulas)] for block in _blocks(tokens)]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Models indent prose freely, list their sources as "[1]: ...", and write List<String> outside code.
    parser = MarkdownIt("js-default", {"maxNesting": _DEEPEST}).disable(["code", "reference"])
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[assignment, method-assign]
    return parser


def _blocks(tokens: "list[Token]") -> Iterator[list[Span]]:
    numbers = {int(token.info) for token in tokens if token.type == "list_item_open" and token.info}
    block: list[Span] = []
    for token in tokens:
        if token.type == "fence":
            label = regex.split(r"[^\w+-]", token.info.strip().lower())[0]
            yield [Span("code block", token.content.rstrip("\n"), label)]
        elif token.type == "inline":
            block += _spans(token.children or [])
        elif token.type == "list_item_open" and token.info:
            if not numbers & {int(token.info) - 1, int(token.info) + 1}:  # "56." alone is an answer, and no list
                block.append(Span("words", f"{token.info}{token.markup} "))
        elif token.type in ("th_open", "td_open") and block:
            block.append(Span("words", " | "))
        elif token.type in ("paragraph_close", "heading_close", "tr_close", "list_item_close") and block:
            yield block
            block = []


def _spans(tokens: "list[Token]") -> Iterator[Span]:
    words, target = "", ""
    stars: list[str] = []
    for at, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            # The stars of 2*3*4, x**2 + y**2 and COUNT(*) are no emphasis.
            is_sign = regex.match(r"[\p{Latin}\d)]", words[-1:]) or tokens[at + 1].content.startswith((")", ","))
            stars.append(token.markup if is_sign else "")
            words += stars[-1]
        elif token.type in ("em_close", "strong_close"):
            words += stars.pop()
        elif token.type in ("softbreak", "hardbreak"):
            words += "\n"
        elif token.type == "link_open":
            target = str(token.attrs["href"])
        elif token.type in ("code_inline", "link_close"):
            yield Span("words", words)
            yield Span("code", token.content) if token.type == "code_inline" else Span("link target", f" ({target})")
            words = ""
        else:
            words += token.content
    yield Span("words", words)


def _with_formulas(span: Span, formulas: list[regex.Match[str]]) -> Iterator[Span]:
    def formula(number: str) -> regex.Match[str]:
        return formulas[int(number)]

    if span.label in ("math", "latex") and "\\documentclass" not in span.text:
        yield Span("maths", plain_maths(_SET_ASIDE.sub(lambda mark: formula(mark[1])["latex"], span.text)))
    elif span.kind != "words":
        yield span._replace(text=_SET_ASIDE.sub(lambda mark: formula(mark[1])[0], span.text))
    else:
        for at, part in enumerate(_SET_ASIDE.split(span.text)):
            if at % 2:
                yield Span("maths", plain_maths(formula(part)["latex"]))
            else:
                untagged = _TAG.sub(lambda tag: "^" if tag[1] else "\n" if tag[2] else "", part)
                yield Span("words", without_invisible(untagged))
