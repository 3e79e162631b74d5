from types import SimpleNamespace

import pytest

from pytest_lamb_eval.cli import main


@pytest.fixture
def cli(project, capsys):
    """`lamb-eval` in this process."""

    def run(*words):
        capsys.readouterr()
        code = main(words)
        return SimpleNamespace(code=code, output="".join(capsys.readouterr()))

    return run
