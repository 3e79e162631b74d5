import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject


def named(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def write_pdf(path, pages, password=None):
    font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
    writer = PdfWriter()
    for lines in pages:
        page, content = writer.add_blank_page(595, 842), StreamObject()
        shown = " ".join(f"({line}) Tj T*" for line in lines)
        content.set_data(f"BT /F1 12 Tf 14 TL 72 770 Td {shown} ET".encode("cp1252"))
        page[NameObject("/Resources")] = named(Font=named(F1=named(**{k: NameObject(v) for k, v in font.items()})))
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    path.parent.mkdir()
    writer.write(path)


def test_claims_are_checked_against_every_page_of_a_pdf(project, scored):
    pages = [["At sea level, water boils at", "100 degrees Celsius."], ["El cor té 4 cavitats."]]
    write_pdf(project.path / "course/notes.pdf", pages)
    answers = ["At sea level, water boils at 100 degrees Celsius.", "El cor té 3 cavitats."]
    results = scored("evidence", {text: {"actual_output": text} for text in answers}, documents="course")
    claims = [claim for text in answers for claim in results[text]["details"]["claims"]]
    assert [(claim["verdict"], claim["passages"]) for claim in claims] == [
        ("supported", ["notes.pdf#1"]),
        ("contradicted", ["notes.pdf#2"]),
    ]


@pytest.mark.parametrize(
    ("lines", "password", "advice"), [([], None, "run text recognition"), (["Ice floats."], "x", "without a password")]
)
def test_a_scanned_or_locked_pdf_stops_the_run(project, lines, password, advice):
    write_pdf(project.path / "course/notes.pdf", [lines], password)
    dataset = project.dataset([{"input": "Why?", "actual_output": "Ice floats."}], documents="course")
    outcome = project.run(dataset, "--lamb-judges=none", "--lamb-metrics=evidence")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert advice in " ".join(f"{outcome.stdout.str()} {outcome.stderr.str()}".split())
