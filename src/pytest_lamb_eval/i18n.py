"""The language in which reports and pages are worded, from the gettext catalogues in `locales`.

Outside `worded_in` it is English, as the terminal and every stored sentence are. A message names its values as
`%(name)s`, and spells a percent sign `%%`.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime, tzinfo
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal

PageLanguage = Literal["en", "es", "ca", "eu"]
PAGE_LANGUAGES: dict[PageLanguage, str] = {"en": "English", "es": "Español", "ca": "Català", "eu": "Euskara"}
CATALOGUES = Path(__file__).with_name("locales")
_language: ContextVar[PageLanguage] = ContextVar("language", default="en")
_zone: ContextVar[tzinfo | None] = ContextVar("zone", default=None)


@contextmanager
def worded_in(language: PageLanguage) -> Iterator[None]:
    before = _language.get()
    _language.set(language)
    try:
        yield
    finally:
        _language.set(before)


@contextmanager
def timed_in(zone: tzinfo | None) -> Iterator[None]:
    """The reader's time zone. Where it is not known, as in a file, a time is in UTC and says so."""
    before = _zone.set(zone)
    try:
        yield
    finally:
        _zone.reset(before)


def page_language() -> PageLanguage:
    return _language.get()


def gettext(message: str, /, **values: object) -> str:
    return catalogue().gettext(message) % values


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> str:
    """`%(num)s` is the number."""
    return catalogue().ngettext(singular, plural, number) % {"num": decimal(number), **values}


def for_translation(message: str) -> str:
    """Marks a message in a table, for `gettext` to word where it is shown."""
    return message


def for_plural(singular: str, plural: str) -> tuple[str, str]:
    """Likewise, for `ngettext`."""
    return singular, plural


def decimal(number: float, digits: int = 0) -> str:
    """With the language's separators: 1,234.5 or 1.234,5."""
    english = f"{number:z,.{digits}f}"
    return english if page_language() == "en" else english.translate(str.maketrans(",.", ".,"))


def local(when: datetime) -> datetime:
    return when.astimezone(_zone.get() or UTC)


def day(when: datetime) -> str:
    from babel.dates import format_date

    return format_date(local(when), gettext("d MMM y"), locale=page_language())


def moment(when: datetime) -> str:
    return f"{day(when)}, {local(when):%H:%M}{'' if _zone.get() else ' UTC'}"


def catalogue() -> NullTranslations:
    return _compiled(page_language())


@cache
def _compiled(language: PageLanguage) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
