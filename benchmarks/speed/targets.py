"""The figure that each row should reach, and whether it did. Our figure is always that of plain `pytest`."""

from statistics import median
from typing import NamedTuple

from benchmarks.speed import rows
from benchmarks.speed.judge import CONCURRENCY
from benchmarks.speed.ours import PYTEST

_FIGURES = ("wall", "cpu", "memory", "calls", "tokens", "judge_cpu")


class Outcome(NamedTuple):
    target: str
    figure: str
    verdict: str


def medians(runs):
    return {
        **{figure: median(run[figure] for run in runs) for figure in _FIGURES},
        "frameworks": max(run.get("frameworks", 0) for run in runs),
        "stopped": any(run["stopped"] for run in runs),
        "fault": next((run["fault"] for run in runs if "fault" in run), None),
    }


class _Figures:
    """Raises KeyError for a contender that did not run, or did not grade everything."""

    def __init__(self, row):
        every = {name: medians(runs) for name, runs in row["runs"].items()}
        self.of = {name: figures for name, figures in every.items() if not figures["fault"]}
        self.peers = row["peers"]
        self.calls = row["calls"]

    def at_most(self, figure, bound, unit):
        value = self.of[PYTEST][figure]
        return f"{value:.3g}{unit}", value <= bound

    def share(self, figure, other, bound):
        """Ours as a share of another's. The figures of a peer that was stopped are only a floor."""
        value, stopped = self.of[PYTEST][figure] / self.of[other][figure], self.of[other]["stopped"]
        text = f"{'under ' if stopped else ''}{value:.2f} of {other}"
        return text, None if stopped and value >= bound else value < bound

    def share_of_best(self, figure, bound):
        return self.share(figure, min(self.peers, key=lambda name: self.of[name][figure], default=None), bound)

    def near_ideal(self):
        ideal, start_up = self.calls * rows.LATENCY / CONCURRENCY, self.of[rows.START_UP]["wall"]
        value = (self.of[PYTEST]["wall"] - start_up) / ideal
        return f"{value:.2f} x {ideal:.2f} s, plus {start_up:.2f} s", value <= 1.15

    def growth(self, figure):
        value = self.of[rows.TEN_TIMES][figure] / self.of[PYTEST][figure]
        return f"{value:.1f}x", value <= 11

    def gain_of_workers(self):
        value = self.of[PYTEST]["wall"] / self.of[rows.TWO_WORKERS]["wall"]
        return f"{value:.2f}x", value >= 1.5

    def overhead(self):
        value = 1000 * (self.of[PYTEST]["wall"] - self.of[rows.NO_PLUGIN]["wall"])
        return f"{value:.0f} ms", value <= 30


_NO_FRAMEWORK = {"No framework imported": lambda f: f.at_most("frameworks", 0, " imported")}
_WORKERS = {"`-n 2` at least 1.5x as fast": _Figures.gain_of_workers}
_RUNNERS = {
    "Half the wall time of its runner at its defaults": lambda f: f.share("wall", "evaluate, defaults", 0.5),
    "Ahead of its runner when tuned": lambda f: f.share("wall", "evaluate, tuned", 1),
}
_TARGETS = {
    "instant": {
        "A quarter of the fastest peer's wall time": lambda f: f.share_of_best("wall", 0.25),
        "A quarter of the lowest CPU time of a peer": lambda f: f.share_of_best("cpu", 0.25),
        "Less memory than the leanest peer": lambda f: f.share_of_best("memory", 1),
    },
    "latency": {
        "Within 1.15x the ideal (calls x latency / concurrency), plus start-up": _Figures.near_ideal,
        "Half the fastest peer's wall time": lambda f: f.share_of_best("wall", 0.5),
    },
    "deepeval": {
        **_RUNNERS,
        "A tenth of its pytest mode at its defaults": lambda f: f.share("wall", "pytest mode, defaults", 0.1),
        "A tenth of its pytest mode when tuned": lambda f: f.share("wall", "pytest mode, tuned", 0.1),
    },
    "ragas": _RUNNERS,
    "cold": {"At most 1 s": lambda f: f.at_most("wall", 1, " s"), **_NO_FRAMEWORK},
    "again": {
        "No judge call": lambda f: f.at_most("calls", 0, " calls"),
        "At most 10 s": lambda f: f.at_most("wall", 10, " s"),
        **_NO_FRAMEWORK,
    },
    "demo": {"At most 30 s": lambda f: f.at_most("wall", 30, " s"), **_WORKERS},
    "heavy": _WORKERS,
    "light": _WORKERS,
    "growth": {
        "At most 11x the time": lambda f: f.growth("wall"),
        "At most 11x the memory": lambda f: f.growth("memory"),
    },
    "overhead": {"The plugin adds at most 30 ms": _Figures.overhead},
    "collect": {"At most 5 s": lambda f: f.at_most("wall", 5, " s")},
}


def outcomes(name, row):
    figures = _Figures(row)
    for target, check in _TARGETS[name].items():
        try:
            figure, met = check(figures)
        except KeyError:
            yield Outcome(target, "", "not measured")
        else:
            yield Outcome(target, figure, {True: "met", False: "**missed**", None: "undecided"}[met])
