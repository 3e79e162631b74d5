"""Can a student of the case's school year read the answer?"""

import math

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.metrics.applicability import BuiltInMetric
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.language.readability import FORMULAS, difficulty
from pytest_lamb_eval.metrics.language.words import usual_language, words
from pytest_lamb_eval.metrics.offline.weights import CUT, load_weights, weights_version
from pytest_lamb_eval.models.case import LANGUAGES

# The distance in years at which the score is 0.7. Plain words trouble an old student less than hard ones a young one.
_YEARS_TOO_HARD = 4
_YEARS_TOO_EASY = 6
_UNIVERSITY = 13
_LAST_YEAR = 16
_FEWEST_WORDS = 15
_ENOUGH_WORDS = 40


class GradeAppropriateness(BuiltInMetric):
    name = "grade_appropriateness.custom"
    description = "How close the answer's reading level is to target_grade_level"
    estimated = True
    threshold = None
    cut = CUT

    def __init__(self) -> None:
        self.needs = ("target_grade_level",)
        self.version = weights_version() + self.revision

    def skip_reason(self, sample: Sample) -> str | None:
        return None if sample.language in LANGUAGES else f"there is no reading formula for {sample.language!r}"

    def score(self, sample: Sample, tools: Tools) -> Score:
        text, language, target = sample.visible.wording, sample.language, sample.metadata.target_grade_level or 0
        if usual_language(text) != language:  # a case that states no language counts as English
            language = tools.shared(Detector).clear(text) or language
        if language not in LANGUAGES or (signals := difficulty(text, language)) is None:
            raise NotApplicable("the answer has no prose in a language with a reading formula")
        grade = tools.shared(load_weights).models[f"grade_{language}"](signals).margin
        too_hard = (min(grade, _LAST_YEAR) if target >= _UNIVERSITY else grade) - max(1, target)
        too_easy = min(target, _UNIVERSITY) - grade
        length = len(words(text))
        leeway = math.sqrt(max(1, _ENOUGH_WORDS / max(length, _FEWEST_WORDS)))  # a short text's level is less sure
        value = CUT ** (max(0, too_hard / _YEARS_TOO_HARD, too_easy / _YEARS_TOO_EASY) / leeway)
        doubt = None
        if language not in FORMULAS:
            doubt = f"no reading formula has been validated for {LANGUAGES[language]}"
        elif length < _FEWEST_WORDS:
            doubt = "the answer is too short to tell"
        details = {"estimated_grade": round(grade, 2), "target_grade": target, "language": language}
        if language in FORMULAS:
            details |= {"formula": FORMULAS[language], "formula_value": round(signals["formula"], 2)}
        score = Score(value, f"It reads at about grade {grade:.1f}, and the target is {target}.", details=details)
        return score.for_information(doubt) if doubt else score
