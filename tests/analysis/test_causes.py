"""Why an answer went wrong, and the advice that follows, on a LAMB."""

import pytest

from pytest_lamb_eval.bundled import SAMPLE_COURSE
from pytest_lamb_eval.cli import main
from pytest_lamb_eval.reports.advice import mends
from pytest_lamb_eval.store.run_json import read_run
from tests.support import five_tutors as five
from tests.support.judge_server import JudgeServer
from tests.support.lamb_server import LambServer, replies

BOILING = five.CASES[2]


@pytest.fixture
def lamb(project):
    with LambServer() as server:
        project.setenv(server.env)
        yield server


@pytest.fixture
def check(project, lamb):
    """Builds an assistant, runs the cases on it, and gives the stored run."""
    with JudgeServer() as judge:
        project.setenv(judge.env)
        judge.script = five.judge

        def run(tutor=five.TUTORS[None], *options, cases=five.CASES, files=five.FILES, **fields):
            lamb.knowledge_bases["1"] |= {"chunks": [], "jobs": [], "files": []}
            for name in tutor.files:
                lamb.add_file(name, files[name])
            number = lamb.add_assistant("tutor", system_prompt=tutor.prompt, RAG_Top_k=tutor.top_k, **fields)
            lamb.answer = lambda messages: five.model(lamb.prompt(number, messages), tutor.weak)
            return again(project.dataset(cases), f"--lamb-assistant-id={number}", *options)

        def again(*options):
            usual = "--lamb-metrics=correctness,grounding,keeps_solution", "--lamb-output-formats=json"
            project.run(*judge.options, *usual, *options)
            return read_run(project.path / "reports" / "latest.json")

        run.again = again
        yield run


def causes(run):
    return [(finding.kind, finding.cause, finding.answers) for finding in run.findings]


@pytest.mark.parametrize(
    ("broken", "found", "said"),
    [
        ("knowledge_base", ("false_statement", 2), ["Boiling; Ice", "water.md, p. 3; water.md, p. 4", "Ingest"]),
        ("retrieval", ("false_statement", 4), ["Raise RAG Top K to", "(cells.md, p. 1) was result number 2"]),
        ("model", ("false_statement", 4), ["Language Model (LLM) than gpt-4o-mini"]),
        ("prompt", ("gave_solution", 1), ["System Prompt"]),
    ],
)
def test_the_first_advice_names_what_is_broken(check, broken, found, said):
    run = check(five.TUTORS[broken])
    assert causes(run) == [(found[0], broken, found[1])]
    (mend,) = mends(run)
    assert mend.cause == broken
    assert [words for words in said if words not in " ".join(mend.advice)] == []


def test_a_sound_assistant_gets_no_advice(check):
    run = check()
    assert (run.answers.total, run.findings, mends(run)) == (5, [], [])


def test_following_the_advice_mends_the_assistant(check):
    top_k = max(fault.rank for fault in mends(check(five.TUTORS["retrieval"]))[0].faults)
    assert check(five.Tutor(top_k=top_k - 1)).findings
    lax = five.TUTORS["prompt"]
    sentence = mends(check(lax))[0].prompt_sentence
    assert check(five.Tutor(top_k=top_k, prompt=f"{lax.prompt} {sentence}")).findings == []


def test_a_replay_and_workers_give_the_same_findings_and_edited_ones_do_not_verify(check, lamb, project, capsys):
    serial = check(five.TUTORS["retrieval"])
    assert check(five.TUTORS["retrieval"], "-n2").findings == serial.findings
    lamb.kb_down = True
    replayed = check.again("--lamb-snapshot=v1")
    assert (replayed.findings, mends(replayed)[0].advice) == (serial.findings, mends(serial)[0].advice)
    assert main(["verify", "v1"]) == 0
    (path,) = project.path.glob("snapshots/eval_results/v0001*/eval_*.json")
    path.write_text(path.read_text(encoding="utf-8").replace('"retrieval"', '"model"'), encoding="utf-8")
    assert main(["verify", "v1"]) == 1
    assert "`findings` does not follow" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fields", "cause", "said"),
    [
        ({"prompt_template": "{user_input}"}, "retrieval", "Put {context} in the Prompt Template"),
        ({"rag": "no_rag"}, "retrieval", "RAG Processor"),
        ({"rag": "no_rag", "RAG_collections": ""}, "knowledge_base", "RAG Processor"),
    ],
)
def test_an_assistant_whose_model_never_sees_the_course(check, fields, cause, said):
    (mend,) = mends(check(cases=[BOILING], **fields))
    assert (mend.cause, said in " ".join(mend.advice)) == (cause, True)


