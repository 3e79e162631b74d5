"""The results as Markdown."""

from statistics import median

from benchmarks.speed.judge import CONCURRENCY
from benchmarks.speed.rows import ROWS

_METHOD = f"""\
Figures are medians for the whole process, children included. The judge has a process of its own on the same machine,
serves {CONCURRENCY} calls at once and passes every answer. Prompt tokens are the messages' characters / 4.
Our runs write their reports and snapshot, and trust the judge without an exam.
Peers only keep their scores, but for promptfoo's JSON file and Inspect's log. "Tuned" is a
concurrency of {CONCURRENCY}, or `-n 4` in DeepEval's pytest mode. Tuned DeepEval is also given an aiohttp client that
we wrote, as its own builds a new one for every call; one line shows it without.
All other peers use the client that they ship."""
_FIGURES = ("wall", "cpu", "memory", "calls", "tokens", "judge_cpu")
_COLUMNS = ["", "Wall s", "Range", "CPU s", "Peak MB", "Calls", "Prompt tokens", "Judge's CPU s", "Runs"]


def markdown(results):
    parts, machine = [_METHOD], None
    for name in [name for name in ROWS if name in results]:
        row = results[name]
        if row["machine"] != machine:
            machine = row["machine"]
            parts.append(f"Measured on {machine}.")
        parts.append(f"### {row['title']}")
        if row["scale"] != 1:
            parts.append(f"**At scale {row['scale']} of the full size.**")
        parts.append(_table(_COLUMNS, [_line(contender, runs) for contender, runs in row["runs"].items()]))
        versions = ", ".join(f"{package} {version}" for package, version in row["versions"].items())
        parts.append(f"{versions}. Measuring took {row['seconds']:.0f} s, from a load average of {row['load']:.1f}.")
    return "\n\n".join(parts)


def _line(name, runs):
    if fault := next((run["fault"] for run in runs if "fault" in run), None):
        return [f"{name}: **not counted**, as {fault}", *[""] * (len(_COLUMNS) - 1)]
    figures = {figure: median(run[figure] for run in runs) for figure in _FIGURES}
    walls = [run["wall"] for run in runs]
    over = "over " if any(run["stopped"] for run in runs) else ""
    return [
        f"{name} (stopped unfinished)" if over else name,
        f"{over}{figures['wall']:.2f}",
        f"{min(walls):.2f} to {max(walls):.2f}" if len(runs) > 1 else "",
        "" if over else f"{figures['cpu']:.2f}",
        *(f"{over}{figures[figure]:,.0f}" for figure in ("memory", "calls", "tokens")),
        f"{figures['judge_cpu']:.2f}",
        str(len(runs)),
    ]


def _table(header, lines):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *lines])
