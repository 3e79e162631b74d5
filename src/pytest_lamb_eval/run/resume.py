"""Taking over what an interrupted run had paid for."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.store.journal import Entry, Journal, is_running, read_journal, unfinished_folder

# These change how fast or how far a run gets, and no result. They are what one changes in order to finish it.
_FREE_TO_CHANGE = {
    *("concurrency", "case_concurrency", "target_timeout", "target_retries", "judge_timeout", "judge_retries"),
    *("max_cost", "max_judge_calls", "judge_price", "cache_dir", "dataset", "share_chats"),
}


def fingerprints(setup: Setup) -> dict[str, str]:
    """Hashes of all that must stay the same, by the name that a refusal gives."""
    settings = setup.settings
    values = settings.evaluation.model_dump(exclude=_FREE_TO_CHANGE)
    values |= {"lamb": settings.lamb, "targets": settings.targets, "rubrics": settings.rubrics}
    return {"the dataset": digest(setup.cases)} | {name: digest(value)[:8] for name, value in values.items()}


@dataclass
class Unfinished:
    """What a stopped run's journal holds, until the run that resumes it has taken it over."""

    run_id: str
    journal: Path
    known: dict[str, str] = field(default_factory=dict)
    identities: dict[str, Entry] = field(default_factory=dict)
    selected: set[str] = field(default_factory=set)
    """A run that resumes only some of these leaves the rest to be resumed."""
    carried: list[Entry] = field(default_factory=list)
    """The entries that go on in the new journal."""

    def check_same(self, role: str, identity: Identity) -> None:
        before = self.identities.get(role)
        if before and (before["name"], before["details"]) != (identity.name, identity.details):
            raise SetupError(f"--lamb-resume: the {role} has changed since that run; run without it")

    def hand_over(self, journal: Journal) -> None:
        """Only the first call does anything."""
        if self.journal.exists():
            for entry in self.carried:
                journal.write(entry.pop("kind"), entry)
            self.journal.unlink()
            self.journal.with_suffix(".lock").unlink(missing_ok=True)


def load_unfinished(setup: Setup, now: dict[str, str]) -> Unfinished | None:
    reference = setup.settings.output.resume
    if reference is None:
        return None
    changes = {path: _changed(path, now) for path in _stopped_journals(setup) if reference in ("latest", path.stem)}
    if not changes:
        which = "" if reference == "latest" else f" {reference!r}"
        folder = setup.settings.output.snapshot_dir
        raise SetupError(f"--lamb-resume: there is no interrupted run{which} in {folder}; run without it")
    journal = next((path for path, changed in changes.items() if not changed), None)
    if journal is None:
        newest, changed = next(iter(changes.items()))
        raise SetupError(
            f"--lamb-resume: {', '.join(changed)} changed since run {newest.stem}. Repeat that "
            "run's command with --lamb-resume added, or run without it."
        )
    return _read(journal, setup)


def resume_hint(setup: Setup, now: dict[str, str]) -> str | None:
    """For a run that is about to pay again for what a stopped one holds."""
    journal = next((path for path in _stopped_journals(setup) if not _changed(path, now)), None)
    if journal is None or not (kept := len(_read(journal, setup).known)):
        return None
    return (
        f"run {journal.stem} of this command is unfinished, and holds {kept:,} answers and verdicts. "
        "To use them, stop this run and add --lamb-resume."
    )


def _stopped_journals(setup: Setup) -> list[Path]:
    """Newest first."""
    journals = unfinished_folder(setup.settings.output.snapshot_dir).glob("*.jsonl")
    return sorted((path for path in journals if not is_running(path)), key=lambda path: -path.stat().st_mtime_ns)


def _read(journal: Path, setup: Setup) -> Unfinished:
    """What a damaged line held is asked for again."""
    unfinished = Unfinished(journal.stem, journal)
    for entry in read_journal(journal, strict=False):
        with suppress(KeyError, TypeError, ValueError):
            match entry["kind"]:
                case "identity":
                    unfinished.identities |= {role: entry[role] for role in ("target", "judge") if role in entry}
                case "selection" | "earlier_selection":
                    unfinished.selected.update(entry["items"])
                case "attempt" if entry["id"] and entry["lane"]:
                    unfinished.carried.append(entry | {"resumed": True})
                # A replayed answer cost nothing, and `latest` may be another snapshot by now.
                case "response" if setup.replay or Response.model_validate_json(entry["value"]).error:
                    pass
                case "response" | "verdict":
                    unfinished.known[entry["key"]] = entry["value"]
                    unfinished.carried.append(entry)
    unfinished.carried.append({"kind": "earlier_selection", "items": sorted(unfinished.selected)})
    return unfinished


def _changed(journal: Path, now: dict[str, str]) -> list[str]:
    """A setting that the journal does not know came with a later version."""
    try:
        then = next(read_journal(journal))["fingerprints"]
    except (SetupError, OSError, StopIteration, KeyError):
        return [f"the first line of {journal}, which is damaged or of another version,"]
    return [name for name, value in now.items() if then.get(name, value) != value]
