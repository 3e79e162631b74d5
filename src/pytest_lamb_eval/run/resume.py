"""Rebuilding a stopped run from its journal, and taking over what it had paid for."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import GateSettings, OutputSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.run.setup import Setup, load_setup
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.journal import Entry, Hold, Journal, read_journal
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.store.unfinished import Invocation, UnfinishedRun, find_unfinished, unfinished_runs

IF_STOPPED = "if-stopped"
"""As a value of `resume`: carry on where this same run was last stopped, and otherwise start afresh."""
# These change how fast or how far a run gets, and no result. They are what one changes in order to finish it.
_FREE_TO_CHANGE = {
    *("concurrency", "case_concurrency", "target_timeout", "target_retries", "judge_timeout", "judge_retries"),
    *("max_cost", "max_judge_calls", "judge_price", "cache_dir", "share_chats"),
}


def fingerprints(setup: Setup) -> dict[str, str]:
    """Hashes of all that must stay the same, by the name that a refusal gives."""
    settings = setup.settings
    values = settings.evaluation.model_dump(exclude={*_FREE_TO_CHANGE, "dataset"})
    values |= {"lamb": settings.lamb, "targets": settings.targets, "rubrics": settings.rubrics}
    return {"the dataset": digest(setup.cases)} | {name: digest(value)[:8] for name, value in values.items()}


def run_to_rebuild(
    root: Path, flags: Mapping[str, Any], cwd: Path, arguments: Sequence[str] = ()
) -> tuple[UnfinishedRun, Invocation] | None:
    """Where a command gives a stopped run's id, and nothing that says what to run: that run, and how to ask for it."""
    free = {*_FREE_TO_CHANGE, *GateSettings.model_fields, *OutputSettings.model_fields, "config"}
    if arguments or not flags.get("resume") or flags.keys() - free:
        return None
    settings, _ = load_settings(root, flags, cwd)
    run = find_unfinished(settings.output.snapshot_dir, flags["resume"])
    if run is None or run.invocation is None:
        return None
    paths = {key: str(cwd / flags[key]) for key in ("config", "output_dir", "snapshot_dir") if key in flags}
    then = run.invocation
    places = {"root": str((settings.root / then.root).resolve()), "cwd": str((settings.root / then.cwd).resolve())}
    asked = then.model_copy(update={"flags": {**then.flags, **flags, **paths}, **places})
    return run, asked if run.has_own_tests else asked.model_copy(update={"paths": [], "keywords": "", "markers": ""})


def rebuilt_setup(run: UnfinishedRun, asked: Invocation) -> Setup:
    setup = load_setup(Path(asked.root), asked.flags, Path(asked.cwd), asked.arguments, asked.fallback)
    if changed := _changed(run.journal, fingerprints(setup)):
        raise SetupError(
            f"--lamb-resume: {', '.join(changed)} changed since run {run.id}. Undo that, or start a new run.",
            "change",
        )
    if not (run.selected and run.is_narrowed):
        return setup
    only: dict[str, list[str]] = {file.label: [] for file in setup.loaded}
    for label, _, name in (item.partition("::") for item in run.selected):
        only.setdefault(label, []).append(name)
    return replace(setup, only=only)


@dataclass
class PaidWork:
    """What a stopped run's journal holds, until the run that resumes it has taken it over."""

    run: UnfinishedRun
    hold: Hold
    """Keeps a second process from resuming the same run."""
    known: dict[str, str] = field(default_factory=dict)
    identities: dict[str, Entry] = field(default_factory=dict)
    carried: list[Entry] = field(default_factory=list)
    """The entries that go on in the new journal."""

    @property
    def run_ids(self) -> list[str]:
        return [*self.run.continues, self.run.id]

    def is_same(self, role: str, identity: Identity) -> bool:
        """A detail that the journal does not know came with a later version."""
        before = self.identities.get(role, identity.model_dump())
        details = before["details"].items()
        return bool(before["name"] == identity.name) and all(identity.details.get(key) == was for key, was in details)

    def hand_over(self, journal: Journal) -> None:
        """Only the first call does anything. A run that resumes only some items leaves the rest to be resumed."""
        run = self.run
        if run.journal.exists():
            earlier = {"items": sorted(run.selected), "narrowed": run.is_narrowed, "runs": self.run_ids}
            journal.write("earlier_selection", earlier)
            for entry in self.carried:
                journal.write(entry.pop("kind"), entry)
            run.journal.unlink()
            run.journal.with_suffix(".aside").unlink(missing_ok=True)
            self.hold.release()


