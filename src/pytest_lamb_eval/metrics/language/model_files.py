"""The embedding model on disk: fetched once, and converted once to 8-bit CTranslate2."""

import hashlib
import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import digest

_FORMAT = "v1"
_WEIGHTS = "model.safetensors"
_FILES = [_WEIGHTS, "config.json", "tokenizer.json", "sentence_bert_config.json", "1_Pooling/config.json"]
_CARD = "card.json"


@dataclass(frozen=True)
class ModelFiles:
    folder: Path
    fingerprint: str
    """A hash of the original weights, so the same for a hub name and for a copy in a folder."""
    most_tokens: int
    first_token_pooling: bool

    @property
    def tokenizer(self) -> Path:
        return self.folder / "tokenizer.json"


def model_files(name: str) -> ModelFiles:
    """`name` is a hub name or a folder. Once it is converted, this only reads one small file."""
    weights = Path(name, _WEIGHTS)
    stamp = (str(weights.resolve()), weights.stat().st_size, weights.stat().st_mtime_ns) if weights.is_file() else name
    folder = user_cache_path("lamb-eval") / "models" / f"{_FORMAT}-{digest(stamp)[:16]}"
    if not (folder / _CARD).exists():
        from filelock import FileLock

        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if not (folder / _CARD).exists():
                    _install(Path(name) if Path(name).is_dir() else _download(name), folder)
        except (OSError, KeyError, ValueError) as error:
            raise SetupError(
                f"cannot use the embedding model {name}: {type(error).__name__}: {error}. evaluation.embedding_model "
                f"takes a BERT-type sentence-transformers model with {_WEIGHTS} and tokenizer.json."
            ) from None
    return ModelFiles(folder, **json.loads((folder / _CARD).read_bytes()))


def _download(name: str) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants, snapshot_download

    constants.HF_HUB_DISABLE_TELEMETRY = True  # a framework may have imported it before the variable was set
    try:
        return Path(snapshot_download(name, allow_patterns=_FILES))
    except Exception as error:  # the hub's client lets the errors of several HTTP libraries through
        raise SetupError(
            f"the embedding model {name} is no folder, and could not be downloaded ({type(error).__name__}). Connect "
            "to the network once, or set evaluation.embedding_model to a folder that holds the model."
        ) from None


def _install(source: Path, folder: Path) -> None:
    """The folder appears whole or not at all."""
    from pytest_lamb_eval.metrics.language.conversion import convert

    def settings(file: str) -> dict[str, object]:
        return dict(json.loads((source / file).read_bytes())) if (source / file).exists() else {}

    with (source / _WEIGHTS).open("rb") as weights:
        card = {
            "fingerprint": hashlib.file_digest(weights, "sha256").hexdigest()[:16],
            "most_tokens": settings("sentence_bert_config.json").get("max_seq_length", 128),
            "first_token_pooling": settings("1_Pooling/config.json").get("pooling_mode_cls_token", False),
        }
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        shutil.copyfile(source / "tokenizer.json", draft / "tokenizer.json")
        convert(source / _WEIGHTS, json.loads((source / "config.json").read_bytes()), draft)
        (draft / _CARD).write_text(json.dumps(card), encoding="utf-8")
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
