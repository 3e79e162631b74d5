"""What differs between the tutors of two runs, as far as the runs show it."""

from collections import Counter

from pytest_lamb_eval.models.figures import Difference, Trait
from pytest_lamb_eval.models.run import Run

_DETAILS: dict[Trait, str] = {
    "assistant": "assistant_name",
    "model": "model",
    "top_k": "top_k",
    "knowledge_bases": "knowledge_bases",
    "retrieval": "rag_processor",
    "template": "template_hash",
}


def traits(run: Run) -> dict[Trait, str]:
    """Those that are known, but for the prompt, which may differ from case to case."""
    details, found = run.run.target.details, dict[Trait, str]()
    for trait, key in _DETAILS.items():
        if (value := details.get(key)) is not None:
            found[trait] = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    if "model" not in found and (models := {response.model for response in run.responses if response.model}):
        found["model"] = ", ".join(sorted(models))
    return found


def differences(before: Run, after: Run) -> list[Difference]:
    old, new = traits(before), traits(after)
    if prompts := _changed_prompt(before, after):
        old["prompt"], new["prompt"] = prompts
    return [
        Difference(trait=trait, before=was, after=new[trait])
        for trait, was in old.items()
        if new.get(trait, was) != was
    ]


def _changed_prompt(before: Run, after: Run) -> tuple[str, str] | None:
    """The commonest change."""
    earlier = {response.key: response.system_prompt for response in before.responses}
    changes = Counter(
        (old, new)
        for response in after.responses
        if (old := earlier.get(response.key)) is not None and (new := response.system_prompt) is not None and old != new
    )
    return max(changes, key=changes.__getitem__, default=None)
