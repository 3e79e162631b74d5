"""Word, PowerPoint and OpenDocument files, as blocks."""

from collections.abc import Iterator
from html import escape
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from pytest_lamb_eval.inputs.documents.formulas import exponent, formula
from pytest_lamb_eval.inputs.documents.markup import html_blocks
from pytest_lamb_eval.inputs.documents.passages import Block, table

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SLIDE_MARGINS = ("DATE", "FOOTER", "HEADER", "SLIDE_NUMBER")
_ODF_AS_HTML = {"p": "p", "list-item": "li", "table": "table", "table-row": "tr", "table-cell": "td"}
_ODF_NOT_CONTENT = ("annotation", "tracked-changes", "note-citation", "table-of-content", "title", "desc", "image")


def word_blocks(data: bytes) -> list[Block]:
    import mammoth
    from lxml import etree

    # Mammoth drops formulas, so it gets a copy in which they are text.
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy := BytesIO(), "w") as plain:
        for name in filter(lambda name: name.endswith((".xml", ".rels")), archive.namelist()):
            root = _xml(archive.read(name))
            for maths in list(root.iter("{*}oMathPara", "{*}oMath")):
                text = formula(maths)
                maths.clear()
                maths.tag = f"{_WORD}r"
                etree.SubElement(maths, f"{_WORD}t").text = text
            plain.writestr(name, etree.tostring(root))
    styles = "p[style-name='Title'] => h1:fresh"
    page = mammoth.convert_to_html(copy, style_map=styles, include_embedded_style_map=False, convert_image=lambda _: [])
    return html_blocks(page.value)


def opendocument_blocks(data: bytes) -> list[Block]:
    with ZipFile(BytesIO(data)) as archive:
        content, named = _xml(archive.read("content.xml")), _xml(archive.read("styles.xml"))
        raised = {
            _attribute(position.getparent(), "name")
            for root in (content, named)
            for position in root.iter("{*}text-properties")
            if _attribute(position, "text-position").startswith(("super", *"123456789"))
        }
        for embedded in list(content.iter("{*}object")):
            name = f"{_attribute(embedded, 'href').removeprefix('./').strip('/')}/content.xml"
            if name in archive.namelist() and (maths := _xml(archive.read(name))).tag.endswith("}math"):
                embedded.text = formula(maths)
    return html_blocks(_odf_html(content.find("{*}body"), raised))


def _odf_html(element: Any, raised: set[str]) -> str:
    name = str(element.tag).rpartition("}")[2]
    if name in _ODF_NOT_CONTENT:
        return ""
    if name in ("s", "tab", "line-break"):
        return " "
    inner = escape(element.text or "") + "".join(_odf_html(part, raised) + escape(part.tail or "") for part in element)
    if name == "note":
        return f" ({inner.replace('<p>', '').replace('</p>', '').strip()})"
    if name == "h":
        tag = f"h{_attribute(element, 'outline-level') or 1}"
    else:
        tag = "sup" if name == "span" and _attribute(element, "style-name") in raised else _ODF_AS_HTML.get(name, "")
    return f"<{tag}>{inner}</{tag}>" if tag else inner


def _xml(data: bytes) -> Any:
    from lxml import etree

    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True))


def _attribute(element: Any, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def powerpoint_blocks(data: bytes) -> list[Block]:
    """With the speaker's notes, and without hidden slides."""
    from pptx import Presentation

    blocks = []
    for number, slide in enumerate(Presentation(BytesIO(data)).slides, 1):
        if slide.element.get("show") in ("0", "false"):
            continue
        # A shape that holds a formula comes beside a picture of itself, and python-pptx would pass over both.
        for choice in list(slide.element.iterfind(".//{*}AlternateContent/{*}Choice/{*}sp")):
            choice.getparent().getparent().addprevious(choice)
        title = slide.shapes.title
        heading = " ".join(_paragraphs(title.element)) if title else ""
        found = [block for shape in slide.shapes if shape != title for block in _shape(shape)]
        if slide.has_notes_slide and slide.notes_slide.notes_text_frame:
            found += map(Block, _paragraphs(slide.notes_slide.notes_placeholder.element))
        found = [Block(heading, 1), *found] if heading else found or [Block("")]
        blocks += [block._replace(slide=number) for block in found]
    return blocks


def _shape(shape: Any) -> list[Block]:
    if hasattr(shape, "shapes"):
        return [block for member in shape.shapes for block in _shape(member)]
    if getattr(shape, "has_table", False):
        return table([" ".join(_paragraphs(cell._tc)) for cell in row.cells] for row in shape.table.rows)
    if not shape.has_text_frame or (shape.is_placeholder and shape.placeholder_format.type.name in _SLIDE_MARGINS):
        return []
    return [Block(text) for text in _paragraphs(shape.element)]


def _paragraphs(text_body: Any) -> Iterator[str]:
    for paragraph in text_body.iterfind(".//{*}p"):
        if text := " ".join("".join(map(_run, paragraph)).split()):
            yield text


def _run(run: Any) -> str:
    if run.tag.endswith("}m"):
        return "".join(map(formula, run))
    text = " " if run.tag.endswith("}br") else run.findtext("{*}t", "")
    is_raised = any(style.get("baseline", "0")[0] not in "-0" for style in run.iterfind("{*}rPr"))
    return exponent(text) if is_raised else text
