"""What a request may hold: the shared kinds of value, and the requests that start a run."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from pytest_lamb_eval.models.base import Model

Line = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^\P{Cc}+$")]
AssistantId = Annotated[str, Field(pattern=r"^(lamb_assistant\.)?[0-9]{1,18}$", coerce_numbers_to_str=True)]
RunId = Annotated[str, Field(pattern="^[0-9a-f]{8}$")]


class Body(Model):
    """The JSON of a request."""

    # FastAPI warns of a model that is built late, and shows the docstrings in the API's description.
    model_config = ConfigDict(defer_build=False, use_attribute_docstrings=True)


class RunRequest(Body):
    """What is left out is as the suite and the config file say."""

    dataset: Line | None = None
    """A name from `/api/datasets`. With `snapshot`, leave it out to take the snapshot's own cases."""
    suite: Line | None = None
    """A preset of the config file."""
    language: list[Line] = Field(default_factory=list)
    domain: list[Line] = Field(default_factory=list)
    split: list[Line] = Field(default_factory=list)
    scopes: list[Line] = Field(default_factory=list)
    max_cases: Annotated[int, Field(ge=1)] | None = None
    repeats: Annotated[int, Field(ge=1, le=20)] | None = None
    documents: Line | None = None
    """A name from `/api/documents`."""
    target: Line | None = None
    """`lamb`, `control`, or a target that the config file names."""
    assistant_id: AssistantId | None = None
    snapshot: Annotated[str, Field(pattern="^(v[0-9]{4,9}|[0-9a-f]{8})$")] | None = None
    """Judge stored answers again: a response snapshot's version, or a run's id."""
    judges: Literal["none", "offline", "local", "api"] | None = None
    max_judge_calls: Annotated[int, Field(ge=0)] | None = None
    baseline: RunId | None = None
    """The run to compare with."""
    save_responses: bool = False
    snapshot_description: Line | None = None
    resume: RunId | None = None
    """An interrupted run to finish. The other fields must be as they were."""


class CheckRequest(Body):
    assistant_id: AssistantId


class FinishRequest(Body):
    max_judge_calls: Annotated[int, Field(ge=0)] | None = None
    """Null lifts the limit. Left out, the run's own limit counts afresh."""
