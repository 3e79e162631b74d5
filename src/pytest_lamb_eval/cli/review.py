"""`lamb-eval review`: list, decide and adjudicate the queue, by arguments or item after item; dispute a verdict."""

import argparse
import getpass
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli.arguments import add_folder_options, open_snapshots
from pytest_lamb_eval.cli.review_text import dispute_table, entry_table, outcome_lines, replies, sheet_lines
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.models.review import Sheet, State
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.review.disputes import Disputes, judged_answer
from pytest_lamb_eval.review.queue import SAMPLE_SHARE
from pytest_lamb_eval.review.signed import reviewer_name

_ACTIONS = {
    "list": ("", "the queue; this is the default"),
    "show": ("ID", "one item, and after your decision all that is known of it"),
    "decide": (
        "[ID LABEL]",
        "answer its question: yes, no, unsure, or pass or fail; with no ID, go through what waits for you",
    ),
    "adjudicate": ("[ID LABEL]", "give the final label; with no ID, go through the disagreements"),
    "dispute": ("CASE [METRIC]", "say that a verdict on this case's answer is wrong; with no METRIC, the answer's own"),
    "disputes": ("", "list the disputes"),
    "withdraw": ("ID", "take a dispute back"),
    "export": ("FILE", "write the reviewed answers as a labelled YAML dataset"),
}
_Record = Callable[[str, str, str, str], Sheet]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "actions:\n" + "\n".join(f"  {f'{n} {takes}':<23}{does}" for n, (takes, does) in _ACTIONS.items())
    parser.add_argument("words", nargs="*", metavar="ACTION", help="see below")
    parser.add_argument("--reviewer", metavar="NAME", help="who you are (default: LAMB_REVIEWER, or your login)")
    parser.add_argument("--note", default="", metavar="TEXT", help="why you gave this label")
    parser.add_argument("--run", metavar="RUN", help="queue this run and keep to it (default: queue the latest)")
    parser.add_argument("--state", type=str.upper, choices=get_args(State), help="list only these items")
    parser.add_argument("--sample", type=float, metavar="SHARE", help=f"drawn at random (default: {SAMPLE_SHARE})")
    parser.add_argument("--seed", type=int, metavar="N", help="the seed of that sample (default: 0)")
    parser.add_argument("--language", metavar="CODE", help="of the disputed case, where it has translations")
    parser.add_argument(
        "--turn", type=int, metavar="N", help="of the disputed answer (default: the one that METRIC fails, or the last)"
    )
    parser.add_argument("--repeat", type=int, default=0, metavar="N", help="of the disputed answer (default: 0)")
    parser.add_argument("--force", action="store_true", help="let export replace a file")
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    action, *given = args.words or ["list"]
    if action not in _ACTIONS:
        raise SetupError(unknown_name("action", action, _ACTIONS))
    takes = _ACTIONS[action][0]
    if len(given) not in (len(takes.split()), len(takes.partition("[")[0].split())):
        raise SetupError(f"usage: lamb-eval review {action} {takes}".strip())
    reviews = Reviews(open_snapshots(args).folder)
    if action == "export":
        _export(reviews, Path(given[0]), force=args.force)
    elif action == "list":
        _list(reviews, args.state, _queue(reviews, args))
    elif action in ("dispute", "disputes", "withdraw"):
        _dispute(action, given, args)
    elif action == "show":
        sheet = reviews.sheet(given[0], _reviewer(args))
        print(*sheet_lines(sheet), *outcome_lines(sheet), sep="\n")
    elif given:
        record = reviews.decide if action == "decide" else reviews.adjudicate
        print(*outcome_lines(record(given[0], _reviewer(args), given[1], args.note)), sep="\n")
    else:
        _go_through(reviews, action, _reviewer(args), _queue(reviews, args))
    return 0


def _reviewer(args: argparse.Namespace) -> str:
    if args.reviewer is not None:
        return reviewer_name(args.reviewer)
    try:
        return reviewer_name(os.environ.get("LAMB_REVIEWER") or getpass.getuser())
    except (KeyError, OSError):
        raise SetupError("say who you are with --reviewer NAME") from None


