"""What is measured in each row: its title and contenders, for a scale where 1 is the full size."""

from dataclasses import dataclass
from functools import partial

from benchmarks.speed import cases, ours
from benchmarks.speed.judge import CONCURRENCY, TUTOR
from benchmarks.speed.measure import Contender, Work

LATENCY = 0.2
START_UP = "ours: pytest, one case, instant judge (start-up)"
LANGUAGE_STATED = "ours: pytest, cases that state their language"
FIRST_RUN = "ours: pytest, first run"
TWO_WORKERS = "ours: pytest -n 2"
TEN_TIMES = "ours: pytest, 10 copies"
NO_PLUGIN = "pytest -p no:lamb_eval"
_COLLECTED_METRICS = [
    *cases.RUBRICS,
    *cases.FRAMEWORK_METRICS["deepeval"],
    *cases.FRAMEWORK_METRICS["ragas"],
    "tutor_tone",
]
_OVERLAP_METRIC = """\
from difflib import SequenceMatcher

from pytest_lamb_eval.api import Metric, Score


class Overlap(Metric):
    name = "overlap.own"

    def score(self, sample, tools):
        source = " ".join([sample.input, *(sample.turn.reference_context or [])])
        return Score(SequenceMatcher(None, sample.actual_output, source, autojunk=False).ratio())


def pytest_lamb_metrics():
    return [Overlap()]
"""


@dataclass(frozen=True)
class Row:
    title: str
    contenders: list[Contender]
    runs_factor: int = 1
    """More runs, where the figure is a small difference."""


def _scaled(count, scale):
    return max(1, round(count * scale))


def _judged(answered, metrics):
    return {"cases.jsonl": cases.as_jsonl(answered)} | ours.config(metrics=list(metrics), no_cache=True, **ours.JUDGED)


def rubrics(latency, scale, peers):
    answered = cases.answered(_scaled(1000, scale))
    work = Work(len(answered), 3, calls=3 * len(answered))
    grouped = Work(len(answered), 3, calls=len(answered))  # our rubrics share a call
    contenders = ours.both_ways(grouped, "cases.jsonl", _judged(answered, cases.RUBRICS), latency=latency)
    stated = [case | {"metadata": {"language": "en"}} for case in answered]
    files = _judged(stated, cases.RUBRICS)
    contenders.append(ours.with_pytest(LANGUAGE_STATED, grouped, "cases.jsonl", files, latency=latency))
    if latency:
        files = _judged(answered[:1], cases.RUBRICS)
        contenders.append(ours.with_pytest(START_UP, Work(1, 3, calls=1), "cases.jsonl", files))
    title = f"{work.cases:,} cases x 3 rubrics, {'200 ms' if latency else 'instant'} judge"
    return Row(title, contenders + peers.on_rubrics(answered, work, latency))


def framework(name, label, scale, peers):
    answered, measures = cases.answered(_scaled(200, scale)), cases.FRAMEWORK_METRICS[name]
    work = Work(len(answered), len(measures), calls=cases.FRAMEWORK_CALLS[name] * len(answered))
    files = _judged(answered, [f"{measure}.{name}" for measure in measures])
    contenders = ours.both_ways(work, "cases.jsonl", files, latency=LATENCY)
    title = f"{label}'s metrics ({', '.join(measures)}), {work.cases:,} cases, 200 ms judge"
    return Row(title, contenders + peers.on_own_metrics(name, answered, work, LATENCY))


def conversations(scale, peers):
    opened = cases.insisting(_scaled(50, scale))
    # The tutor answers every turn, the student writes all but the first, and the judge reads the whole once.
    work = Work(len(opened), 1, calls=2 * cases.TURNS * len(opened))
    tutor = {"target": f"openai:{TUTOR}", "case_concurrency": CONCURRENCY}
    files = {"cases.jsonl": cases.as_jsonl(opened)}
    files |= ours.config(metrics=["holds_firm"], no_cache=True, **tutor, **ours.JUDGED)
    scored = partial(ours.scored_conversations, work.cases)
    contender = ours.with_pytest(
        ours.PYTEST, work, "cases.jsonl", files, "--lamb-student=model", scored=scored, latency=LATENCY
    )
    title = f"{work.cases} conversations of {cases.TURNS} turns, one metric, 200 ms tutor, student and judge"
    return Row(title, [contender, *peers.on_conversations(opened, work, LATENCY)])


