"""Taking over what an interrupted run had paid for."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic_core import from_json

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import digest, list_digest
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.store.journal import Entry, Journal, is_running, read_journal, unfinished_folder

# These change how fast or how far a run gets, and no result. They are what one changes in order to finish it.
_FREE_TO_CHANGE = {
    *("concurrency", "case_concurrency", "target_timeout", "target_retries", "judge_timeout", "judge_retries"),
    *("max_cost", "max_judge_calls", "judge_price", "cache_dir", "dataset"),
}


def fingerprints(setup: Setup) -> dict[str, str]:
    """Hashes of all that must stay the same, by the name that a refusal gives."""
    settings = setup.settings
    values = settings.evaluation.model_dump(exclude=_FREE_TO_CHANGE)
    values |= {"lamb": settings.lamb, "targets": settings.targets, "rubrics": settings.rubrics}
    return {"the dataset": list_digest(setup.cases)} | {name: digest(value)[:8] for name, value in values.items()}


@dataclass
class Unfinished:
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
    folder = unfinished_folder(setup.settings.output.snapshot_dir)
    journals = sorted(folder.glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
    journals = [path for path in journals if reference in ("latest", path.stem) and not is_running(path)]
    if not journals:
        which = "" if reference == "latest" else f" {reference!r}"
        raise SetupError(f"--lamb-resume: there is no interrupted run{which} in {folder.parent}; run without it")
    journal = next((path for path in journals if not _changed(path, now)), None)
    if journal is None:
        raise SetupError(
            f"--lamb-resume: {', '.join(_changed(journals[0], now))} changed since run {journals[0].stem}. Repeat that "
            "run's command with --lamb-resume added, or run without it."
        )
    _, *entries = read_journal(journal)
    unfinished = Unfinished(journal.stem, journal)
    for entry in entries:
        kind = entry["kind"]
        if kind == "identity":
            unfinished.identities |= {role: entry[role] for role in ("target", "judge") if role in entry}
        elif kind in ("selection", "earlier_selection"):
            unfinished.selected.update(entry["items"])
        elif kind == "response" and setup.replay:
            continue  # it cost nothing, and `latest` may be another snapshot by now
        elif kind == "attempt":
            unfinished.carried.append(entry | {"resumed": True})
        elif kind == "verdict" or (kind == "response" and "error" not in from_json(entry["value"])):
            unfinished.known[entry["key"]] = entry["value"]
            unfinished.carried.append(entry)
    unfinished.carried.append({"kind": "earlier_selection", "items": sorted(unfinished.selected)})
    return unfinished


def _changed(journal: Path, now: dict[str, str]) -> list[str]:
    """A setting that the journal does not know came with a later version."""
    then = next(read_journal(journal), {}).get("fingerprints", {"the dataset": None})
    return [name for name, value in now.items() if then.get(name, value) != value]
