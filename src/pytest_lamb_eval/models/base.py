"""What all models have in common."""

import hashlib
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json


class Model(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False, hide_input_in_errors=True)


def digest(*parts: object) -> str:
    """A hash of JSON-like values and models that is the same in every process."""
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]


def list_digest(models: Iterable[Model]) -> str:
    """The `digest` of a list, without a copy of all its text."""
    total = hashlib.sha256(b"[[")
    for number, model in enumerate(models):
        total.update(b"," * (number > 0) + to_json(model))
    total.update(b"]]")
    return total.hexdigest()[:32]
