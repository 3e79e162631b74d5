"""A file's bytes and text."""

from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.limits import MAX_FILE_BYTES, TOO_LARGE


def read_bytes(path: Path, label: str) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SetupError(f"{label}: {TOO_LARGE}")
        return path.read_bytes()
    except OSError as error:
        raise SetupError(f"{label}: cannot be read: {error.strerror}") from None


def read_text(path: Path, label: str) -> str:
    return decoded(read_bytes(path, label), label)


def decoded(data: bytes, label: str) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, with `\\n` for every line end."""
    from bs4.dammit import UnicodeDammit

    if not data:
        return ""  # UnicodeDammit would warn that it cannot decode it
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise SetupError(f"{label}: is not a text file; save it as UTF-8 text")
    return text.replace("\r\n", "\n").replace("\r", "\n")
