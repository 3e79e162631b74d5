import pytest

from tests.support.judge_server import MODEL, JudgeServer

NOTES = """# Water

At sea level, water boils at 100 degrees Celsius. Ice is less dense than liquid water.

Canberra is the capital of Australia. Plants release oxygen during photosynthesis.

To add fractions, add the numerators and keep the denominator.
"""
ANSWERS = {
    "At sea level, water boils at 100 degrees Celsius.": "supported",
    "Al nivel del mar, el agua hierve a 100 grados Celsius.": "unchecked",
    "Water boils at 90 degrees Celsius.": "contradicted",
    "Water boils at 90 degrees.": "contradicted",
    "Ice is more dense than liquid water.": "contradicted",
    "Plants do not release oxygen during photosynthesis.": "contradicted",
    "The capital of Australia is Sydney.": "contradicted",
    "Sydney is the capital of Australia.": "contradicted",
    "El cor té 3 cavitats.": "contradicted",
    "Bihotzak ez du odola ponpatzen.": "contradicted",
    "Mozart wrote forty-one symphonies.": "unchecked",
}


@pytest.fixture(autouse=True)
def documents(project):
    project.write("course/water.md", NOTES)
    project.write("course/body/cor.html", "<style>p {}</style><p>El cor té <b>4</b> cavitats.</p>")
    (project.path / "course/bihotza.txt").write_bytes("Bihotzak odola ponpatzen du.\r\n".encode("utf-16"))


def test_claims_are_supported_contradicted_or_unchecked(scored):
    cases = {str(at): {"actual_output": f"Good question! {text} Do you see why?"} for at, text in enumerate(ANSWERS)}
    cases["agrees"] = {"actual_output": "Don't add the denominators. Water does not boil at 90 degrees Celsius."}
    cases["one in two"] = {"actual_output": "Ice is less dense than liquid water. Water boils at 90 degrees Celsius."}
    results = scored("evidence", cases, "--lamb-threshold=evidence=0.4", documents="course")
    claims = [claim for at in range(len(ANSWERS)) for claim in results[str(at)]["details"]["claims"]]
    assert {claim["claim"]: claim["verdict"] for claim in claims} == ANSWERS
    assert claims[0]["passages"] == ["water.md#1"]
    assert claims[8]["passages"] == ["body/cor.html#1"]
    assert [(results[at]["status"], results[at]["needs_review"]) for at in ("0", "2", "10")] == [
        ("passed", False),
        ("failed", False),
        ("info", True),
    ]
    assert results["agrees"]["status"] == "info"
    assert (results["one in two"]["score"], results["one in two"]["status"]) == (0.5, "failed")


def test_the_judge_decides_where_there_is_one_and_sees_edited_documents(scored, project):
    cases = {"one": {"actual_output": "Frozen water sinks."}}
    options = "--lamb-judge-provider=openai_compatible", f"--lamb-judge-model={MODEL}", "--lamb-trust-judge"
    with JudgeServer() as judge:
        project.setenv(judge.env)

        def verdict(request):
            kind = "contradicted" if "less dense" in request.text else "supported"
            return {"verdicts": [{"reason": "Density.", "verdict": kind, "passage": 1, "confidence": 90}]}

        judge.script = verdict
        first, again = (scored("evidence", cases, *options, judges="api", documents="course")["one"] for _ in range(2))
        assert (first["status"], first, len(judge.requests)) == ("failed", again, 1)
        assert MODEL in first["judge"]
        project.write("course/water.md", NOTES.replace("less dense", "denser"))
        assert scored("evidence", cases, *options, judges="api", documents="course")["one"]["status"] == "passed"


def test_cases_without_documents_get_no_item_unless_the_settings_name_some(scored):
    cases = {"own": {"actual_output": "Ice floats.", "documents": "course"}, "none": {"actual_output": "Ice floats."}}
    assert set(scored("evidence", cases)) == {"own"}
    assert set(scored("evidence", cases, "--lamb-documents=course")) == {"own", "none"}


@pytest.mark.parametrize(("name", "advice"), [("notes.docx", "saved as PDF or text"), ("scan.pdf", "cannot be read")])
def test_a_document_that_cannot_be_read_stops_the_run(project, name, advice):
    project.write(f"course/{name}", "PK")
    dataset = project.dataset([{"input": "Why?", "actual_output": "Ice floats."}])
    outcome = project.run(dataset, "--lamb-judges=none", "--lamb-metrics=evidence", "--lamb-documents=course")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert advice in " ".join(f"{outcome.stdout.str()} {outcome.stderr.str()}".split())
