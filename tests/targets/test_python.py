"""`python:MODULE:ATTR`."""

import json
import os
import signal
import time

import pytest

CASE = {"input": "Why {x}?", "history": [{"role": "user", "content": "Hi"}], "context": ["One.", "Two."]}
KEY_VALUES = {"inputs": {"topic": "tides", "grade": 5}}
LANGCHAIN = """
from langchain_core.language_models import ParrotFakeChatModel
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langchain_core.runnables import RunnableLambda

model = ParrotFakeChatModel()
chat = ChatPromptTemplate([MessagesPlaceholder("history"), ("user", "{context}|{input}")]) | model
key_values = ChatPromptTemplate([("user", "{topic} for grade {grade}")]) | model

async def shout(request):
    return request["history"][0].content.upper()

paid = []
only_async = RunnableLambda(lambda request: paid.append(1) or request) | shout | (lambda text: text * len(paid))
"""


@pytest.fixture
def app(project, ask):
    def run(source, *options, attribute="answer", **fields):
        project.write("my_app.py", source)
        return ask(f"--lamb-target=python:my_app:{attribute}", *options, **fields)

    return run


@pytest.mark.parametrize(
    "source",
    [
        "def answer(input, history, context): return json.dumps([input, history, context])",
        "async def answer(question, /, *, context, history): return json.dumps([question, history, context])",
        "def answer(**given): return json.dumps(list(given.values()))",
        "def answer(text, history, context, unknown=1): yield from json.dumps([text, history, context])",
    ],
)
def test_a_function_gets_input_history_and_context(app, source):
    response = app(f"import json\n{source}", cases=[CASE]).first
    assert (json.loads(response.text), response.context) == (list(CASE.values()), CASE["context"])


@pytest.mark.parametrize(
    "source",
    [
        "def answer(grade, topic): return f'{topic} {grade + 1}'",
        'def answer(values): return f\'{values["topic"]} {values["grade"] + 1}\'',
        "def answer(**values): return f'{values[\"topic\"]} {len(values) + 4}'",
    ],
)
def test_a_function_gets_key_value_inputs(app, source):
    assert app(source, cases=[KEY_VALUES]).first.text == "tides 6"


def test_context_that_the_function_never_saw_is_not_its_context(app):
    run = app("def answer(question): return 'Yes.'", cases=[{"input": "Why?", "context": ["One."]}, CASE])
    assert (run.first.text, run.first.context) == ("Yes.", None)
    assert "no `history` parameter" in run.responses[1].error


def test_what_is_returned_or_raised_meets_one_case(app):
    outcomes = {
        "('Yes.', ['Found.'])": None,
        "{'output': 'Yes.', 'source_documents': [{'page_content': 'Found.'}]}": None,
        "None": "returned None",
        "{'reply': 'Yes.'}": "no `answer`",
        "1 / 0": "ZeroDivisionError",
        "__import__('sys').exit(3)": "SystemExit",
        "next(iter([]))": "StopIteration",
    }
    cases = [{"input": str(number)} for number in range(len(outcomes))]
    source = f"def answer(number): return [{', '.join(f'lambda: {code}' for code in outcomes)}][int(number)]()"
    for cause, response in zip(outcomes.values(), app(source, cases=cases).responses, strict=True):
        assert cause in response.error if cause else (response.text, response.context) == ("Yes.", ["Found."])


@pytest.mark.parametrize(
    ("attribute", "case", "text"),
    [
        ("chat", CASE, "One.\n\nTwo.|Why {x}?"),
        ("key_values", KEY_VALUES, "tides for grade 5"),
        ("model", CASE, "Why {x}?"),
        ("only_async", CASE, "HI"),
    ],
)
def test_a_langchain_runnable_answers(app, attribute, case, text):
    assert app(LANGCHAIN, attribute=attribute, cases=[case]).first.text == text


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("import missing_library", "No module named 'missing_library'"),
        ("def answer(:", "SyntaxError"),
        ("def anser(question): ...", "did you mean 'anser'"),
        ("answer = 3", "must be a function"),
    ],
)
def test_an_application_that_cannot_be_loaded_stops_the_run(app, source, said):
    run = app(source)
    assert run.code == 4
    assert said in run.output


def test_the_application_finds_its_keys_of_the_dotenv_file(project, app):
    project.write(".env", "MY_APP_MODEL=small\n")
    source = "import os\nMODEL = os.environ['MY_APP_MODEL']\ndef answer(question): return MODEL"
    assert app(source).first.text == "small"
    assert "MY_APP_MODEL" not in os.environ


def test_blocking_calls_run_side_by_side(app):
    source = "import threading\nall_in = threading.Barrier(40)\ndef answer(question): return str(all_in.wait(30))"
    assert app(source, "--lamb-case-concurrency=40", cases=[str(number) for number in range(40)]).code == 0


def test_a_second_ctrl_c_does_not_wait_for_a_blocked_function(project):
    project.write(
        "my_app.py", "import time\ndef answer(question):\n    open('started', 'w').close()\n    time.sleep(999)"
    )
    dataset = project.dataset([{"input": "Hi", "rules": {"max_words": 9}}])
    with project.start(
        dataset, "--lamb-target=python:my_app:answer", "--lamb-judges=none", "--lamb-scopes=rules"
    ) as run:
        try:
            while run.poll() is None and not (project.path / "started").exists():
                time.sleep(0.05)
            run.send_signal(signal.SIGINT)
            assert any("second Ctrl-C" in line for line in iter(run.stdout.readline, ""))
            run.send_signal(signal.SIGINT)
            assert run.wait(60) == pytest.ExitCode.INTERRUPTED
        finally:
            run.kill()
