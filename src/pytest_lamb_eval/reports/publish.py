"""Stores a finished run, and lays its reports out in the output folder."""

import filecmp
import os
import shutil
from collections.abc import Collection, Iterable
from pathlib import Path

from filelock import FileLock

from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.schema import OutputSettings, Settings
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import ChatGuard, keep_from_git
from pytest_lamb_eval.reports.formats import REPORTS
from pytest_lamb_eval.reports.history import History, Trends, history_file, past_runs, trends
from pytest_lamb_eval.reports.markdown import markdown_report
from pytest_lamb_eval.store.files import read_index, write_json
from pytest_lamb_eval.store.snapshots import SavedRun, Snapshots
from pytest_lamb_eval.writing import replacing

ARTIFACT_FOLDER = ".evals_output"


def store_and_publish(
    run: Run, settings: Settings, journal: Path, compared: Iterable[Run] = (), faults: list[Fault] | None = None
) -> tuple[Run, list[Path]]:
    """The run with its snapshot's version, and one path for each report.

    `compared` holds the baseline and the control's run.
    """
    if any(metric.scope == ROWS_SCOPE for metric in run.metrics.values()):  # rows are written for that format
        output = settings.output.model_copy(update={"output_formats": [*settings.output.output_formats, "eval-report"]})
        settings = settings.model_copy(update={"output": output})
    output = settings.output
    saved = Snapshots(output.snapshot_dir).save_run(
        run,
        journal,
        lambda numbered, entry: _snapshot_files(
            numbered, output.output_formats, trends(entry, past_runs(output)), faults
        ),
        compared,
    )
    if run.run.target.variant:  # the output folder and the CI summary speak of today's tutor
        return saved.run, list(dict.fromkeys(_copies(saved, output).values()))
    return saved.run, _publish(saved, settings, faults)


def _snapshot_files(
    run: Run, formats: Collection[str], series: Trends, faults: list[Fault] | None
) -> dict[str, Iterable[bytes]]:
    """Each report that was asked for, by its name in the snapshot. The store writes the JSON itself."""
    wanted = [report for report in REPORTS.values() if report.output_format in formats]
    return {report.stored_name.format(id=run.run.id): report.render(run, series, faults) for report in wanted}


def _publish(saved: SavedRun, settings: Settings, faults: list[Fault] | None) -> list[Path]:
    """Copy the reports from the run's snapshot. Returns the lasting name of each."""
    output = settings.output
    run, folder, copies = saved.run, saved.folder, _copies(saved, output)
    try:
        keep_from_git(run.cases, *(output.output_dir / name for name in copies))
        _lay_out(run, copies, output)
        paths = list({original: output.output_dir / name for name, original in copies.items()}.values())
        if "eval-report" in output.output_formats:
            paths.append(settings.root / ARTIFACT_FOLDER / f"{run.run.id}.json")
            keep_from_git(run.cases, paths[-1])
            with replacing(paths[-1]) as draft:
                shutil.copyfile(folder / REPORTS["eval-report"].stored_name, draft)
        withheld = ChatGuard(run.cases, shared=settings.evaluation.share_chats).withholds
        if not withheld and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            with Path(summary).open("ab") as file:
                file.write(f"\n{markdown_report(run, faults)}".encode())
    except (OSError, SetupError) as error:
        raise SetupError(
            f"cannot write the reports: {str(error).rstrip('.')}. The run and its reports are safe in {folder}"
        ) from None
    return paths


def _copies(saved: SavedRun, output: OutputSettings) -> dict[str, Path]:
    """The original of each file of the output folder."""
    run_id, copies = saved.run.run.id, {}
    if "json" in output.output_formats:
        copies = dict.fromkeys((saved.json_path.name, "latest.json"), saved.json_path)
    for report in REPORTS.values():
        if report.output_format in output.output_formats:
            original = saved.folder / report.stored_name.format(id=run_id)
            copies |= {name.format(id=run_id): original for name in report.published_names}
    return copies


def _lay_out(run: Run, copies: dict[str, Path], output: OutputSettings) -> None:
    index = history_file(output.output_dir)
    index.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(index.with_name(".lock")):
        if (history := read_index(index, History)) is None:
            index.replace(index.with_name(f"unreadable_{run.run.id}.json"))
            history = History()
        for name, stored in history.published.items():
            if name not in copies:
                _remove_copy(output.output_dir / Path(name).name, output.snapshot_dir / stored)
        published = {name: path.relative_to(output.snapshot_dir).as_posix() for name, path in copies.items()}
        write_json(index, History(runs=past_runs(output), published=published), indent=None)
        for name, original in copies.items():
            with replacing(output.output_dir / name) as draft:
                shutil.copyfile(original, draft)


def _remove_copy(copy: Path, original: Path) -> None:
    """One that was edited since, or whose snapshot is gone, is the only one of its kind and stays."""
    if copy.is_file() and original.is_file() and not copy.samefile(original) and filecmp.cmp(copy, original, False):
        copy.unlink()
