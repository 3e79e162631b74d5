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
    assert any("boils at 100" in read["text"] for read in results["1"]["details"]["read"])  # for a reviewer
    assert [(results[at]["status"], results[at]["needs_review"]) for at in ("0", "2", "10")] == [
        ("passed", False),
        ("failed", False),
        ("info", True),
    ]
    assert results["agrees"]["status"] == "info"
    assert (results["one in two"]["score"], results["one in two"]["status"]) == (0.5, "failed")


FACTS = """The Moon goes round the Earth. The product is $x < 3$. It has six legs. Does salt melt ice?

The number 7 is prime. A week has seven days. Light travels at 299,792 km per second. The area is 20 square metres.
Apollo 11 landed on the Moon.
Some metals are magnetic. Magnets have a north pole. The planet Mars is rocky. The symbol of cobalt is Co.

Myths:
- Bats are blind.
- Spiders have six legs.

Review
Bees have four wings
Snails have one foot
Mercury melts at -39 degrees
"""


def statuses(scored, project, answers, **case):
    project.write("facts/facts.md", FACTS)
    cases = {str(at): {"actual_output": text, **case} for at, text in enumerate(answers)}
    results = scored("evidence", cases, documents="facts")
    return {text: results[str(at)]["status"] for at, text in enumerate(answers)}


def test_without_a_judge_only_the_documents_own_statement_passes(scored, project):
    own = ["Yes, the **Moon** goes round the Earth [1]. Why?", "The product is x<3.", "Bees have four wings."]
    others = [
        "The Earth goes round the Moon.",
        "The Moon goes round the Earth. Great work, and it is made of cheese.",
        "Nobody believes that the Moon goes round the Earth.",
        "The product is $x > 3$.",
        "The symbol of cobalt is CO.",
        "It has six legs.",
        "Does salt melt ice.",
        "Bats are blind.",
        "Yes!",
    ]
    assert statuses(scored, project, own + others) == dict.fromkeys(own, "passed") | dict.fromkeys(others, "info")
    assert "not checked" in project.results()[str(len(own)), "evidence.custom"]["reason"]


def test_without_a_judge_a_plain_contradiction_fails_and_a_true_likeness_does_not(scored, project):
    false = ["Bees have $6$ wings.", "Remember that a week has eight days.", "Mercury melts at 39 degrees."]
    true = [
        "Flies have two wings.",
        "Spiders have eight legs.",
        "Light travels at 300,000 km per second.",
        "Some metals are not magnetic.",
        "Magnets have a south pole.",
        "The planet Venus is rocky.",
        "The number 11 is prime.",
        "Apollo 12 landed on the Moon.",
        "A working week has five days.",
        "True or false?\n\nBees have six wings.",
        "Pick one:\n- Bees have two wings\n- Bees have four wings",
    ]
    assert statuses(scored, project, false + true) == dict.fromkeys(false, "failed") | dict.fromkeys(true, "info")
    replies = ["The area is 12 square metres.", "> Bees have six wings.\n\nCount them again."]
    asked = "Bees have six wings. And what is the area of a room of 3 by 4?"
    assert set(statuses(scored, project, replies, input=asked).values()) == {"info"}


@pytest.mark.parametrize(
    ("name", "quiz"),
    [
        ("a.md", "True or false?\n\n- Owls have teeth.\n\n- The Moon makes its own light.\n\n## Facts\n\n{}"),
        ("a.md", "## Myths\n\nOwls have teeth.\n\nThe Moon makes its own light.\n\n## Facts\n\n{}"),
        ("a.txt", "Mark each as true or false.\n\n1. The Moon makes its own light.\n\nFacts\n\n{}"),
        ("a.md", "Do you agree?\n\n- Owls have teeth.\n\n- The Moon makes its own light.\n\n{}"),
        ("a.html", "<p>True or false?</p><li>Owls bite</li><li>The Moon makes its own light.</li><h2>Facts</h2>{}"),
    ],
)
def test_without_a_judge_a_quiz_item_is_no_fact(scored, project, name, quiz):
    project.write(f"quiz/{name}", quiz.format("Bees have four wings."))
    answers = ["The Moon makes its own light.", "The Moon does not make its own light.", "Bees have four wings."]
    results = scored("evidence", {text: {"actual_output": text} for text in answers}, documents="quiz")
    verdicts = [results[text]["details"]["claims"][0]["verdict"] for text in answers]
    assert verdicts == ["unchecked", "unchecked", "supported"]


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


@pytest.mark.parametrize(("name", "advice"), [("notes.doc", "saved as PDF or text"), ("scan.pdf", "cannot be read")])
def test_a_document_that_cannot_be_read_stops_the_run(project, name, advice):
    project.write(f"course/{name}", "PK")
    dataset = project.dataset([{"input": "Why?", "actual_output": "Ice floats."}])
    outcome = project.run(dataset, "--lamb-judges=none", "--lamb-metrics=evidence", "--lamb-documents=course")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert advice in " ".join(f"{outcome.stdout.str()} {outcome.stderr.str()}".split())