def cold(scale, peers):
    files = _judged(cases.answered(1), ["helpful"])
    return Row("One case, one rubric, a new process and folder", ours.both_ways(Work(1, 1, 1), "cases.jsonl", files))


def _english(scale, judges):
    served = cases.gold_served("en", judges)
    count = min(_scaled(served, scale), served)
    return Work(count, None), [f"--lamb-max-cases={count}"] if scale < 1 else []


def again(scale, peers):
    work, options = _english(scale, "api")
    settings = ours.config(target="control", extra_metrics=["harmfulness", "maliciousness"], **ours.JUDGED)
    arguments = work, "gold/en", settings, *options
    return Row(
        f"The English corpus again ({work.cases} cases), all metrics, nothing changed",
        [
            ours.with_pytest(FIRST_RUN, *arguments, folder="kept", once=True),
            ours.with_pytest(ours.PYTEST, *arguments, folder="kept"),
        ],
    )


def demo(scale, peers):
    work, options = _english(scale, "offline")
    arguments = work, "gold/en", {}, "--lamb-suite=demo", *options
    return Row(
        f"The demo on the English corpus ({work.cases} cases), model downloaded, in an empty folder",
        [ours.with_pytest(ours.PYTEST, *arguments), ours.with_pytest(TWO_WORKERS, *arguments, "-n", "2")],
    )


def growth(scale, peers):
    contenders = []
    for name, copies in ((ours.PYTEST, 1), (TEN_TIMES, 10)):
        copied = cases.corpus_copies(copies, min(scale, 1))
        work = Work(len(copied), 3, calls=sum(len(case.get("turns") or [case]) for case in copied))
        files = _judged([], cases.RUBRICS) | {"cases.yaml": cases.as_yaml(copied)}
        contenders.append(ours.with_pytest(name, work, "cases.yaml", files))
    title = f"The whole corpus ({contenders[0].work.cases:,} cases) and 10 copies of it, 3 rubrics, instant judge"
    return Row(title, contenders)


def workers(metric, label, scale, peers):
    copied = cases.corpus_copies(10, min(scale, 1))
    files = {"cases.jsonl": cases.as_jsonl(copied), "overlap.py": _OVERLAP_METRIC}
    files |= ours.config(judges="none", metrics=[metric], plugins=["overlap"])
    arguments = Work(len(copied), 1), "cases.jsonl", files
    return Row(
        f"10 copies of the whole corpus ({len(copied):,} cases), scored in Python by {label}",
        [ours.with_pytest(ours.PYTEST, *arguments), ours.with_pytest(TWO_WORKERS, *arguments, "-n", "2")],
    )


def overhead(scale, peers):
    files = {"test_other.py": "def test_other():\n    assert True\n"}
    contenders = [
        Contender(name, [*ours.PYTEST_COMMAND, "-v", *options], Work(1, 1), ours.listed, files)
        for name, options in ((ours.PYTEST, []), (NO_PLUGIN, ["-p", "no:lamb_eval"]))
    ]
    return Row("A pytest run of one test that does not use the plugin", contenders, runs_factor=7)


def collect(scale, peers):
    answered = cases.answered(_scaled(5000, scale))
    work = Work(len(answered), len(_COLLECTED_METRICS))
    files = _judged([], _COLLECTED_METRICS) | {"cases.yaml": cases.as_yaml(answered)}
    contender = ours.with_pytest(ours.PYTEST, work, "cases.yaml", files, "--collect-only", "-q", scored=ours.listed)
    title = f"Collecting and listing {work.cases * work.metrics:,} items ({work.cases:,} cases in YAML x 10 metrics)"
    return Row(title, [contender])


ROWS = {
    "instant": partial(rubrics, 0),
    "latency": partial(rubrics, LATENCY),
    "deepeval": partial(framework, "deepeval", "DeepEval"),
    "ragas": partial(framework, "ragas", "RAGAS"),
    "conversations": conversations,
    "cold": cold,
    "again": again,
    "demo": demo,
    "growth": growth,
    "heavy": partial(workers, "overlap", "a user's metric that runs difflib"),
    "light": partial(workers, "prompt_injection", "prompt_injection"),
    "overhead": overhead,
    "collect": collect,
}
