"""What is still to be made for one course and one dataset, and making it."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.course.author import COVERAGE_CHARACTERS, QUESTIONS_IN_A_COVERAGE_CALL, Author
from pytest_lamb_eval.course.case_file import CaseFile, Outcome, Record
from pytest_lamb_eval.course.drafts import Candidate, repeats
from pytest_lamb_eval.course.editing import OUTDATED
from pytest_lamb_eval.course.material import Course, paragraph_marks
from pytest_lamb_eval.course.prompts import write_prompt
from pytest_lamb_eval.course.tasks import OUTSIDE, Task, batches, plan_tasks
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.inputs.settings.schema import Price
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.language_codes import language_code
from pytest_lamb_eval.models.result import Usage

DEFAULT_CASES = 30
GONE = "its passage is gone from the course"
COVERED = "the course now covers it"
_TOKENS_OF_A_CASE = 200
_TOKENS_OF_A_REVIEW = 40
_CHARACTERS_IN_A_TOKEN = 4
_PASSAGES_READ_FOR_LANGUAGE = 50
_detector = cache(Detector)  # it takes a second to load


class Cost(NamedTuple):
    cases: int
    calls: int
    tokens: int
    usd: float | None

    def __str__(self) -> str:
        cost = "an unknown cost" if self.usd is None else f"${self.usd:,.2f}"
        return f"Expect about {count(self.calls, 'call')}, {self.tokens:,} tokens and {cost}, less what is cached."


@dataclass
class Generated:
    path: Path
    languages: list[str]
    cases: int
    """How many the file now holds. With none, nothing was written."""
    added: list[Case] = field(default_factory=list)
    is_complete: bool = True
    """False after a cap or a fault. The same call again carries on."""
    spent: Usage = field(default_factory=Usage)
    """As the caps count it."""


class Generation:
    def __init__(
        self, course: Course, file: CaseFile, languages: list[str], cases: int | None, say: Callable[[str], object]
    ) -> None:
        self._course, self._file, self._say = course, file, say
        self.detector = _detector()
        record = file.record
        self.languages = self._languages(languages)
        self._asked = cases or record.asked or DEFAULT_CASES
        self._changed = course.paragraphs - set(record.paragraphs)
        self._tasks = self._plan()
        self._wanted = sum(not task.is_spare for task in self._tasks)
        self._present = [case for case in file.cases if case.id in record.messages]
        self._originals = list({case.id: case for case in reversed(self._present)}.values())[::-1]
        self._to_recheck = [case for case in self._originals if case.metadata.should_abstain and self._changed]
        self._outdated: dict[str, str | None] = {}
        for case in self._originals if course.is_whole else ():
            if case.reference_context:
                self._outdated[case.id] = None if all(map(course.holds, case.reference_context)) else GONE
        self._has_lost_checks = False
        self._sources = dict.fromkeys(passage.source for passage in course.passages)

    @property
    def needs_model(self) -> bool:
        return bool(self._tasks or self._to_recheck or any(map(self._untranslated, self.languages)))

    def forecast(self, price: Price | None) -> Cost:
        prompts = [write_prompt(batch, self.languages[0]) for batch in batches(self._tasks)]
        written = sum(len(message["content"]) for prompt in prompts for message in prompt) / _CHARACTERS_IN_A_TOKEN
        outside = sum(task.kind in OUTSIDE for task in self._tasks) + len(self._to_recheck)
        searches = math.ceil(outside / QUESTIONS_IN_A_COVERAGE_CALL)
        searched = min(COVERAGE_CHARACTERS, sum(len(passage.text) for passage in self._course.passages))
        to_translate = [
            len(self._untranslated(code)) + self._wanted * bool(at) for at, code in enumerate(self.languages)
        ]
        calls = 2 * len(prompts) + searches + sum(len(batches(range(number))) for number in to_translate)
        cases = (len(self._tasks) + sum(to_translate)) * _TOKENS_OF_A_CASE
        prompt_tokens = 2 * written + cases + searches * searched / _CHARACTERS_IN_A_TOKEN
        completion_tokens = cases + len(self._tasks) * _TOKENS_OF_A_REVIEW
        usd = price.usd(prompt_tokens, completion_tokens) if price else None
        progress.tell("forecast", calls=calls, usd=usd)
        return Cost(self._wanted + sum(to_translate), calls, int(round(prompt_tokens + completion_tokens, -2)), usd)

    async def make(self, author: Author) -> list[Case]:
        first = self.languages[0]
        drafts = await asyncio.gather(*(author.write(batch, first, self._originals) for batch in batches(self._tasks)))
        outside = [one for one in chain(*drafts) if one.kind in OUTSIDE]
        read, uncovered = await asyncio.gather(
            self._review(author, drafts),
            self._check_coverage(author, outside),
        )
        passed = [one for one in chain(*drafts) if one in read or one in uncovered]
        new = [one.as_case(first) for one in self._chosen(passed, author.dropped)]
        translations = await asyncio.gather(
            *(
                author.translate(self._untranslated(code) + (new if code != first else []), code)
                for code in self.languages
            )
        )
        return [*new, *chain(*translations)]

    def finish(self, new: list[Case], model: str = "", author: Author | None = None) -> Generated:
        file = self._file
        marks = {case.id: (case.metadata.model_extra or {}).get(OUTDATED) for case in self._originals}
        news = {name: reason for name, reason in self._outdated.items() if reason != marks[name]}
        if not (new or file.path.exists()):
            self._say("No case is left, so nothing was written.")
            return Generated(file.path, self.languages, 0)
        if new or news:
            file.write(new, news, model)
        record, course = self._record(new, author.lost_tasks if author else 0), self._course
        tested = course.sources_of({quote for case in (*file.cases, *new) for quote in case.reference_context or ()})
        record.last = Outcome(
            model=model or (file.record.last.model if file.record.last else ""),
            documents=course.documents,
            added=len(new),
            is_short=len(record.messages) + record.owed < record.asked,
            dropped=author.dropped if author else {},
            failed_calls=len(author.faults) if author else 0,
            unread=course.unread,
            gaps=course.gaps,
            untested=[source for source in self._sources if source not in tested],
        )
        file.write_record(record)
        self._tell(new, record.last.untested)
        return Generated(file.path, self.languages, len(file.cases) + len(new), new)

    def _languages(self, asked: list[str]) -> list[str]:
        """Cases are written in the first, which is the course's where that is among them."""
        passages = self._course.passages
        sizes: Counter[str] = Counter()
        for passage in passages[:: math.ceil(len(passages) / _PASSAGES_READ_FOR_LANGUAGE) or 1]:
            if odds := self.detector.odds(passage.text):
                sizes[min(odds, key=odds.__getitem__)] += len(passage.text)
        own = [code for code, _ in sizes.most_common(1)]
        try:
            codes = list(dict.fromkeys(map(language_code, asked))) or self._file.record.languages or own
        except ValueError as error:
            raise SetupError(f"--language: {error}") from None
        if not codes:
            raise SetupError("the course's language cannot be told from its text; name it with --language")
        return sorted(codes, key=lambda code: code not in own)

    def _plan(self) -> list[Task]:
        """Changed text gets its share of the cases. More cases than before go first to text that has none."""
        course, record = self._course, self._file.record
        tasks = []
        if record.paragraphs and self._changed:
            share = math.ceil(self._asked * len(self._changed) / len(course.paragraphs))
            tasks = plan_tasks(course.excerpts(self._changed), share)
        if (more := max(0, self._asked - record.asked) + record.owed) > 0:
            unused = course.excerpts(course.paragraphs - set(record.used))
            tasks += plan_tasks(unused if len(unused) >= more else course.excerpts(), more, record.asked)
        # Text that we could not read may well answer such a question.
        return [t._replace(kind="question") if t.kind == "not_covered" and not course.is_whole else t for t in tasks]

    def _untranslated(self, language: str) -> list[Case]:
        written = self._file.record.messages
        return [
            c for c in self._originals if language not in written[c.id] and c.input and not self._outdated.get(c.id)
        ]

    async def _review(self, author: Author, drafts: Sequence[list[Candidate]]) -> list[Candidate]:
        inside = ([one for one in batch if one.kind not in OUTSIDE] for batch in drafts)
        return list(chain(*await asyncio.gather(*map(author.review, inside))))

    async def _check_coverage(self, author: Author, outside: list[Candidate]) -> list[Candidate]:
        """The new cases that the course does not cover. Earlier ones that it has come to cover are marked."""
        earlier = [(case.input, [str((case.metadata.model_extra or {}).get("topic", ""))]) for case in self._to_recheck]
        verdicts = await author.coverage([*((one.wording.message, one.keywords) for one in outside), *earlier])
        for case, verdict in zip(self._to_recheck, verdicts[len(outside) :], strict=True):
            self._has_lost_checks |= verdict is None
            if verdict:
                self._outdated[case.id] = COVERED if verdict == "covered" else None
        return author.kept(outside, verdicts[: len(outside)])

    def _chosen(self, passed: list[Candidate], dropped: Counter[str]) -> list[Candidate]:
        """Without duplicates, and with only as many spares as are needed."""
        # One that was deleted must not come back. One whose passage is gone may be asked anew.
        written = self._file.record.messages
        seen = [text for name, texts in written.items() if not self._outdated.get(name) for text in texts.values()]
        seen += [case.input for case in self._file.cases if not self._outdated.get(case.id)]
        chosen: list[Candidate] = []
        for one in sorted(passed, key=lambda one: one.task.is_spare):
            if repeats(one.wording.message, seen) or one.as_case(self.languages[0]).id in written:
                dropped["duplicate"] += 1
            elif len(chosen) < self._wanted:
                chosen.append(one)
                seen.append(one.wording.message)
        return sorted(chosen, key=passed.index)

    def _record(self, new: list[Case], lost_tasks: int) -> Record:
        before = self._file.record
        messages = {name: dict(texts) for name, texts in before.messages.items()}
        for case in new:
            messages.setdefault(case.id, {})[case.metadata.language] = case.input
        quotes = {quote for case in new for quote in case.reference_context or ()}
        excerpts = {excerpt for task in self._tasks for excerpt in task.excerpts}
        used = paragraph_marks(chain(*(e.passages for e in excerpts if any(map(e.find, quotes)))))
        owed = min(lost_tasks, self._wanted - (len(messages) - len(before.messages)))
        # After a fault, changed text stays changed, so that it is tried again.
        is_pending = bool(before.paragraphs and self._changed and (owed or self._has_lost_checks))
        now = set() if is_pending else self._course.paragraphs
        return Record(
            asked=max(self._asked, before.asked),
            owed=0 if is_pending else owed,
            languages=self.languages,
            paragraphs=sorted(now if self._course.is_whole and not is_pending else now | set(before.paragraphs)),
            used=sorted(used | set(before.used)),
            messages=messages,
        )

    def _tell(self, new: list[Case], untested: list[str]) -> None:
        path, say = self._file.path, self._say
        kinds = Counter(str((case.metadata.model_extra or {})["kind"]) for case in new if case.metadata.model_extra)
        if new:
            mix = ", ".join(f"{number} {kind.replace('_', ' ')}" for kind, number in kinds.most_common())
            say(f"Wrote {count(len(new), 'model-written case')} to {path}: {mix}.")
        else:
            say(f"No new case for {path}." if self._tasks else f"{path} needs no new case.")
        for reason in (GONE, COVERED):
            if names := [name for name, found in self._outdated.items() if found == reason]:
                say(f"Marked `{OUTDATED}`, as {reason}: {listing(names, 10)}. Edit or delete each.")
        cases = [*self._file.cases, *new]
        if len(ids := {case.id for case in cases}) < self._asked and not self._file.record.asked:
            say(f"That is {len(ids)} of the {self._asked} asked for: the course is short, or too many were dropped.")
        if untested:
            places = listing((f'"{source}"' for source in untested), 10)
            say(f"No case rests on {len(untested)} of the course's {len(self._sources)} sections and pages: {places}.")
