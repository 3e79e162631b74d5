"""The current calibration of each metric and judge. Earlier ones stay in the runs that made them."""

from collections.abc import Mapping
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.calibration import Calibration
from pytest_lamb_eval.store.files import read_json, write_json


class Calibrations:
    def __init__(self, snapshot_dir: Path) -> None:
        self.folder = snapshot_dir / "calibrations"
        """It is also the snapshot folder of calibration runs, so that none is ever another run's `latest`."""

    def path(self, metric: str, fingerprint: str) -> Path:
        return self.folder / f"{metric}_{fingerprint[:12]}.json"

    def save(self, record: Calibration) -> None:
        write_json(self.path(record.metric, record.fingerprint), record)

    def matching(self, fingerprints: Mapping[str, str]) -> tuple[dict[str, Calibration], list[str]]:
        """By metric, and a note for each record that cannot be read: that must not cost a run its results."""
        records, notes = {}, []
        stored = set(self.folder.glob("*.json"))
        for metric, fingerprint in fingerprints.items():
            try:
                path = self.path(metric, fingerprint)
                if path in stored and (record := read_json(path, Calibration)).fingerprint == fingerprint:
                    records[metric] = record
            except SetupError as error:
                notes.append(f"{error}. Run lamb-eval calibrate again.")
        return records, notes
