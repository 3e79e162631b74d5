"""What the judge is shown of a conversation's earlier turns.

Showing them all at every turn would cost the square of their number. So a turn deep in a conversation comes with the
opening, the latest exchanges, and those others that share most words with it. The last turn comes with every exchange.
No text is ever cut short.
"""

import re
from collections.abc import Sequence

from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.models.case import Message

_LATEST_EXCHANGES = 2
_RELATED_EXCHANGES = 2
_EARLIER_PASSAGES = 6
_WORD = re.compile(r"\w+")


def shown_history(sample: Sample) -> list[Message]:
    own = len(sample.case.history)
    exchanges = [sample.history[at : at + 2] for at in range(own, len(sample.history), 2)]
    between = exchanges[1:-_LATEST_EXCHANGES]
    if sample.ends_conversation or len(between) <= _RELATED_EXCHANGES:
        return sample.history
    texts = [" ".join(message.content for message in exchange) for exchange in between]
    related = [between[at] for at in _most_related(texts, sample, _RELATED_EXCHANGES)]
    kept = [exchanges[0], *related, *exchanges[-_LATEST_EXCHANGES:]]
    return [*sample.history[:own], *(message for exchange in kept for message in exchange)]


def shown_passages(sample: Sample) -> list[str]:
    """All of this turn's, then those of earlier turns that the answer is likeliest to rest on."""
    passages, own = sample.retrieval_context or [], len(sample.answer.context or [])
    earlier = passages[own:]
    if sample.whole_conversation or len(earlier) <= _EARLIER_PASSAGES:
        return passages
    return [*passages[:own], *(earlier[at] for at in _most_related(earlier, sample, _EARLIER_PASSAGES))]


def _most_related(texts: Sequence[str], sample: Sample, count: int) -> list[int]:
    """Their places, in order. A word counts for less the more of the texts have it."""
    wanted = set(_WORD.findall(f"{sample.input} {sample.actual_output}".casefold()))
    shared = [wanted.intersection(_WORD.findall(text.casefold())) for text in texts]
    holders = {word: sum(word in words for words in shared) for word in wanted}
    weights = [sum(1 / holders[word] for word in sorted(words)) for words in shared]
    return sorted(sorted(range(len(texts)), key=lambda at: -weights[at])[:count])
