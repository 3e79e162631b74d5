"""Keeps compiled templates in the user's cache: compiling them takes longer than writing a small run's reports."""

from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from platformdirs import user_cache_path

from pytest_lamb_eval.models.base import digest


def compiled_templates(options: object) -> jinja2.BytecodeCache | None:
    """`options` are those of the environment, which shape the compiled code too."""
    try:
        folder = user_cache_path("lamb-eval") / "templates"
    except RuntimeError:  # the user has no home, as in many containers
        return None
    return _Cache(str(folder), f"{digest(jinja2.__version__, options)[:8]}-%s")


class _Cache(jinja2.FileSystemBytecodeCache):
    """Jinja checks each against its source. A cache that cannot be used costs time, and never a report."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged pickle may raise anything
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
