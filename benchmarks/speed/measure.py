"""Runs contenders side by side, and refuses a run that did not grade everything."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.speed import judge

SLOW_SECONDS = 30
_METER = Path(__file__).with_name("meter.py")
# No key, server or proxy of the user's reaches a contender.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "XDG_CACHE_HOME", "HF_HOME")


class NotGradedError(Exception):
    """A run whose time means nothing, as it did not do all the work."""


@dataclass(frozen=True)
class Work:
    cases: int
    metrics: int | None
    """Scores due for each case. None where that differs from case to case, and any number will do."""
    calls: int = 0
    """The fewest judge calls in which it can be done."""


@dataclass(frozen=True)
class Contender:
    name: str
    command: list[str]
    work: Work
    scored: Callable[[Path], list[tuple[str, str]]]
    """Reads the case and metric of each score from what the run left in its folder."""
    files: dict[str, str] = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)
    """`{judge}` in a value stands for the judge's address."""
    peer: str | None = None
    latency: float = 0
    folder: str | None = None
    """Names a folder that is kept from run to run. Otherwise each run starts in an empty one."""
    once: bool = False


@dataclass(frozen=True)
class Effort:
    runs: int
    slow_runs: int
    limit: float
    """Seconds after which a peer is stopped."""


def check_graded(work, scored, calls):
    cases, scores = len({case for case, _ in scored}), len(set(scored))
    if cases != work.cases:
        raise NotGradedError(f"it scored {cases} of {work.cases} cases")
    if work.metrics and scores != work.cases * work.metrics:
        raise NotGradedError(f"it gave {scores} of {work.cases * work.metrics} scores")
    if calls < work.calls:
        raise NotGradedError(f"it called the judge {calls} times, and the work takes {work.calls}")


def check_turns(answers, cases, turns):
    """Takes the number of the tutor's answers in each conversation."""
    if (whole := list(answers).count(turns)) != cases:
        raise NotGradedError(f"{whole} of {cases} conversations had {turns} turns")


def run_once(contender, folder, address, limit):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in contender.files.items():
        (folder / name).write_text(text, encoding="utf-8")
    env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    env |= {name: value.replace("{judge}", address) for name, value in contender.env.items()}
    command = [sys.executable, "-P", _METER, "cost.json", str(limit if contender.peer else "inf"), *contender.command]
    judge.take_counts(address)
    with (folder / "output.txt").open("wb") as log:
        subprocess.run(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True)
    run = json.loads((folder / "cost.json").read_text(encoding="utf-8")) | judge.take_counts(address)
    if run["stopped"]:
        return run
    try:
        if run["exit_code"] not in (0, 1):  # 1 is a low score
            raise NotGradedError(f"it exited with {run['exit_code']}")
        check_graded(contender.work, contender.scored(folder), run["calls"])
    except (NotGradedError, FileNotFoundError) as error:
        output = (folder / "output.txt").read_text(encoding="utf-8", errors="replace")
        print(f"{contender.name} did not grade everything. Its output ends:\n{output[-2000:]}", file=sys.stderr)
        run["fault"] = str(error) if isinstance(error, NotGradedError) else f"it wrote no {Path(error.filename).name}"
    return run


def side_by_side(contenders, effort, scratch):
    """Each contender's runs, by name. They take turns, so that a busy minute weighs on all alike."""
    runs = {contender.name: [] for contender in contenders}
    with ExitStack() as stack:
        judges = {latency: stack.enter_context(judge.running(latency)) for latency in {c.latency for c in contenders}}
        for turn in range(max(effort.runs, effort.slow_runs)):
            for number, contender in enumerate(contenders):
                earlier = runs[contender.name]
                if not earlier or _runs_again(contender, earlier, effort):
                    folder = scratch / (contender.folder or f"{number}-{turn}")
                    earlier.append(run_once(contender, folder, judges[contender.latency], effort.limit))
                    print(f"  {contender.name}: {earlier[-1]['wall']:.2f} s", file=sys.stderr)
    return runs


def _runs_again(contender, earlier, effort):
    if contender.once or earlier[-1]["stopped"] or "fault" in earlier[-1]:
        return False
    return len(earlier) < (effort.slow_runs if earlier[0]["wall"] > SLOW_SECONDS else effort.runs)
