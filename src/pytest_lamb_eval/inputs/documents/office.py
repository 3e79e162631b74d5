"""Word, PowerPoint and OpenDocument files, as blocks."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pytest_lamb_eval.inputs.documents.markup import exponent, html_blocks, markdown_blocks
from pytest_lamb_eval.inputs.documents.passages import Block, table

_WORD_STYLES = "p[style-name='Title'] => h1:fresh"
_SLIDE_MARGINS = ("DATE", "FOOTER", "HEADER", "SLIDE_NUMBER")


def word_blocks(data: bytes) -> list[Block]:
    import mammoth

    return html_blocks(mammoth.convert_to_html(BytesIO(data), style_map=_WORD_STYLES, convert_image=lambda _: []).value)


def opendocument_blocks(data: bytes) -> list[Block]:
    from odfdo import Document

    return markdown_blocks(Document(BytesIO(data)).to_markdown())


def powerpoint_blocks(data: bytes) -> list[Block]:
    """With the speaker's notes, and without hidden slides."""
    from pptx import Presentation

    blocks = []
    for number, slide in enumerate(Presentation(BytesIO(data)).slides, 1):
        if slide.element.get("show") in ("0", "false"):
            continue
        title = slide.shapes.title
        heading = " ".join(_paragraphs(title.text_frame)) if title else ""
        found = [block for shape in slide.shapes if shape != title for block in _shape(shape)]
        if slide.has_notes_slide and slide.notes_slide.notes_text_frame:
            found += map(Block, _paragraphs(slide.notes_slide.notes_text_frame))
        found = [Block(heading, 1), *found] if heading else found or [Block("")]
        blocks += [block._replace(slide=number) for block in found]
    return blocks


def _shape(shape: Any) -> list[Block]:
    if hasattr(shape, "shapes"):
        return [block for member in shape.shapes for block in _shape(member)]
    if getattr(shape, "has_table", False):
        return table([" ".join(_paragraphs(cell.text_frame)) for cell in row.cells] for row in shape.table.rows)
    if not shape.has_text_frame or (shape.is_placeholder and shape.placeholder_format.type.name in _SLIDE_MARGINS):
        return []
    return [Block(text) for text in _paragraphs(shape.text_frame)]


def _paragraphs(frame: Any) -> Iterator[str]:
    for paragraph in frame.paragraphs:
        parts = (
            exponent(part.text) if part.xpath("*[@baseline > 0]") else part.text
            for part in paragraph._element.content_children
        )
        if text := " ".join("".join(parts).split()):
            yield text