def _queue(reviews: Reviews, args: argparse.Namespace) -> str | None:
    """Returns the id of the run to keep to."""
    if args.run is None and args.sample is None and args.seed is None:
        reviews.queue_latest()
        return None
    share = SAMPLE_SHARE if args.sample is None else args.sample
    if not 0 <= share <= 1:
        raise SetupError("--sample must be a share from 0 to 1, such as 0.2")
    stored = open_snapshots(args).load_run(args.run or "latest")
    reviews.queue(stored, share, args.seed or 0)
    return stored.run.id if args.run else None


def _list(reviews: Reviews, state: State | None, run_id: str | None) -> None:
    entries = reviews.entries(state=state, run_id=run_id)
    if not entries:
        print(
            f"No item is {state}." if state else "Nothing to review. Items come from the runs in the snapshot folder."
        )
        return
    states = ", ".join(f"{number:,} {name}" for name, number in Counter(entry.state for entry in entries).items())
    print(entry_table(entries), "", f"{count(len(entries), 'item')}: {states}.", sep="\n")
    print(f"Go through them with: lamb-eval review decide --reviewer NAME{f' --run {run_id}' if run_id else ''}")


def _dispute(action: str, given: list[str], args: argparse.Namespace) -> None:
    snapshots = open_snapshots(args)
    disputes = Disputes(snapshots.folder)
    if action == "withdraw":
        print(f"Withdrew dispute {disputes.withdraw(given[0]).id}.")
    elif action == "disputes":
        found = disputes.standing(snapshots.load_run(args.run).run.id if args.run else None)
        print(dispute_table(found) if found else "No verdict is disputed.")
    else:
        case_id, metric = (*given, "")[:2]
        stored = snapshots.load_run(args.run or "latest")
        answer = judged_answer(stored, case_id, args.language, args.turn, args.repeat, metric)
        print(dispute_table([disputes.add(answer, metric, _reviewer(args), args.note)]))
        print("It is kept apart from blind labels. The run and its verdict stay as they are.")


def _export(reviews: Reviews, path: Path, *, force: bool) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise SetupError(f"{path}: the export is YAML, so its name must end in .yaml")
    if path.exists() and not force:
        raise SetupError(f"{path} exists; name another file, or add --force to replace it")
    print(f"Wrote {count(reviews.export(path), 'labelled case')} to {path}.")


def _go_through(reviews: Reviews, action: str, reviewer: str, run_id: str | None) -> None:
    deciding = action == "decide"
    entries = reviews.waiting(reviewer, run_id) if deciding else reviews.entries(reviewer, "DISAGREEMENT", run_id)
    print(f"{count(len(entries), 'item')} for {reviewer} to {action}.")
    saved = 0
    try:
        for number, entry in enumerate(entries, 1):
            sheet = reviews.sheet(entry.id, reviewer)
            print("", f"--- {number} of {len(entries)}", *sheet_lines(sheet), sep="\n")
            if sheet.outcome is None and sheet.may_decide:
                # Also for an adjudicator, whose own blind label opens the others'.
                decided = _ask("Your label", reviews.decide, sheet, reviewer)
                if decided is None:
                    continue
                saved, sheet = saved + 1, decided
            # Hearing the judge after each item would teach a reviewer its habits.
            if deciding or (sheet.may_decide and sheet.outcome is None):
                continue
            print(*outcome_lines(sheet), sep="\n")
            saved += _ask("Final label", reviews.adjudicate, sheet, reviewer) is not None
    except (EOFError, KeyboardInterrupt):
        print()
    print(f"Saved {count(saved, 'decision')}.")


def _ask(prompt: str, record: _Record, sheet: Sheet, reviewer: str) -> Sheet | None:
    """None where the item is skipped. Quitting is the same as the end of the input."""
    while True:
        typed = input(f"{prompt}: {replies(sheet)}, or ? if you cannot tell, then any note; (s)kip, (q)uit > ")
        label, _, note = typed.strip().partition(" ")
        if label.lower() in ("q", "quit"):
            raise EOFError
        if label.lower() in ("s", "skip"):
            return None
        try:
            return record(sheet.id, reviewer, label.rstrip(",:."), note)
        except SetupError as error:
            print(error)
