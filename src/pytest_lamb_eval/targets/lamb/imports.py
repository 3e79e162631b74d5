"""What teachers have already made in LAMB, as our cases and rubrics."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.targets.lamb.assistants import Assistant
from pytest_lamb_eval.targets.lamb.faults import BYPASS_MODEL
from pytest_lamb_eval.targets.lamb.session import Session
from pytest_lamb_eval.writing import slug

VERDICT_MEASURE = "good_tutoring"

_LABELS: dict[str, bool | float] = {"good": True, "mixed": 0.5, "bad": False}
_ALL_RUNS = 1_000_000  # the list has no offset
Record = dict[str, Any]


async def scenario_cases(session: Session, assistant: Assistant, language: str) -> tuple[list[Case], list[str]]:
    """One case for each answer that a person judged, and for each scenario without one. Then what was refused."""
    tests = f"/creator/assistant/{assistant.number}/tests"
    verdicts, judged = defaultdict(list), defaultdict(list)
    for verdict in await session.call("GET", f"{tests}/evaluations"):
        if verdict["evaluator"] == "user" or verdict.get("confirmed_by_user"):
            verdicts[verdict["test_run_id"]].append(verdict)
    for run in reversed(await session.call("GET", f"{tests}/runs", params={"limit": _ALL_RUNS})):
        if run["id"] in verdicts and run["model_used"] != BYPASS_MODEL:
            judged[run["scenario_id"]].append(run)
    pairs: list[tuple[Record, Record | None]] = []
    for scenario in await session.call("GET", f"{tests}/scenarios"):
        runs = judged.pop(scenario["id"], [])
        pairs += [(scenario, run) for run in runs]
        # A scenario that was edited since is a question of its own.
        if all(run["input_messages"] != scenario["messages"] for run in runs):
            pairs.append((scenario, None))
    pairs += [({"title": "run"}, run) for runs in judged.values() for run in runs]
    cases, refused = [], []
    for scenario, run in pairs:
        try:
            fields = _case_fields(scenario, run, verdicts[run["id"]] if run else [])
            fields["metadata"]["language"] = language
            cases.append(Case(**fields, assistant_id=assistant.id))
        except ValueError as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            refused.append(f"scenario {scenario['title']!r}: {cause}")
    return cases, refused


def _case_fields(scenario: Record, run: Record | None, verdicts: list[Record]) -> Record:
    """LAMB sends a scenario's messages at once, so the earlier ones are history."""
    messages = run["input_messages"] if run else scenario["messages"]
    if not messages or messages[-1].get("role") != "user" or not messages[-1].get("content"):
        raise ValueError("it does not end with a student's message")
    *history, last = ({"role": message.get("role"), "content": message.get("content")} for message in messages)
    about = {f"lamb_{key}": scenario.get(key) for key in ("title", "scenario_type", "expected_behavior", "tags")}
    about["lamb_verdicts"] = [{"verdict": v["verdict"], "notes": v.get("notes") or ""} for v in verdicts]
    fields = {
        "id": f"{slug(scenario['title']) or 'scenario'}_{(run or scenario)['id'][:8]}",
        "input": last["content"],
        "history": history,
        "metadata": {key: value for key, value in about.items() if value},
    }
    if run:
        # LAMB lists the newest first and does not say who gave it, so a later verdict is taken as a correction.
        newest = verdicts[0]["verdict"]
        fields |= {"actual_output": run["response"], "labels": {VERDICT_MEASURE: _LABELS.get(newest, newest)}}
    return fields


async def lamb_rubrics(session: Session, wanted: Sequence[str]) -> tuple[dict[str, RubricSettings], list[str]]:
    """Each criterion becomes a rubric. `wanted` holds titles or ids; empty means all. Then what was refused."""
    listed = await session.pages("/creator/rubrics", "rubrics")
    ids = [] if wanted else [rubric["rubric_id"] for rubric in listed]
    for name in wanted:
        found = [rubric["rubric_id"] for rubric in listed if rubric["title"].casefold() == name.casefold()]
        if not found and not re.fullmatch(r"[0-9a-f-]{36}", name):
            raise SetupError(unknown_name("rubric", name, [rubric["title"] for rubric in listed]))
        ids += found or [name]
    rubrics: dict[str, RubricSettings] = {}
    refused = []
    for rubric_id in dict.fromkeys(ids):
        rubric = await session.call("GET", f"/creator/rubrics/{rubric_id}/export/json")
        for number, criterion in enumerate(rubric["criteria"], 1):
            name = f"{slug(rubric['title']) or 'rubric'}_{slug(criterion['name']) or number}"
            name = f"rubric_{name}" if name[0].isdigit() else name
            levels = sorted(criterion["levels"], key=lambda level: float(level["score"]))
            if len(levels) < 2:
                refused.append(f"rubric {rubric['title']!r}: {criterion['name']!r} has fewer than two levels")
                continue
            rubrics[f"{name}_{rubric_id[:4]}_{number}" if name in rubrics else name] = RubricSettings(
                question=_titled(criterion["name"], criterion.get("description")),
                levels=[_titled(level.get("label"), level.get("description")) for level in levels],
            )
    return rubrics, refused


def _titled(*parts: str | None) -> str:
    return ": ".join(" ".join(part.split()) for part in parts if part)
