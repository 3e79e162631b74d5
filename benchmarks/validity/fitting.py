"""Fits the estimators' weights: a logistic regression for each question, and a linear one for each reading level."""

import json
from dataclasses import asdict

import numpy as np
from scipy import optimize, special

from benchmarks.validity.bench import in_turns
from benchmarks.validity.recipes import RECIPES
from pytest_lamb_eval.metrics.embedding_base import embedder
from pytest_lamb_eval.metrics.language.readability import difficulty
from pytest_lamb_eval.metrics.offline.estimates import Estimates
from pytest_lamb_eval.metrics.offline.weights import WEIGHTS_FILE, Linear, Weights
from pytest_lamb_eval.models.case import LANGUAGES

_PENALTY = 0.01
_GRADE_PENALTY = 1
_BOUNDS = {1: (0, None), -1: (None, 0), 0: (None, None)}
_DIGITS = 4


class Fitter:
    def __init__(self, bench, sets):
        self._bench, self._sets = bench, sets
        self._examples = {}

    async def prepare(self):
        model = embedder(self._bench.tools())
        await model.prepare()
        self._fingerprint = model.files.fingerprint
        for question, recipe in RECIPES.items():
            for name, (label, _) in recipe.sets.items():
                rows = [row for row in self._sets[name] if label(row) is not None]
                signals = await in_turns(
                    lambda row, q=question: Estimates(row.sample, self._bench.tools()).signals(q), rows
                )
                self._examples[question, name] = list(zip(rows, signals, map(label, rows), strict=True))
        references = [row.sample for row in self._sets["gold_train"] if row.labels.get("reference")]
        self._grades = {f"grade_{code}": _grade([s for s in references if s.language == code]) for code in LANGUAGES}

    def weights(self, without_fold=None):
        models = {question: self._logistic(question, without_fold) for question in RECIPES}
        return Weights(self._fingerprint, models | self._grades)

    def _logistic(self, question, without_fold):
        recipe, examples, shares = RECIPES[question], [], []
        for name, (_, weight) in recipe.sets.items():
            kept = [example for example in self._examples[question, name] if example[0].fold != without_fold]
            good = sum(label for *_, label in kept)
            shares += [weight / (good if label else len(kept) - good) for *_, label in kept]
            examples += kept
        signs = recipe.signs or dict.fromkeys(examples[0][1], 0)
        values = np.array([[signals[name] for name in signs] for _, signals, _ in examples])
        shares, sides = np.array(shares) / sum(shares), np.array([1 if label else -1 for *_, label in examples])
        usual = shares @ values
        spread = np.sqrt(shares @ (values - usual) ** 2) + 1e-9
        *slopes, bias = _minimised((values - usual) / spread, sides, shares, list(signs.values()))
        model = _linear(bias, signs, np.array(slopes) / spread, usual)
        if recipe.keeps:
            good = [
                (row, model(signals).margin) for row, signals, label in self._examples[question, "gold_train"] if label
            ]
            margins = [[margin for row, margin in good if row.sample.language == code] for code in LANGUAGES]
            lowest = min(np.quantile(values, 1 - recipe.keeps) for values in margins)
            model = Linear(round(float(bias - min(0, lowest)), _DIGITS), model.signals)
        return model


def _minimised(values, sides, shares, signs):
    values = np.column_stack([values, np.ones(len(values))])
    penalty = np.array([_PENALTY] * len(signs) + [0])

    def loss(weights):
        margins = sides * (values @ weights)
        gradient = values.T @ (-sides * shares * special.expit(-margins)) + penalty * weights
        return shares @ np.logaddexp(0, -margins) + penalty @ weights**2 / 2, gradient

    bounds = [_BOUNDS[sign] for sign in (*signs, 0)]
    return optimize.minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x


def _grade(samples):
    signals = [difficulty(sample.visible.wording, sample.language) for sample in samples]
    values = np.array([list(found.values()) for found in signals])
    grades = np.array([sample.metadata.target_grade_level for sample in samples])
    # The signals overlap, so a ridge shares the weight among them. Its shrinking of the scale is then undone.
    spread = values.std(axis=0) + 1e-9
    scaled, centred = (values - values.mean(axis=0)) / spread * (spread > 1e-6), grades - grades.mean()
    slopes = np.linalg.solve(scaled.T @ scaled + _GRADE_PENALTY * len(grades) * np.eye(len(spread)), scaled.T @ centred)
    slopes *= np.polyfit(scaled @ slopes, centred, 1)[0]
    return _linear(grades.mean(), signals[0], slopes / spread, values.mean(axis=0))


def _linear(bias, names, slopes, usual):
    pairs = np.column_stack([slopes, usual]).round(_DIGITS).tolist()
    return Linear(round(float(bias), _DIGITS), {name: pair for name, pair in zip(names, pairs, strict=True) if pair[0]})


def save(weights):
    """One model to a line."""
    models = ",\n".join(f"  {json.dumps(name)}: {json.dumps(asdict(model))}" for name, model in weights.models.items())
    head = f'{{"version": 1, "embedding_model": "{weights.embedding_model}", "models": {{'
    WEIGHTS_FILE.write_text(f"{head}\n{models}\n}}}}\n", encoding="utf-8")
