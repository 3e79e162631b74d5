"""The project folder: its settings, and the boundary that no request crosses."""

import os
from contextlib import suppress
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import for_translation, gettext
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.store.accepted import FOLDER as BASELINES
from pytest_lamb_eval.web.guard import RefusedError


class Project:
    """The folder that the app serves, for as long as it runs. Every path from a request is checked here."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def load(self) -> tuple[Settings, Environment]:
        """As the files say now, so that a mended config needs no restart."""
        try:
            settings, environment = load_settings(self.root, {}, self.root)
        except SetupError as error:
            raise SetupError(str(error), "file") from None
        self.check_folders(settings)
        return settings, environment

    @property
    def settings(self) -> Settings:
        return self.load()[0]

    @property
    def environment(self) -> Environment:
        return load_settings(self.root, {}, self.root)[1]

    def check_folders(self, settings: Settings) -> None:
        output = settings.output
        outside = for_translation("%(folder)s is outside the project folder; start the app in a folder that holds it.")
        for folder in (output.snapshot_dir, output.output_dir, settings.evaluation.cache_dir, self.root / BASELINES):
            if not self._holds(folder):
                raise RefusedError(403, gettext(outside, folder=folder))

    def inside(self, path: Path) -> Path:
        """The path, unless it leads out of the project, by a link or otherwise, or to a secret file such as `.env`."""
        if not self._holds(path):
            raise RefusedError(403, gettext("A path leads outside the project folder, where the app does not go."))
        parts = _real(path).relative_to(self.root).parts
        if any(part == ".git" or part.startswith(".env") for part in parts):
            raise RefusedError(403, gettext("A path leads to a hidden file, which the app does not open."))
        return path

    def all_inside(self, folder: Path) -> Path:
        """For a folder that other code will read whole."""
        for path in self.inside(folder).rglob("*"):
            if path.is_symlink():
                self.inside(path)
        return folder

    def writable(self, *names: str) -> Path:
        """A link could make a harmless name stand for a config file or code."""
        path = self.root.joinpath(*names)
        if _real(path) != path:
            name = shown(path, self.root)
            raise RefusedError(403, gettext("%(name)s lies behind a link, and the app writes through none.", name=name))
        return self.inside(path)

    def redact(self, message: str) -> str:
        environment = Environment()
        with suppress(SetupError):  # what is wrong with the settings is told without their secrets
            environment = self.environment
        return environment.redact(message).replace(f"{self.root}{os.sep}", "")

    def _holds(self, path: Path) -> bool:
        return _real(path).is_relative_to(self.root)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises for a loop of links
