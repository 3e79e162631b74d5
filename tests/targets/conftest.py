import sys
from types import SimpleNamespace

import pytest

from pytest_lamb_eval.cli import main
from tests.support.cases import retry_at_once

QUESTION = "How do I add fractions?"


@pytest.fixture
def ask(project, monkeypatch):
    """Runs the plugin on cases, each a question or a dict, and gives the exit code, the output and the responses."""
    retry_at_once(monkeypatch)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*options, cases=(QUESTION,), **fields):
        cases = [{"input": case} if isinstance(case, str) else case for case in cases]
        cases = [{"id": f"c{number}", "rules": {"max_words": 999}, **case} for number, case in enumerate(cases)]
        latest = project.path / "reports" / "latest.json"
        latest.unlink(missing_ok=True)
        quick = ("--lamb-judges=none", "--lamb-scopes=rules", "--lamb-output-formats=json")
        result = project.run(project.dataset(cases, **fields), *quick, *options)
        report = project.report() if latest.exists() else {}
        responses = [_Response(response) for response in report.get("responses", [])]
        output = " ".join(" ".join([*result.outlines, *result.errlines]).split())
        first = responses[0] if responses else None
        return SimpleNamespace(code=result.ret, output=output, report=report, responses=responses, first=first)

    return run


class _Response(dict):
    __getattr__ = dict.get


@pytest.fixture
def cli(project, capsys):
    """`lamb-eval` in this process."""

    def run(*words):
        capsys.readouterr()
        code = main(words)
        return SimpleNamespace(code=code, output="".join(capsys.readouterr()))

    return run
