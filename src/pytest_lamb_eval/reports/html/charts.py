"""What the charts show, and where. The macros in `charts.html` draw them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pytest_lamb_eval.models.figures import Effect
from pytest_lamb_eval.models.result import Direction
from pytest_lamb_eval.store.entries import Entry


@dataclass(frozen=True)
class Scale:
    """Values as percentages of a chart's side, so that a chart fits any width with no script."""

    low: float
    high: float

    def at(self, value: float) -> str:
        return f"{self._share(value):.2%}"

    def from_top(self, value: float) -> str:
        return f"{1 - self._share(value):.2%}"

    def between(self, start: float, end: float) -> str:
        return f"{abs(self._share(end) - self._share(start)):.2%}"

    def facing(self, direction: Direction) -> "Scale":
        """So that better is always to the right, or up."""
        return self if direction == "higher" else replace(self, low=self.high, high=self.low)

    def _share(self, value: float) -> float:
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


def change_scale(effects: Iterable[Effect]) -> Scale:
    """Centred on no change, and wide enough for every interval."""
    ends = [abs(end) for effect in effects for end in (effect.effect, *(effect.interval or ()))]
    reach = min(max([0.1, *ends]), 1)
    return Scale(-reach, reach)


def trend_scale(entries: list[Entry], metric: str, threshold: float | None) -> Scale:
    """The tenths around all that a trend shows."""
    points = [entry.metrics[metric] for entry in entries]
    shown = [threshold, *(end for point in points for end in (point.mean, *(point.mean_interval or ())))]
    values = [value for value in shown if value is not None]
    low = min(math.floor(min(values) * 10), 9)
    return Scale(low / 10, max(math.ceil(max(values) * 10), low + 1) / 10)
