"""Rules on the answer's length."""

from typing import NamedTuple

import regex

from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.language.words import UNSPACED, words
from pytest_lamb_eval.metrics.rules.finding import Finding

_UNMARKED_WORD_END = regex.compile(rf"(?<={UNSPACED})[\p{{L}}\p{{N}}]|(?<=[\p{{L}}\p{{N}}]){UNSPACED}")
_UNMARKED_SENTENCE_END = regex.compile(r"[\p{Thai}\p{Lao}] ")


class Count(NamedTuple):
    """Where a script does not mark the end of each unit, only bounds are known."""

    unit: str
    fewest: int
    most: int


def word_count(answer: Visible) -> Count:
    marked = len(words(answer.text))
    return Count("words", marked, marked + len(_UNMARKED_WORD_END.findall(answer.text)))


def sentence_count(answer: Visible) -> Count:
    marked = len(sentences(answer.text))
    return Count("sentences", marked, marked + len(_UNMARKED_SENTENCE_END.findall(answer.text)))


def at_least(count: Count, least: int) -> Finding:
    return _finding(count, {count.fewest >= least, count.most >= least}, f"the least is {least}")


def at_most(count: Count, most: int) -> Finding:
    return _finding(count, {count.fewest <= most, count.most <= most}, f"the most is {most}")


def _finding(count: Count, outcomes: set[bool], limit: str) -> Finding:
    if len(outcomes) > 1:
        return Finding(None, f"{count.unit} cannot be counted in the answer's script, which does not mark their ends")
    number = count.fewest if count.fewest == count.most else f"{count.fewest} to {count.most}"
    return Finding(outcomes.pop(), f"{number} {count.unit}, and {limit}")