def test_a_template_without_the_question_is_the_prompts_fault(check):
    (mend,) = mends(check(five.Tutor(weak=True), cases=[BOILING], prompt_template="{context}"))
    assert (mend.cause, "{user_input}" in mend.advice[0]) == ("prompt", True)


def test_a_template_may_ask_for_a_habit_too(check):
    run = check(five.TUTORS["prompt"], prompt_template="Give only hints. {context} {user_input}")
    assert causes(run) == [("gave_solution", "model", 1)]


def test_a_failed_lookup_costs_only_the_cause(check, lamb):
    lamb.fail(replies.KB_OFFLINE, on="query")
    run = check(five.TUTORS["knowledge_base"], cases=[BOILING])
    assert (causes(run), run.answers.unanswered) == ([("false_statement", None, 1)], 0)


@pytest.mark.parametrize(
    "held",
    [
        "Pure water, at sea level, has a boiling point of 100 degrees Celsius.",
        "At sea level pure water reaches its boiling point at 90 degrees Celsius.",
        "El agua pura hierve a los cien grados cuando está al nivel del mar, y por eso se usa como referencia.",
    ],
)
def test_a_passage_that_may_be_there_in_other_words_is_not_called_missing(check, held):
    run = check(five.Tutor(files=("water.md",)), cases=[BOILING], files={"water.md": [held]})
    assert causes(run) == [("false_statement", None, 1)]


def test_a_missing_unit_is_missing_though_it_shares_the_courses_words(check):
    unit = (SAMPLE_COURSE / "1-fractions.md").read_text(encoding="utf-8")
    passage = "To write a fraction as a decimal, divide the numerator by the denominator. For example, 3/8 = 0.375."
    run = check(five.Tutor(files=("1.md",)), cases=[BOILING | {"reference_context": [passage]}], files={"1.md": [unit]})
    assert causes(run) == [("false_statement", "knowledge_base", 1)]


def test_a_passage_that_is_split_between_chunks_and_marked_up_was_fetched(check):
    chunks = ["At sea level **pure water** reaches", "its boiling point\nat 100 degrees Celsius."]
    run = check(five.Tutor(files=("water.md",)), cases=[BOILING], files={"water.md": chunks})
    assert causes(run) == [("false_statement", "model", 1)]


def test_a_private_knowledge_base_and_gold_cases_say_nothing_of_what_is_held(check, lamb):
    gold = BOILING | {"metadata": {"knowledge_base": "gold"}}
    assert causes(check(five.TUTORS["knowledge_base"], cases=[gold])) == [("false_statement", None, 1)]
    lamb.knowledge_bases["1"]["private"] = True
    assert causes(check(five.TUTORS["knowledge_base"], cases=[BOILING])) == [("false_statement", None, 1)]


def test_what_an_earlier_turn_fetched_counts(check):
    fact = five.FACTS[2]
    turns = [{"input": fact.passage}, {"input": fact.question, "reference_context": [fact.passage]}]
    run = check(five.Tutor(top_k=1), cases=[{"id": "talk", "turns": turns}])
    assert fact.passage not in run.responses[1].context
    assert [fault.cause for mend in mends(run) for fault in mend.faults if fault.answer.turn == 2] == ["model"]


@pytest.mark.parametrize("broken", ["knowledge_base", "retrieval", "model"])
def test_the_documents_passage_stands_in_for_a_reference(check, project, broken):
    project.write("notes/water.md", "\n\n".join(five.FILES["water.md"]))
    options = "--lamb-metrics=evidence", "--lamb-documents=notes"
    run = check(five.TUTORS[broken], *options, cases=[{"id": "boiling", "input": BOILING["input"]}])
    ((fault,),) = (mend.faults for mend in mends(run))
    assert (fault.cause, fault.passage, fault.source) == (broken, five.FACTS[2].passage, "water.md")
    assert fault.results[0].quote == five.FACTS[2].false


@pytest.mark.parametrize(("context", "cause"), [([five.FACTS[2].passage], "model"), (["Ice."], None), (None, None)])
def test_another_tutors_knowledge_base_is_unknown(check, project, context, cause):
    case = BOILING | {"actual_output": five.FACTS[2].false, "retrieval_context": context}
    run = check.again(project.dataset([case]))
    assert causes(run) == [("false_statement", cause, 1)]
    assert "LAMB" not in " ".join(mends(run)[0].advice)
