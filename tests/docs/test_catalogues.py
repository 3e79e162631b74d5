"""The gettext catalogues against the source. `python -m tools.catalogues` brings them up to date."""

import re
from functools import cache

import pytest

from tools import catalogues

source_messages = cache(catalogues.source_messages)


def marks(text):
    """Values, markup and LAMB's placeholders. Markup is shown unescaped, so a translation may add none."""
    return set(re.findall(r"%\(\w+\)s|%%|%|<[^>]*>|\{\w+\}", text))


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_message_is_translated_with_its_values(language):
    stored = [message for message in catalogues.stored(language) if message.id]
    assert {message.id for message in stored} == set(source_messages())
    assert catalogues.untranslated(language) == []
    for message in stored:
        english, forms = (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
        assert all(marks(form) <= marks(english) for form in forms), message.id
        assert marks(forms[-1]) == marks(english), message.id
