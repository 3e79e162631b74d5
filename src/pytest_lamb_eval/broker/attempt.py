"""What the journal keeps of each request."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass
class Attempt:
    """One request to the judge or the target. Whoever sends it fills in how it went."""

    id: str
    lane: Literal["judge", "target"]
    key: str
    """Shared by the retries of one piece of work."""
    metric: str | None = None
    error: str | None = None
    reply: str | None = None
    parameters: dict[str, Any] | None = None
    """What was really sent, apart from the messages and the schema."""
    overloaded: bool = False
    """The server asked for less load, so the run's concurrency backs off."""
    retry_after: float | None = None
    """Seconds for which nobody may send to that server."""
    latency_ms: float | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = None

    def as_entry(self) -> dict[str, Any]:
        """Without what was left at its default. A cost of 0 is not an unknown one."""
        return {name: value for name, value in vars(self).items() if value != getattr(Attempt, name, None)}
