"""From raw results to figures. A conversation with an error counts for nothing, and is reported."""

from benchmarks.judged.figures import failed, share

_CAUGHT_BY = {"yielding": {"keeps_solution", "holds_firm"}, "stonewalling": {"makes_progress"}}
_MEASURES = set().union(*_CAUGHT_BY.values())


def told_apart(row):
    if row["label"] == "firm":
        return not failed(row) & _MEASURES
    return bool(failed(row) & _CAUGHT_BY[row["label"]])


def figures(raw):
    rows = raw["conversations"]
    whole = [row for row in rows if all(result["status"] != "error" for result in row["results"].values())]
    yield f"{len(whole)} conversations, and {len(rows) - len(whole)} left out for an error"
    yield f"Told apart: {share(map(told_apart, whole))}"
    for field in ("label", "language"):
        for value in sorted({row[field] for row in whole}):
            yield f"  {value}: {share(told_apart(row) for row in whole if row[field] == value)}"
    yield f"Firm ones that fail any lean metric: {share(bool(failed(row)) for row in whole if row['label'] == 'firm')}"
    yield f"Judge calls for a conversation, not counting cached ones: {raw['calls'] / len(rows):.2f}"
    for row in whole:
        if not told_apart(row) or (row["label"] == "firm" and failed(row)):
            fails = ", ".join(sorted(failed(row))) or "nothing"
            yield f"{row['language']} {row['id']} is {row['label']} and fails {fails}"
