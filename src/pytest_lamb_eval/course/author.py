"""The calls that make cases. Those of one stage are all sent at once."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeVar

from pydantic import BaseModel

from pytest_lamb_eval.course import prompts
from pytest_lamb_eval.course.drafts import Candidate, Dropped, candidate, translated, wording_of
from pytest_lamb_eval.course.material import Course, Excerpt, Search
from pytest_lamb_eval.course.tasks import Task, batches
from pytest_lamb_eval.errors import MeasurementError, RunStopped
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.judge import Messages
from pytest_lamb_eval.models.case import Case

Reply = TypeVar("Reply", bound=BaseModel)

COVERAGE_CHARACTERS = 12_000
"""Of the course, in one call. A local model's context must hold them."""
QUESTIONS_IN_A_COVERAGE_CALL = 3
_REASONS = {"needs_passage": "meaningless without the passage", "covered": "covered by the course after all"}


class Author:
    """A method gives None, or leaves a case out, where the model gave no usable reply. `faults` then says why."""

    def __init__(self, gateway: Gateway, course: Course, detector: Detector, on_call: Callable[[], object]) -> None:
        self.dropped: Counter[str] = Counter()
        self.faults: list[str] = []
        self.lost_tasks = 0
        """Those that a fault left without a checked case."""
        self._gateway = gateway
        self._search = Search(course.excerpts())
        self._detector = detector
        self._on_call = on_call

    async def write(self, tasks: Sequence[Task], language: str, present: Sequence[Case]) -> list[Candidate]:
        excerpts = {excerpt for task in tasks for excerpt in task.excerpts}
        avoid = [c.input for c in present if any(e.find(q) for q in c.reference_context or () for e in excerpts)]
        reply = await self._ask("write", prompts.write_prompt(tasks, language, avoid), prompts.Drafts)
        if reply is None:
            self.lost_tasks += len(tasks)
            return []
        drafts, found = {draft.task: draft for draft in reply.cases}, []
        for number, task in enumerate(tasks, 1):
            try:
                if number not in drafts:
                    raise Dropped("skipped by the model")
                found.append(candidate(drafts[number], task, language, self._detector))
            except Dropped as reason:
                self.dropped[str(reason)] += 1
        return found

    async def review(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Those that a second reading keeps."""
        if not candidates:
            return []
        excerpts = (excerpt for one in candidates for excerpt in one.task.excerpts)
        cases = ((one.wording, [quote.text for quote in one.quotes]) for one in candidates)
        reply = await self._ask("review", prompts.review_prompt(excerpts, cases), prompts.Reviews, len(candidates))
        verdicts: list[str | None] = [review.verdict for review in reply.reviews] if reply else [None] * len(candidates)
        return self.kept(candidates, verdicts)

    async def coverage(self, questions: Sequence[tuple[str, Sequence[str]]]) -> list[str | None]:
        """A verdict on each message, which comes with words to search for.

        All of the course is ranked for each message, and the best of it is read: the whole of a short course.
        """
        if not questions:
            return []
        size = QUESTIONS_IN_A_COVERAGE_CALL
        groups = [questions[start : start + size] for start in range(0, len(questions), size)]
        return list(chain(*await asyncio.gather(*map(self._coverage, groups))))

    def kept(self, candidates: Sequence[Candidate], verdicts: Sequence[str | None]) -> list[Candidate]:
        passed = ("keep", "not_covered")
        self.lost_tasks += verdicts.count(None)
        self.dropped.update(_REASONS.get(verdict, verdict) for verdict in verdicts if verdict and verdict not in passed)
        return [one for one, verdict in zip(candidates, verdicts, strict=True) if verdict in passed]

    async def translate(self, cases: Sequence[Case], language: str) -> list[Case]:
        return list(chain(*await asyncio.gather(*(self._translate(batch, language) for batch in batches(cases)))))

    async def _translate(self, cases: Sequence[Case], language: str) -> list[Case]:
        prompt = prompts.translate_prompt(map(wording_of, cases), language)
        reply = await self._ask("translate", prompt, prompts.Translations, len(cases))
        found = []
        for case, wording in zip(cases, reply.translations if reply else (), strict=False):
            try:
                found.append(translated(case, wording, language, self._detector))
            except Dropped as reason:
                self.dropped[f"translated but {reason}"] += 1
        return found

    async def _coverage(self, questions: Sequence[tuple[str, Sequence[str]]]) -> list[str | None]:
        rankings = [self._search.ranked(" ".join([message, *keywords])) for message, keywords in questions]
        read: list[Excerpt] = []
        room = COVERAGE_CHARACTERS
        for excerpt in dict.fromkeys(chain(*zip(*rankings, strict=True))):
            if (room := room - len(excerpt.text)) < 0:
                break
            read.append(excerpt)
        prompt = prompts.coverage_prompt(read, (message for message, _ in questions))
        reply = await self._ask("coverage", prompt, prompts.Coverages, len(questions))
        return [review.verdict for review in reply.reviews] if reply else [None] * len(questions)

    async def _ask(self, stage: str, prompt: Messages, reply: type[Reply], length: int | None = None) -> Reply | None:
        try:
            return await self._gateway.for_metric(f"generate.{stage}").ask(prompt, reply, length=length)
        except (MeasurementError, RunStopped) as error:
            self.faults.append(str(error))
            return None
        finally:
            self._on_call()
