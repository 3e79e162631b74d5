"""How often the 95% intervals of a calibration hold the true figure, with a simulated judge of known quality."""

import random
from collections import Counter

from pytest_lamb_eval.analysis.agreement import metric_agreement, verdict_figures
from pytest_lamb_eval.analysis.labels import Labelled, Point
from pytest_lamb_eval.models.result import MetricInfo, Result

TRIALS = 400
GOOD, PASSES_GOOD, FAILS_BAD = 0.7, 0.9, 0.8
METRIC = MetricInfo(scope="educational", group="A", direction="higher", threshold=0.5, version="1")
TRUE = verdict_figures(
    GOOD * PASSES_GOOD, GOOD * (1 - PASSES_GOOD), (1 - GOOD) * (1 - FAILS_BAD), (1 - GOOD) * FAILS_BAD
)


def labelled(cases: int, draw: random.Random) -> Labelled:
    points = []
    for case in map(str, range(cases)):
        good = draw.random() < GOOD
        passed = draw.random() < (PASSES_GOOD if good else 1 - FAILS_BAD)
        status = "passed" if passed else "failed"
        result = Result(case_id=case, language="en", metric="m.x", status=status, score=float(passed), threshold=0.5)
        points.append(Point(result, case, float(good), good, [], random=False))
    return Labelled(points)


def main() -> None:
    for cases in (30, 100):
        draw, held = random.Random(cases), Counter()
        for trial in range(TRIALS):
            found = metric_agreement(labelled(cases, draw), METRIC, trial)
            for name, true in TRUE.items():
                low, high = getattr(found, name).interval
                held[name] += low <= true <= high
        print(f"{cases} cases:", ", ".join(f"{name} {held[name] / TRIALS:.1%}" for name in TRUE))


if __name__ == "__main__":
    main()
