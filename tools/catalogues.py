"""Brings the gettext catalogues up to date with the source. Run from a checkout: python -m tools.catalogues"""

from datetime import UTC, datetime

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from pytest_lamb_eval.i18n import CATALOGUES, PAGE_LANGUAGES

TRANSLATED = [language for language in PAGE_LANGUAGES if language != "en"]
_KEYWORDS = {"_": None, "gettext": None, "for_translation": None, "ngettext": (1, 2), "for_plural": (1, 2)}
_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_OPTIONS = {"**.html": {"silent": "false", "trimmed": "true", "newstyle_gettext": "true"}}
_HEADER = "# Model-written. No native speaker has reviewed these translations."
_CREATED = datetime(2027, 1, 3, tzinfo=UTC)


def source_messages():
    """The id of each message, in the order of the source: its text, or its singular and plural."""
    found = extract_from_dir(CATALOGUES.parent, _METHODS, _OPTIONS, _KEYWORDS)
    return list(dict.fromkeys(message for _, _, message, _, _ in found))


def stored(language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return pofile.read_po(file)


def untranslated(language):
    return [each.id for each in stored(language) if not all(each.string if each.pluralizable else [each.string])]


def write(language, translation_of):
    catalogue = Catalog(language, None, _HEADER, "pytest-lamb-eval", "", creation_date=_CREATED, fuzzy=False)
    catalogue.revision_date, catalogue.last_translator, catalogue.language_team = _CREATED, "a language model", "none"
    catalogue.msgid_bugs_address = ""
    for message in source_messages():
        catalogue.add(message, translation_of(message))
    with (CATALOGUES / f"{language}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0)


if __name__ == "__main__":
    for code in TRANSLATED:
        known = {message.id: message.string for message in stored(code)}
        write(code, known.get)
        print(f"{code}.po: {len(untranslated(code))} to translate")
