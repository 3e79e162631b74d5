"""What is tried in place of today's tutor."""

from pydantic import PositiveInt

from pytest_lamb_eval.models.base import Model

VARIANT = "variant"
"""The key, in its target's details, of a run that only tried one."""
LONGEST_PROMPT = 100_000


class Variant(Model):
    """What is None stays as it is."""

    prompt: str | None = None
    prompt_file: str | None = None
    model: str | None = None
    top_k: PositiveInt | None = None
    against: str | None = None
    """Another target or assistant, as it was typed. The run's other settings name it."""

    @property
    def changes_tutor(self) -> bool:
        return (self.prompt, self.model, self.top_k) != (None, None, None)

    @property
    def label(self) -> str:
        prompt = None if self.prompt is None else f"prompt {self.prompt_file}" if self.prompt_file else "another prompt"
        parts = (self.against, prompt, self.model and f"model {self.model}", self.top_k and f"top-k {self.top_k}")
        return ", ".join(str(part) for part in parts if part)
