"""From a run's journal to the run as it is stored, before its figures and gates are worked out."""

import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

from pytest_lamb_eval.i18n import PageLanguage
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.exam import EXAM, Exam, ExamPart
from pytest_lamb_eval.models.keys import CaseKey, ResponseKey, ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, Usage, keep_result
from pytest_lamb_eval.models.run import GATE_RULES, MetricSummary, Provenance, Run, RunInfo
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.store.journal import Entry, read_journal, tally_usage, total_usage

_FRAMEWORKS = {"deepeval", "ragas", "opik"}
_CI_VARIABLES = {
    "project": "EVAL_PROJECT",
    "branch": "GITHUB_REF_NAME",
    "commit": "GITHUB_SHA",
    "buildId": "GITHUB_RUN_ID",
}


@dataclass
class JournalContents:
    """What a journal holds. Where a key comes twice, as when pytest reruns an item, the last one counts."""

    results: dict[ResultKey, Result] = field(default_factory=dict)
    rechecks: list[Result] = field(default_factory=list)
    responses: dict[ResponseKey, Response] = field(default_factory=dict)
    cases: dict[CaseKey, Case] = field(default_factory=dict)
    """The datasets', and those that a user's own tests made."""
    metrics: dict[str, Entry] = field(default_factory=dict)
    exam: dict[tuple[str, str], ExamPart] = field(default_factory=dict)
    usage: dict[str, Usage] = field(default_factory=dict)
    translations: dict[PageLanguage, dict[str, str]] = field(default_factory=dict)


def read_contents(journal: Path, cases: Iterable[Case]) -> JournalContents:
    contents, spending = JournalContents(cases={case.key: case for case in cases}), []
    for entry in read_journal(journal, strict=False) if journal.exists() else ():
        match entry.pop("kind", None):
            case "result":
                keep_result(contents.results, Result.model_validate(entry))
            case "recheck":
                contents.rechecks.append(Result.model_validate(entry))
            case "response":
                response = Response.model_validate_json(entry["value"])
                contents.responses[response.key] = response
            case "case":
                own = Case.model_validate(entry)
                contents.cases[own.key] = own
            case "metric":
                contents.metrics[entry.pop("name")] = entry
            case "exam":
                contents.exam[entry["metric"], entry["language"]] = ExamPart.model_validate(entry)
            case "translation":
                contents.translations[entry["language"]] = entry["reasons"]
            case "attempt" | "cache_hit" as kind:
                spending.append(entry | {"kind": kind, "reply": None, "value": None})
    contents.usage = tally_usage(spending)
    return contents


def assemble_run(plan: Plan, selected: list[str], contents: JournalContents, info: RunInfo) -> Run:
    """Results come in the plan's order, whatever order the items ran in."""
    provenance = _provenance(plan, selected)
    place = {each.key: number for number, each in enumerate(plan.evaluations.values())}
    results = sorted(contents.results.values(), key=lambda r: (place.get(r.key, len(place)), r.item, str(r.key)))
    info.not_run = [item for item in selected if plan.evaluations[item].key not in contents.results]
    if not info.not_run:
        info.early_stop = None
    keys = dict.fromkeys(
        [*(result.case_key for result in results), *(plan.evaluations[i].case.key for i in info.not_run)]
    )
    used = {plan.evaluations[item].metric.name for item in selected} | set(provenance.named_metrics)
    metrics = {metric.name: plan.registry.info(metric).model_dump() for metric in plan.metrics if metric.name in used}
    metrics |= sorted(contents.metrics.items())
    return Run(
        run=info,
        metrics={name: MetricSummary(**of, usage=contents.usage.get(name, Usage())) for name, of in metrics.items()},
        exam=Exam(parts=[part for _, part in sorted(contents.exam.items())], usage=contents.usage.get(EXAM, Usage())),
        usage=total_usage(contents.usage),
        provenance=provenance,
        results=results,
        rechecks=contents.rechecks,
        missing=[] if info.early_stop else [plan.evaluations[item].key for item in info.not_run],
        cases=[contents.cases[key] for key in keys],
        responses=_in_order(contents, keys),
        translations=contents.translations,
    )


def answers_to_keep(
    plan: Plan, contents: JournalContents, missed: Iterable[str]
) -> tuple[list[DatasetFile], list[Response]]:
    """The cases of `missed` items are kept too, so that a replay of half a run cannot pass for a whole one."""
    responses = _in_order(contents, (case.key for case in plan.setup.cases))
    kept = {response.key.case for response in responses} | {plan.evaluations[item].case.key for item in missed}
    files = [replace(file, cases=[case for case in file.cases if case.key in kept]) for file in plan.setup.files]
    return [file for file in files if file.cases], responses


def _in_order(contents: JournalContents, cases: Iterable[CaseKey]) -> list[Response]:
    place = {key: number for number, key in enumerate(cases)}
    responses = [response for key, response in contents.responses.items() if key.case in place]
    return sorted(responses, key=lambda response: (place[response.key.case], response.repeat, response.turn or 0))


def _provenance(plan: Plan, selected: list[str]) -> Provenance:
    setup = plan.setup
    implementations = {metric.implementation for metric in plan.metrics}
    packages = ["pytest-lamb-eval", "pytest", *sorted(_FRAMEWORKS & implementations)]
    settings = setup.environment.redact_data(setup.settings.model_dump(mode="json"))
    targets = {name: setup.environment.redact_target(target) for name, target in settings["targets"].items()}
    return Provenance(
        settings=settings | {"targets": targets},
        datasets={file.label: digest(file.cases) for file in setup.files},
        packages={name: version(name) for name in packages},
        gate_rules=GATE_RULES,
        git_commit=_git_commit(setup.settings.root),
        ci={name: value for name, variable in _CI_VARIABLES.items() if (value := setup.environment.get(variable))},
        named_metrics=_named(plan, (plan.evaluations[item].metric.name for item in selected)) if plan.by_file else [],
    )


def _named(plan: Plan, selected: Iterable[str]) -> list[str]:
    """A named metric that `-k`, `--lf` or a node id then left out altogether is not expected to score."""
    planned = plan.metrics if plan.setup.only else plan.used_metrics
    deselected = {metric.name for metric in planned} - set(selected)
    named = {metric.name for metric in plan.registry.named()} - deselected
    return [metric.name for metric in plan.metrics if metric.name in named]


def _git_commit(root: Path) -> str | None:
    git = shutil.which("git")
    if git is None or not any((folder / ".git").exists() for folder in (root, *root.parents)):
        return None
    found = subprocess.run([git, "rev-parse", "HEAD"], cwd=root, capture_output=True, text=True, check=False)  # noqa: S603
    return found.stdout.strip() if found.returncode == 0 else None
