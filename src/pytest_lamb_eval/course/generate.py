"""From a course to a dataset. `generate` is the way in.

A `generation` finds what is to be made. `tasks` spreads kinds of cases over the `material`.
The `author` has the model write them and read them again, and `drafts` holds the checks in between.
`case_file` adds them to the dataset.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from tqdm import tqdm

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.bundled import SAMPLE_COURSE
from pytest_lamb_eval.course.assistant_cases import COURSE_CASES, refuse_other_course
from pytest_lamb_eval.course.author import Author
from pytest_lamb_eval.course.case_file import CaseFile
from pytest_lamb_eval.course.generation import Cost, Generated, Generation
from pytest_lamb_eval.course.material import Course, course_in_documents, course_in_lamb
from pytest_lamb_eval.course.prompts import language_name
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import for_translation
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.result import Usage
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.store.journal import Entry, Journal, is_running, read_journal, tally_usage, total_usage

_REPLY_TOKENS = 4096


async def generate(
    settings: Settings,
    environment: Environment,
    path: Path,
    cases: int | None = None,
    say: Callable[[str], object] = print,
    confirm: Callable[[], None] | None = None,
) -> Generated:
    """Write cases to `path`, or bring it up to date. Raises `SetupError`.

    The course is the settings' `documents`, or else their assistant's knowledge bases. Their `language` lists the
    languages. `cases` counts for each language; without it, the number is that of the last time.
    `confirm` is called after the forecast, and may raise before anything is paid for.
    """
    file = CaseFile(path)
    course = await read_course(settings, environment)
    if path.name == COURSE_CASES:  # every course's default
        refuse_other_course(file, course, "name another file with -o")
    say(f"Read {count(len(course.passages), 'passage')} in {count(len({p.file for p in course.passages}), 'file')}.")
    for note in course.notes:
        say(note)
    generation = Generation(course, file, settings.evaluation.language, cases, say)
    if not generation.needs_model:
        return generation.finish([])
    async with _model(settings, environment, path) as (gateway, broker, entries):
        say(f"{gateway.identity.name} writes in {listing(map(language_name, generation.languages), 9)}.")
        cost = generation.forecast(gateway.price)
        say(str(cost))
        if confirm:
            confirm()
        writing = progress.step(for_translation("Writing questions on the course"), cost.calls)
        with writing, tqdm(total=cost.calls, unit="call", leave=False, disable=None) as bar:
            author = Author(gateway, course, generation.detector, bar.update)
            new = await broker.drained_on_interrupt(generation.make(author), bar.write)
    say(_usage_line(total_usage(tally_usage(entries))))
    spent = Usage(judge_calls=broker.budget.calls, cost_usd=broker.budget.spent)
    if broker.stopped:
        say(f"Stopped: {broker.stopped.reason}. Nothing was written. To carry on, run this again with --resume.")
        return Generated(path, generation.languages, len(file.cases), is_complete=False, spent=spent)
    if author.dropped:
        say(f"Dropped: {', '.join(f'{number} {reason}' for reason, number in sorted(author.dropped.items()))}.")
    if author.faults:
        say(f"{count(len(author.faults), 'call')} failed; run this again for their cases. One: {author.faults[0]}")
    generated = generation.finish(new, gateway.identity.name, author)
    generated.spent, generated.is_complete = spent, not author.faults
    return generated


async def foresee(
    settings: Settings, environment: Environment, path: Path, cases: int | None = None
) -> tuple[Course, list[str], str, Cost]:
    """What `generate` would read, its languages, the model and the cost. Nothing is paid for."""
    course = await read_course(settings, environment)
    generation = Generation(course, CaseFile(path), settings.evaluation.language, cases, lambda _: None)
    if not generation.needs_model:
        return course, generation.languages, "", Cost(0, 0, 0, 0)
    async with _model(settings, environment, path) as (gateway, _, _):
        return course, generation.languages, gateway.identity.name, generation.forecast(gateway.price)


async def read_course(settings: Settings, environment: Environment) -> Course:
    documents = settings.evaluation.documents
    if documents == Path.cwd() / "sample" and not documents.exists():
        documents = SAMPLE_COURSE
    return course_in_documents(documents) if documents else await course_in_lamb(settings, environment)


@asynccontextmanager
async def _model(
    settings: Settings, environment: Environment, path: Path
) -> AsyncIterator[tuple[Gateway, Broker, list[Entry]]]:
    """The judge, behind a run's gateway, broker and journal. The list gets the journal's new entries."""
    room = {"judge_max_tokens": max(_REPLY_TOKENS, settings.evaluation.judge_max_tokens)}
    settings = settings.model_copy(update={"evaluation": settings.evaluation.model_copy(update=room)})
    if (judge := make_judge(settings, environment)) is None:
        raise SetupError("generating cases needs a model; choose one with --judges local or --judges api")
    # Apart from the journals of runs, which `--lamb-resume` chooses among.
    journal = Journal(settings.output.snapshot_dir / ".generate", digest(path.name)[:8], {})
    entries: list[Entry] = []

    def record(kind: str, data: Entry) -> None:
        entries.append({"kind": kind, **data})
        journal.write(kind, data)

    broker = Broker(settings.evaluation, record)
    if journal.path.exists():
        if is_running(journal.path):
            raise SetupError(f"a {path.name} is being generated by another process")
        if settings.output.resume:
            paid = read_journal(journal.path, strict=False)
            broker.known = {entry["key"]: entry["value"] for entry in paid if entry.get("kind") == "verdict"}
    gateway = Gateway(judge, BrokerClient(broker, environment), settings, environment)
    is_finished = False
    try:
        if broker.cache:
            broker.cache.check()
        await gateway.connect()
        yield gateway, broker, entries
        if broker.stopped and broker.stopped.setup_fault:
            raise SetupError(broker.stopped.reason)
        is_finished = not broker.stopped
    finally:
        await gateway.close()
        journal.release(keep=not is_finished)
        broker.close()


def _usage_line(usage: Usage) -> str:
    cost = "" if usage.cost_usd is None else f", ${usage.cost_usd:,.2f}"
    tokens = usage.prompt_tokens + usage.completion_tokens
    return (
        f"Used {count(usage.judge_calls, 'call')} and {tokens:,} tokens{cost}; {usage.cache_hits} came from the cache."
    )
