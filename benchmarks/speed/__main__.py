"""Times pytest-lamb-eval beside its peers, and prints Markdown. Run from a checkout: python -m benchmarks.speed

It runs on Linux and macOS. Peers are installed on first use, which takes uv and, for promptfoo's Node, micromamba.
Run the demo once beforehand, so that its model is downloaded.
"""

import argparse
import json
import os
import platform
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

import psutil
from platformdirs import user_cache_path

from benchmarks.speed.measure import SLOW_SECONDS, Effort, side_by_side
from benchmarks.speed.peers import NAMES, Peers
from benchmarks.speed.rows import ROWS
from benchmarks.speed.tables import markdown

_FORMAT = "lamb-eval-speed/1"


def _list_of(known):
    def parse(text):
        names = () if text == "none" else tuple(text.split(","))
        if unknown := [name for name in names if name not in known]:
            raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(known)}, or none")
        return names

    return parse


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--only", type=_list_of(ROWS), default=tuple(ROWS), help=f"rows: {', '.join(ROWS)}; none only prints --out")
    add("--peers", type=_list_of(NAMES), default=NAMES, help=f"{', '.join(NAMES)}, or none")
    add("--runs", type=int, default=3, help="runs of each contender (default: 3)")
    add("--slow-runs", type=int, default=1, help=f"runs of one that takes over {SLOW_SECONDS} s (default: 1)")
    add("--limit", type=float, default=900, help="seconds after which a peer is stopped, and shown so (default: 900)")
    add("--scale", type=float, default=1, help="a share of the full number of cases (default: 1)")
    add("--out", type=Path, help="a JSON file that gathers the rows; a row measured again replaces the old one")
    add("--resume", action="store_true", help="leave out the rows that --out already holds at this scale")
    add("--peers-dir", type=Path, default=user_cache_path("lamb-eval-speed"), help="where the peers are installed")
    arguments = parser.parse_args(argv)
    if min(arguments.runs, arguments.slow_runs, arguments.limit, arguments.scale) <= 0:
        parser.error("--runs, --slow-runs, --limit and --scale must be above 0")
    return arguments


def _machine():
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    cpu = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())
    memory = psutil.virtual_memory().total / 2**30
    return f"{cpu}, {os.cpu_count()} cores, {memory:.0f} GB, {platform.system()}, Python {platform.python_version()}"


def _measure(contenders, effort):
    with tempfile.TemporaryDirectory(prefix="lamb-eval-speed-") as scratch:
        return side_by_side(contenders, effort, Path(scratch))


def _measure_row(name, arguments):
    peers = Peers(arguments.peers_dir.resolve(), arguments.peers)
    row = ROWS[name](arguments.scale, peers)
    used = [peer for peer in NAMES if any(contender.peer == peer for contender in row.contenders)]
    if new := [peer for peer in used if peers.install(peer)]:
        print("Warming up: a first run compiles and sets up what later ones find ready", file=sys.stderr)
        _measure([c for c in ROWS[name](0, peers).contenders if c.peer in new], Effort(1, 1, arguments.limit))
    print(row.title, file=sys.stderr)
    start, load = time.monotonic(), os.getloadavg()[0]
    runs = _measure(row.contenders, Effort(arguments.runs * row.runs_factor, arguments.slow_runs, arguments.limit))
    return {
        "title": row.title,
        "scale": arguments.scale,
        "runs": runs,
        "machine": _machine(),
        "versions": {own: version(own) for own in ("pytest-lamb-eval", "pytest")} | {p: peers.version(p) for p in used},
        "load": load,
        "seconds": time.monotonic() - start,
    }


def _stored_rows(path):
    if not path or not path.exists():
        return {}
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
    except ValueError:
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != _FORMAT:
        raise SystemExit(f"{path} does not hold results in the format {_FORMAT}. Give --out another file.")
    return stored["rows"]


def main(argv=None):
    """Exits 1 if a contender did not grade everything."""
    arguments = _arguments(argv)
    results = _stored_rows(arguments.out)
    for name in arguments.only:
        if arguments.resume and results.get(name, {}).get("scale") == arguments.scale:
            continue
        results[name] = _measure_row(name, arguments)
        if arguments.out:
            arguments.out.parent.mkdir(parents=True, exist_ok=True)
            arguments.out.write_text(json.dumps({"format": _FORMAT, "rows": results}, indent=1), encoding="utf-8")
    print(markdown(results))
    return int(any("fault" in run for row in results.values() for runs in row["runs"].values() for run in runs))


if __name__ == "__main__":
    sys.exit(main())
