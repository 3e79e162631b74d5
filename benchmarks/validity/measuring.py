"""The table of agreement between scores and labels."""

from collections import defaultdict

from benchmarks.validity import statistics
from benchmarks.validity.checks import Check
from benchmarks.validity.labels import plain
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.metrics.base import Score

HEADER = "| Metric | Data | Label | Rows | Agreement (95% interval) | Also |\n|---|---|---|---|---|---|"


def checks_by_name(sets, known, registry):
    """In a file of one's own, a label is named after its measure."""
    measures = {metric.measure for metric in registry.metrics.values()}
    for name in sets.keys() - {check.data for check in known}:
        for measure in sorted(measures & {label for row in sets[name] for label in row.labels}):
            yield Check(measure, name, measure, plain(measure), by_language=True)


async def measured(bench, check, rows, folds):
    """The check's lines of the table. `folds` holds, for each fold, weights that were fitted without it."""
    try:
        metric = bench.registry.find(check.measure)
    except SetupError:  # it needs a judge
        return []
    rows, scores = [row for row in rows if check.label(row) is not None], {}
    for fold, weights in enumerate(folds or [None]):
        part = [row for row in rows if row.fold == fold] if weights else rows
        if weights:
            bench.use(weights)
        scores |= zip(part, await bench.scores(metric, part), strict=True)
    by_language = defaultdict(list)
    for row in rows:
        by_language[f" ({row.sample.language})" if check.by_language else ""].append(row)
    cut = check.cut or bench.registry.threshold(metric) or getattr(metric, "cut", None) or 0.7
    return [
        f"| `{metric.name}` | {check.data}{suffix} | {check.title} | {_figures(check, metric, cut, part, scores)} |"
        for suffix, part in sorted(by_language.items())
    ]


def _figures(check, metric, cut, rows, scores):
    scored = [row for row in rows if isinstance(scores[row], Score)]
    errors = sum(isinstance(scores[row], Exception) for row in rows)
    count = f"{len(scored)}" + f" of {len(rows)}" * (len(scored) < len(rows)) + f", {errors} errors" * bool(errors)
    sign = 1 if metric.direction == "higher" else -1
    labels, groups = [check.label(row) for row in scored], [row.group for row in scored]
    values = [sign * check.value(scores[row]) for row in scored]
    if len(set(labels)) < 2:
        return f"{count} | too few labels | "
    if isinstance(labels[0], bool):
        name, statistic, also = "BA", statistics.balanced_accuracy, f"AUC {statistics.auc(labels, values):.2f}"
        values = [round(value, 6) >= sign * cut for value in values]
        good = [passed for passed, label in zip(values, labels, strict=True) if label]
        also += f"; {sum(good) / len(good):.0%} of good pass"
        if any(scores[row].informational for row in scored):
            fails = [not passed and not scores[row].informational for passed, row in zip(values, scored, strict=True)]
            for kind, wanted in (("good", True), ("bad", False)):
                also += f"; {sum(f for f, label in zip(fails, labels, strict=True) if label == wanted)} {kind} fail"
            also += f", of {len(good)} and {len(labels) - len(good)}"
        right = sum(passed == label for passed, label in zip(values, labels, strict=True)) / len(labels)
        also += f"; accuracy {right:.2f}, majority {max(len(good), len(labels) - len(good)) / len(labels):.2f}"
    else:
        name, statistic, also = "Spearman", statistics.spearman, f"Pearson {statistics.pearson(labels, values):.2f}"
    low, high = statistics.interval(statistic, labels, values, groups)
    return f"{count} | {name} {statistic(labels, values):.3f} ({low:.2f} to {high:.2f}) | {also}"
