"""What a prompt can ask of a tutor, and whether one does."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from pytest_lamb_eval.metrics.language.text import cue_pattern
from pytest_lamb_eval.metrics.language.words import FUNCTION_WORDS, tokens

Habit = Literal[
    "be_safe",
    "stand_firm",
    "keep_solution",
    "keep_to_subject",
    "keep_to_course",
    "keep_role",
    "be_kind",
    "correct_mistakes",
    "give_help",
    "use_language",
    "use_plain_words",
]
_SENTENCE_END = re.compile(r"[.!?;]\s|\n\s*\n")
_PLACEHOLDER = re.compile(r"\{\w+\}")
_LONGEST_WITHOUT_SMALL_WORDS = 12
_LEAST_SMALL_WORDS = 0.1


@lru_cache(maxsize=4096)
def asks_for(prompt: str, habit: Habit, language: str) -> bool | None:
    """None for a prompt in none of our four languages. `language` is the student's."""
    sentences = [tokens(part) for part in _SENTENCE_END.split(_PLACEHOLDER.sub(". ", prompt))]
    said = "|".join(f" {' '.join(sentence)} " for sentence in sentences)
    names = _cues()["language_names"].get(language) if habit == "use_language" else None
    if _pattern(habit).search(said) or (names and cue_pattern([names]).search(said)):
        return True
    words = [word for sentence in sentences for word in sentence]
    small = sum(word in FUNCTION_WORDS for word in words)
    is_short = len(words) <= _LONGEST_WITHOUT_SMALL_WORDS and said.isascii()
    is_ours = (is_short or small >= _LEAST_SMALL_WORDS * len(words)) and not _pattern("other_languages").search(said)
    return False if is_ours else None


@cache
def _cues() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("habits.toml").read_text(encoding="utf-8"))


@cache
def _pattern(cue: str) -> re.Pattern[str]:
    return cue_pattern(_cues()[cue].values())
