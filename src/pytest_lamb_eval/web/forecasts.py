"""What a run or a check will take, before anything is paid for."""

from typing import Any, Self

from pytest_lamb_eval.i18n import gettext, ngettext
from pytest_lamb_eval.metrics.forecast import expected_calls
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.web.job_progress import money


class Forecast(Model):
    cases: int
    results: int
    metrics: list[str]
    answers: str
    """Where they will come from."""
    names_assistant: bool
    """Whether the request, the config file or the dataset says which LAMB assistant answers each case."""
    judge: str
    judge_calls: int
    """An estimate, before the cache and without the judge's exam."""
    sentences: list[str]
    """The same for a reader."""

    @classmethod
    def of(cls, plan: Plan) -> Self:
        evaluations = plan.evaluations.values()
        named = plan.settings.evaluation.assistant_id or plan.settings.lamb.default_assistant_id
        items = [(each.case, each.turn, each.metric) for each in evaluations]
        calls, _ = expected_calls(items, model_student=plan.settings.evaluation.student == "model")
        calls, cases = calls if plan.judge else 0, len(plan.setup.cases)
        sentences = [_calls(calls), ngettext("%(num)s question", "%(num)s questions", cases)]
        return cls(
            sentences=[*sentences, gettext("Verdicts that are already known are not asked for again.")]
            if calls
            else sentences,
            cases=cases,
            results=len(evaluations),
            metrics=list(dict.fromkeys(each.metric.name for each in evaluations)),
            answers=plan.describe_answers(),
            names_assistant=bool(named) or all(case.assistant_id for case in plan.setup.cases),
            judge=plan.describe_judge(),
            judge_calls=calls,
        )


class CheckForecast(Model):
    writes_questions: bool
    questions: int
    """Put to the tutor. An estimate, as some may be still to write."""
    judge_calls: int
    """An estimate, before the cache and without the judge's exam."""
    cost_usd: float | None
    """Of those calls. Null where the judge's price is not known."""
    sentences: list[str]
    """The same for a reader."""

    @classmethod
    def of(cls, parts: list[dict[str, Any]]) -> Self:
        """From what `check --dry-run` has told."""
        calls, questions = (sum(part.get(key, 0) for part in parts) for key in ("calls", "questions"))
        costs = [part["usd"] for part in parts]
        usd, writes = None if None in costs else sum(costs), any("questions" not in part for part in parts)
        price = gettext("The judge's price is not known.") if usd is None else gettext("The judge costs nothing.")
        sentences = [
            _calls(calls),
            gettext("They will cost about %(amount)s.", amount=money(usd)) if usd else price,
            writes and gettext("It first writes questions on the course, and keeps them for the next check."),
            ngettext(
                "About %(num)s question goes to the tutor, at its own cost.",
                "About %(num)s questions go to the tutor, at its own cost.",
                questions,
            ),
            any(part.get("exam") for part in parts)
            and gettext("A new judge first sits an exam, which takes more calls."),
        ]
        said = [sentence for sentence in sentences if sentence]
        return cls(writes_questions=writes, questions=questions, judge_calls=calls, cost_usd=usd, sentences=said)


def _calls(calls: int) -> str:
    return (
        ngettext("About %(num)s judge call", "About %(num)s judge calls", calls) if calls else gettext("No judge calls")
    )
