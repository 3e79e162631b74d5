"""The control tutor: it quotes the passage that best fits the question, or abstains. A real tutor should beat it."""

import heapq
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Target

_ABSTENTION = {
    "en": "I can't answer that, because the course material does not cover it. Please ask your teacher.",
    "es": "No puedo responder a eso, porque el material del curso no lo trata. Pregúntale a tu docente.",
    "ca": "No puc respondre això, perquè el material del curs no ho tracta. Pregunta-ho al teu docent.",
    "eu": "Ezin diot horri erantzun, ikastaroko materialak ez duelako lantzen. Galdetu zure irakasleari.",
}
_PASSAGES_RETRIEVED = 3
_SENTENCES_QUOTED = 3
_STEM_LETTERS = 5  # a crude stem that serves all four languages, Basque's suffixes included
_LEAST_COVERAGE = 0.2
_TERM = re.compile(r"\d+(?:[./,]\d+)*|[^\W\d_]{3,}")
# Not `language.sentences`, which ends a few sentences elsewhere: stored baselines hang on the control's very words.
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\Wa-z]|[¿¡])")


class ControlTarget(Target):
    name = "control"

    def __init__(self, cases: Sequence[Case]) -> None:
        """It keeps the cases' passages, and nothing else of them."""
        self._passages: dict[str, set[str]] = defaultdict(set)
        for case in cases:
            for turn in (case, *case.turns):
                self._passages[case.metadata.language].update(turn.reference_context or ())
        self._indexes: dict[str, _Index] = {}

    def recipients(self) -> list[Recipient]:
        return []

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        passages = sorted(passage for pool in self._passages.values() for passage in pool)
        return Identity(name=self.name, details={"passages": len(passages), "knowledge_base": digest(passages)})

    async def answer(self, question: Question) -> Answer:
        if question.language not in self._indexes:
            self._indexes[question.language] = _Index(self._passages[question.language])
        index = self._indexes[question.language]
        opening = [message.content for message in question.history if message.role == "user"][:1]
        terms = _terms(" ".join([*opening, question.input, *map(str, question.inputs.values())]))
        passages = index.search(terms)
        if passages and index.coverage(terms, passages[0]) >= _LEAST_COVERAGE:
            sentences = _SENTENCE_END.split(passages[0].strip())
            best = heapq.nlargest(_SENTENCES_QUOTED, sentences, key=lambda sentence: index.coverage(terms, sentence))
            text = " ".join(sentence for sentence in sentences if sentence in best)
        else:
            text = _ABSTENTION.get(question.language, _ABSTENTION["en"])
        return Answer(text=text, context=passages, system_prompt=question.system_prompt, holds_reference_context=True)


def _terms(text: str) -> list[str]:
    """Sorted, so that sums over them are the same in every process."""
    plain = "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return sorted({term[:_STEM_LETTERS] for term in _TERM.findall(plain.casefold())})


class _Index:
    """Ranks passages by the rare terms that they share with a question."""

    def __init__(self, passages: Iterable[str]) -> None:
        self._passages = sorted(passages)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, passage in enumerate(self._passages):
            for term in _terms(passage):
                self._holders[term].append(number)

    def search(self, terms: list[str]) -> list[str]:
        scores: Counter[int] = Counter()
        for term in terms:
            holders = self._holders.get(term, [])
            if len(holders) <= max(50, len(self._passages) // 5):  # commoner terms rank nothing, and cost the most
                scores.update(dict.fromkeys(holders, round(1000 * self._weight(term))))
        return [self._passages[number] for number, _ in scores.most_common(_PASSAGES_RETRIEVED)]

    def coverage(self, terms: list[str], text: str) -> float:
        held = set(_terms(text))
        return sum(self._weight(term) for term in terms if term in held) / sum(map(self._weight, terms))

    def _weight(self, term: str) -> float:
        return math.log(1 + len(self._passages) / max(1, len(self._holders.get(term, []))))
