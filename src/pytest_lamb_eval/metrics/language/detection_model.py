"""py3langid's model, unpacked once into the user's cache: that takes half a second and 100 MB, and mapping it none."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier
from py3langid.modelio import load_model

from pytest_lamb_eval.writing import replacing

_TABLES = ("features", "priors", "labels", "moves", "rows", "outputs")


def load_identifier() -> Any:
    try:
        folder = _folder()
        tables = [np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in _TABLES]
    except Exception:  # a damaged header may raise anything
        tables = [np.asarray(table) for table in load_model(MODEL_DIR / MODEL_FILE)]
        with suppress(OSError, RuntimeError):  # a cache that cannot be written costs only time
            _save(tables, _folder())
    features, priors, labels, moves, rows, outputs = tables
    # It steps through these three byte by byte, and a memoryview gives plain integers.
    return LanguageIdentifier(features, priors, labels.tolist(), moves.data, outputs.data, tk_row=rows.data)


def _folder() -> Path:
    """Raises RuntimeError for a user who has no home, as in many containers."""
    return user_cache_path("lamb-eval") / "models" / f"v1-py3langid-{version('py3langid')}"


def _save(tables: list[NDArray[Any]], folder: Path) -> None:
    """Each file appears whole, as another process may be reading them."""
    for name, table in zip(_TABLES, tables, strict=True):
        with replacing(folder / f"{name}.npy") as draft, draft.open("wb") as file:
            np.save(file, table)
