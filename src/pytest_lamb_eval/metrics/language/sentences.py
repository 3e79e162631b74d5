"""Sentences of plain text. General splitters misread "Solve for x. Then ..." and Basque ordinals ("3. gaia")."""

from collections.abc import Iterator

import regex

from pytest_lamb_eval.metrics.language.words import FUNCTION_WORDS, folded

_TITLES = (
    "Mr|Mrs|Ms|Dr|Dra|Prof|Sr|Sra|Srta|St|vs|cf|Fig|fig|pp|pág|pàg|núm|ej|adib|approx|aprox|EE|[ei][.][ge]|K[.][ao]"
)
_END = regex.compile(
    rf"""
    (?<= [!?] [!?"'”’»)]{{0,4}} ) \s++ (?! [:;,=+×*/] )
    | (?<= [.…] ["'”’»)]{{0,3}} ) (?= \s )
      (?<! \b(?:{_TITLES}) [.] )
      (?! (?<= \b[ad][.] ) \s C[.] | (?<= \b[sp][.] ) \s [IVX\d]+\b )    # a. C., s. XIX, p. 12
      (?! (?<= \b\p{{Lu}}[.] ) \s \p{{Lu}}[.] ) (?<! \b\p{{Lu}}[.] \s? \p{{Lu}}[.] )    # J. K. Rowling
      (?! (?<= \b(?:\d+|[IVXL]+|\p{{L}}{{1,3}}) [.] | [.]{{2}} | … ) \s++ \p{{Ll}} )    # 3. gaia, etc. and so on
      \s++
    | (?<= [\p{{Sentence_Terminal}}--[.!?．]] [”’」』）]{{0,3}} ) (?! [\p{{Sentence_Terminal}}”’」』）] ) \s*+
    | (?<= [\p{{Han}}\p{{Hiragana}}\p{{Katakana}}] [!?] ) (?= \p{{L}} )
    | (?<= \p{{Greek}}{{2}} ; ) \s++
    """,
    regex.VERBOSE | regex.V1,
)
_QUESTION = regex.compile(r"""(?:[?？؟፧]|\p{Greek}{2};)[!！"'”’»)」』）\s\p{So}\uFE0F]*+$""")
_FULL_STOP = regex.compile(r"[.!?](?:\s|$)")
_NARROWEST_COLUMN = 30
_FULL_LINE = 0.75


def sentences(text: str) -> list[str]:
    """Each on one line. One that has no letter or digit is left out."""
    lines = (line for paragraph in regex.split(r"\n[ \t]*+\n", text) for line in _unwrapped(paragraph))
    return [part for line in lines for part in _END.split(line) if any(map(str.isalnum, part))]


def is_question(sentence: str) -> bool:
    return bool(_QUESTION.search(sentence[-40:]))


def _unwrapped(paragraph: str) -> Iterator[str]:
    """Titles and the lines of a slide have no full stop. They end where the next line starts with a capital."""
    lines = [words for line in paragraph.splitlines() if (words := line.split())]
    widths = [len(" ".join(line)) for line in lines]
    column = max([_NARROWEST_COLUMN, *widths]) if _FULL_STOP.search(paragraph) else float("inf")
    joined: list[str] = []
    for line, width, following in zip(lines, widths, [*lines[1:], None], strict=False):
        joined += line
        runs_on = line[-1].endswith(",") or folded(line[-1]) in FUNCTION_WORDS
        if following is None or (
            following[0].lstrip("¿¡")[:1].isupper() and not runs_on and width + len(following[0]) < _FULL_LINE * column
        ):
            yield " ".join(joined)
            joined = []
