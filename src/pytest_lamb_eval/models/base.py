"""What all models have in common."""

import hashlib

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json


class Model(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False, hide_input_in_errors=True)


def is_none(value: object) -> bool:
    """For `exclude_if` on a field that came later, so that the hashes of stored cases stay the same."""
    return value is None


def digest(*parts: object) -> str:
    """A hash of JSON-like values and models that is the same in every process."""
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]
