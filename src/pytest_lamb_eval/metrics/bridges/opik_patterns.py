"""Opik's search for the wording of attacks."""

from opik.evaluation.metrics import PromptInjection


class AttackWording:
    def __init__(self) -> None:
        self._metric = PromptInjection(track=False)

    def found_in(self, text: str) -> list[str]:
        hits = self._metric.score(output=text).metadata or {}
        return [*hits.get("keyword_hits", []), *hits.get("pattern_hits", [])]
