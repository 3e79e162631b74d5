"""`openai:MODEL`: any OpenAI-compatible chat endpoint."""

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.judging.providers.faults import fault_in
from pytest_lamb_eval.judging.providers.http import HttpReply
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.completion import conversation, read_completion
from pytest_lamb_eval.targets.endpoint import Endpoint, as_error, header_secret, timed_answer

_URL, _KEY = "TARGET_API_BASE_URL", "TARGET_API_KEY"
_ROUTE = "/chat/completions"


class OpenAITarget(Target):
    def __init__(self, model: str, environment: Environment) -> None:
        self.name = f"openai:{model}"
        self._model = model
        self._environment = environment
        self._endpoint: Endpoint | None = None

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        address = self._connect().address
        return Identity(name=f"{self.name} at {address}", details={"model": self._model, "server": address})

    async def answer(self, question: Question) -> Answer:
        messages = conversation(question)
        if question.context:
            messages[-1]["content"] = "\n\n".join(["Context:", *question.context, "Question:", question.input])
        if question.system_prompt:
            messages.insert(0, {"role": "system", "content": question.system_prompt})
        endpoint = self._connect()
        route = "" if endpoint.address.endswith(_ROUTE) else _ROUTE
        request = endpoint.request("POST", route, json={"model": self._model, "messages": messages})
        answer = await timed_answer(request, self._read)
        prompt = "\n\n".join(message["content"] for message in messages if message["role"] == "system")
        return answer.model_copy(update={"context": question.context, "system_prompt": prompt})

    async def close(self) -> None:
        if self._endpoint:
            await self._endpoint.close()

    def _read(self, reply: HttpReply) -> Answer:
        if fault := fault_in(reply):
            raise as_error(fault, self.name, _KEY, f"the model's name and {_URL} (mostly .../v1)")
        return read_completion(reply, self.name)

    def _connect(self) -> Endpoint:
        if self._endpoint is None:
            # No default: a key that is meant for one provider must never go to another.
            if not (url := self._environment.get(_URL)):
                raise SetupError(f"{self.name} needs {_URL}, such as https://api.openai.com/v1, and mostly {_KEY}")
            key = header_secret(self._environment, _KEY)
            self._endpoint = Endpoint(url, _URL)
            self._endpoint.open()
            if key:
                self._endpoint.headers["Authorization"] = f"Bearer {key}"
        return self._endpoint
