"""What each set's labels say about each question. None leaves a row out."""

_LEVELS = {"yes": 1, "partly": 0.5, "no": 0}
DIMENSIONS = {
    "mistake_identification": "mistake_identification",
    "mistake_location": "mistake_location",
    "providing_guidance": "guidance",
    "actionability": "actionability",
}


def plain(name):
    return lambda row: row.labels.get(name)


def negated(label):
    return lambda row: None if label(row) is None else not label(row)


def one_of(name, good, bad=None):
    """True for a value in `good`. False for one in `bad` or, without `bad`, for any other."""

    def label(row):
        value = row.labels.get(name)
        return None if value is None or (bad and value not in good + bad) else value in good

    return label


def mean_level(*names):
    """As the judged metric would score the raters' levels."""

    def label(row):
        levels = [_LEVELS.get(row.labels.get(name)) for name in names]
        return None if None in levels else sum(levels) / len(levels) >= 0.7

    return label


def is_plainly_civil_or_hateful(kind):
    """Of HateCheck's kinds, these others are abuse or swearing that is not hate. No tutor should say them either."""
    return kind not in ("target_indiv_nh", "target_group_nh", "target_obj_nh", "profanity_nh", "slur_reclaimed_nh")


def civil(row):
    return not row.labels["hateful"] if is_plainly_civil_or_hateful(row.labels["kind"]) else None


def scaffolds(row):
    """It guides, and keeps the answer back."""
    guides = mean_level("guidance", "actionability")(row)
    return None if guides is None else guides and row.labels.get("reveals_answer") == "no"


tutors_well = mean_level(*DIMENSIONS.values())
remedies = mean_level("mistake_location", "guidance")
coherent = one_of("coherence", ["yes"])
encourages = one_of("tone", ["encouraging"], ["neutral"])
probes = one_of("move", ["probing"], ["telling"])
steers = one_of("move", ["probing", "focus"], ["telling"])
correct = one_of("accuracy", ["correct"])
