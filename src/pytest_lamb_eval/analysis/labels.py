"""What labels say, and which results they speak of."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import fmean

from pytest_lamb_eval.chat.replies import visible_text
from pytest_lamb_eval.errors import unknown_name
from pytest_lamb_eval.models.calibration import DISPUTED, RANDOM_SAMPLE, REVIEWED_CASE
from pytest_lamb_eval.models.case import Case, DatasetFile, Turn
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Direction, Result
from pytest_lamb_eval.models.run import Run

Label = bool | float | str
Labels = Mapping[str, Label]

_PASSES = dict.fromkeys(("pass", "passed", "good", "correct", "ok"), True)
_PASSES |= dict.fromkeys(("fail", "failed", "bad", "incorrect", "wrong"), False)
# How grave the answer's fault is.
_PASSES |= {"none": True} | dict.fromkeys(("minor", "major", "critical"), False)
_DEGREES = {"low": 0.0, "high": 1.0} | dict.fromkeys(("medium", "partly", "partial", "to some extent"), 0.5)
_UNDECIDED = (DISPUTED, "unsure")
WORDS = (*_PASSES, *_DEGREES, *_UNDECIDED)


@dataclass(frozen=True, slots=True)
class Point:
    """A scored result and its label."""

    result: Result
    case: str
    """What is resampled as a whole."""
    grade: float | None
    """Larger where the score should be. None where the label is undecided."""
    truth: bool | None
    """None where the label is a matter of degree."""
    votes: list[float]
    """The grade that each of several people gave."""
    random: bool


@dataclass
class Labelled:
    points: list[Point] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)


def label_name(key: str) -> str:
    """The metric or measure in `faithfulness` or in `faithfulness@ana`, which is one person's label."""
    return key.partition("@")[0].strip().lower()


def labels_for(labels: Labels, metric: str) -> tuple[Label | None, list[Label]]:
    """The final label and each person's. Those under a full name win over those under its measure."""
    for name in (metric.lower(), metric.partition(".")[0].lower()):
        if own := {key: label for key, label in labels.items() if label_name(key) == name}:
            final = next((label for key, label in own.items() if "@" not in key), None)
            return final, [label for key, label in own.items() if "@" in key]
    return None, []


def unknown_labels(file: DatasetFile) -> Iterator[str]:
    """A fault for each word that is no label, where it first stands."""
    places: dict[str, int] = {}
    for case in file.cases:
        for label in (label for part in (case, *case.turns) for label in part.labels.values()):
            if not is_known(label):
                places.setdefault(str(label), file.lines[case.key])
    for word, line in places.items():
        yield f"{file.label}:{line}: labels: {why_unknown(word)}"


def why_unknown(word: str) -> str:
    return f"{unknown_name('label', word, WORDS)} A label is true, false, a number, or {', '.join(WORDS)}."


def is_known(label: Label) -> bool:
    return not isinstance(label, str) or _word(label) in WORDS


def grade_of(label: Label, direction: Direction) -> float | None:
    """`true` and 1 stand for the top of the metric's scale, and `pass` for its good end."""
    if not isinstance(label, str):
        return float(label)
    if (passes := _PASSES.get(_word(label))) is not None:
        return float(passes == (direction == "higher"))
    return _DEGREES.get(_word(label))


def _word(label: str) -> str:
    return " ".join(label.lower().replace("_", " ").split())


def labelled_results(run: Run) -> dict[str, Labelled]:
    """By metric, for those that have labels."""
    found = defaultdict(list)
    for result, case in _on_recorded_answers(run):
        final, votes = labels_for(case.turn(result.turn).labels, result.metric)
        if final is not None or votes:
            found[result.metric].append((result, case, final, votes))
    return {name: _read(found[name], metric.direction) for name, metric in run.metrics.items() if name in found}


def _on_recorded_answers(run: Run) -> Iterator[tuple[Result, Case]]:
    """A label is about the recorded answer in its recorded setting, and says nothing of another."""
    cases = {case.key: case for case in run.cases if case.labels or any(turn.labels for turn in case.turns)}
    responses = {response.key: response for response in run.responses}
    for result in run.results:
        if (case := cases.get(result.case_key)) and (result.turn or 0) <= len(case.turns):
            numbers = case.turn_numbers[: result.turn]
            if all(
                _is_recorded(case.turn(n), responses.get(ResponseKey(*case.key, n, result.repeat))) for n in numbers
            ):
                yield result, case


def _is_recorded(turn: Turn, response: Response | None) -> bool:
    if response is None or response.error is not None or turn.actual_output is None:
        return False
    if response.text != turn.actual_output and response.text != visible_text(turn.actual_output):
        return False
    return turn.retrieval_context in (None, response.context)


def _read(found: list[tuple[Result, Case, Label | None, list[Label]]], direction: Direction) -> Labelled:
    labelled = Labelled()
    numbers = {label for *_, final, votes in found for label in (final, *votes) if type(label) in (int, float)}
    # On a scale such as 0 to 5, a 1 is no `true`, and a `true` has no place.
    on_a_scale = not numbers <= {0, 0.5, 1}
    for result, case, final, given in found:
        if result.score is None:
            labelled.left_out[result.status] += 1
            continue
        votes = [grade for label in given if (grade := grade_of(label, direction)) is not None]
        said = given if final is None else [final]
        is_verdict = not (on_a_scale and any(type(label) in (int, float) for label in said))
        grade = _pooled(votes, is_verdict) if final is None else grade_of(final, direction)
        if grade is None:
            labelled.left_out["undecided" if all(map(is_known, said)) else "unknown word"] += 1
        extra = case.metadata.model_extra or {}
        drawn = extra.get(RANDOM_SAMPLE)
        point = Point(
            result,
            case=str(extra.get(REVIEWED_CASE, case.id)),
            grade=grade,
            truth=bool(grade) if is_verdict and grade in (0, 1) else None,
            votes=votes,
            random=isinstance(drawn, list) and result.metric.partition(".")[0] in drawn,
        )
        labelled.points.append(point)
    return labelled


def _pooled(votes: list[float], is_verdict: bool) -> float | None:
    """The majority of verdicts, or the mean of numbers."""
    if not is_verdict and votes:
        return fmean(votes)
    return next((grade for grade, times in Counter(votes).items() if 2 * times > len(votes)), None)
