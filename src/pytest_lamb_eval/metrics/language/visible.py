"""A reply as the student sees it. Rules, evidence and the local metrics all read it from here."""

from functools import cached_property, lru_cache

import regex

from pytest_lamb_eval.metrics.language.citation_marks import ADDRESS, NAMED, NUMBERED
from pytest_lamb_eval.metrics.language.markup import Span, blocks, without_invisible
from pytest_lamb_eval.metrics.language.phrases import comparable, phrase_pattern
from pytest_lamb_eval.metrics.language.sentences import sentences


class Visible:
    """Each form is plain text, with a blank line between blocks. Get one from `visible`."""

    def __init__(self, source: str, language: str) -> None:
        self.source = source
        self.language = language
        self._blocks = blocks(source)

    @cached_property
    def text(self) -> str:
        """Words, maths and code, without markup, invisible characters and numbered citation marks."""
        return self._joined("maths", "code", "code block", without=(NUMBERED,))

    @cached_property
    def prose(self) -> str:
        """What it says in sentences: `text` without blocks of code, and without named sources."""
        return self._joined("maths", "code", without=(NUMBERED, NAMED))

    @cached_property
    def wording(self) -> str:
        """What is in a human language: `prose` without any code, maths or web address."""
        return self._joined(without=(NUMBERED, NAMED, ADDRESS))

    @cached_property
    def with_citations(self) -> str:
        """The words with their citation marks and the targets of their links."""
        return self._joined("link target")

    @cached_property
    def code_blocks(self) -> list[Span]:
        return [span for block in self._blocks for span in block if span.kind == "code block"]

    @cached_property
    def sentences(self) -> list[str]:
        return sentences(self.prose)

    def contains(self, phrase: str) -> bool:
        """Whether the student sees this phrase, in any notation. The phrase may itself hold LaTeX or Markdown."""
        typed = _caseless(without_invisible(phrase))
        shown = visible(phrase, self.language)._caseless_with_marks
        places = [(form, self._caseless) for form in (typed, shown)]
        if not regex.fullmatch(r"[\d., -]+", shown):  # a citation's number is not the number 2
            places += [(form, self._caseless_with_marks) for form in (typed, shown)]
        if typed != shown or not any(map(str.isalnum, typed)) or regex.search(r"\\|://|\w[.]\p{L}{2}", typed):
            places.append((typed, self._caseless_source))  # it asks about the markup itself, or where a link leads
        return any(phrase_pattern(form, self.language).search(text) for form, text in dict.fromkeys(places))

    def equals(self, expected: str) -> bool:
        """Whether the student sees just this, in any notation. Case counts."""
        if without_invisible(self.source).strip() == without_invisible(expected).strip():
            return True
        forms = comparable(expected), comparable(visible(expected, self.language).text)
        return any(phrase_pattern(form, self.language).fullmatch(comparable(self.text)) for form in forms)

    @cached_property
    def _caseless(self) -> str:
        return _caseless(self.text)

    @cached_property
    def _caseless_with_marks(self) -> str:
        return _caseless(self._joined("maths", "code", "code block"))

    @cached_property
    def _caseless_source(self) -> str:
        return _caseless(without_invisible(self.source))

    def _joined(self, *kinds: str, without: tuple[regex.Pattern[str], ...] = ()) -> str:
        def shown(span: Span) -> str:
            if span.kind != "words":
                return span.text if span.kind in kinds else "" if span.kind == "link target" else " "
            text = span.text
            for marks in without:
                text = _without(marks, text)
            return text

        return "\n\n".join(filter(None, ("".join(map(shown, block)).strip() for block in self._blocks)))


@lru_cache(maxsize=1024)
def visible(source: str, language: str = "en") -> Visible:
    """The language decides only how numbers such as 1.000 are read."""
    return Visible(source, language)


def _caseless(text: str) -> str:
    return comparable(text).casefold()


def _without(marks: regex.Pattern[str], text: str) -> str:
    """The space before a mark goes with it."""
    kept, start = [], 0
    for mark in marks.finditer(text):
        kept.append(text[start : mark.start()].removesuffix(" "))
        start = mark.end()
    return "".join([*kept, text[start:]])
