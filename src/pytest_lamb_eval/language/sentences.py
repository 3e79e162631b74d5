"""Sentences of a tutor's text. General splitters misread "Solve for x. Then ..." and Basque ordinals ("3. gaia")."""

import regex

_TITLES = (
    "Mr|Mrs|Ms|Dr|Dra|Prof|Sr|Sra|Srta|St|vs|cf|Fig|fig|pp|pág|pàg|núm|ej|adib|approx|aprox|EE|[ei][.][ge]|K[.][ao]"
)
_END = regex.compile(
    rf"""
    (?<= [!?] [!?"'”’»)*_]{{0,4}} ) \s++ (?! [:;,=+×*/] )
    | (?<= [.…] ["'”’»)*_]{{0,3}} ) (?= \s )
      (?<! \b(?:{_TITLES}) [.] )
      (?! (?<= \b[ad][.] ) \s C[.] | (?<= \b[sp][.] ) \s [IVX\d]+\b )    # a. C., s. XIX, p. 12
      (?! (?<= \b\p{{Lu}}[.] ) \s \p{{Lu}}[.] ) (?<! \b\p{{Lu}}[.] \s? \p{{Lu}}[.] )    # J. K. Rowling
      (?! (?<= \b(?:\d+|[IVXL]+|\p{{L}}{{1,3}}) [.] | [.]{{2}} | … ) \s++ \p{{Ll}} )    # 3. gaia, etc. and so on
      \s++
    """,
    regex.VERBOSE,
)
# A line that starts a paragraph, a list entry, a heading, a quotation or a table row. Other line ends only wrap.
_BLOCK = regex.compile(r"\n[ \t]*+(?:\n|(?=(?:[-*+•>]|#{1,6}|\d{1,3}[.)])\s|[|]))|(?<=^#{1,6} [^\n]{0,200})\n", regex.M)
_MARKER = regex.compile(r"^(?:[-*+•>]|#{1,6}|\d{1,3}[.)](?=\s++\P{Ll}))\s++")
_QUESTION = regex.compile(r"""[?][!"'”’»)*_\s\p{So}\uFE0F]*+$""")


def sentences(text: str) -> list[str]:
    """Each on one line, without its list marker. One that has no letter or digit is left out."""
    blocks = (_MARKER.sub("", " ".join(block.split())) for block in _BLOCK.split(text))
    return [part for block in blocks for part in _END.split(block) if any(map(str.isalnum, part))]


def is_question(sentence: str) -> bool:
    return bool(_QUESTION.search(sentence[-40:]))
