"""The runs that a run is set against, and the further work that makes the comparison with its baseline stand."""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import cached_property

from pydantic import Field

from pytest_lamb_eval.analysis.comparison import compare, due_askings, shared_cases
from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.keys import ResultKey, TrialKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.models.transcript import Transcript, stored_transcripts
from pytest_lamb_eval.run.plan import Evaluation, Plan
from pytest_lamb_eval.run.trial import has_ended
from pytest_lamb_eval.store.accepted import accept, accepted_file, read_accepted, why_unfit
from pytest_lamb_eval.store.journal import Entry
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.writing import check_writable


class FollowUpEvaluation(Model):
    """An item once more: on the stored `responses` to `case` where given, and else on a fresh trial."""

    item: str
    repeat: int
    case: Case | None = None
    responses: list[Response] = Field(default_factory=list)


FollowUp = Generator[list[FollowUpEvaluation], list[Result], None]
"""Yields batches, and is sent the results of each."""


class Baselines:
    """Finds the baseline and the control's run. It lives on the controller, for the whole run."""

    def __init__(self, plan: Plan, snapshots: Snapshots, selected: list[str]) -> None:
        self.baseline: Run | None = None
        self.control: Run | None = None
        self.notes: list[str] = []
        self.had_errors = False
        self.fault: str | None = None
        """Why the baseline's answers could not be judged again."""
        self._plan = plan
        self._gates = plan.settings.gates
        self._snapshots = snapshots
        self._selected = selected
        self._found_for: object = None

    @cached_property
    def _evaluations(self) -> dict[ResultKey, Evaluation]:
        return {each.key: each for each in map(self._plan.evaluations.__getitem__, self._selected)}

    def find(self, target: Identity, judge: Identity, run: Run | None = None) -> None:
        """Raises `SetupError`. What a user's own tests measure is known only from the `run`, at the end."""
        if not (self._gates.baseline or self._gates.beat_control):
            return
        keys = self._evaluations.keys() | {result.key for result in (run.results if run else ())}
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
            self.control = self._snapshots.find_control(used, self._evaluations.keys())

    def follow_up(self, run: Run, record: Callable[[str, Entry], None], say: Callable[[str], None]) -> FollowUp:
        """Once every item has its result: judge the baseline's answers as this run's were, and recheck new failures."""
        self.find(run.run.target, run.run.judge, run)
        if self.baseline is None:
            return
        self._take_over_edits(self.baseline, run)
        if evaluations := list(self._to_judge_again(self.baseline, run)):
            say(f"judging the baseline's answers again, for {count(len(evaluations), 'result')}")
            self._take(self.baseline, (yield evaluations), run)
        comparison = compare(self.baseline, run)
        if not self._gates.no_regression or comparison.regressed(run.metrics):
            return
        replay = self._plan.setup.replay
        replayable = stored_transcripts(run.cases, replay.responses.values() if replay else ())
        while due := due_askings(self.baseline, run, comparison):
            askings = [self._evaluations[key.in_repeat(0)]._replace(repeat=key.repeat) for key in due]
            if replay and not all(_played(replayable, each) for each in askings):
                return
            say("asking again where an answer newly fails, to see whether that lasts")
            for result in (yield [FollowUpEvaluation(item=each.item, repeat=each.repeat) for each in askings]):
                run.rechecks.append(result)
                self.had_errors |= result.status == "error"
                record("recheck", result.model_dump(mode="json"))

    def set_line(self, run: Run) -> str | None:
        """Makes a tutor's first passing run its accepted line. Returns what the run should say of that."""
        if run.run.target.variant:
            return None
        if not self._gates.baseline_is("accepted") or (self.baseline and not _outgrows(run, self.baseline)):
            return None
        narrowed = len(self._evaluations) < len(self._plan.evaluations) or self._plan.setup.only
        if not run.run.passed or narrowed or why_unfit(run):
            none = "There is no accepted line yet, so nothing was compared. The first whole run that passes sets it."
            return None if self.baseline else none
        root = self._plan.settings.root
        try:
            path = shown(accept(root, run), root)
        except SetupError as error:
            if not self.baseline:
                raise
            return f"The accepted line stays a sample of {count(len(self.baseline.cases), 'case')}: {error}"
        if self.baseline:
            return f"The accepted line was a sample of these cases. This run takes its place, in {path}."
        return f"This run sets the accepted line, in {path}. Only `lamb-eval accept` replaces it."

    def _take_over_edits(self, baseline: Run, run: Run) -> None:
        """Where only the marking of a case was edited, its stored answers still stand, and are judged again."""
        unedited, now = shared_cases(baseline, run), {case.key: case for case in run.cases}
        edited = {
            old.key: _with_prompts_of(old, new)
            for old in baseline.cases
            if old.key not in unedited
            and not old.student
            and (new := now.get(old.key))
            and _questions(old) == _questions(new)
        }
        baseline.cases = [edited.get(case.key, case) for case in baseline.cases]
        baseline.results = [result for result in baseline.results if result.case_key not in edited]

    def _to_judge_again(self, baseline: Run, run: Run) -> Iterator[FollowUpEvaluation]:
        """For each stored answer that lacks a result from today's judge, metric and threshold."""
        stale = compare(baseline, run).not_comparable.keys() | {
            name for name, old in baseline.metrics.items() if run.metrics.get(name, old).threshold != old.threshold
        }
        usable = {
            r.key for r in baseline.results if r.metric not in stale and r.status != "error" and not r.not_checked
        }
        cases = shared_cases(baseline, run)
        transcripts = stored_transcripts(cases.values(), baseline.responses)
        for key, each in self._evaluations.items():
            if key not in usable and (stored := _played(transcripts, each)):
                # The baseline's case has the prompt that its answers were given under.
                case = cases[each.case.key].model_copy(update={"documents": each.case.documents})
                yield FollowUpEvaluation(item=each.item, repeat=each.repeat, case=case, responses=stored)

    def _take(self, baseline: Run, results: list[Result], run: Run) -> None:
        names, keys = {result.metric for result in results}, {result.key for result in results}
        if errors := [result for result in results if result.status == "error"]:
            self.had_errors = True
            self.fault = errors[0].reason
            return
        changed = compare(baseline, run).not_comparable.keys() & names
        kept = [old for old in baseline.results if old.metric not in changed and old.key not in keys]
        baseline.results = [*kept, *results]
        baseline.metrics |= {name: run.metrics[name] for name in names}
        self.notes.append(f"The answers of run {baseline.run.id} were judged again for {listing(sorted(names))}.")


