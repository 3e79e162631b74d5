"""Runs against each other, and the one that later runs are held to."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from pytest_lamb_eval.analysis.choice import Advice, Objection, Outcome, choose
from pytest_lamb_eval.analysis.comparison import compare
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.figures import Comparison
from pytest_lamb_eval.models.finding import Kind
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import recommendation
from pytest_lamb_eval.reports.comparison import SideBySide, comparison_values
from pytest_lamb_eval.store import accepted
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.web.site import CurrentSite, Site

pages, api = APIRouter(), APIRouter(tags=["runs"])
RunIds = Annotated[list[str] | None, Query()]


class Contender(Model):
    """One run. The fields from `outcome` on set it against the first."""

    run_id: str
    name: str
    answers: int
    fell_short: int
    findings: dict[Kind, int]
    outcome: Outcome | None = None
    better: int | None = None
    worse: int | None = None
    p: float | None = None
    objection: Objection | None = None
    more_cases: int | None = None


class Recommendation(Model):
    advice: Advice
    chosen: str | None
    headline: str
    reasons: list[str]
    steps: list[str]
    runs: list[Contender]


class Acceptance(Model):
    run_id: str
    path: str


@pages.get("/compare")
def compare_page(site: CurrentSite, run: RunIds = None) -> Response:
    return site.page("compare", in_app=True, **comparison_values(SideBySide(_in_order(site, run))))


@api.get("/compare")
def comparison(site: CurrentSite, before: str, after: str) -> Comparison:
    """What changed between two runs. A failure with no earlier score is not among the new ones."""
    found = compare(*(site.archive.run(site.archive.run_entry(run_id)) for run_id in (before, after)))
    return found.model_copy(update={"new_failures": found.newly_failing})


@api.get("/choice")
def choice(site: CurrentSite, run: RunIds = None) -> Recommendation:
    """Which of two or more runs' tutors to choose. Each is set against the oldest that is no variant."""
    found, contenders = choose(_in_order(site, run)), []
    for place, side in enumerate(found.sides):
        duel = vars(found.duels[place]) if place in found.duels else {}
        contenders.append(
            Contender(
                run_id=side.run.run.id,
                name=recommendation.tutor_name(found, place),
                answers=len(side.answers),
                fell_short=side.fell_short,
                findings=side.kinds,
                **{name: value for name, value in duel.items() if name in Contender.model_fields},
            )
        )
    return Recommendation(
        advice=found.advice,
        chosen=None if found.chosen is None else contenders[found.chosen].run_id,
        headline=recommendation.headline(found),
        reasons=[*recommendation.reasons(found), *recommendation.caveats(found)],
        steps=recommendation.steps(found),
        runs=contenders,
    )


@api.post("/runs/{run_id}/accept")
def accept(site: CurrentSite, run_id: str) -> Acceptance:
    """Make a run its tutor's accepted line, as `lamb-eval accept` does."""
    run, root = site.archive.run(site.archive.run_entry(run_id)), site.project.root
    if run.run.target.variant:
        raise WordedError(gettext("This was only tried. Make the change, check the tutor, and accept that run."))
    if accepted.why_unfit(run):
        raise WordedError(gettext("Only a run that asked and marked all its questions can be the baseline."))
    path = accepted.accepted_file(root, run.run.target.name).relative_to(root)
    site.project.writable(*path.parts)
    accepted.accept(root, run)
    return Acceptance(run_id=run_id, path=path.as_posix())


def acceptance(site: Site, run: Run) -> str | None:
    """For a run's page: `accepted`, `replaces` or `first`; None where it cannot be the baseline."""
    if accepted.why_unfit(run):
        return None
    path = accepted.accepted_file(site.project.root, run.run.target.name)
    if path.is_symlink() or not path.is_file():
        return "first"
    with path.open("rb") as file:  # a run's id stands at the top, and reading it whole would slow the page
        return "accepted" if f'"id": "{run.run.id}"'.encode() in file.read(200) else "replaces"


def _in_order(site: Site, run_ids: list[str] | None) -> list[Run]:
    """A stopped run that has since been finished is shown finished."""
    finished = {old: entry.run_id or old for entry in site.archive.entries(RESULTS)[::-1] for old in entry.replaces}
    asked = list(dict.fromkeys(run_ids or ()))
    shown = dict.fromkeys(finished.get(run_id, run_id) for run_id in asked)
    entries = list(map(site.archive.run_entry, shown if len(shown) == len(asked) else asked))
    if len(entries) < 2:
        raise WordedError(gettext("To compare, go back and tick two runs or more."))
    return list(map(site.archive.run, sorted(entries, key=lambda entry: (entry.variant, entry.created_at))))
