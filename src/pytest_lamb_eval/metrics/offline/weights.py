"""The fitted weights, and the score that they give to a set of signals."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.models.base import digest

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
CUT = 0.7
"""Where every estimate has its fitted cut."""
_MOST_NAMED = 3
_LEAST_NAMED = 0.25


class Estimate(NamedTuple):
    margin: float
    """In log odds above the cut."""
    effects: dict[str, float]
    """What each signal added, against an answer with its usual value."""
    raised: frozenset[str] = frozenset()
    """The signals that were above their usual value."""

    @property
    def value(self) -> float:
        return 1 / (1 + (1 - CUT) / CUT * math.exp(-max(-30, self.margin)))

    def opposite(self) -> "Estimate":
        return Estimate(-self.margin, {name: -effect for name, effect in self.effects.items()}, self.raised)

    @property
    def reason(self) -> str:
        parts = []
        for title, sign, raised in (("For it", 1, True), ("Against it", -1, True), ("It lacks", -1, False)):
            sizes = {name: sign * effect for name, effect in self.effects.items() if (name in self.raised) == raised}
            named = sorted((name for name in sizes if sizes[name] >= _LEAST_NAMED), key=lambda name: -sizes[name])
            parts += [f"{title}: {', '.join(named[:_MOST_NAMED])}."] * bool(named)
        return " ".join(parts) or "No sign stands out."


@dataclass(frozen=True)
class Linear:
    bias: float
    signals: dict[str, list[float]]
    """Each one's weight and usual value."""

    def __call__(self, values: dict[str, float]) -> Estimate:
        effects = {name: weight * (values[name] - usual) for name, (weight, usual) in self.signals.items()}
        raised = frozenset(name for name, (_, usual) in self.signals.items() if values[name] > usual)
        return Estimate(self.bias + sum(effects.values()), effects, raised)


class Weights(NamedTuple):
    embedding_model: str
    """The fingerprint of the model that they were fitted with."""
    models: dict[str, Linear]


def weights_version() -> str:
    """Scores are comparable only between runs with the same weights."""
    return digest(WEIGHTS_FILE.read_text(encoding="utf-8"))[:8]


def load_weights() -> Weights:
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    return Weights(stored["embedding_model"], {name: Linear(**model) for name, model in stored["models"].items()})
