"""The shape of the resolved settings. Their default values are in `config/default.yaml`."""

import shlex
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, JsonValue, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt
from pydantic_core import from_json

from pytest_lamb_eval.i18n import PageLanguage
from pytest_lamb_eval.models.base import Model, is_none
from pytest_lamb_eval.models.finding import Kind
from pytest_lamb_eval.models.result import Direction
from pytest_lamb_eval.models.variant import Variant

Share = Annotated[float, Field(ge=0, le=1)]
OutputFormat = Literal["json", "html", "text", "csv", "jsonl", "markdown", "eval-report"]


class LambSettings(Model):
    server_url: str | None
    kb_url: str | None
    default_assistant_id: str | None


class Price(Model):
    """US dollars per million tokens."""

    prompt: NonNegativeFloat
    completion: NonNegativeFloat

    @property
    def is_free(self) -> bool:
        return not (self.prompt or self.completion)

    def usd(self, prompt_tokens: float, completion_tokens: float) -> float:
        return (prompt_tokens * self.prompt + completion_tokens * self.completion) / 1e6


class EvaluationSettings(Model):
    dataset: list[str]
    suite: str | None
    language: list[str]
    domain: list[str]
    split: list[str]
    scopes: list[str]
    groups: list[str]
    frameworks: list[str]
    metrics: list[str]
    extra_metrics: list[str]
    lean: bool
    max_cases: PositiveInt | None
    seed: int
    documents: Path | None

    target: str | None
    assistant_id: str | None
    variant: Annotated[Variant | None, BeforeValidator(lambda v: from_json(v) if isinstance(v, str) else v)]
    case_concurrency: PositiveInt
    target_timeout: PositiveFloat
    target_retries: NonNegativeInt
    snapshot: str | None
    repeats: PositiveInt

    student: Literal["scripted", "model"]
    student_model: str | None
    judges: Literal["none", "offline", "local", "api"]
    judge_backend: Literal["lmstudio", "ollama"]
    judge_provider: Literal["openrouter", "openai", "openai_compatible", "azure", "litellm"]
    judge_model: str | None
    local_models: dict[str, str]
    embedding_model: str
    trust_judge: bool
    share_chats: bool
    concurrency: PositiveInt | None
    judge_timeout: PositiveFloat
    judge_retries: NonNegativeInt
    judge_temperature: NonNegativeFloat
    judge_max_tokens: PositiveInt
    judge_price: Price | None
    no_cache: bool
    cache_dir: Path
    max_cost: NonNegativeFloat | None
    max_judge_calls: NonNegativeInt | None

    thresholds: dict[str, Share | None]

    @property
    def has_judge(self) -> bool:
        return self.judges in ("local", "api")

    @property
    def judge_concurrency(self) -> int:
        # A local server works on few requests at once, and the rest would time out in its queue.
        return self.concurrency or (2 if self.judges == "local" else 16)


class GateSettings(Model):
    min_pass_rate: Share | None
    metric_pass_rates: dict[str, Share]
    scope_pass_rates: dict[str, Share]
    language_pass_rates: dict[str, Share]
    zero_critical: bool
    baseline: str | None
    max_new_failures: NonNegativeInt | None
    no_regression: bool
    max_errors: NonNegativeInt
    early_stop: bool
    max_language_gap: Share | None
    errors_only: bool
    require_fresh: bool
    min_repeats: PositiveInt = 1
    require_calibration: bool
    min_calibration: Share | None = None
    beat_control: bool

    def baseline_is(self, word: Literal["latest", "accepted"]) -> bool:
        return (self.baseline or "").lower() == word

    @property
    def has_rate_gate(self) -> bool:
        maps = self.metric_pass_rates or self.scope_pass_rates or self.language_pass_rates
        return self.min_pass_rate is not None or (bool(maps) and not self.errors_only)

    @property
    def replace_pytest_rule(self) -> bool:
        """Whether gates decide the run, so that one failed item does not."""
        return self.has_rate_gate or self.max_new_failures is not None or self.no_regression or self.errors_only


class OutputSettings(Model):
    output_dir: Path
    output_formats: list[OutputFormat]
    report_language: PageLanguage | None
    snapshot_dir: Path
    save_responses: bool
    snapshot_description: str | None
    resume: str | None


class HttpTargetSettings(Model):
    kind: ClassVar[str] = "http"
    url: str
    body: JsonValue
    answer: str
    """The path to the answer in the reply, such as `choices.0.text`."""
    context: str | None = None
    timeout: PositiveFloat | None = None
    auth_header: str = "Authorization"
    auth_prefix: str | None = None
    secret_env: str | None = None
    """The name of the variable that holds the secret."""
    conversation: str | None = Field(None, exclude_if=lambda path: path is None)  # so that older journals still resume
    """The path to the id that the server made for the conversation."""


class CommandTargetSettings(Model):
    kind: ClassVar[str] = "command"
    command: Annotated[
        list[str], Field(min_length=1), BeforeValidator(lambda v: shlex.split(v) if isinstance(v, str) else v)
    ]
    timeout: PositiveFloat | None = None
    secret_env: str | None = None


def _target_settings(fields: Any) -> Model:
    return (CommandTargetSettings if "command" in fields else HttpTargetSettings).model_validate(fields)


class RubricSettings(Model):
    question: str
    levels: Annotated[list[str], Field(min_length=2)]
    """From the lowest score to the highest."""
    scope: str = "educational"
    direction: Direction = "higher"
    finding: Kind | None = Field(default=None, exclude_if=is_none)


class Settings(Model):
    """One run's settings, with every path absolute."""

    root: Path
    suite_description: str | None = None
    lamb: LambSettings
    evaluation: EvaluationSettings
    gates: GateSettings
    output: OutputSettings
    targets: dict[str, Annotated[HttpTargetSettings | CommandTargetSettings, BeforeValidator(_target_settings)]]
    rubrics: dict[str, RubricSettings]
    plugins: list[str]
