"""The set-up of a calibration run: labelled answers alone, replayed, under no gate, and stored apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pluggy

from pytest_lamb_eval.analysis.labels import is_known, label_name, labels_for, why_unknown
from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.bundled import DEFAULT_CONFIG
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.metrics.registry import Registry
from pytest_lamb_eval.models.case import Case, DatasetFile, Turn
from pytest_lamb_eval.models.response import Answer, Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.models.transcript import Exchange, Transcript
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import evaluations_of
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.store.calibrations import Calibrations
from pytest_lamb_eval.targets.stored import ReplayTarget

REPORTS = "calibration"
_ORDINARY_RUNS_ONLY = (
    *("language", "domain", "split", "scopes", "groups", "frameworks", "metrics", "extra_metrics", "max_cases"),
    *("target", "assistant_id", "snapshot", "repeats"),
)
_PURPOSE = "This run checks the metrics against labelled answers. Its verdict says nothing of a tutor."


def calibration_setup(
    source: str, root: Path, flags: Mapping[str, Any], cwd: Path, manager: pluggy.PluginManager
) -> Setup:
    """`source` is `datasets` or `reviews`."""
    settings, environment = load_settings(root, flags, cwd)
    if source == "reviews":
        reviews = Reviews(settings.output.snapshot_dir)
        subjects = reviews.subjects()
        cases = [subject.case for subject in subjects]
        files = [DatasetFile("reviews", reviews.path, cases, {case.key: 1 for case in cases})]
        responses = [response for each in subjects for response in _replies(each.case, each.responses)]
    else:
        files = _labelled_files(load_datasets(settings.evaluation.dataset, root, cwd))
        responses = [response for file in files for case in file.cases for response in _recorded(case)]
    _set_apart(settings, flags, cwd)
    replay = ReplayTarget(f"of the labelled {source}", responses, Identity(name="the tutor"))
    setup = Setup(settings, environment, files, replay)
    metrics = _labelled_metrics(setup, Extensions(settings, manager).registry())
    only = {file.label: list(_labelled_items(file, metrics)) for file in setup.files}
    if not any(only.values()):
        raise SetupError(f"no selected case has a label that {listing(metric.name for metric in metrics)} applies to")
    return replace(setup, only=only)


def _set_apart(settings: Settings, flags: Mapping[str, Any], cwd: Path) -> None:
    """The config file and the suite give the judge and the thresholds. What they select and require is not for us."""
    default, _ = load_settings(settings.root, {"config": str(DEFAULT_CONFIG)}, cwd)
    for key in _ORDINARY_RUNS_ONLY:
        if key not in flags:
            setattr(settings.evaluation, key, getattr(default.evaluation, key))
    allowed = settings.gates.max_errors if "max_errors" in flags else 0
    settings.gates = default.gates.model_copy(
        update={"errors_only": True, "zero_critical": False, "max_errors": allowed}
    )
    settings.evaluation.trust_judge = True  # a judge that failed its exam must still be measurable
    settings.suite_description = _PURPOSE
    output = settings.output
    output.snapshot_dir, output.output_dir = Calibrations(output.snapshot_dir).folder, output.output_dir / REPORTS
    output.output_formats, output.save_responses = default.output.output_formats, False
    output.resume = flags.get("resume")


def _parts(case: Case) -> list[Turn]:
    return [case, *case.turns]


def _labelled_files(loaded: list[DatasetFile]) -> list[DatasetFile]:
    if not loaded:
        raise SetupError("name a labelled dataset, as in `lamb-eval calibrate labelled.yaml`, or add --reviews")
    files, faults = [], []
    for file in loaded:
        cases = [case for case in file.cases if any(part.labels for part in _parts(case))]
        for case in cases:
            needed = len(case.turn_numbers) if case.labels else max(n for n, t in enumerate(case.turns, 1) if t.labels)
            if len(_recorded(case)) < needed:
                cause = "labels describe `actual_output`, which is missing; add the answer, in every turn up to them"
                faults.append(f"{file.label}:{file.lines[case.key]}: {cause}")
        if cases:
            files.append(replace(file, cases=[case.model_copy(update={"assistant_id": None}) for case in cases]))
    if faults:
        raise refusal(faults)
    if not files:
        names = listing(file.label for file in loaded)
        raise SetupError(f"no case in {names} has `labels`; add some, such as `labels: {{faithfulness: pass}}`")
    return files


def _recorded(case: Case) -> list[Response]:
    answers = []
    for turn in case.turns or [case]:
        if turn.actual_output is None:
            break
        answers.append(Answer.recorded_in(turn))
    return _replies(case, answers)


def _replies(case: Case, answers: Sequence[Answer]) -> list[Response]:
    transcript = Transcript(case)
    for turn, answer in zip(case.turns or [case], answers, strict=False):
        transcript.exchanges.append(Exchange(turn, Response.to(transcript.question(turn), answer)))
    return [response for _, response in transcript.exchanges]


def _labelled_metrics(setup: Setup, registry: Registry) -> list[Metric]:
    """Those named with --metrics, or else all that the labels name and the judge can run."""
    evaluation = setup.settings.evaluation
    places: dict[str, str] = {}
    for file in setup.files:
        for case in file.cases:
            for key in (key for part in _parts(case) for key in part.labels):
                places.setdefault(label_name(key), f"{file.label}:{file.lines[case.key]}")
    if not evaluation.metrics:
        valid = {name.lower() for metric in registry.metrics.values() for name in (metric.name, metric.measure)}
        advice = "If it is no label for a metric, name the metrics with --metrics."
        if unknown := [name for name in places if name not in valid]:
            raise refusal(f"{places[name]}: labels: {unknown_name('metric', name, valid)} {advice}" for name in unknown)
        left_out = []
        for name in places:
            try:
                evaluation.metrics.append(registry.find(name).name)
            except SetupError as error:
                left_out.append(str(error))
        if not evaluation.metrics:
            raise refusal(left_out)
        setup.settings.suite_description = " ".join([_PURPOSE, *(f"Left out: {why}." for why in left_out)])
    return registry.selected()


def _labelled_items(file: DatasetFile, metrics: list[Metric]) -> Iterator[str]:
    faults: dict[str, str] = {}
    for each in evaluations_of(file, metrics, repeats=1):
        final, votes = labels_for(each.case.turn(each.turn).labels, each.metric.name)
        given = votes if final is None else [final, *votes]
        for word in (str(label) for label in given if not is_known(label)):
            faults.setdefault(word, f"{file.label}:{file.lines[each.case.key]}: labels: {why_unknown(word)}")
        if given:
            yield each.item.partition("::")[2]
    if faults:
        raise refusal(faults.values())
