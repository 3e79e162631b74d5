"""The snapshot folder: numbered folders of runs and answers, and their index."""

import re
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.keys import ResponseKey, ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.store import files as stored
from pytest_lamb_eval.store.accepted import why_unfit
from pytest_lamb_eval.store.answers import ANSWERS, Answers, answers_of, read_answers, write_answers
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry, Kind, result_keys, run_entry
from pytest_lamb_eval.store.files import Coverage, Manifest, read_json, write_json, write_pieces
from pytest_lamb_eval.store.run_json import read_run, run_json
from pytest_lamb_eval.writing import slug

_FOLDER = re.compile(r"v(\d+)_.*")
_VERSION = re.compile(r"v(\d{1,9})|(\d{1,7})")
RenderReports = Callable[[Run, Entry], Mapping[str, Iterable[bytes]]]


class Index(Model):
    """`index.json`. The folders are the truth; it repeats their metadata, and adds the hash of each manifest."""

    format: Literal["lamb-eval-index/1"] = "lamb-eval-index/1"
    snapshots: list[Entry] = Field(default_factory=list)
    last: dict[Kind, int] = Field(default_factory=dict)
    """So that the version of a deleted snapshot is not given out again."""


class _NewSnapshot(NamedTuple):
    """A snapshot while it is being written: its files go to the hidden `path`, which is then renamed to `name`."""

    version: str
    name: str
    path: Path


class SavedRun(NamedTuple):
    run: Run
    folder: Path
    json_path: Path


