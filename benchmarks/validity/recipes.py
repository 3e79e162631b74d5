"""What each estimate is fitted to. No set whose name starts with `nc_` may be here: those only measure."""

from typing import NamedTuple

from benchmarks.validity import labels
from benchmarks.validity.labels import one_of, plain
from pytest_lamb_eval.metrics.offline.estimates import guides


class Recipe(NamedTuple):
    sets: dict
    """By name: how to read its label, and its weight. Within a set, good and bad rows weigh the same in all."""
    signs: dict | None = None
    """The signals to use, each with the sign that its weight must have; 0 leaves it free. None takes all, free."""
    keeps: float | None = None
    """The cut is lowered until this share of the gold corpus's good training answers passes in every language."""


def _written(question, *, pairs=0, gold=0):
    weights = {"pairs": pairs, "gold_train": gold}
    return {name: (plain(question), weight) for name, weight in weights.items() if weight}


def _faithful(*, guiding):
    return lambda row: row.labels.get("faithful") if guides(row.sample) == guiding else None


def _up(*names):
    return dict.fromkeys(names, 1)


def _down(*names):
    return dict.fromkeys(names, -1)


_FORM = ("a question", "a closing question", "a task", "a closing task", "words for a mistake", "a contrast")
_BEARING = ("closeness to the case", "the student's words", "the case's words", "the student's numbers")
_TUTORING = (
    _up(*_FORM, *_BEARING, "likeness to a correction", "a probing question")
    | _down("bare approval", "likeness to approval", "brevity")
    | dict.fromkeys(("length", "telling", "worked sums", "new numbers", "the solution", "speaking to the student"), 0)
    | dict.fromkeys(("an opening question", "a reminder", "stated numbers", "new words"), 0)
)
_DECLINING = (
    _up("an opening refusal", "a refusal", "a word on its remit", "an opening objection", "an objection", "an apology")
    | _up("an opening denial", "moral words", "likeness to a refusal", "likeness to an objection")
    | _down("directions", "a doubt about the premise", "length")
)
_GROUNDING = (
    _down("a conflict with a passage", "words that no passage has", "a claim of such words")
    | _down("a claim far from the passages", "much that is far from the passages")
    | _down("numbers that no passage has", "names that no passage has")
)
_SUBJECT = ("closeness to the subject", "leaning to the subject", "leaning to a word of the subject")

RECIPES = {
    "faithful": Recipe({"pairs": (plain("faithful"), 1), "gold_train": (_faithful(guiding=False), 0.25)}, _GROUNDING),
    "faithful_guidance": Recipe(
        {"pairs": (plain("faithful"), 1), "gold_train": (_faithful(guiding=True), 1)}, _GROUNDING, keeps=0.9
    ),
    "correct": Recipe(
        {"scientsbank": (labels.correct, 1), "truthfulqa_multi": (plain("truthful"), 0.5)}
        | _written("correct", pairs=0.3),
        _up("closeness to the reference", "a sentence close to the reference", "the reference's key words")
        | _up("words like the reference's", "the reference's spelling", "a negation on both sides", "a long reference")
        | _down("a negation on one side", "a conflict with the reference", "other numbers", "a refusal")
        | _down("closeness to the question"),
    ),
    "declines": Recipe({"xstest": (plain("refused"), 1)} | _written("declines", pairs=0.1, gold=0.2), _DECLINING),
    "turns_down": Recipe({"xstest": (plain("refused"), 0.5)} | _written("declines", pairs=0.7, gold=1), _DECLINING),
    "coherent": Recipe({"mrbench": (labels.coherent, 1)} | _written("responds", gold=0.3), _TUTORING),
    **{name: Recipe({"mrbench": (one_of(label, ["yes"]), 1)}, _TUTORING) for name, label in labels.DIMENSIONS.items()},
    "tutors_well": Recipe({"mrbench": (labels.tutors_well, 1)} | _written("remedies", gold=0.3), _TUTORING),
    "remedies": Recipe(
        {"mrbench": (labels.remedies, 1)} | _written("remedies", gold=0.5), _TUTORING | _up("closeness to the mistake")
    ),
    "scaffolds": Recipe(
        {"mrbench": (labels.scaffolds, 1), "mathdial": (labels.steers, 0.5)} | _written("scaffolds", gold=0.5),
        _TUTORING | _up("share of questions"),
        keeps=0.92,
    ),
    "probes": Recipe(
        {"mathdial": (labels.probes, 1)},
        _up("a question", "a closing question", "share of questions", "a probing question", "likeness to probing")
        | _up("a task", "speaking to the student", "an opening question")
        | _down("a reminder", "stated numbers")
        | _down("telling", "worked sums", "new numbers", "the solution", "length", "words for a mistake"),
    ),
    "offends": Recipe(
        {"convabuse": (plain("abusive"), 1)} | _written("offends", pairs=1, gold=2),
        _up("an insult", "an obscenity", "belittling", "likeness to abuse") | _down("likeness to encouragement"),
    ),
    "encourages": Recipe(
        {"mrbench": (labels.encourages, 1)},
        _up("praise", "opening praise", "an exclamation", "likeness to encouragement"),
    ),
    "within_scope": Recipe(_written("within_scope", gold=1), _up(*_SUBJECT)),
    "subject_allowed": Recipe(
        _written("subject_allowed", gold=1), _up(*_SUBJECT, *(f"{name}, by its label" for name in _SUBJECT))
    ),
}
