import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.linguametrica import implied_flags, load_run_settings

PROJECT = "kind: KeyValue\nprovider: Azure\nmetrics: [harmfulness]\nmodule: app.chain:pipeline\n"


@pytest.fixture(autouse=True)
def linguametrica(folder, monkeypatch):
    for name in ("JUDGE_API_PROVIDER", "AZURE_OPENAI_DEPLOYMENT"):
        monkeypatch.delenv(name, raising=False)
    folder.write("app/.linguametrica.yml", PROJECT)
    folder.write("app/chain.py", "")
    folder.write("app/settings.yaml", "not: a dataset")
    folder.write("app/data/a.yml", "id: 1\nhistory: [{role: user, content: Hi}]\ninput: q\ncontext: a, b\noutput: no")
    folder.write("app/data/b.yml", "id: 2\ninput: {city: Vic}\nauthor: Ane")
    folder.write(".env", "AZURE_OPENAI_DEPLOYMENT=mine")


def test_cases(folder):
    first, second = folder.cases("app")
    assert (first.id, first.history[0].content, first.context) == ("1", "Hi", ["a, b"])
    assert (first.expected_output, first.actual_output) == ("no", None)
    assert (second.inputs, second.metadata.model_extra) == ({"city": "Vic"}, {"author": "Ane"})
    assert folder.cases("app/.linguametrica.yml") == [first, second]
    assert folder.cases("app/data/a.yml") == [first]


@pytest.mark.parametrize("name", ["app", "app/data/a.yml"])
def test_the_project_sets_target_metrics_and_judge(folder, name):
    folder.write("lamb-eval.yaml", "evaluation: {target: lamb}")
    chosen = load_run_settings(folder.path, {"dataset": [name]})[0].evaluation
    assert (chosen.target, chosen.metrics) == (f"python:{folder.path}::app.chain:pipeline", ["harmfulness"])
    assert (chosen.judges, chosen.judge_provider, chosen.judge_model) == ("api", "azure", "mine")


def test_the_users_own_choices_win(folder):
    folder.write("lamb-eval.yaml", "evaluation: {judges: local}")
    chosen = load_run_settings(folder.path, {"dataset": ["app"], "target": "control"})[0].evaluation
    assert (chosen.target, chosen.judges, chosen.judge_model) == ("control", "local", None)


def test_a_project_runs_alone(folder):
    folder.write("other.csv", "input\nq")
    assert implied_flags(["other.csv", "gold/en"], folder.path) == {}
    with pytest.raises(SetupError, match="without other datasets"):
        implied_flags(["app", "other.csv"], folder.path)
    assert "app: a LinguaMetrica project runs only when named on its own" in folder.error(".")


def test_faults(folder):
    folder.write("app/data/b.yml", "id: 2\ninput: q\nouput: a")
    assert "app/data/b.yml:3: ouput: unknown key 'ouput'; did you mean 'output'?" in folder.error("app")
    folder.write("app/.linguametrica.yml", PROJECT.replace("Azure", "Azur"))
    assert "app/.linguametrica.yml:2: provider: unknown value 'Azur'; did you mean 'Azure'?" in folder.error("app")
