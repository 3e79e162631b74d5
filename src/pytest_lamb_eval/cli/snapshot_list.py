"""`lamb-eval snapshot list`: the stored answers and runs."""

import argparse

from pytest_lamb_eval.cli.arguments import add_folder_options, open_snapshots
from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry

_KINDS = {"responses": RESPONSES, "results": RESULTS, RESPONSES: RESPONSES, RESULTS: RESULTS}
_TITLES = {RESPONSES: "Response snapshots", RESULTS: "Result snapshots"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--type", choices=[*_KINDS, "all"], default="all", help="only this kind of snapshot")
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    snapshots = open_snapshots(args)
    kinds = [_KINDS[args.type]] if args.type in _KINDS else list(_TITLES)
    tables = []
    for kind in kinds:
        rows = [_row(entry) for entry in snapshots.entries(kind)]
        tables.append(f"{_TITLES[kind]} in {snapshots.folder / kind}:\n{_table(rows) if rows else 'none'}")
    print("\n\n".join(tables))
    return 0


def _row(entry: Entry) -> dict[str, str]:
    row = {"version": entry.version, "date": f"{entry.created_at.astimezone():%Y-%m-%d %H:%M}"}
    if entry.kind == RESULTS:
        row |= {"run": entry.run_id or "", "verdict": entry.verdict or "", "judge": entry.judge or ""}
    description = " ".join((entry.description or entry.suite or "").split())
    row |= {"target": entry.target, "cases": f"{entry.cases:,}", "description": description}
    return row | {"remark": entry.remark()} if entry.kind == RESULTS else row


def _table(rows: list[dict[str, str]]) -> str:
    return columns([[name.upper() for name in rows[0]], *(list(row.values()) for row in rows)])
