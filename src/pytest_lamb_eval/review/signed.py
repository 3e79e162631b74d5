"""The name and the note that come with a label."""

import unicodedata

from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import decimal, gettext

_LONGEST_NAME = 80
_LONGEST_NOTE = 10_000


def reviewer_name(typed: str) -> str:
    """`Ana ` and `ana` are one person."""
    name = " ".join(unicodedata.normalize("NFC", typed).lower().split())
    if not name.isprintable() or not 0 < len(name) <= _LONGEST_NAME:
        raise WordedError(gettext("Your name must be one line of 1 to %(most)s characters.", most=_LONGEST_NAME))
    return name


def note_text(typed: str) -> str:
    if len(typed) > _LONGEST_NOTE:
        raise WordedError(gettext("A note may have up to %(most)s characters.", most=decimal(_LONGEST_NOTE)))
    return typed.strip().encode(errors="replace").decode()
