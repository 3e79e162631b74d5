"""Writing files safely, and naming them."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pytest_lamb_eval.errors import SetupError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write. A reader of `path` sees the old file or the whole new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(folder: Path) -> None:
    """The folder need not exist yet, and is not made."""
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise SetupError(f"cannot write to {folder}: {error.strerror} ({existing})") from None


def slug(text: str) -> str:
    """Safe in a file name or an id. It may be empty."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", plain.lower()))[:40].rstrip("_")