class Snapshots:
    """Saves runs and answers, and finds them again. It holds only a path, so make one wherever it is needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """Oldest first."""
        indexed = {(entry.kind, entry.folder): entry for entry in self._index().snapshots}
        entries = []
        for each in [kind] if kind else [RESPONSES, RESULTS]:
            for _, name in self.folders(each):
                with suppress(SetupError):  # a damaged snapshot must not block the others; `verify` says what is wrong
                    entries.append(indexed.get((each, name)) or self._metadata(each, name))
        return entries

    def path(self, entry: Entry) -> Path:
        return self.folder / entry.kind / entry.folder

    def folders(self, kind: Kind) -> list[tuple[int, str]]:
        """The number and the name of each."""
        names = [path.name for path in (self.folder / kind).glob("v*")]
        return sorted((int(match[1]), match[0]) for match in map(_FOLDER.fullmatch, names) if match)

    def save_run(
        self, run: Run, journal: Path, render: RenderReports | None = None, compared: Iterable[Run] = ()
    ) -> SavedRun:
        """`render` gives the reports, by file name, from the run once it has its version and its entry.

        `compared` holds the baseline and the control's run as this run saw them.
        """
        others = {other.run.id: other for other in compared}
        info = run.run
        name = f"eval_{info.id}_{info.started_at:%Y%m%d_%H%M%S}.json"
        cases = [case for each in (run, *others.values()) for case in each.cases]
        with self._adding(RESULTS, info.started_at, info.description or info.suite or info.target.name, cases) as new:
            run = run.model_copy(update={"run": info.model_copy(update={"snapshot": new.version})})
            entry = run_entry(run, new.name)
            for file_name, pieces in (render(run, entry) if render else {}).items():
                write_pieces(new.path / file_name, pieces)
            shutil.copyfile(journal, new.path / stored.JOURNAL)
            write_pieces(new.path / name, run_json(run))
            write_json(new.path / stored.METADATA, entry)
            write_json(new.path / stored.COVERAGE, Coverage(items=result_keys(run)), indent=None)
            for file_name, comparison in ((stored.BASELINE, run.comparison), (stored.CONTROL, run.control_comparison)):
                if comparison:
                    other = others.get(comparison.baseline_id) or self.load_run(comparison.baseline_id)
                    write_pieces(new.path / file_name, _for_comparison(other))
            write_json(new.path / stored.MANIFEST, Manifest(files=stored.file_hashes(new.path)))
        return SavedRun(run, self.path(entry), self.path(entry) / name)

    def save_responses(
        self, files: Sequence[DatasetFile], responses: Sequence[Response], target: Identity, description: str | None
    ) -> str:
        """Returns the version."""
        now = datetime.now(UTC)
        cases = [case for file in files for case in file.cases]
        with self._adding(RESPONSES, now, description or target.name, cases) as new:
            write_answers(new.path / ANSWERS, files, responses, target)
            entry = Entry(
                kind=RESPONSES,
                version=new.version,
                folder=new.name,
                created_at=now,
                description=description,
                target=target.name,
                cases=len(cases),
                responses=len(responses),
            )
            write_json(new.path / stored.METADATA, entry)
        return new.version

    def locate(self, ref: str | Path) -> Path:
        """The snapshot folder or the JSON file that a run id, a version, `latest` or a path stands for."""
        if found := self._folder(RESULTS, str(ref)):
            return found
        if Path(ref).exists():
            return Path(ref)
        if Path(ref).suffix or len(Path(ref).parts) > 1:
            raise SetupError(f"there is no file or folder {ref}")
        raise SetupError(f"there is no run {str(ref)!r} in {self.folder}; {self._known(RESULTS)}")

    def load_run(self, ref: str | Path) -> Run:
        path = self.locate(ref)
        return read_run(run_file(path) if path.is_dir() else path)

    def load_answers(self, ref: str) -> Answers:
        """Of a response snapshot, by version or `latest`, or of a run, by id."""
        if folder := self._folder(RESPONSES, ref):
            return read_answers(folder / ANSWERS)
        if (Path(ref) / ANSWERS).is_file():
            return read_answers(Path(ref) / ANSWERS)
        if ref.lower() == "latest" or _VERSION.fullmatch(ref.lower()):
            raise SetupError(f"there is no response snapshot {ref!r} in {self.folder}; {self._known(RESPONSES)}")
        return answers_of(self.load_run(ref))

    def find_latest(self, target: Identity, selected: Collection[ResultKey]) -> Run | None:
        """Of the tutor's passing runs, the newest of those that share most with the selection.

        So a run of a few cases cannot hide a drop in the others.
        """
        passing = [entry for entry in self._runs_of(target.name) if entry.passed and entry.status == "complete"]
        answers = {_answer_of(key) for key in selected}
        shared: dict[str | None, tuple[int, int]] = {}
        for entry in passing:
            if entry.coverage not in shared:
                items = self._items(entry)
                shared[entry.coverage] = len(answers & {*map(_answer_of, items)}), len(items.intersection(selected))
        best_first = sorted(passing, key=lambda entry: shared[entry.coverage], reverse=True)
        runs = (self.load_run(self.path(entry)) for entry in best_first if shared[entry.coverage][0])
        return next((run for run in runs if not why_unfit(run)), None)

    def find_control(self, judge: Identity | None, selected: Collection[ResultKey]) -> Run | None:
        """The control is a floor, so its run need not have passed, and one repeat of it is enough."""
        first_repeat = {key for key in selected if key.repeat == 0}
        for entry in self._runs_of("control"):
            if (not judge or entry.judge == judge.name) and first_repeat <= self._items(entry):
                return self.load_run(self.path(entry))
        return None

    @contextmanager
    def _adding(self, kind: Kind, when: datetime, title: str, cases: Sequence[Case]) -> Iterator[_NewSnapshot]:
        """One writer at a time takes the next version, and its folder appears whole or not at all."""
        from filelock import FileLock  # it loads asyncio, which the commands that only read do without

        try:
            (self.folder / kind).mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock"):
                last = self._index().last
                number = max([last.get(kind, 0), *(number for number, _ in self.folders(kind))]) + 1
                name = f"v{number:04}_{when:%Y%m%d}_{slug(title) or 'snapshot'}"
                new = _NewSnapshot(f"v{number:04}", name, self.folder / ".draft")
                shutil.rmtree(new.path, ignore_errors=True)  # left by a run that was killed
                keep_from_git(cases, new.path, self.folder / kind / name)
                new.path.mkdir()
                try:
                    yield new
                    self._publish(new, last | {kind: number})
                finally:
                    shutil.rmtree(new.path, ignore_errors=True)
        except OSError as error:
            raise SetupError(f"{self.folder}: the snapshot cannot be written: {error.strerror or error}") from None

    def _publish(self, new: _NewSnapshot, last: dict[Kind, int]) -> None:
        if not (attributes := self.folder / ".gitattributes").exists():
            attributes.write_text("# Changed line ends would change the hashes.\n* -text\n", encoding="utf-8")
        entry = read_json(new.path / stored.METADATA, Entry)
        if (manifest := new.path / stored.MANIFEST).exists():
            entry.manifest = stored.file_hash(manifest)
        entries = [*self.entries(), entry]
        new.path.rename(self.path(entry))
        write_json(self.folder / stored.INDEX, Index(snapshots=entries, last=last), indent=None)

    def _index(self) -> Index:
        return stored.read_index(self.folder / stored.INDEX, Index) or Index()

    def _metadata(self, kind: Kind, name: str) -> Entry:
        entry = read_json(self.folder / kind / name / stored.METADATA, Entry)
        return entry.model_copy(update={"kind": kind, "folder": name})

    def _runs_of(self, target: str) -> list[Entry]:
        """Newest first."""
        return [entry for entry in reversed(self.entries(RESULTS)) if entry.target == target and not entry.partial]

    def _items(self, entry: Entry) -> set[ResultKey]:
        try:
            return set(read_json(self.path(entry) / stored.COVERAGE, Coverage).items)
        except SetupError:  # that file only saves opening the run
            return set(result_keys(self.load_run(self.path(entry))))

    def _folder(self, kind: Kind, ref: str) -> Path | None:
        ref = ref.strip().lower()
        if ref == "latest":
            tried = {entry.folder for entry in self.entries(kind) if entry.variant}
            names = [name for _, name in self.folders(kind) if name not in tried][-1:]
        elif version := _VERSION.fullmatch(ref):
            names = [name for number, name in self.folders(kind) if number == int(version[1] or version[2])]
            if len(names) > 1:  # as after merging two copies of the folder
                raise SetupError(f"{ref} is both {' and '.join(names)} in {self.folder / kind}; give the folder's path")
        elif re.fullmatch("[0-9a-f]{8}", ref):
            names = [entry.folder for entry in self.entries(kind) if entry.run_id == ref]
            names = names or [path.parent.name for path in (self.folder / kind).glob(f"*/eval_{ref}_*.json")]
        else:
            names = [name for _, name in self.folders(kind) if name == ref]
        return self.folder / kind / names[-1] if names else None

    def _known(self, kind: Kind) -> str:
        if entries := self.entries(kind):
            newest = ", ".join(entry.run_id or entry.version for entry in reversed(entries[-3:]))
            return f"the newest: {newest}. `lamb-eval snapshot list` shows all"
        return "it holds none yet" + (". Save one with --lamb-save-responses" if kind == RESPONSES else "")


def run_file(folder: Path) -> Path:
    if found := sorted(folder.glob(stored.RUN_PATTERN)):
        return found[-1]
    raise SetupError(f"{folder}: holds no run, which would be a file named eval_RUN_TIME.json")


def _answer_of(key: ResultKey) -> ResponseKey:
    return ResponseKey(key.language, key.case_id, key.turn, key.repeat)


def _for_comparison(run: Run) -> Iterator[bytes]:
    """Only what a comparison reads, so that a snapshot verifies on its own."""
    lean = run.model_copy(update={"rechecks": [], "comparison": None, "control_comparison": None, "flips": []})
    return run_json(lean, indented=False, leave_out={"reason", "item", "details", "sub_scores", "source"})
