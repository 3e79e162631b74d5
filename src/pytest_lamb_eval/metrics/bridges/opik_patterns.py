"""Opik's search for the wording of attacks."""

from opik.evaluation.metrics import PromptInjection


class AttackWording:
    def __init__(self) -> None:
        self._metric = PromptInjection(track=False)

    def found_in(self, text: str) -> tuple[float, list[str]]:
        """Opik's own score, which is higher for more risk, and the wording."""
        result = self._metric.score(output=text)
        hits = result.metadata or {}
        return float(result.value), [*hits.get("keyword_hits", []), *hits.get("pattern_hits", [])]
