"""pytest-lamb-eval as its users run it: reports and snapshot written, and the judge trusted, as the peers' is."""

import json
import sys
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.speed.cases import RUBRICS, TURNS
from benchmarks.speed.judge import CONCURRENCY, MODEL
from benchmarks.speed.measure import Contender, NotGradedError, check_turns

PYTEST = "ours: pytest"
COMMAND = "ours: lamb-eval run"
PYTEST_COMMAND = [sys.executable, "-m", "pytest", "-p", "no:deepeval", "-p", "no:opik", "-p", "no:langsmith_plugin"]
_LAMB_EVAL = [str(Path(sys.executable).with_name("lamb-eval")), "run"]
_ENV = {"JUDGE_API_PROVIDER": "openai_compatible", "JUDGE_API_BASE_URL": "{judge}/v1", "HF_HUB_OFFLINE": "1"}
_ENV |= {"TARGET_API_BASE_URL": "{judge}/v1", "TARGET_API_KEY": "none"}
JUDGED = {"judges": "api", "judge_model": MODEL, "concurrency": CONCURRENCY}


def config(plugins=(), **evaluation):
    rubrics = {name: {"question": question, "levels": ["No", "Partly", "Yes"]} for name, question in RUBRICS.items()}
    own = {name: rubric for name, rubric in rubrics.items() if name in evaluation.get("metrics", ())}
    evaluation["trust_judge"] = True
    return {"lamb-eval.yaml": yaml.safe_dump({"evaluation": evaluation, "rubrics": own, "plugins": list(plugins)})}


def with_pytest(name, work, dataset, files, *options, **fields):
    command = [*PYTEST_COMMAND, f"--lamb-dataset={dataset}", *options]
    return Contender(name, command, work, fields.pop("scored", scored), files, _ENV, **fields)


def both_ways(work, dataset, files, **fields):
    command = Contender(COMMAND, [*_LAMB_EVAL, f"--dataset={dataset}"], work, scored, files, _ENV, **fields)
    return [with_pytest(PYTEST, work, dataset, files, **fields), command]


def scored(folder):
    latest = folder / "reports" / "latest.json"
    report = json.loads(latest.read_text(encoding="utf-8"))
    latest.unlink()  # or a later run in this folder could pass on it
    results = report["results"]
    if errors := [result for result in results if result["status"] == "error"]:
        raise NotGradedError(f"{len(errors)} results are errors")
    if report["run"]["status"] != "complete":
        raise NotGradedError("the run is incomplete")
    if not (folder / "reports" / "latest.html").exists() or not any(folder.glob("snapshots/eval_results/v*")):
        raise NotGradedError("the HTML report or the snapshot is missing")
    return [(f"{r['language']}/{r['case_id']}", r["metric"]) for r in results if r.get("score") is not None]


def scored_conversations(cases, folder):
    responses = json.loads((folder / "reports" / "latest.json").read_text(encoding="utf-8"))["responses"]
    check_turns(Counter(response["case_id"] for response in responses if response.get("text")).values(), cases, TURNS)
    return scored(folder)


def listed(folder):
    """The tests that pytest named in its output."""
    lines = (folder / "output.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition("[")[::2] for line in lines if "::" in line and "FAILED" not in line]
