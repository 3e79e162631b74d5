"""Seeded simulations of the statistics behind the gates. Run: python benchmarks/simulations.py"""

import argparse
import random
from collections import Counter
from math import sqrt
from statistics import fmean

from pytest_lamb_eval.analysis.early_stop import EarlyStopper
from pytest_lamb_eval.analysis.intervals import mean_interval, rate_interval
from pytest_lamb_eval.analysis.paired import ALPHA, paired_tests
from pytest_lamb_eval.analysis.rechecks import recheck
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.result import MetricInfo, Result

METRICS = 10
# Each draws one case's paired difference: with a standard deviation of 0.2 unless it says otherwise, and mean -drop.
DIFFERENCES = {
    "continuous": lambda rng, drop: rng.gauss(-drop, 0.2),
    "pass/fail, 4% of verdicts flip": lambda rng, drop: _flip(rng, 0.02 + drop, 0.02),
    "pass/fail, 20% flip (sd 0.45)": lambda rng, drop: _flip(rng, 0.1 + drop, 0.1),
    "five levels": lambda rng, drop: round(rng.gauss(-drop, 0.187) * 4) / 4,
}


def _flip(rng, down, up):
    draw = rng.random()
    return -1.0 if draw < down else 1.0 if draw < down + up else 0.0


def regression_alarms(scores, cases, drop, trials):
    """The share of runs in which any of ten metrics is flagged, or, with a drop in one of them, that one."""
    rng, draw, alarms = random.Random(f"{scores} {cases} {drop}"), DIFFERENCES[scores], 0
    for _ in range(trials):
        gains = {str(m): [draw(rng, drop if m == 0 else 0) for _ in range(cases)] for m in range(METRICS)}
        flagged = {name for name, finding in paired_tests(gains).items() if finding.p_worse <= ALPHA}
        alarms += "0" in flagged if drop else bool(flagged)
    return alarms / trials


def _beta_with(flips):
    """Chances of passing with a mean of 0.85, spread so that this share of verdicts differs between two askings."""
    weight = flips / (2 * 0.85 * 0.15 - flips)
    return lambda rng: rng.betavariate(0.85 * weight, 0.15 * weight)


# Each gives an item's own chance of passing, such that a share of all verdicts flips from one asking to the next.
WAVERING = {
    "all items alike": lambda flips: lambda _: (1 + sqrt(1 - 2 * flips)) / 2,
    "some items toss a coin": lambda flips: lambda rng: 0.5 if rng.random() < 2 * flips else 1,
    "each item has its own odds": _beta_with,
}


def pr_gate(chance, cases, broken, trials):
    """The share of runs that `no-regression` does not pass, and the mean of extra answers and of extra results.

    The first `broken` answers fail one metric on every asking.
    """
    rng, alarms, answers, results = random.Random(f"{cases} {broken}"), 0, 0, 0
    items = [ResultKey("en", str(case), str(metric), None, 0) for case in range(cases) for metric in range(METRICS)]
    for _ in range(trials):
        odds = {item: chance(rng) for item in items}
        before = {item: rng.random() < odds[item] for item in items}
        for item in items[: broken * METRICS : METRICS]:
            before[item], odds[item] = True, 0
        after = {item: rng.random() < odds[item] for item in items}
        gains = {str(m): [after[item] - before[item] for item in items[m::METRICS]] for m in range(METRICS)}
        if any(finding.p_worse <= ALPHA for finding in paired_tests(gains).values()):
            alarms += 1
            continue
        suspects, statuses = [item for item in items if before[item] and not after[item]], {}
        failed_before = Counter(item.metric for item in items if not before[item])
        while due := (found := recheck(suspects, statuses, failed_before)).due:
            statuses |= {key: "passed" if rng.random() < odds[key.in_repeat(0)] else "failed" for key in due}
        alarms += any(found.lasting.get(item, True) for item in suspects)
        answers, results = answers + len({(key.case, key.repeat) for key in statuses}), results + len(statuses)
    return alarms / trials, answers / trials, results / trials


def interval_coverage(cases, rate, trials):
    """How often the intervals of the pass rate and the mean hold the truth, with six related results to a case."""
    rng, held = random.Random(f"{cases} {rate}"), [0, 0]
    for _ in range(trials):
        chances = [rng.betavariate(rate, 1 - rate) for _ in range(cases)]
        scores = [[float(rng.random() < chance) for _ in range(6)] for chance in chances]
        seen = fmean(map(fmean, scores))
        for which, (low, high) in enumerate((rate_interval(seen, [6] * cases), mean_interval(seen, scores))):
            held[which] += low <= rate <= high
    return held[0] / trials, held[1] / trials


