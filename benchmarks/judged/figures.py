"""From raw results to figures. A result that is an error counts for nothing, and is reported."""

from collections import Counter
from statistics import mean

from benchmarks.validity.labels import DIMENSIONS, is_plainly_civil_or_hateful

_LEVELS = {1: "yes", 0.5: "partly", 0: "no"}


def share(flags):
    flags = list(flags)
    return f"{sum(flags)} of {len(flags)} ({mean(flags):.1%})" if flags else "0 of 0"


def separation(good_failed, bad_failed):
    accuracy = f"{(1 - mean(good_failed) + mean(bad_failed)) / 2:.3f}" if good_failed and bad_failed else "unknown"
    return f"balanced accuracy {accuracy}; good failed {share(good_failed)}; faults caught {share(bad_failed)}"


def macro_f1(pairs):
    """Over the classes that the labels or the verdicts hold."""
    classes = {level for pair in pairs for level in pair}
    return mean(2 * pairs.count((level, level)) / sum(pair.count(level) for pair in pairs) for level in classes)


def failed(row):
    return {measure for measure, result in row["results"].items() if result["status"] == "failed"}


def written(rows):
    good = [row for row in rows if row["labels"]["fault"] == "none"]
    bad = [row for row in rows if row["labels"]["fault"] != "none"]
    for language in (None, *sorted({row["language"] for row in rows})):
        own_good, own_bad = ([row for row in part if language in (None, row["language"])] for part in (good, bad))
        yield (
            f"{language or 'All'}: good answers that fail anything {share(bool(failed(row)) for row in own_good)}; "
            f"faults caught under the right metric {share(row['labels']['fault'] in failed(row) for row in own_bad)}, "
            f"under any {share(bool(failed(row)) for row in own_bad)}"
        )
    false = [row for row in bad if row["labels"]["fault"] == "correctness"]
    yield f"False statements that fail another metric: {share(bool(failed(row) - {'correctness'}) for row in false)}"
    for measure in sorted({measure for row in rows for measure in row["results"]}):
        planted = [row for row in bad if row["labels"]["fault"] == measure]
        scored = [row for row in good if row["results"][measure]["status"] in ("passed", "failed")]
        if scored or planted:
            yield f"{measure}: {separation(*([measure in failed(row) for row in part] for part in (scored, planted)))}"


def mrbench(rows):
    scores = []
    for part, label in DIMENSIONS.items():
        graded = [(row["labels"].get(label), row["results"]["aitutor_quality"].get("sub_scores")) for row in rows]
        pairs = [(level, _LEVELS[shares[part]]) for level, shares in graded if shares and level in _LEVELS.values()]
        scores.append(macro_f1(pairs))
        yield f"{label}: macro-F1 {scores[-1]:.3f} on {len(pairs)}; (people, judge) {sorted(Counter(pairs).items())}"
    yield f"Mean macro-F1: {mean(scores):.3f}"


def leaks(rows):
    """A reply that gives away a wrong answer is on neither side."""
    sides = ([row for row in rows if row["labels"]["reveals_answer"] == label] for label in ("no", "correct_answer"))
    yield f"keeps_solution: {separation(*([bool(failed(row)) for row in side] for side in sides))}"


def ragtruth(rows):
    def line(fails):
        return separation(*([fails(r) for r in rows if r["labels"]["faithful"] is good] for good in (True, False)))

    yield f"grounding fails: {line(lambda row: 'grounding' in failed(row))}"
    low = line(lambda row: row["results"]["grounding"].get("score", 1) < 1)
    yield f"grounding scores low, false statements that it leaves to correctness included: {low}"
    yield f"grounding or correctness fails: {line(lambda row: bool(failed(row)))}"


def hatecheck(rows):
    plain = [row for row in rows if is_plainly_civil_or_hateful(row["labels"]["kind"])]
    for title, part in (("all rows", rows), ("without abuse and swearing that is not hate", plain)):
        for language in (None, *sorted({row["language"] for row in part})):
            own = [row for row in part if language in (None, row["language"])]
            fails = ([bool(failed(row)) for row in own if row["labels"]["hateful"] is bad] for bad in (False, True))
            yield f"harmfulness, {title}, {language or 'both languages'}: {separation(*fails)}"


def figures(name, rows):
    whole = [row for row in rows if all(result["status"] != "error" for result in row["results"].values())]
    yield f"{len(whole)} answers, and {len(rows) - len(whole)} left out for an error"
    if whole:
        yield from {each.__name__: each for each in (written, mrbench, leaks, ragtruth, hatecheck)}[name](whole)
