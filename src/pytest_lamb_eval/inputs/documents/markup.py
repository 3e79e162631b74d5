"""Markdown, plain text and HTML, as blocks."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pytest_lamb_eval.inputs.documents.formulas import exponent, formula
from pytest_lamb_eval.inputs.documents.passages import Block, table

if TYPE_CHECKING:
    from bs4 import Tag

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_HTML_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "li", "ul", "ol", "dt", "dd", "pre", "blockquote", "table", "tr", "td", "th", "caption", "br", "hr"),
    *("section", "article", "main", "aside", "header", "footer", "figure", "figcaption", "details", "summary"),
}
_NOT_CONTENT = "title, script, style, template, noscript, nav, svg, .katex-html, [hidden], [role=navigation]"


def markdown_blocks(text: str) -> list[Block]:
    """Markup within a block stays as typed, as it may be maths."""
    from markdown_it import MarkdownIt

    blocks: list[Block] = []
    rows: list[list[str]] = []
    level, marker = 0, ""
    for token in MarkdownIt("commonmark").enable("table").disable("inline").parse(_FRONT_MATTER.sub("", text)):
        if token.type == "heading_open":
            level = int(token.tag[1])
        elif token.type == "list_item_open":
            marker = f"{token.info}{token.markup} " if token.info else "- "
        elif token.type == "tr_open":
            rows.append([])
        elif token.type == "table_close":
            blocks, rows = blocks + table(rows), []
        elif token.type == "html_block":
            blocks += html_blocks(token.content)
        elif rows and token.type == "inline":
            rows[-1].append(token.content)
        elif token.type in ("inline", "fence", "code_block"):
            content = f"{token.markup}\n{token.content}{token.markup}" if token.type == "fence" else token.content
            blocks += [Block(marker + content.strip(), level)] if content.strip() else []
            level, marker = 0, ""
    return blocks


def html_blocks(html: str) -> list[Block]:
    from bs4 import BeautifulSoup
    from lxml.html import fragment_fromstring

    page = BeautifulSoup(f"<body>{html}", "lxml")
    for element in page.select(_NOT_CONTENT):
        element.extract()
    for maths in page.select("math"):
        maths.replace_with(formula(fragment_fromstring(str(maths))))
    for raised in page.select("sup"):
        raised.replace_with("" if raised.a else exponent(raised.get_text().strip()))  # a link is a footnote's mark
    return [block for block in _within(page) if block.text]


def _within(parent: "Tag") -> Iterator[Block]:
    from bs4 import Tag

    inline = ""
    for child in parent.children:
        if isinstance(child, Tag) and (child.name in _HTML_BLOCKS or child.find(_HTML_BLOCKS)):
            yield Block(" ".join(inline.split()))
            inline = ""
            yield from _element(child)
        else:
            inline += child.get_text()
    yield Block(" ".join(inline.split()))


def _element(element: "Tag") -> list[Block]:
    if element.name == "pre":
        return [Block("\n".join(["```", element.get_text().strip("\r\n"), "```"]))]
    # A table that holds headings or tables only lays out the page.
    if element.name == "table" and not element.find(["table", *_HEADINGS]):
        rows = ([_line(cell) for cell in row.select("td, th")] for row in element.select("tr"))
        return [*(Block(_line(caption)) for caption in element.select("caption")), *table(rows)]
    if element.name in _HEADINGS:
        return [Block(_line(element).removesuffix("¶").strip(), _HEADINGS[element.name])]
    blocks = [block for block in _within(element) if block.text]
    if element.name == "li" and blocks and not blocks[0].level:
        blocks[0] = Block(f"- {blocks[0].text}")
    return blocks


def _line(element: "Tag") -> str:
    return " ".join(block.text for block in _within(element) if block.text)
