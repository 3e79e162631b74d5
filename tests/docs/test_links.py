import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    page for pattern in ("*.md", "docs/*.md", "datasets/*/*.md", "examples/*/README.md") for page in ROOT.glob(pattern)
)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    return [token.attrs.get("href") or token.attrs["src"] for token in inline if token.type in ("link_open", "image")]


def anchors(page):
    """As GitHub makes them of headings."""
    blocks = tokens(page)
    headings = [blocks[n + 1].children for n, token in enumerate(blocks) if token.type == "heading_open"]
    titles = ["".join(part.content for part in heading) for heading in headings]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(link, page):
    url = urlsplit(link)
    target = page.parent / unquote(url.path) if url.path else page
    return bool(url.scheme) or (target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


def test_a_missing_page_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# The `a:b` key\n[1](#the-ab-key) [2](a.md#gone) [3](b.md) ![4](c.png) `[5](code.md)`")
    assert [link for link in links(page) if not resolves(link, page)] == ["a.md#gone", "b.md", "c.png"]
