"""Writes small PDF, Word and OpenDocument files."""

from zipfile import ZIP_DEFLATED, ZipFile

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

OFFICE = "http://schemas.openxmlformats.org"


def named(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def write_pdf(path, pages, **encryption):
    """A line is its text, which follows the last, or (text, size, x, y)."""
    font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
    writer = PdfWriter()
    for lines in pages:
        page, content = writer.add_blank_page(595, 842), StreamObject()
        placed = [(line, 12, 72, 700 - 14 * at) if isinstance(line, str) else line for at, line in enumerate(lines)]
        shown = " ".join(f"BT /F1 {size} Tf {x} {y} Td ({text}) Tj ET" for text, size, x, y in placed)
        content.set_data(shown.encode("cp1252"))
        page[NameObject("/Resources")] = named(Font=named(F1=named(**{k: NameObject(v) for k, v in font.items()})))
        page.replace_contents(content)
    if encryption:
        writer.encrypt(**encryption)
    path.parent.mkdir(exist_ok=True)
    writer.write(path)


def write_zip(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def write_docx(path, body):
    spaces = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:m="{OFFICE}/officeDocument/2006/math"'
    write_zip(path, {"word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>"})


def write_odt(path, body, styles="", objects=()):
    names = ("office", "text", "table", "style", "draw")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    spaces += ' xmlns:xlink="http://www.w3.org/1999/xlink"'
    content = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
    named_styles = f"<office:document-styles {spaces}>{styles}</office:document-styles>"
    write_zip(path, {"content.xml": content, "styles.xml": named_styles, **dict(objects)})
