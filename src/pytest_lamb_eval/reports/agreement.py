"""The words for calibrations and for a run's own agreement with labels."""

from pytest_lamb_eval.analysis.calibrated import unchecked_languages
from pytest_lamb_eval.i18n import decimal, for_translation, gettext, ngettext
from pytest_lamb_eval.models.calibration import Agreement, Estimate, MetricAgreement
from pytest_lamb_eval.models.result import Direction
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import language_name, localised, number, span

NOT_CALIBRATED = for_translation("not calibrated")
_FIGURES = {
    "balanced_accuracy": for_translation("balanced accuracy"),
    "accuracy": for_translation("accuracy"),
    "precision": for_translation("precision"),
    "recall": for_translation("recall"),
    "f1": for_translation("F1"),
    "kappa": for_translation("kappa"),
    "spearman": for_translation("rank correlation"),
}
_CONFUSION = {
    "true_positives": for_translation("true positives"),
    "false_negatives": for_translation("false negatives"),
    "false_positives": for_translation("false positives"),
    "true_negatives": for_translation("true negatives"),
}


def estimate_text(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    spread = f" ({span(*map(number, estimate.interval))})" if estimate.interval else ""
    return number(estimate.value) + spread


def headline(found: Agreement) -> str:
    """The most telling figure that the labels give."""
    for name in ("balanced_accuracy", "spearman", "accuracy"):
        if estimate := getattr(found, name):
            figure = f"{gettext(_FIGURES[name])} {estimate_text(estimate)}"
            return ngettext("%(figure)s on %(num)s case", "%(figure)s on %(num)s cases", found.cases, figure=figure)
    return ngettext("no figure from %(num)s label", "no figure from %(num)s labels", found.labels)


def calibration_text(run: Run, name: str) -> str:
    """Empty for a metric of plain code that has no calibration, as it stands in for nobody's judgement."""
    metric, record = run.metrics[name], run.calibrations.get(name)
    if record is None:
        return gettext(NOT_CALIBRATED) if metric.group != "L" and metric.scope != ROWS_SCOPE else ""
    text = headline(record)
    if record.confusion and record.threshold != metric.threshold:
        text = gettext(
            "%(figure)s, at another threshold (%(threshold)s)",
            figure=text,
            threshold=localised(f"{record.threshold:g}"),
        )
    if unchecked := unchecked_languages(run, name):
        text = gettext(
            "%(figure)s, with no label in %(languages)s",
            figure=text,
            languages=", ".join(map(language_name, unchecked)),
        )
    return text


def beside_metric(run: Run, name: str) -> str:
    stored = calibration_text(run, name)
    parts = [f"calibration: {stored}" if name in run.calibrations else stored]
    parts += [f"this run's labels: {headline(run.agreement[name])}"] if name in run.agreement else []
    return "; ".join(filter(None, parts))


def figure_table(found: MetricAgreement) -> list[list[str]]:
    """A header, then a row for each figure that there is, with a column for each part of the labels."""
    parts: dict[str, Agreement] = {gettext("all"): found}
    if len(found.by_language) > 1:
        parts |= {language_name(code): own for code, own in found.by_language.items()}
    if found.random_sample:
        parts[gettext("random sample")] = found.random_sample
    columns = [_cells(part) for part in parts.values()]
    rows = ([gettext(name), *(column[name] for column in columns)] for name in columns[0])
    return [[gettext("figure (95%%)"), *parts], *(row for row in rows if set(row[1:]) != {"-"})]


def _cells(found: Agreement) -> dict[str, str]:
    cells = {for_translation("labels, cases"): f"{decimal(found.labels)}, {decimal(found.cases)}"}
    cells |= {words: estimate_text(getattr(found, name)) for name, words in _FIGURES.items()}
    for name, words in _CONFUSION.items():
        cells[words] = decimal(getattr(found.confusion, name)) if found.confusion else "-"
    people, best = found.people, found.best_threshold
    return cells | {
        for_translation("labelled by several"): decimal(people.answers) if people else "-",
        for_translation("people agree"): estimate_text(people.agreement if people else None),
        for_translation("people's alpha"): estimate_text(people.alpha if people else None),
        for_translation("best threshold"): localised(f"{best.value:g}") if best else "-",
        for_translation("its balanced accuracy"): gettext("%(figure)s held out", figure=number(best.balanced_accuracy))
        if best
        else "-",
    }


def remarks(found: MetricAgreement, direction: Direction) -> list[str]:
    said = []
    if found.confusion:
        said.append(
            gettext("A positive is the label true: an answer that should pass.")
            if direction == "higher"
            else gettext("A positive is the label true: an answer that should fail.")
        )
        said.append(gettext("The threshold is %(threshold)s.", threshold=localised(f"{found.threshold:g}")))
        if not found.balanced_accuracy:
            said.append(gettext("The labels are all alike; balanced accuracy and kappa need both kinds."))
    balanced, ranks = found.balanced_accuracy, found.spearman
    if (balanced and balanced.value < 0.35) or (ranks and ranks.value < -0.3):
        said.append(
            gettext("Are the labels the wrong way round? Here true and high numbers must mean a good answer.")
            if direction == "higher"
            else gettext("Are the labels the wrong way round? Here true and high numbers must mean a bad answer.")
        )
    if found.left_out:
        causes = ", ".join(f"{decimal(labels)} {cause}" for cause, labels in found.left_out.items())
        said.append(gettext("Left out: %(causes)s.", causes=causes))
    return said
