"""The `.env` file, and `${VAR}` in config values."""

import io
import re
from pathlib import Path
from typing import Any

from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.settings.environment import Environment

_REFERENCE = re.compile(r"\$(\$?)\{(\w+)(?::-([^}]*))?\}")


def load_environment(root: Path) -> Environment:
    path = root / ".env"
    if not path.is_file():
        return Environment()
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    text = read_text(path, ".env")
    faults = []
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None and not binding.key.isidentifier()):
            typed, line = binding.original
            line += typed[: len(typed) - len(typed.lstrip())].count("\n")
            # The line itself is not shown, as it may hold a secret.
            faults.append(f".env:{line}: must be NAME=value, with any quotes closed, or a # comment")
    if faults:
        raise refusal(faults)
    return Environment({name: value for name, value in dotenv_values(stream=io.StringIO(text)).items() if value})


def expand(value: Any, environment: Environment) -> Any:
    """Fill in `${VAR}` and `${VAR:-default}`, once. `$${VAR}` stands for those characters themselves."""
    if isinstance(value, dict):
        return {key: expand(item, environment) for key, item in value.items()}
    if isinstance(value, list):
        return [expand(item, environment) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value

    def fill(reference: re.Match[str]) -> str:
        escaped, name, default = reference.groups()
        found = reference[0][1:] if escaped else environment.get(name) or default
        if found is None:
            raise ValueError(f"the variable {name} is not set; set it, or write ${{{name}:-default}}")
        return found

    return _REFERENCE.sub(fill, value)
