"""Which metrics there are, which of them a run takes, and with what thresholds."""

import re
from collections.abc import Iterable

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.applicability import BuiltInMetric
from pytest_lamb_eval.metrics.base import SCOPES, Metric
from pytest_lamb_eval.metrics.facts import Correctness, Grounding
from pytest_lamb_eval.metrics.framework_base import FrameworkMetric
from pytest_lamb_eval.metrics.judged import judged_metrics
from pytest_lamb_eval.metrics.local import local_metrics
from pytest_lamb_eval.models.finding import KINDS
from pytest_lamb_eval.models.result import MetricInfo

_GROUPS = ("L", "A", "B", "C")
_NAME = re.compile(r"\w+\.\w+")


class Registry:
    def __init__(self, settings: Settings, own: Iterable[Metric] = ()) -> None:
        self._settings = settings
        self.metrics: dict[str, Metric] = {}
        built_in = sorted([*judged_metrics(settings), *local_metrics(settings)], key=_place)
        for metric in (*built_in, *own):
            _check(metric)
            # A project may have had its own metric of these names before we did.
            if metric.name in self.metrics and not isinstance(self.metrics[metric.name], Correctness | Grounding):
                raise SetupError(f"there are two metrics named {metric.name!r}; rename yours")
            self.metrics[metric.name] = metric
        # A full name wins over its measure.
        thresholds = sorted(settings.evaluation.thresholds.items(), key=lambda pair: "." in pair[0])
        own_thresholds = {m.name: value for name, value in thresholds for m in self._called(name, "thresholds")}
        self._thresholds = self._cuts() | own_thresholds

    def selected(self) -> list[Metric]:
        evaluation = self._settings.evaluation
        names = {metric.name for metric in self.named()}
        if not evaluation.metrics:
            usual = (m for m in self.metrics.values() if self._is_usual(m) or m.name in self._thresholds)
            names |= {metric.name for metric in usual if self._suits(metric)}
        chosen = [metric for metric in self.metrics.values() if metric.name in names]
        for option, field in (("scopes", "scope"), ("groups", "group"), ("frameworks", "implementation")):
            if wanted := {name.lower() for name in getattr(evaluation, option)}:
                valid = {getattr(metric, field).lower() for metric in self.metrics.values()}
                for name in sorted(wanted - valid):
                    raise SetupError(f"--lamb-{option}: {unknown_name(option.removesuffix('s'), name, valid)}")
                chosen = [metric for metric in chosen if getattr(metric, field).lower() in wanted]
        if not chosen:
            raise SetupError(
                f"no metric fits this selection with --lamb-judges={evaluation.judges}; `lamb-eval metrics` lists them"
            )
        return chosen

    def named(self) -> list[Metric]:
        """Those that the user asked for by name."""
        evaluation = self._settings.evaluation
        return [self.find(name) for name in (*evaluation.metrics, *evaluation.extra_metrics)]

    def find(self, name: str) -> Metric:
        """The metric of a full name, or the implementation of a measure that suits the judge."""
        called = self._called(name, "--lamb-metrics")
        usable = [m for m in called if self._suits(m) or (m.name == name.lower() and not m.needs_judge)]
        if not usable:
            modes = "local, api or offline" if any(m.implementation == "offline" for m in called) else "local or api"
            judges = self._settings.evaluation.judges
            raise SetupError(f"{name} cannot run with --lamb-judges={judges}; it needs {modes}")
        return usable[0]

    def pass_rates(self) -> dict[str, float]:
        """The per-metric gates, by full name."""
        gates = self._settings.gates
        scopes = {"rows", *(metric.scope for metric in self.metrics.values())}
        for scope in sorted(gates.scope_pass_rates.keys() - scopes):
            raise SetupError(f"scope_pass_rates: {unknown_name('scope', scope, scopes)}")
        rates: dict[str, float] = {}
        for name, rate in sorted(gates.metric_pass_rates.items(), key=lambda pair: "." in pair[0]):
            names = [name] if name.endswith(".rows") else [m.name for m in self._called(name, "metric_pass_rates")]
            rates |= dict.fromkeys(names, rate)
        return rates

    def threshold(self, metric: Metric) -> float | None:
        return self._thresholds.get(metric.name, metric.threshold)

    def info(self, metric: Metric) -> MetricInfo:
        return MetricInfo(
            scope=metric.scope,
            group=metric.group,
            direction=metric.direction,
            threshold=self.threshold(metric),
            version=metric.version,
            description=metric.description,
            estimated=metric.estimated or metric.implementation == "offline",
        )

    def _cuts(self) -> dict[str, float]:
        """A pass rate that means one metric alone would gate nothing if that metric stayed informational."""
        names = [name for name in self._settings.gates.metric_pass_rates if not name.endswith(".rows")]
        meant = [called[0] for name in names if len(called := self._called(name, "metric_pass_rates")) == 1]
        return {m.name: m.cut for m in meant if isinstance(m, BuiltInMetric) and m.cut is not None}

    def _called(self, name: str, source: str) -> list[Metric]:
        found = [m for m in self.metrics.values() if name.lower() in (m.name.lower(), m.measure.lower())]
        if not found:
            valid = self.metrics if "." in name else {metric.measure for metric in self.metrics.values()}
            raise SetupError(f"{source}: {unknown_name('metric', name, valid)}")
        return found

    def _is_usual(self, metric: Metric) -> bool:
        """A lean run takes a framework's judged metric only where a filter or a pass rate singles it out."""
        evaluation, rates = self._settings.evaluation, self._settings.gates.metric_pass_rates
        if not isinstance(metric, FrameworkMetric):
            return metric.by_default
        asked_for = {name.lower() for name in (*evaluation.frameworks, *evaluation.groups, *rates)} - {"a"}
        singled_out = asked_for & {metric.implementation, metric.group.lower(), metric.name, metric.measure}
        return bool(singled_out) or (metric.by_default and not evaluation.lean)

    def _suits(self, metric: Metric) -> bool:
        evaluation = self._settings.evaluation
        if metric.implementation == "offline":
            return evaluation.judges == "offline"
        return evaluation.has_judge or not metric.needs_judge


def _place(metric: Metric) -> int:
    return SCOPES.index(metric.scope)


def _check(metric: object) -> None:
    if not isinstance(metric, Metric):
        raise SetupError(f"pytest_lamb_metrics must return instances of Metric, not {metric!r}")
    name = getattr(metric, "name", "")
    if not _NAME.fullmatch(name):
        raise SetupError(f"{type(metric).__name__}.name must be MEASURE.IMPLEMENTATION, such as 'brevity.mine'")
    if metric.group not in _GROUPS or metric.direction not in ("higher", "lower"):
        raise SetupError(f"{name}: `group` must be L, A, B or C, and `direction` 'higher' or 'lower'")
    if metric.finding is not None and metric.finding not in KINDS:
        raise SetupError(f"{name}: {unknown_name('finding', str(metric.finding), KINDS)}")
    if metric.threshold is not None and not 0 <= metric.threshold <= 1:
        raise SetupError(f"{name}: `threshold` must be from 0 to 1, or None")
