"""Seeded simulations of what `try` and `compare` recommend: `python benchmarks/choices.py --trials 1000`."""

import argparse
import random
from statistics import fmean, median

from pytest_lamb_eval.analysis.choice import Choice, choose
from pytest_lamb_eval.analysis.paired import ALPHA, two_sided_p
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.result import Result, Usage
from pytest_lamb_eval.models.run import Identity, MetricSummary, Provenance, Run, RunInfo

METRIC = "correctness.custom"


def simulated(rng: random.Random, cases: int, faults: list[float]) -> Choice:
    """`faults` is each tutor's share of faulty answers. Some cases are harder than others, for all tutors alike."""
    hardness = [rng.uniform(0.2, 1.8) for _ in range(cases)]
    asked = [Case(id=f"c{number}", input="A question?") for number in range(cases)]
    return choose([_run(asked, [rng.random() < share * hard for hard in hardness]) for share in faults])


def _run(cases: list[Case], failed: list[bool]) -> Run:
    results = [
        Result(case_id=case.id, language="en", metric=METRIC, status="failed" if bad else "passed", score=1 - bad)
        for case, bad in zip(cases, failed, strict=True)
    ]
    who = Identity(name="simulated")
    return Run(
        run=RunInfo(id="0", status="complete", passed=False, started_at=0, duration_s=0, target=who, judge=who),
        metrics={METRIC: MetricSummary(scope="rag_core", group="A", direction="higher", threshold=0.5, version="1")},
        usage=Usage(),
        provenance=Provenance(settings={"gates": {}}, datasets={}, packages={}),
        results=results,
        cases=cases,
        responses=[],
    )


def false_alarms(rng: random.Random, trials: int, cases: int, variants: int) -> float:
    """How often any of some identical tutors is called better or worse than today's."""
    choices = (simulated(rng, cases, [0.3] * (variants + 1)) for _ in range(trials))
    return sum(any(duel.outcome != "unclear" for duel in choice.duels.values()) for choice in choices) / trials


def more_cases(rng: random.Random, trials: int, faults: list[float]) -> tuple[int, float, float]:
    """Where 30 cases could not tell: the median asked for, and how often the number asked for then tells.

    First where further cases are like those seen, which is what the estimate assumes, and then with the true tutors.
    """
    asked, as_seen, in_truth = [], [], []
    while len(asked) < trials:
        duel = simulated(rng, 30, faults).duels[1]
        if duel.more_cases and not duel.is_even:
            seen = [1] * duel.better + [-1] * duel.worse + [0] * (30 - duel.better - duel.worse)
            hardness = [rng.uniform(0.2, 1.8) for _ in range(30 + duel.more_cases)]
            true = [(rng.random() < faults[0] * hard) - (rng.random() < faults[1] * hard) for hard in hardness]
            asked.append(duel.more_cases)
            as_seen.append(two_sided_p(rng.choices(seen, k=len(hardness))) <= ALPHA)
            in_truth.append(two_sided_p(true) <= ALPHA)
    return round(median(asked)), fmean(as_seen), fmean(in_truth)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials, rng = parser.parse_args().trials, random.Random(0)
    print("| Variants | Told apart, 30 cases | 100 cases |\n|---|---|---|")
    for variants in (1, 2, 5):
        print(f"| {variants} |", *(f"{false_alarms(rng, trials, cases, variants):.1%} |" for cases in (30, 100)))
    print("\n| Faulty answers | More cases asked for | Told apart, if as seen | With the true tutors |")
    print("|---|---|---|---|")
    for faults in ([0.4, 0.1], [0.3, 0.1], [0.3, 0.2]):
        more, as_seen, in_truth = more_cases(rng, trials, faults)
        print(f"| {faults[0]:.0%} and {faults[1]:.0%} | {more} | {as_seen:.0%} | {in_truth:.0%} |")


if __name__ == "__main__":
    main()
