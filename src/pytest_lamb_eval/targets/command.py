"""`command:NAME`: a program that the config file names. It runs once for each question, with no shell."""

import asyncio
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from pytest_lamb_eval.chat.client import json_or_text
from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import CommandTargetSettings
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.targets.base import Target, question_fields
from pytest_lamb_eval.targets.returned import as_answer, with_handed

_MOST_OUTPUT_MB = 50


class CommandTarget(Target):
    takes_prompt = True

    def __init__(self, key: str, settings: CommandTargetSettings, root: Path, environment: Environment) -> None:
        self.name, self.timeout = f"command:{key}", settings.timeout
        self._words, self._root, self._environment = settings.command, root, environment

    async def answer(self, question: Question) -> Answer:
        # Files, as a program that leaves a pipe unread or fills one would wait for ever.
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.write(json.dumps(question_fields(question)).encode() + b"\n")
            stdin.seek(0)
            variables = {**self._environment.dotenv, **os.environ}
            try:
                process = await asyncio.create_subprocess_exec(
                    *self._words,
                    stdin=stdin,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=stderr,
                    cwd=self._root,
                    env=variables,
                )
            except OSError as error:
                raise SetupError(f"{self.name} cannot start {self._words[0]}: {error.strerror}") from None
            output = await self._output(process)
            if process.returncode:
                stderr.seek(0)
                said = self._environment.redact(stderr.read().decode(errors="replace")).strip().rpartition("\n")[2]
                raise MeasurementError(f"{self.name} exited with status {process.returncode}: {said[:500]}")
        value = json_or_text(output)
        return with_handed(as_answer(value if isinstance(value, dict | str) else output), question, ("context",))

    async def _output(self, process: asyncio.subprocess.Process) -> str:
        assert process.stdout  # noqa: S101 - it is a pipe
        try:
            await process.stdout.readexactly(_MOST_OUTPUT_MB * 1_000_000)
        except asyncio.IncompleteReadError as end:
            await process.wait()
            return end.partial.decode("utf-8-sig", errors="replace").strip()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        raise MeasurementError(f"the output of {self.name} is over the limit of {_MOST_OUTPUT_MB} MB")
