"""What a run will do, and with what. It is the same in every process."""

from functools import cached_property

from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.engine.answers import Answerer
from pytest_lamb_eval.engine.engine import Engine
from pytest_lamb_eval.engine.work import Work, plan_file
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.judge import Judge
from pytest_lamb_eval.judging.providers import describe_judge, make_judge
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.choose import as_target, make_target
from pytest_lamb_eval.targets.stored import ReplayTarget


class Plan:
    def __init__(self, setup: Setup, extensions: Extensions, *, with_items: bool = True) -> None:
        """Without items, the cases serve only a user's own tests. Raises `SetupError`."""
        self.setup = setup
        self.settings = setup.settings
        self.extensions = extensions
        self.registry = extensions.registry()
        self.metrics = self.registry.selected()
        self.settings.gates.metric_pass_rates = self.registry.pass_rates()
        if self.settings.gates.early_stop and not self.settings.gates.has_rate_gate:
            raise SetupError("--lamb-early-stop needs a pass rate to decide, such as --lamb-min-pass-rate=0.8")
        self.by_file = [(file, self._works_of(file)) for file in setup.files] if with_items else []
        pool = [case for file in setup.loaded for case in file.cases]
        name = self.settings.evaluation.target or "lamb"
        self.target = make_target(name, self.settings, setup.environment, extensions.targets(), pool)
        self.judge = make_judge(self.settings, setup.environment)

    @cached_property
    def works(self) -> dict[str, Work]:
        return {work.item: work for _, works in self.by_file for work in works}

    @cached_property
    def used_metrics(self) -> list[Metric]:
        """The selected metrics that have any item."""
        names = {work.metric.name for work in self.works.values()}
        return [metric for metric in self.metrics if metric.name in names]

    def engine(self, broker: Broker, judge: Judge | None, client: object, replay: ReplayTarget | None) -> Engine:
        """An engine for these parts, which are the plan's own unless a fixture was overridden."""
        environment = self.setup.environment
        target = replay or (client if isinstance(client, Target) else as_target(client, "lamb_client"))
        afresh = target is not self.target or self.setup.asks_afresh
        answerer = Answerer(target, broker, self.settings.evaluation, environment, afresh=afresh)
        gateway = None if judge is None else Gateway(judge, broker, self.settings, environment)
        return Engine(answerer, gateway, broker, self.registry, self.settings, environment)

    def gates_decide(self, *, reruns_failures: bool) -> bool:
        """Whether the gates give the verdict in place of pytest's rule."""
        return self.settings.gates.replace_pytest_rule and not reruns_failures

    def window(self, *, stops_on_failure: bool = False) -> int:
        """How many items the engine runs ahead."""
        evaluation = self.settings.evaluation
        calls, cases = evaluation.judge_concurrency, evaluation.case_concurrency * len(self.metrics)
        if stops_on_failure:
            return calls
        if self.settings.gates.early_stop:  # whatever is ahead at the stop was paid for in vain
            return max(2 * calls, cases)
        # Wide enough to keep the target and the judge busy while a slow result holds up the line. The estimators'
        # model is quickest on many sentences of one length, so it needs more to choose from.
        return max(2048 if evaluation.judges == "offline" else 256, 8 * calls, 3 * cases)

    def describe_answers(self) -> str:
        if self.setup.replay:
            return f"replayed from {self.setup.replay.name}"
        turns = [case.turn(number) for case in self.setup.cases for number in case.turn_numbers]
        recorded = sum(turn.actual_output is not None for turn in turns)
        if not recorded:
            return self.target.name
        if self.setup.asks_afresh:
            return f"{self.target.name}, asked afresh; the dataset's recorded answers are not used"
        rest = f", and {self.target.name} for the other {len(turns) - recorded}" if recorded < len(turns) else ""
        return f"the dataset's recorded answers ({recorded}), scored as they stand{rest}"

    def describe_judge(self) -> str:
        if self.judge and self.by_file and not any(m.takes_judge for m in self.used_metrics):
            return "none needed"
        return describe_judge(self.settings, self.setup.environment)

    def _works_of(self, file: DatasetFile) -> list[Work]:
        works = list(plan_file(file, self.metrics, self.settings.evaluation.repeats))
        if file.label not in self.setup.only:
            return works
        wanted = set(self.setup.only[file.label])
        names = [(name := work.item.partition("::")[2], name.rpartition("[")[0]) for work in works]
        valid = {name for pair in names for name in pair}
        for name in sorted(wanted - valid):
            raise SetupError(
                f"{file.label}: {unknown_name('item', name, valid)} An item exists only with the options that select "
                "its case and its metric."
            )
        return [work for work, pair in zip(works, names, strict=True) if wanted.intersection(pair)]
