"""`lamb-eval verify` on the snapshots of real runs, untouched and tampered with."""

import hashlib
import json
import shutil

import pytest

from pytest_lamb_eval.cli import main
from tests.support.judge_server import JudgeServer, Reply
from tests.support.verdicts import recorded_cases, run_rules


@pytest.fixture
def snapshot(project):
    """A copy, away from its index, so that only the folder's own evidence can speak."""
    run_rules(project, recorded_cases(4, wrong=[0]), "--lamb-min-pass-rate=0.9")
    [folder] = project.path.glob("snapshots/eval_results/*")
    return shutil.copytree(folder, project.path / "copy")


def rewrite(folder, pattern, change):
    """Edit a file as a careful forger would, with its hash."""
    [path] = folder.glob(pattern)
    lines = path.suffix == ".jsonl"
    content = list(map(json.loads, path.read_bytes().splitlines())) if lines else json.loads(path.read_bytes())
    change(content)
    path.write_text("".join(json.dumps(each) + "\n" for each in (content if lines else [content])))
    manifest = json.loads((folder / "manifest.json").read_bytes())
    manifest["files"][path.name] = hashlib.sha256(path.read_bytes()).hexdigest()
    (folder / "manifest.json").write_text(json.dumps(manifest))


def faults(folder, capsys):
    capsys.readouterr()
    assert main(["verify", str(folder)]) == 1
    return capsys.readouterr().out


def test_a_failed_run_verifies_by_id_and_from_its_folder_alone(project, snapshot):
    assert project.cli("verify", project.report()["run"]["id"]).ret == 0
    shutil.rmtree(project.path / "snapshots")
    assert main(["verify", str(snapshot)]) == 0


def test_each_file_is_missed_and_each_edit_is_seen(snapshot, capsys):
    for path in sorted(snapshot.iterdir()):
        content = path.read_bytes()
        path.unlink()
        assert f"missing file: {path.name}" in faults(snapshot, capsys)
        path.write_bytes(b"[1]\n" + content)
        assert path.name in faults(snapshot, capsys)
        path.write_bytes(content)
    (snapshot / "more").mkdir()
    (snapshot / "more" / "manifest.json").touch()
    assert "extra file: more/manifest.json" in faults(snapshot, capsys)


def swap_verdicts(run):
    """No summary moves."""
    first, second = run["results"][:2]
    for field in ("score", "status"):
        first[field], second[field] = second[field], first[field]


FORGERIES = {
    "score is 0.5, not 0.0": lambda run: run["results"][0].update(score=0.5),
    "edited results, which differ from the journal's: cases.yaml::c0[rules.custom]": swap_verdicts,
    "the status does not follow": lambda run: run["results"][0].update(status="passed"),
    "with no result": lambda run: run["results"].pop(0),
    "more than one result": lambda run: run["results"].append(run["results"][1]),
    "never recorded": lambda run: run["results"].append(run["results"][1] | {"case_id": "new"}),
    "edited answers": lambda run: run["responses"][0].update(text="It is 0."),
    "missing answers": lambda run: run["responses"].pop(),
    "edited cases": lambda run: run["cases"][0].update(input="Another question?"),
    "pass_rate is 1.0, not 0.75": lambda run: run["metrics"]["rules.custom"].update(pass_rate=1),
    "passed is True, not False": lambda run: run["run"].update(passed=True),
    "gates do not follow": lambda run: run["gates"][0].update(passed=True),
    "cannot be recomputed": lambda run: run["provenance"]["settings"].pop("gates"),
    "cache_hits is 3, not 0": lambda run: run["usage"].update(cache_hits=3),
    "the format is 'lamb-eval/2'": lambda run: run.update(format="lamb-eval/2"),
}


def test_an_updated_hash_hides_no_forgery(snapshot, capsys):
    for number, (cause, forge) in enumerate(FORGERIES.items()):
        forged = shutil.copytree(snapshot, snapshot.with_name(f"forged{number}"))
        rewrite(forged, "eval_*.json", forge)
        assert cause in faults(forged, capsys)


def test_the_index_remembers_the_manifest(project, snapshot, capsys):
    [folder] = project.path.glob("snapshots/eval_results/*")
    rewrite(folder, "eval_*.json", lambda run: run["provenance"].update(git_commit="another"))
    assert "index.json recorded" in faults(folder, capsys)


def test_judged_runs_keep_every_attempt_and_declare_cache_hits(project, capsys):
    with JudgeServer() as judge:
        replies = iter([Reply(content="no JSON here")])
        judge.script = lambda request: next(replies, None)
        project.setenv(judge.env)
        options = ["--lamb-metrics=tutor_tone", "--lamb-trust-judge", *judge.options]
        for _ in range(2):
            project.run(project.dataset(recorded_cases(2)), *options)
            assert main(["verify", "latest"]) == 0
    paid, cached = sorted(project.path.glob("snapshots/eval_results/*"))
    assert "no JSON here" in (paid / "journal.jsonl").read_text()

    def repeat_a_request(entries):
        first, *_, last = (entry for entry in entries if entry.get("kind") == "attempt")
        last["id"] = first["id"]

    rewrite(paid, "journal.jsonl", repeat_a_request)
    assert "request ids that are not unique" in faults(paid, capsys)
    rewrite(cached, "eval_*.json", lambda run: run["usage"].update(cache_hits=0))
    assert "cache_hits is 0" in faults(cached, capsys)


def test_a_run_with_the_users_own_tests_verifies(project):
    project.write(
        "test_own.py",
        "def test_rows(eval_rows):\n    eval_rows.append({'id': 'a', 'passed': True})\n\n"
        "def test_text(lamb_score):\n    lamb_score('rules', 'Yes.', input='Is it?', rules={'max_words': 3})\n\n"
        "def test_case(lamb_case, lamb_response, lamb_score):\n    lamb_score('rules', lamb_response, lamb_case)\n",
    )
    # The test scores the failing answer too, and passes. That must not hide the item's failure.
    assert run_rules(project, recorded_cases(2, wrong=[0]), "test_own.py").ret == 1
    assert main(["verify", "latest"]) == 0


@pytest.mark.parametrize("ref", ["0123abcd", "v9", "reports/latest.json", "reports"])
def test_what_is_no_snapshot_is_a_set_up_error(snapshot, ref):
    assert main(["verify", ref]) == 2


def test_a_stopped_run_and_its_resumption_under_xdist_verify(project):
    talk = {"id": "talk", "turns": [{"input": f"And {n}?", "actual_output": f"It is {n}."} for n in range(2)]}
    with JudgeServer() as judge:
        project.setenv(judge.env)
        options = [project.dataset([*recorded_cases(4), talk]), "--lamb-metrics=tutor_tone", "--lamb-trust-judge"]
        for more, status in ((["--lamb-max-judge-calls=2"], "incomplete"), (["--lamb-resume", "-n2"], "complete")):
            project.run(*options, *judge.options, *more)
            assert project.report()["run"]["status"] == status
            assert main(["verify", "latest"]) == 0
