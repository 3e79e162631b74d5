"""Where students' chats may go. Hosts under .invalid are refused before any connection."""

import subprocess

import pytest

from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.store.reviews import transaction
from tests.support.judge_server import MODEL, JudgeServer
from tests.support.web_app import WebApp

SECRET = "I failed my exam again"
RULES = ("--lamb-judges=none", "--lamb-scopes=rules")
JUDGED = ("--lamb-metrics=tutor_tone", "--lamb-trust-judge")
REFUSED = "students' chats, which stay on this machine"


def chats(project, origin="export", **fields):
    case = {"id": "c", "input": SECRET, "actual_output": "Let us find out why.", "rules": {"max_words": 99}}
    return project.dataset([case | {"metadata": {"from_chat": origin}} | fields])


def said(result):
    return " ".join(" ".join([*result.outlines, *result.errlines]).split())


def git(*words):
    return subprocess.run(["git", *words], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def judge(project):
    with JudgeServer() as server:
        project.setenv(server.env | {"OLLAMA_BASE_URL": server.url, "LMSTUDIO_BASE_URL": server.url})
        yield server


@pytest.mark.parametrize(
    ("variables", "options", "who"),
    [
        ({"JUDGE_API_BASE_URL": "https://judge.invalid/v1"}, ["--lamb-judges=api"], "judge is https://judge.invalid"),
        ({"OLLAMA_BASE_URL": "http://localhost.invalid/v1"}, [], "judge is http://localhost.invalid"),
        ({}, ["--lamb-judge-model=ollama/big:120b-cloud"], "judge is the cloud model"),
        ({}, ["--lamb-judges=api", "--lamb-judge-model=big:cloud"], "judge is the cloud model"),
        ({}, ["--lamb-judges=api", "--lamb-judge-provider=litellm"], "judge is litellm"),
        ({"LAMB_SERVER_URL": "https://other.invalid"}, ["--lamb-assistant-id=1"], "target is https://other.invalid"),
        ({"TARGET_API_BASE_URL": "https://tutor.invalid"}, ["--lamb-target=openai:m"], "target is https://tutor.inv"),
        ({}, ["--lamb-target=http:far"], "target is https://tutor.invalid/ask"),
        ({}, ["--lamb-target=python:app:ask"], "which may pass them on"),
        ({}, ["--dist=load", "--tx=socket=worker.invalid:8888"], "worker is socket=worker.invalid"),
    ],
)
def test_others_are_refused_before_any_call(project, lamb, judge, variables, options, who):
    far = {"url": "https://tutor.invalid/ask", "body": {"q": "{{prompt}}"}, "answer": "a"}
    project.write("lamb-eval.yaml", {"targets": {"far": far}})
    project.setenv(variables)
    result = project.run(chats(project, "https://lamb.invalid"), *JUDGED, *options)
    assert result.ret
    assert REFUSED in said(result)
    assert who in said(result)
    assert not judge.requests
    assert not lamb.requests


def test_a_renamed_cloud_model_is_refused(project, judge):
    judge.listed = {"remote_host": "https://cloud.invalid"}
    assert "the cloud model" in said(project.run(chats(project), *JUDGED, f"--lamb-judge-model=ollama/{MODEL}"))
    assert not judge.requests


def test_this_machine_may_ask_and_judge_and_sharing_lets_others(project, lamb, judge):
    assert project.run(chats(project), *JUDGED, *judge.options, "--lamb-assistant-id=1").ret == 0
    assert [chat.question for chat in lamb.chats] == [SECRET]
    judge.models = ["big:cloud"]
    assert project.run(chats(project), *JUDGED, "--lamb-judge-model=big:cloud", "--lamb-share-chats").ret == 0
    assert SECRET in judge.requests[-1].text


def test_their_own_lamb_passes_the_guard(project):
    """With no login, the run then stops before it connects."""
    project.setenv({"LAMB_SERVER_URL": "https://lamb.invalid/"})
    result = project.run(chats(project, "https://lamb.invalid"), *RULES, "--lamb-assistant-id=1")
    assert "no login for LAMB" in said(result)


def test_the_ci_summary_needs_sharing(project):
    summary = project.write("summary.md", "")
    project.setenv({"GITHUB_STEP_SUMMARY": str(summary)})
    assert project.run(chats(project), *RULES).ret == 0
    assert not summary.read_text()
    project.run(chats(project), *RULES, "--lamb-share-chats")
    assert summary.read_text()


def test_the_mark_lasts_and_git_sees_no_file_that_holds_a_chat(project, lamb, judge, cli):
    git("init")
    lamb.add_chat(SECRET, "Let us find out why.")
    dataset = "my cases/week [1].yaml"
    assert cli("import", "--chats", "--assistant-id=1", "--language=en", "-o", dataset).code == 0
    formats = "--lamb-output-formats=json,html,text,csv,jsonl,markdown,eval-report"
    keeping = (formats, "--lamb-save-responses", "--lamb-baseline=accepted", "--junitxml=junit.xml")
    options = (f"--lamb-dataset={dataset}", *JUDGED, *judge.options, *keeping)
    assert project.run(*options).ret == 0
    judge.script = lambda request: request.verdict(bad=True)
    assert project.run(*options, "--lamb-no-cache").ret == 1
    run_id = project.report()["run"]["id"]
    reviews = Reviews(project.path / "snapshots")
    reviews.queue_latest()
    with transaction(reviews.path) as tables:
        (item,) = tables.items()
    reviews.decide(item.id, "teacher", "fail")
    reviews.export(project.path / "labelled.yaml")
    assert cli("report", "-i", "latest", "-o", "mine.html").code == cli("compare", "v1", "v2").code == 0
    assert project.run(*options, "--lamb-no-cache", "--lamb-max-judge-calls=0").ret  # it leaves its journal

    files = [path for path in project.path.rglob("*") if path.is_file()]
    holding = {path.relative_to(project.path) for path in files if SECRET.encode() in path.read_bytes()}
    assert {"baselines", "reports", "snapshots", "labelled.yaml", "mine.html"} <= {path.parts[0] for path in holding}
    seen = git("ls-files", "--others", "--exclude-standard", "-z").strip("\0").split("\0")
    assert not {path.as_posix() for path in holding} & set(seen)
    assert not [name for name in seen if name.endswith((".jsonl", ".xml", ".html", ".sqlite"))]

    project.setenv({"JUDGE_API_BASE_URL": "https://judge.invalid/v1"})
    sources = ["--lamb-snapshot=v1", f"--lamb-snapshot={run_id}", "--lamb-dataset=labelled.yaml"]
    for source in (*sources, "--lamb-calibrate=reviews"):
        assert REFUSED in said(project.run(source, *JUDGED, *judge.options)), source


def test_a_file_that_git_tracks_is_not_overwritten(project, lamb, cli):
    git("init")
    git("add", project.write("chats.yaml", "cases: []\n").name)
    lamb.add_chat(SECRET, "Let us find out why.")
    assert "git tracks it" in cli("import", "--chats", "--assistant-id=1", "--language=en", "--force").output
    assert SECRET not in (project.path / "chats.yaml").read_text()


def test_workers_on_this_machine_hold_the_rule(project, judge):
    project.setenv({"JUDGE_API_BASE_URL": "https://judge.invalid/v1"})
    result = project.run_apart(chats(project), *JUDGED, *judge.options, "-n1")
    assert "the judge is https://judge.invalid" in said(result)


def test_an_upload_to_the_web_app_keeps_the_mark(project):
    git("init")
    chats(project)
    project.setenv({"JUDGE_API_PROVIDER": "openai_compatible", "JUDGE_API_BASE_URL": "https://judge.invalid/v1"})
    project.write("lamb-eval.yaml", {"evaluation": {"judges": "api", "judge_model": "m", "metrics": ["tutor_tone"]}})
    with WebApp(project.path) as app:
        dataset = app.upload("week.yaml", (project.path / "cases.yaml").read_bytes(), dry_run=False).json()["dataset"]
        assert REFUSED in " ".join(str(app.wait(app.start(dataset=dataset))).split())
    assert git("check-ignore", dataset)
