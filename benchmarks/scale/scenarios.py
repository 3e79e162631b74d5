"""What is timed. A scenario's steps run in order in one folder, so a later one finds what an earlier one stored."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.scale import inputs
from benchmarks.speed.ours import PYTEST_COMMAND

_LAMB_EVAL = str(Path(sys.executable).with_name("lamb-eval"))
_FORMATS = ("html", "text", "extended", "markdown", "csv", "jsonl", "eval-report", "json")


@dataclass(frozen=True)
class Step:
    line: str
    """As typed, after `lamb-eval` or with `pytest` first."""
    shows: str
    """A pattern in the output that proves that the work was done. `{size}` is the size."""
    timed: bool = True
    then: Callable[[Path, int], None] | None = None

    @property
    def command(self):
        words = self.line.split()
        return [*PYTEST_COMMAND, *words[1:]] if words[0] == "pytest" else [_LAMB_EVAL, *words]

    @property
    def name(self):
        return self.line if self.line.startswith("pytest") else f"lamb-eval {self.line}"


@dataclass(frozen=True)
class Scenario:
    unit: str
    sizes: tuple[int, ...]
    write: Callable[[Path, int], None]
    steps: list[Step]


_PYTEST = "pytest --lamb-dataset=cases.jsonl"
_GATE = "--lamb-min-pass-rate=0.1"
_RUN = "run -d cases.jsonl"
_REPORTED = "Reports: "
_COLLECTED = "collected {size} items(.|\n)*" + _REPORTED
_READ = "{size} cases"
_VERIFIED = "^Verified"


def _report(name):
    return Step(f"report -f {name}", "coin_0|kind")


SCENARIOS = {
    "start": Scenario(
        "cases",
        (10,),
        inputs.labelled,
        [
            Step("--help", "usage"),
            Step("--version", "lamb-eval"),
            Step("init starter", "lamb-eval.yaml"),
            Step("metrics", "coin_0"),
            Step("validate cases.jsonl", _READ),
            Step("import cases.jsonl", _READ),
            Step("snapshot capture -d cases.jsonl --target=echo", "v0001"),
            Step(_RUN, _COLLECTED),
            Step(_PYTEST, _COLLECTED),
            Step("snapshot list", "v0002"),
            Step("report", "coin_0"),
            Step("compare v1 v2", "coin_0"),
            Step("verify latest", _VERIFIED),
            Step("review", "PENDING"),
            Step("calibrate -d cases.jsonl", "coin_0"),
            Step("assistant --help", "usage"),
            Step("serve --help", "usage"),
        ],
    ),
    "table": Scenario(
        "rows",
        (100, 10_000, 100_000),
        inputs.table,
        [
            Step("validate cases.csv", _READ),
            Step("import cases.csv", _READ),
            Step("pytest --lamb-dataset=cases.csv --collect-only -qq", "cases.csv: {size}"),
        ],
    ),
    "readers": Scenario(
        "cases",
        (100, 2_000, 20_000),
        inputs.other_formats,
        [Step(f"validate cases.{ending}", _READ) for ending in ("yaml", "json", "jsonl", "xlsx")],
    ),
    "results": Scenario(
        "results",
        (100, 5_000, 50_000),
        inputs.results,
        [
            Step(f"{_PYTEST} --lamb-save-responses", _COLLECTED),
            Step(f"pytest --lamb-snapshot=v1 {_GATE} --junitxml=junit.xml", _COLLECTED),
            *map(_report, _FORMATS),
            Step("compare v1 v2", "coin_0"),
            Step("verify latest", _VERIFIED),
            Step("review", "PENDING"),
            Step(f"{_PYTEST} --lf", "rerun previous \\d+ failures(.|\n)*" + _REPORTED),
            Step(f"{_PYTEST} -n 2", "{size} items(.|\n)*" + _REPORTED),
        ],
    ),
    "history": Scenario(
        "runs",
        (2, 100, 1_000),
        inputs.small_project,
        [
            Step(f"{_PYTEST} {_GATE}", _REPORTED, timed=False, then=inputs.repeat_history),
            Step(f"{_PYTEST} {_GATE}", _REPORTED, timed=False),
            Step("snapshot list", "v0*{size} "),
            Step(_RUN, _REPORTED),
            Step(f"{_RUN} --baseline=latest --no-regression", "(?i)baseline(.|\n)*" + _REPORTED),
            _report("html"),
        ],
    ),
    "conversations": Scenario(
        "turns in each of 10 judged conversations",
        (2, 10, 100),
        inputs.conversations,
        [Step(_RUN, _REPORTED), _report("html"), _report("extended"), Step("review", "PENDING")],
    ),
    "answers": Scenario(
        "characters in each of 20 judged answers",
        (1_000, 10_000, 100_000),
        inputs.long_answers,
        [Step(_RUN, _REPORTED), _report("html"), _report("extended")],
    ),
    "memory": Scenario("answers of 20 kB", (10, 500, 5_000), inputs.many_answers, [Step(_RUN, _COLLECTED)]),
}
