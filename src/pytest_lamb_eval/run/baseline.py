"""The runs that a run is set against, and the further work that makes the comparison with its baseline stand."""

from collections.abc import Callable, Generator, Iterator

from pytest_lamb_eval.analysis.comparison import compare, due_askings, shared_cases
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.engine.work import ExtraWork
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.reading.paths import shown
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.store.accepted import accept, accepted_file, read_accepted, why_unfit
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.writing import check_writable

FollowUp = Generator[list[ExtraWork], list[Result], None]
"""Yields batches of work, and is sent the results of each."""


class References:
    """Lives on the controller, from the selection to the stored run."""

    def __init__(self, plan: Plan, snapshots: Snapshots, selected: list[str]) -> None:
        self.baseline: Run | None = None
        self.control: Run | None = None
        self.notes: list[str] = []
        self.had_errors = False
        self._plan = plan
        self._gates = plan.settings.gates
        self._snapshots = snapshots
        self._works = {plan.works[item].key: plan.works[item] for item in selected}
        self._found_for: object = None

    def find(self, target: Identity, judge: Identity, draft: Run | None = None) -> None:
        """Raises `SetupError`. What a user's own tests measure is known only from the `draft`, at the end."""
        keys = self._works.keys() | {result.key for result in (draft.results if draft else ())}
        if self._found_for == (target.name, judge.name, len(keys)):
            return
        self._found_for = target.name, judge.name, len(keys)
        root = self._plan.settings.root
        if self._gates.baseline_is("accepted"):
            self.baseline = read_accepted(root, target.name)
            if self.baseline is None:
                check_writable(accepted_file(root, target.name).parent)
        elif self._gates.baseline_is("latest"):
            self.baseline = self._snapshots.find_latest(target, keys)
        elif self._gates.baseline:
            self.baseline = self.baseline or self._snapshots.load_run(self._gates.baseline)
        if self._gates.beat_control:
            # A selection that never turned to the configured judge compares with a run of any.
            used = None if judge.name == "none" and self._plan.judge else judge
            self.control = self._snapshots.find_control(used, self._works.keys())

    def follow_up(self, draft: Run, record: Callable[[Result], None], say: Callable[[str], None]) -> FollowUp:
        """Once every item has its result: judge the baseline's answers as this run's were, and recheck new failures."""
        self.find(draft.run.target, draft.run.judge, draft)
        if self.baseline is None:
            return
        if works := list(self._to_judge_again(self.baseline, draft)):
            say(f"judging the baseline's answers again, for {count(len(works), 'result')}")
            self._take(self.baseline, (yield works), draft)
        comparison = compare(self.baseline, draft)
        if not self._gates.no_regression or comparison.regressed(draft.metrics):
            return
        while due := due_askings(self.baseline, draft, comparison):
            askings = [self._works[*key[:4], 0]._replace(repeat=key[4]) for key in due]
            replay = self._plan.setup.replay
            if replay and any((*w.case.key, w.answered_turn, w.repeat) not in replay.responses for w in askings):
                return
            say("asking again where an answer newly fails, to see whether that lasts")
            for result in (yield [ExtraWork(item=work.item, repeat=work.repeat) for work in askings]):
                draft.rechecks.append(result)
                self.had_errors |= result.status == "error"
                record(result)

    def set_line(self, run: Run) -> str | None:
        """Makes a tutor's first passing run its accepted line. Returns what the run should say of that."""
        if not self._gates.baseline_is("accepted") or self.baseline:
            return None
        narrowed = len(self._works) < len(self._plan.works) or self._plan.setup.only
        if not run.run.passed or narrowed or why_unfit(run):
            return "There is no accepted line yet, so nothing was compared. The first whole run that passes sets it."
        root = self._plan.settings.root
        path = shown(accept(root, run), root)
        return f"This run sets the accepted line, in {path}. Only `lamb-eval accept` replaces it."

    def _to_judge_again(self, baseline: Run, draft: Run) -> Iterator[ExtraWork]:
        """For each stored answer that lacks a result from today's judge, metric and threshold."""
        stale = compare(baseline, draft).not_comparable.keys() | {
            name for name, old in baseline.metrics.items() if draft.metrics.get(name, old).threshold != old.threshold
        }
        usable = {r.key for r in baseline.results if r.metric not in stale and r.status != "error"}
        cases = shared_cases(baseline, draft)
        answers = {response.key: response for response in baseline.responses if response.error is None}
        for key, work in self._works.items():
            if key in usable or work.case.key not in cases:
                continue
            turns = work.case.turn_numbers[: work.answered_turn or 1]
            stored = [answer for turn in turns if (answer := answers.get((*work.case.key, turn, work.repeat)))]
            if len(stored) == len(turns):
                # The baseline's case has the prompt that its answers were given under.
                case = cases[work.case.key].model_copy(update={"documents": work.case.documents})
                yield ExtraWork(item=work.item, repeat=work.repeat, case=case, responses=stored)

    def _take(self, baseline: Run, results: list[Result], draft: Run) -> None:
        if errors := [result for result in results if result.status == "error"]:
            self.had_errors = True
            self.notes.append(f"The baseline's answers could not be judged again: {errors[0].reason}")
            return
        names, keys = {result.metric for result in results}, {result.key for result in results}
        changed = compare(baseline, draft).not_comparable.keys() & names
        kept = [old for old in baseline.results if old.metric not in changed and old.key not in keys]
        baseline.results = [*kept, *results]
        baseline.metrics |= {name: draft.metrics[name] for name in names}
        self.notes.append(f"The answers of run {baseline.run.id} were judged again for {listing(sorted(names))}.")
