import pytest

from tests.support.documents import write_pdf


def test_claims_are_checked_against_every_page_and_one_without_text_is_named(project, scored):
    slide = [("Review", 20, 72, 730), "bees have four wings", "snails have one foot and carry a shell on their back"]
    pages = [["At sea level, water boils at", "100 degrees Celsius."], ["El cor té 4 cavitats."], [], slide]
    write_pdf(project.path / "course/notes.pdf", pages, user_password="", owner_password="x", algorithm="RC4-128")
    answers = ["At sea level, water boils at 100 degrees Celsius.", "El cor té 3 cavitats.", "Bees have six wings."]
    results = scored("evidence", {text: {"actual_output": text} for text in answers}, documents="course")
    claims = [claim for text in answers for claim in results[text]["details"]["claims"]]
    assert [(claim["verdict"], claim["passages"], claim["source"]) for claim in claims] == [
        ("supported", ["notes.pdf#1"], "notes.pdf, p. 1"),
        ("contradicted", ["notes.pdf#2"], "notes.pdf, p. 2"),
        ("contradicted", ["notes.pdf#3"], "notes.pdf, p. 4"),
    ]
    assert "No text was found in notes.pdf, p. 3." in project.report()["run"]["notes"][-1]


def test_a_fact_is_found_among_more_passages_than_the_shortlist_holds(project, scored):
    pages = [[f"Shelf {number} of the library holds {number + 7} atlases."] for number in range(40)]
    write_pdf(project.path / "course/notes.pdf", [*pages[:30], ["Spiders have eight legs."], *pages[30:]])
    result = scored("evidence", {"one": {"actual_output": "Spiders have six legs."}}, documents="course")["one"]
    assert "goes against notes.pdf, p. 31" in result["reason"]


@pytest.mark.parametrize(
    ("lines", "encryption", "advice"),
    [([], {}, "run text recognition"), (["Ice floats."], {"user_password": "x"}, "without a password")],
)
def test_a_scanned_or_locked_pdf_stops_the_run(project, lines, encryption, advice):
    write_pdf(project.path / "course/notes.pdf", [lines], **encryption)
    dataset = project.dataset([{"input": "Why?", "actual_output": "Ice floats."}], documents="course")
    outcome = project.run(dataset, "--lamb-judges=none", "--lamb-metrics=evidence")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert advice in " ".join(f"{outcome.stdout.str()} {outcome.stderr.str()}".split())