def load_paid_work(setup: Setup, now: dict[str, str]) -> PaidWork | None:
    if (run := _chosen(setup, now)) is None:
        return None
    hold = Hold(run.journal)
    if not (hold.take() and run.journal.exists()):
        hold.release()
        raise SetupError(f"--lamb-resume: run {run.id} is still under way")
    return _read(PaidWork(run, hold), setup)


def resume_hint(setup: Setup, now: dict[str, str]) -> str | None:
    """For a run that is about to pay again for what a stopped one holds."""
    run = next((run for run in _stopped(setup) if not _changed(run.journal, now)), None)
    if run is None or not (kept := len(_read(PaidWork(run, Hold(run.journal)), setup).known)):
        return None
    return (
        f"run {run.id} of this command is unfinished, and holds {kept:,} answers and verdicts. "
        "To use them, stop this run and add --lamb-resume."
    )


def _chosen(setup: Setup, now: dict[str, str]) -> UnfinishedRun | None:
    reference, folder = setup.settings.output.resume, setup.settings.output.snapshot_dir
    if reference is None:
        return None
    if reference == IF_STOPPED:
        return _last_attempt(setup, now)
    runs = _stopped(setup) if reference == "latest" else list(filter(None, [find_unfinished(folder, reference)]))
    if not runs:
        which = "" if reference == "latest" else f" {reference!r}"
        raise SetupError(f"--lamb-resume: there is no interrupted run{which} in {folder}; run without it")
    if same := next((run for run in runs if not _changed(run.journal, now)), None):
        return same
    raise SetupError(
        f"--lamb-resume: {', '.join(_changed(runs[0].journal, now))} changed since run {runs[0].id}. Repeat that "
        "run's command with --lamb-resume added, or run without it.",
        "change",
    )


def _last_attempt(setup: Setup, now: dict[str, str]) -> UnfinishedRun | None:
    """Once a run of that tutor has come to its end, older answers are no longer how it answers now."""
    folder = setup.settings.output.snapshot_dir
    run = next((run for run in unfinished_runs(folder) if not _changed(run.journal, now)), None)
    if run is None or run.target is None or run.is_set_aside:
        return None
    ended = (each for each in Snapshots(folder).entries(RESULTS) if each.status == "complete" and not each.replayed)
    return None if any(e.target == run.target.name and e.created_at >= run.started_at for e in ended) else run


def _stopped(setup: Setup) -> list[UnfinishedRun]:
    return [run for run in unfinished_runs(setup.settings.output.snapshot_dir) if not run.is_running]


def _read(work: PaidWork, setup: Setup) -> PaidWork:
    """What a damaged line held is asked for again."""
    for entry in read_journal(work.run.journal, strict=False):
        with suppress(KeyError, TypeError, ValueError):
            match entry["kind"]:
                case "identity":
                    work.identities |= {role: entry[role] for role in ("target", "judge") if role in entry}
                case "selection" | "earlier_selection":  # before 0.3, the second kind came after the work
                    work.run.selected.update(entry["items"])
                case "attempt" if entry["id"] and entry["lane"]:
                    work.carried.append(entry | {"resumed": True})
                # A replayed answer cost nothing, and `latest` may be another snapshot by now.
                case "response" if setup.replay or Response.model_validate_json(entry["value"]).error:
                    pass
                case "response" | "verdict":
                    work.known[entry["key"]] = entry["value"]
                    work.carried.append(entry)
    return work


def _changed(journal: Path, now: dict[str, str]) -> list[str]:
    """A setting that the journal does not know came with a later version."""
    try:
        then = next(read_journal(journal))["fingerprints"]
    except (SetupError, OSError, StopIteration, KeyError):
        return [f"the first line of {journal}, which is damaged or of another version,"]
    return [name for name, value in now.items() if then.get(name, value) != value]