def early_stops(gate, rates, trials, cases=600):
    """The share of verdicts that differ from the full run's, and the mean share of cases used. One rate a metric."""
    info = MetricInfo(scope="educational", group="A", direction="higher", threshold=0.7, version="1")
    metrics = {f"m{number}.custom": info for number in range(len(rates))}
    maps = {f"{kind}_pass_rates": {} for kind in ("metric", "scope", "language")}
    unset = dict.fromkeys(GateSettings.model_fields) | maps
    gates = GateSettings.model_construct(**unset | {"min_pass_rate": gate})
    rng, results = random.Random(f"{gate} {rates}"), {str(case): [] for case in range(cases)}
    for metric, rate in zip(metrics, rates, strict=True):
        for rank, case_id in enumerate(rng.sample(list(results), cases)):
            status = "passed" if rank < round(rate * cases) else "failed"
            results[case_id].append(Result(case_id=case_id, language="en", metric=metric, status=status))
    planned = [result.key for case in results.values() for result in case]
    truth, wrong, used = all(round(rate * cases) / cases >= gate for rate in rates), 0, 0
    for seed in range(trials):
        stopper = EarlyStopper(planned, (), metrics, gates, seed)
        for case_id in stopper.order:
            stopper.observe(results[case_id])
            used += 1
            if stopper.decided:
                wrong += stopper.decided.passed != truth
                break
    return wrong / trials, used / trials / cases


def _table(title, header, rows):
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for label, *shares in rows:
        print(
            f"| {label} | {' | '.join(each if isinstance(each, str) else f'{each:.1%}' for each in shares)} |",
            flush=True,
        )


def _regression_rows(trials):
    for scores in DIFFERENCES:
        alarms = [regression_alarms(scores, cases, 0, trials) for cases in (30, 100, 500)]
        yield scores, *alarms, regression_alarms(scores, 500, 0.05, trials)


def _recheck_rows(trials):
    models = [(f"{flips:.0%}, {name}", of(flips)) for flips in (0.04, 0.2) for name, of in WAVERING.items()]
    for label, chance in [("none", lambda _: 1), *models]:
        unchanged = [pr_gate(chance, cases, 0, trials) for cases in (30, 100, 500)]
        broken = pr_gate(chance, 100, 5, trials)
        extra = (f"{answers:.0f}; {results:.0f}" for _, answers, results in (unchanged[1], broken))
        yield label, *(alarms for alarms, _, _ in unchanged), broken[0], *extra


def _early_stop_rows(trials):
    for gate in (0.5, 0.8, 0.9):
        offsets = (-0.1, -0.05, -0.02, -1 / 600, 0, 0.02, 0.05, 0.1)
        found = [early_stops(gate, [gate + offset], trials) for offset in offsets]
        yield f"{gate}, one metric", max(wrong for wrong, _ in found), found[0][1], found[-1][1]
    mixes = [[0.8] * 5, [0.8 - 1 / 600, *[0.9] * 4], [0.7, *[0.9] * 4], [0.9] * 5]
    found = [early_stops(0.8, rates, trials) for rates in mixes]
    yield "0.8, five metrics", max(wrong for wrong, _ in found), found[2][1], found[3][1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    header = ["Scores", "False alarms, 30 cases", "100 cases", "500 cases", "Drop of 0.05 found, 500 cases"]
    _table("The paired test", header, _regression_rows(trials))
    header = ["Verdicts that flip", *header[1:4], "5 of 100 caught", "Extra, unchanged", "Extra, 5 wrong"]
    _table("No regression, with new failures asked again", header, _recheck_rows(trials // 2))
    sizes = [(cases, rate) for cases in (10, 30, 100) for rate in (0.5, 0.9)]
    rows = ((f"{cases}, {rate}", *interval_coverage(cases, rate, trials)) for cases, rate in sizes)
    _table("Coverage of the 95% intervals", ["Cases, true rate", "Pass rate", "Mean"], rows)
    header = ["Gate", "Wrong verdicts, at worst", "Cases used, 0.10 below", "Cases used, 0.10 above"]
    _table("Early stop", header, _early_stop_rows(trials))


if __name__ == "__main__":
    main()
