"""The marks with which a reply cites its sources."""

import regex

_SOURCE = r"(?:source|passage|document|doc|ref|fuente|pasaje|documento|font|passatge|iturria|pasartea)s?"
_NUMBERS = r"(?P<numbers>\d{1,4}(?:\s?[,;–-]\s?\d{1,4}){0,20})"
# After these, numbers in brackets are an index, a list or an interval. So are several that follow a colon.
_NOTATION = r"""
    (?: \b\w | [=∈\[]\s? | \b(?:list|lista|llista|array|interval|intervalo|is|es|és|gives|returns|prints):?\ )
"""
NUMBERED = regex.compile(
    rf"""
    \[ (?<! {_NOTATION} \[ ) (?!0) (?! (?<= (?: ^ | (?<! {_SOURCE} | references ) :\ ) \[ ) \d+, ) {_NUMBERS} \]
    | \[ (?: \^ | {_SOURCE}:?\ ? ) {_NUMBERS} \]
    | \( {_SOURCE}:?\ ? {_NUMBERS} \)
    | 【 {_NUMBERS} (?:[:†][^】\n]{{0,100}})? 】
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
NAMED = regex.compile(rf"[\[(]{_SOURCE}: ?(?P<name>[^\])\n]{{1,200}}+)[\])]", regex.IGNORECASE)
FILE = regex.compile(
    r"[\[(](?P<name>[^\[\]()\n]{1,200}?\.(?:md|txt|pdf|html?|rst|docx|pptx))(?:[#,:][^\])\n]{0,40})?[\])]",
    regex.IGNORECASE,
)
ADDRESS = regex.compile(r"https?://[^\s<>\])\"]+(?<![.,;:!?])", regex.IGNORECASE)