def _outgrows(run: Run, line: Run) -> bool:
    """Whether the line is a mere sample of this run's cases, none of which newly fails. So it grows and cannot sink."""
    evaluation, comparison = line.provenance.settings.get("evaluation"), run.comparison
    is_sample = isinstance(evaluation, dict) and evaluation.get("max_cases") == len(line.cases)
    if not (is_sample and comparison and comparison.added) or comparison.removed or comparison.edited:
        return False
    kept = {result.key for result in run.results if result.status in SCORED}
    return not comparison.newly_failing and all(old.key in kept for old in line.results if old.status == "passed")


def _questions(case: Case) -> object:
    history = [message for message in case.history if message.role != "system"]
    return history, case.student, [(turn.input, turn.inputs, turn.context) for turn in case.turns or [case]]


def _with_prompts_of(old: Case, new: Case) -> Case:
    case = new.model_copy(deep=True, update={"history": old.history})
    for before, turn in zip((old, *old.turns), (case, *case.turns), strict=False):
        turn.metadata = turn.metadata.model_copy(update={"system_prompt": before.metadata.system_prompt})
    return case


def _played(transcripts: Mapping[TrialKey, Transcript], evaluation: Evaluation) -> list[Response]:
    """The stored answers that it scores. Empty unless they are all there."""
    transcript = transcripts.get(TrialKey(evaluation.case.key, evaluation.repeat))
    if transcript is None or not (has_ended(transcript) or 0 < (evaluation.turn or 0) <= len(transcript.exchanges)):
        return []
    responses = [response for _, response in transcript.until(evaluation.turn).exchanges]
    return [] if any(response.error for response in responses) else responses
