import os

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import OPTIONS
from pytest_lamb_eval.inputs.settings.schema import Settings


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("LAMB_", "JUDGE_"))]:
        monkeypatch.delenv(name)

    def loaded(config="", dotenv="", encoding="utf-8", **flags):
        (tmp_path / "lamb-eval.yaml").write_bytes(config.encode(encoding))
        (tmp_path / ".env").write_bytes(dotenv.encode(encoding))
        (tmp_path / "here").mkdir(exist_ok=True)
        return load_settings(tmp_path, {option.key: None for option in OPTIONS} | flags, tmp_path / "here")

    return loaded


def test_each_layer_wins_over_the_one_below(load, monkeypatch):
    config = "evaluation: {judge_provider: openai}\nsuites: {mine: {judge-provider: litellm, description: Mine}}"
    assert load()[0].evaluation.judge_provider == "openrouter"
    assert load(config)[0].evaluation.judge_provider == "openai"
    assert load(config, "JUDGE_API_PROVIDER=Azure")[0].evaluation.judge_provider == "azure"
    monkeypatch.setenv("JUDGE_API_PROVIDER", "openai_compatible")
    assert load(config, "JUDGE_API_PROVIDER=azure")[0].evaluation.judge_provider == "openai_compatible"
    settings, _ = load(config, suite="mine")
    assert (settings.evaluation.judge_provider, settings.suite_description) == ("litellm", "Mine")
    assert load(config, suite="mine", judge_provider="azure")[0].evaluation.judge_provider == "azure"


def test_thresholds_merge_and_a_flag_beats_a_narrower_config_value(load):
    config = "evaluation:\n  thresholds: {faithfulness.ragas: 0.5, tone: 0.6, bleu: null}"
    settings, _ = load(config, thresholds=["faithfulness=0.9", "rouge=None"])
    assert settings.evaluation.thresholds == {"faithfulness": 0.9, "tone": 0.6, "bleu": None, "rouge": None}


def test_a_pass_rate_flag_drops_the_suites_rates(load):
    config = "suites: {mine: {metric_pass_rates: {tone: 0.2}}}"
    assert load(config, suite="mine")[0].gates.metric_pass_rates == {"tone": 0.2}
    assert load(config, suite="mine", min_pass_rate="0.9")[0].gates.metric_pass_rates == {}


def test_paths_start_where_they_were_typed(load, tmp_path):
    config = "evaluation: {dataset: 'sets\\a,b.csv'}\noutput: {output-dir: out}"
    settings, _ = load(config, snapshot_dir="snaps", baseline="run.json")
    assert settings.evaluation.dataset == [str(tmp_path / "sets/a,b.csv")]
    assert (settings.output.output_dir, settings.output.snapshot_dir) == (tmp_path / "out", tmp_path / "here/snaps")
    assert settings.gates.baseline == str(tmp_path / "here/run.json")
    settings, _ = load(dataset=["gold/en", "a.csv"], baseline="latest")
    assert (settings.evaluation.dataset, settings.gates.baseline) == (
        ["gold/en", str(tmp_path / "here/a.csv")],
        "latest",
    )


def test_values_as_people_type_them(load):
    config = (
        "lamb:\nevaluation:\n  language: EN, Español\n  seed:\n  assistant_id: 007\n  no-cache: yes\n  judges: none"
    )
    chosen = load(config, metrics=["a, b", "c"])[0].evaluation
    assert (chosen.language, chosen.metrics, chosen.seed) == (["en", "es"], ["a", "b", "c"], 0)
    assert (chosen.assistant_id, chosen.no_cache, chosen.judges) == ("007", True, "none")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(load, encoding):
    settings, environment = load("output:\r\n  snapshot_description: Otoño\r\n", "LAMB_PASSWORD=año1\r\n", encoding)
    assert (settings.output.snapshot_description, environment.get("LAMB_PASSWORD")) == ("Otoño", "año1")


def test_variables_are_filled_in_once(load):
    config = "evaluation:\n  seed: ${NO_SEED:-7}\n  judge_model: ${MODEL}/$${MODEL}\n  max_cases: ${NO_LIMIT:-}"
    chosen = load(config, "export MODEL='m'")[0].evaluation
    assert (chosen.seed, chosen.judge_model, chosen.max_cases) == (7, "m/${MODEL}", None)
    assert load(judge_model="${MODEL}")[0].evaluation.judge_model == "${MODEL}"
    assert "MODEL" not in os.environ


def test_only_the_chosen_target_needs_its_variables(load):
    config = "targets:\n  app: {url: '${NO_URL}', body: {}, answer: text}"
    assert load(config)[0].targets == {}
    with pytest.raises(SetupError, match=r"lamb-eval\.yaml:2: targets\.app: the variable NO_URL is not set"):
        load(config, target="http:app")


def test_a_target_has_a_typed_body_and_a_hidden_secret(load, monkeypatch):
    monkeypatch.setenv("APP_PASS", "open-sesame")
    config = """
targets:
  app: {url: "http://localhost", answer: text, secret-env: APP_PASS, body: {q: "{{prompt}}", t: 0.70, s: false, v: "1"}}
rubrics:
  kind: {question: "Is it kind?", levels: [no, yes]}
"""
    settings, environment = load(config)
    assert settings.targets["app"].body == {"q": "{{prompt}}", "t": 0.7, "s": False, "v": "1"}
    assert settings.rubrics["kind"].levels == ["no", "yes"]
    assert environment.redact("sent open-sesame") == "sent [redacted]"
    assert Settings.model_validate(settings.model_dump(mode="json")) == settings


def test_all_faults_come_at_once_and_name_their_source(load):
    config = """\
evaluation:
  max_case: 3
  min_pass_rate: 0.9
  judge_model: ${NO_MODEL}
  thresholds:
    tone: 0,8
suites:
  unused: {judge: api}
targets:
  app:
    ulr: x
version: 2
"""
    with pytest.raises(SetupError) as raised:
        load(
            config, "JUDGE_BACKEND=olama", suite="deno", repeats="0", thresholds=["tone"], language=["xx"], baseline=""
        )
    for expected in (
        "lamb-eval.yaml:2: evaluation.max_case: unknown key 'max_case'; did you mean 'max_cases'?",
        "lamb-eval.yaml:3: evaluation.min_pass_rate: this key belongs under `gates:`",
        "lamb-eval.yaml:4: evaluation.judge_model: the variable NO_MODEL is not set",
        "lamb-eval.yaml:6: evaluation.thresholds.tone: must be a number with a decimal point",
        "lamb-eval.yaml:8: suites.unused.judge: unknown key 'judge'; did you mean 'judges'?",
        "lamb-eval.yaml:11: targets.app.ulr: unknown key 'ulr'; did you mean 'url'?",
        "lamb-eval.yaml:12: version: this release reads config version 1, not 2",
        "JUDGE_BACKEND: unknown value 'olama'; did you mean 'ollama'?",
        "--lamb-suite: unknown suite 'deno'; did you mean 'demo'?",
        "--lamb-repeats: must be greater than 0",
        "--lamb-threshold tone: must be METRIC=VALUE",
        "--lamb-language: unknown language 'xx'",
        "--lamb-baseline: needs a value",
    ):
        assert expected in str(raised.value)


def test_a_bad_dotenv_line_is_named_but_not_shown(load):
    with pytest.raises(SetupError, match=r"^\.env:3: must be NAME=value") as raised:
        load(dotenv="A=1\n\nLAMB_TOKEN: hunter22\n")
    assert "hunter22" not in str(raised.value)
