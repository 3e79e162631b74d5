"""Renders pages that are one file each, load nothing, and run no script but ours."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_lamb_eval import i18n
from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.analysis.findings import Fault, faults
from pytest_lamb_eval.analysis.latency import latency
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import advice, agreement, changes, fault_names, languages, wording
from pytest_lamb_eval.reports.history import Trends
from pytest_lamb_eval.reports.html import charts, names
from pytest_lamb_eval.reports.html.cases import AnswerList
from pytest_lamb_eval.reports.html.examples import example
from pytest_lamb_eval.reports.html.render import rendered
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.reports.overview import Overview

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(__file__).with_name("templates")
STATIC = Path(__file__).with_name("static")
STYLES = ("base.css", "charts.css", "report.css", "chat.css", "answers.css", "changes.css")
RUN_SCRIPTS = ("case.js", "browser.js")


def environment(*more_templates: Path) -> "Environment":
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*more_templates, TEMPLATES]),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: wording.visible(value) if type(value) is str else value,
    )
    _install_catalogue(templates)
    templates.filters.update(language_title=names.language_title)
    templates.globals.update(rendered=rendered)
    templates.globals.update(words=wording, agreement=agreement, changes=changes, charts=charts, names=names)
    templates.globals.update(
        by_language=languages,
        verdicts=verdict,
        fault_names=fault_names,
        example=example,
        count=count,
        listing=listing,
        question_text=question_text,
    )
    return templates


def _install_catalogue(templates: "Environment") -> None:
    """A message is our markup, and its values are escaped."""
    from markupsafe import Markup

    def gettext(message: str, /, **values: object) -> Markup:
        return Markup(i18n.catalogue().gettext(message)) % _visible(values)  # noqa: S704

    def ngettext(singular: str, plural: str, number: int, /, **values: object) -> Markup:
        worded = Markup(i18n.catalogue().ngettext(singular, plural, number))  # noqa: S704
        return worded % _visible(values | {"num": i18n.decimal(number)})

    templates.newstyle_gettext = True  # type: ignore[attr-defined]
    templates.policies["ext.i18n.trimmed"] = True
    templates.globals.update(gettext=gettext, ngettext=ngettext, decimal=i18n.decimal, page_language=i18n.page_language)
    templates.globals.update(day=i18n.day, moment=i18n.moment)


def _visible(values: dict[str, object]) -> dict[str, object]:
    return {name: wording.visible(value) if type(value) is str else value for name, value in values.items()}


def standalone(template: str, scripts: Sequence[str], **values: object) -> Iterator[bytes]:
    style = _static(STYLES)
    # In a block, so that the files share their names with each other and with nothing else.
    script = f'"use strict";\n{{\n{_static(scripts)}}}' if scripts else ""
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    pieces = environment().get_template(template).generate(style=style, script=script, policy=policy, **values)
    return map(str.encode, pieces)


def run_html(run: Run, trends: Trends, found: list[Fault] | None = None) -> Iterator[bytes]:
    with i18n.worded_in(run.report_language):
        yield from standalone("run.html", RUN_SCRIPTS, **run_values(run, trends, found))


def run_values(run: Run, trends: Trends, found: list[Fault] | None = None) -> dict[str, object]:
    """What `run_body.html` needs."""
    lookup, found = Lookup(run), faults(run) if found is None else found
    overview = Overview(run, found)
    return {
        "run": run,
        "in_app": False,
        "lookup": lookup,
        "answer_list": AnswerList(run, lookup, found),
        "aspects": overview.aspects(),
        "only_strayed": overview.only_strayed(),
        "mends": advice.mends(run, found),
        "topics": overview.topics(),
        "languages": overview.languages(),
        "latency": latency(run.responses),
        "trends": trends,
    }


def _static(files: Sequence[str]) -> str:
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in files)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
