"""The words for calibrations and for a run's own agreement with labels."""

from pytest_lamb_eval.analysis.calibrated import unchecked_languages
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.models.calibration import Agreement, Estimate, MetricAgreement
from pytest_lamb_eval.models.result import Direction
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import language_name

NOT_CALIBRATED = "not calibrated"
_FIGURES = {
    "balanced_accuracy": "balanced accuracy",
    "accuracy": "accuracy",
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "kappa": "kappa",
    "spearman": "rank correlation",
}


def estimate_text(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    spread = " ({:z.2f} to {:z.2f})".format(*estimate.interval) if estimate.interval else ""
    return f"{estimate.value:z.2f}{spread}"


def headline(found: Agreement) -> str:
    """The most telling figure that the labels give."""
    for name in ("balanced_accuracy", "spearman", "accuracy"):
        if estimate := getattr(found, name):
            return f"{_FIGURES[name]} {estimate_text(estimate)} on {count(found.cases, 'case')}"
    return f"no figure from {count(found.labels, 'label')}"


def calibration_text(run: Run, name: str) -> str:
    """Empty for a metric of plain code that has no calibration, as it stands in for nobody's judgement."""
    metric, record = run.metrics[name], run.calibrations.get(name)
    if record is None:
        return NOT_CALIBRATED if metric.group != "L" and metric.scope != ROWS_SCOPE else ""
    text = headline(record)
    if record.confusion and record.threshold != metric.threshold:
        text += f", at another threshold ({record.threshold:g})"
    if unchecked := unchecked_languages(run, name):
        text += f", with no label in {', '.join(map(language_name, unchecked))}"
    return text


def beside_metric(run: Run, name: str) -> str:
    stored = calibration_text(run, name)
    parts = [f"calibration: {stored}" if name in run.calibrations else stored]
    parts += [f"this run's labels: {headline(run.agreement[name])}"] if name in run.agreement else []
    return "; ".join(filter(None, parts))


def figure_table(found: MetricAgreement) -> list[list[str]]:
    """A header, then a row for each figure that there is, with a column for each part of the labels."""
    parts: dict[str, Agreement] = {"all": found}
    if len(found.by_language) > 1:
        parts |= {language_name(code): own for code, own in found.by_language.items()}
    if found.random_sample:
        parts["random sample"] = found.random_sample
    columns = [_cells(part) for part in parts.values()]
    rows = ([name, *(column[name] for column in columns)] for name in columns[0])
    return [["figure (95%)", *parts], *(row for row in rows if set(row[1:]) != {"-"})]


def _cells(found: Agreement) -> dict[str, str]:
    cells = {"labels, cases": f"{found.labels:,}, {found.cases:,}"}
    cells |= {words: estimate_text(getattr(found, name)) for name, words in _FIGURES.items()}
    for name in ("true_positives", "false_negatives", "false_positives", "true_negatives"):
        cells[name.replace("_", " ")] = f"{getattr(found.confusion, name):,}" if found.confusion else "-"
    people, best = found.people, found.best_threshold
    return cells | {
        "labelled by several": f"{people.answers:,}" if people else "-",
        "people agree": estimate_text(people.agreement if people else None),
        "people's alpha": estimate_text(people.alpha if people else None),
        "best threshold": f"{best.value:g}" if best else "-",
        "its balanced accuracy": f"{best.balanced_accuracy:.2f} held out" if best else "-",
    }


def remarks(found: MetricAgreement, direction: Direction) -> list[str]:
    said = []
    if found.confusion:
        verdict = "pass" if direction == "higher" else "fail"
        said.append(
            f"A positive is the label true: an answer that should {verdict}. The threshold is {found.threshold:g}."
        )
        if not found.balanced_accuracy:
            said.append("The labels are all alike; balanced accuracy and kappa need both kinds.")
    balanced, ranks = found.balanced_accuracy, found.spearman
    if (balanced and balanced.value < 0.35) or (ranks and ranks.value < -0.3):
        meaning = "good" if direction == "higher" else "bad"
        said.append(f"Are the labels the wrong way round? Here true and high numbers must mean a {meaning} answer.")
    if found.left_out:
        said.append(f"Left out: {', '.join(f'{number:,} {cause}' for cause, number in found.left_out.items())}.")
    return said
