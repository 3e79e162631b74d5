import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pptx import Presentation

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.documents import read_documents
from tests.support.documents import write_docx, write_odt, write_pdf, write_zip

HALF = '<math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'


def read(path):
    return [(found.source, found.headings, found.text.split("\n\n")) for found in read_documents(path).passages]


def markdown(path):
    path.write_text(
        "---\nauthor: Me\n---\n# Space\n## Mars\nIt is 10^8 km away, or 1/2 of that.\n\n* It is red\n\n"
        "| Planet | Moons |\n|--|--|\n| Mars | 2 |"
    )


def html(path):
    path.write_text(
        "<title>Site</title><nav>Home</nav><h1>Space</h1><div><h2>Mars</h2>It is 10<sup>8</sup> <b>km</b> away, or\n"
        f"{HALF} of that.<!-- draft --><ul><li>It is red</ul><table><tr><th>Planet<th>Moons<tr><td>Mars<td>2</table>"
    )


def word(path):
    def run(text, look=""):
        return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"

    def paragraph(text, style):
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run(text)}</w:p>'

    def row(*cells):
        return f"<w:tr>{''.join(f'<w:tc><w:p>{run(cell)}</w:p></w:tc>' for cell in cells)}</w:tr>"

    half = "<m:oMath><m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    sentence = run("It is 10") + run("8", '<w:vertAlign w:val="superscript"/>') + f"<w:del>{run(' old')}</w:del>"
    sentence += f"{run(' km away, or ')}{half}</m:oMath>{run(' of that.')}"
    body = paragraph("Space", "Heading1") + paragraph("Mars", "Heading2") + f"<w:p>{sentence}</w:p>"
    write_docx(
        path, body + paragraph("- It is red", "Normal") + f"<w:tbl>{row('Planet', 'Moons')}{row('Mars', 2)}</w:tbl>"
    )


def opendocument(path):
    def row(*cells):
        inner = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
        return f"<table:table-row>{inner}</table:table-row>"

    body = (
        '<text:h text:outline-level="1">Space</text:h><text:h text:outline-level="2">Mars</text:h>'
        '<text:p>It is 10<text:span text:style-name="T1">8</text:span><text:s/>km away, or '
        '<draw:object xlink:href="./Object 1"/> of that.<office:annotation><text:p>Sure?</text:p></office:annotation>'
        "</text:p><text:list><text:list-item><text:p>It is red</text:p></text:list-item></text:list>"
        f"<table:table>{row('Planet', 'Moons')}{row('Mars', 2)}</table:table>"
    )
    raised = '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>'
    write_odt(path, body, raised, {"Object 1/content.xml": HALF})


@pytest.mark.parametrize(
    ("name", "write"), {"a.md": markdown, "a.HTM": html, "a.docx": word, "a.odt": opendocument}.items()
)
def test_each_format_keeps_headings_formulas_lists_and_tables(tmp_path, name, write):
    write(tmp_path / name)
    blocks = ["It is 10^8 km away, or 1/2 of that.", "- It is red", "Planet | Moons", "Mars | 2"]
    assert read(tmp_path / name) == read(tmp_path) == [(f"{name}, Mars", ("Space", "Mars"), blocks)]


def test_slides_keep_their_numbers_titles_and_notes(tmp_path):
    deck = Presentation()
    first, _, hidden, last = (deck.slides.add_slide(deck.slide_layouts[1]) for _ in range(4))
    first.shapes.title.text, first.placeholders[1].text = "Insects", "Six legs\nTwo antennae"
    first.notes_slide.notes_text_frame.text = "Spiders are not insects."
    hidden.shapes.title.text, last.shapes.title.text = "Last year's date", "Bees dance"
    hidden.element.set("show", "0")
    deck.save(tmp_path / "a.pptx")
    assert read(tmp_path) == [
        ("a.pptx, slide 1", ("Insects",), ["Six legs", "Two antennae", "Spiders are not insects."]),
        ("a.pptx, slide 4", (), ["Bees dance"]),
    ]
    assert read_documents(tmp_path).without_text == ["a.pptx, slide 2"]


def test_a_pdf_loses_its_running_headers_and_keeps_headings_items_and_exponents(tmp_path):
    bodies = [
        [
            ("Light", 18, 72, 730),
            "It crosses empty space, and it needs no",
            "medium to do so.",
            "• It bends",
            "• It fades",
        ],
        [("Speed is 10", 12, 72, 700), ("8", 8, 135, 705), ("or more.", 12, 143, 700)],
        [],
    ]
    pages = [[("Physics, year 2", 12, 72, 800), *body, (f"Page {at}", 12, 72, 40)] for at, body in enumerate(bodies, 1)]
    write_pdf(tmp_path / "a.pdf", pages)
    write_pdf(tmp_path / "scan.pdf", [[], []])
    first = ["It crosses empty space, and it needs no\nmedium to do so.", "- It bends", "- It fades"]
    assert read(tmp_path) == [
        ("a.pdf, p. 1", ("Light",), first),
        ("a.pdf, p. 2", ("Light",), ["Speed is 10^8 or more."]),
    ]
    assert read_documents(tmp_path).without_text == ["a.pdf, p. 3", "scan.pdf"]


def test_a_divided_table_repeats_its_first_row(tmp_path):
    (tmp_path / "a.md").write_text("|n|square|\n|-|-|\n" + "".join(f"|{n}|{n * n}|\n" for n in range(400)))
    assert [blocks[0] for _, _, blocks in read(tmp_path)] == ["n | square"] * 3


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["word ", "Done. ", "line\n", "end\n\n", "x"]), st.integers(1, 600)), min_size=1)
)
def test_no_text_is_lost_and_no_passage_is_long(tmp_path_factory, runs):
    path, text = tmp_path_factory.mktemp("course") / "a.txt", "".join(piece * times for piece, times in runs)
    path.write_text(text)
    found = [blocks for _, _, blocks in read(path)]
    assert "".join("".join(map("".join, found)).split()) == "".join(text.split())
    assert max(sum(map(len, blocks)) for blocks in found) <= 2000


@pytest.mark.parametrize("name", ["a.docx", "a.pptx", "a.odt"])
def test_a_damaged_file_or_one_that_unpacks_past_the_limit_is_refused(tmp_path, name):
    write_zip(tmp_path / name, {"other.xml": "<a/>"})
    with pytest.raises(SetupError, match=f"{name}: cannot be read"):
        read_documents(tmp_path)
    write_zip(tmp_path / name, {"content.xml": " " * 31 * 1024**2})
    with pytest.raises(SetupError, match="limit of 30 MB"):
        read_documents(tmp_path)


def test_a_pdf_that_unpacks_past_the_limit_is_refused_unless_by_its_pictures(tmp_path):
    write_pdf(tmp_path / "a.pdf", [["Ice floats."]])
    plain, packed = (tmp_path / "a.pdf").read_bytes(), zlib.compress(b" " * 2**20)

    def add_streams(entries):
        stream = b"99 0 obj\n<<%s/Filter/FlateDecode>>\nstream\n%s\nendstream\nendobj\n" % (entries, packed)
        (tmp_path / "a.pdf").write_bytes(plain.replace(b"xref\n", stream * 201 + b"xref\n", 1))

    add_streams(b"/Subtype /Image")
    assert read(tmp_path) == [("a.pdf, p. 1", (), ["Ice floats."])]
    add_streams(b"")
    with pytest.raises(SetupError, match="unpacked, it is larger than the limit of 200 MB"):
        read_documents(tmp_path)
