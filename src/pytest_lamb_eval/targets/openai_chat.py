"""`openai:MODEL`: any OpenAI-compatible chat endpoint. LAMB and `http:` targets share its reading of a reply."""

from collections.abc import Callable

from pytest_lamb_eval.chat.client import Client, Reply
from pytest_lamb_eval.chat.faults import RequestAdaptedError, fault_in, is_filter_error
from pytest_lamb_eval.chat.replies import is_blank, read_completion
from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.models.response import FILTERED, Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Target, conversation

_URL, _KEY = "TARGET_API_BASE_URL", "TARGET_API_KEY"


class OpenAITarget(Target):
    takes_prompt = True

    def __init__(self, model: str, environment: Environment) -> None:
        self.name = f"openai:{model}"
        self._model = model
        self._environment = environment
        self._client: Client | None = None
        self._extras: dict[str, bool] = {}

    def recipients(self) -> list[Recipient]:
        return [Recipient.server(self._connect().address, self._model)]

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        address = self._connect().address
        return Identity(name=f"{self.name} at {address}", details={"model": self._model, "server": address})

    async def answer(self, question: Question) -> Answer:
        messages = conversation(question)
        if question.context:
            messages[-1]["content"] = "\n\n".join(["Context:", *question.context, "Question:", question.input])
        if question.system_prompt:
            messages.insert(0, {"role": "system", "content": question.system_prompt})
        body = {"model": self._model, "messages": messages, **self._extras}

        def read(reply: Reply) -> Answer:
            if not (fault := fault_in(reply)):
                return chat_answer(reply, self.name)
            if fault.status in (400, 422) and "stream" in fault.message.lower().split() and "stream" not in body:
                self._extras["stream"] = True
                raise RequestAdaptedError(f"{self.name} wants to stream: {fault.message}")
            raise fault.as_error(self.name, _KEY, f"the model's name and {_URL} (mostly .../v1)")

        answer = answer_from(await self._connect().chat(body), read)
        prompt = "\n\n".join(message["content"] for message in messages if message["role"] == "system")
        return answer.model_copy(update={"context": question.context, "system_prompt": prompt})

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    def _connect(self) -> Client:
        if self._client is None:
            # No default: a key that is meant for one provider must never go to another.
            if not (url := self._environment.get(_URL)):
                raise SetupError(f"{self.name} needs {_URL}, such as https://api.openai.com/v1, and mostly {_KEY}")
            key = self._environment.secret(_KEY)
            self._client = Client(url, _URL, self._environment)
            self._client.headers |= {"Authorization": f"Bearer {key}"} if key else {}
        return self._client


def answer_from(reply: Reply, read: Callable[[Reply], Answer]) -> Answer:
    """What `read` makes of a reply, with its status and latency. A failure keeps those too."""
    try:
        blocked = fault_in(reply) or (isinstance(reply.data, dict) and "promptFeedback" in reply.data)
        answer = Answer(text="", finish_reason=FILTERED) if blocked and is_filter_error(reply.data) else read(reply)
    except MeasurementError as error:
        error.status, error.latency_ms = reply.status, reply.latency_ms
        raise
    return answer.model_copy(update={"status": reply.status, "latency_ms": reply.latency_ms})


def chat_answer(reply: Reply, who: str) -> Answer:
    completion = read_completion(reply, who)
    ending = completion.finish_reason
    text = completion.text if ending == FILTERED else completion.text or completion.refusal or ""
    if is_blank(text) and ending != FILTERED and (completion.reasoning or ending not in ("stop", None)):
        gave = "reasoning but no answer" if completion.reasoning else "no answer"
        raise MeasurementError(f"{who} gave {gave} (finish_reason: {ending})")
    tokens = {name: getattr(completion, name) or None for name in ("prompt_tokens", "completion_tokens")}
    return Answer(text=text, finish_reason=ending, model=completion.model, **tokens)
