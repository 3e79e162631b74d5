"""A run's settings: the bundled default, then the config file, the environment, the suite and the flags."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pytest_lamb_eval.bundled import DEFAULT_CONFIG
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.reading.paths import absolute, shown
from pytest_lamb_eval.inputs.reading.problems import Location, Problem, explain, refusal
from pytest_lamb_eval.inputs.reading.yaml_reader import parse_yaml, read_yaml
from pytest_lamb_eval.inputs.settings.config_file import ConfigFile
from pytest_lamb_eval.inputs.settings.environment import Environment, expand, load_environment
from pytest_lamb_eval.inputs.settings.layers import SECTION_OF, SECTIONS, Entry, Layer, tidy
from pytest_lamb_eval.inputs.settings.project import CONFIG_NAMES, project_root
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.language_codes import language_code

_VARIABLES = {
    "LAMB_SERVER_URL": "server_url",
    "LAMB_KB_URL": "kb_url",
    "JUDGE_BACKEND": "judge_backend",
    "JUDGE_API_PROVIDER": "judge_provider",
}


def load_settings(
    root: Path, flags: Mapping[str, Any], cwd: Path | None = None, implied: Mapping[str, Any] | None = None
) -> tuple[Settings, Environment]:
    """`flags` holds argparse's values by `Option.key`, with None for an option that was not given.

    `implied` holds the options that the datasets bring, in the same form.
    """
    root, cwd = project_root(root.absolute()), cwd or Path.cwd()
    environment = load_environment(root)
    default, *own = configs = _config_files(root, flags.get("config"), cwd)
    faults = [fault for config in configs for fault in config.faults]
    given = _flag_layer(flags, cwd, faults)
    lower = _environment_layer(environment, root).over(own[0].layer.over(default.layer) if own else default.layer)
    suite = _suite_layer(configs, given.over(lower).entries["evaluation", "suite"], environment, faults)
    lower = _with_implied(_flag_layer(implied or {}, cwd, faults), lower, given.over(suite.over(lower)), default.layer)
    if ("gates", "min_pass_rate") in given.entries:
        suite = Layer({place: entry for place, entry in suite.entries.items() if "metric_pass_rates" not in place[:2]})
    settings = _validated(given.over(suite.over(lower)), default.layer, root, environment, faults)
    _fit_judge_model(settings, [lower, suite.over(lower), given.over(suite.over(lower))], default.layer)
    return settings, environment


def suite_names(root: Path) -> list[str]:
    """The suites that a run in this folder can name."""
    return list(dict.fromkeys(name for config in _config_files(root, None, root) for name in config.suites))


def _config_files(root: Path, named: str | None, cwd: Path) -> list[ConfigFile]:
    documents = [parse_yaml(DEFAULT_CONFIG.read_text(encoding="utf-8"), str(DEFAULT_CONFIG))]
    candidates = (root / name for name in CONFIG_NAMES)
    path = absolute(str(named), cwd) if named else next((found for found in candidates if found.is_file()), None)
    if path is not None and not path.exists():
        raise SetupError(f"{_flag('config')}: there is no file {path}")
    if path is not None and path.resolve() != DEFAULT_CONFIG:
        documents.append(read_yaml(path, shown(path, root)))
    return [ConfigFile(document, root) for document in documents]


def _flag(key: str) -> str:
    return f"--lamb-{'threshold' if key == 'thresholds' else key.replace('_', '-')}"


def _named(source: str, problem: Problem) -> str:
    return f"{source}: {problem.cause}"


def _flag_layer(flags: Mapping[str, Any], cwd: Path, faults: list[str]) -> Layer:
    layer = Layer()
    for key, value in flags.items():
        if value is None or key not in SECTION_OF or key == "thresholds":
            continue
        if value in ("", [""]):  # as from an unset shell variable, which must not switch a gate or a filter off
            if key != "snapshot_description":
                faults.append(f"{_flag(key)}: needs a value")
        else:
            layer.entries[SECTION_OF[key], key] = Entry(value, cwd, partial(_named, _flag(key)))
    for text in flags.get("thresholds") or []:
        source = f"{_flag('thresholds')} {text}"
        for pair in text.split(",") if text.count("=") > 1 else [text]:
            metric, _, value = (part.strip() for part in pair.partition("="))
            if metric and value:
                layer.entries["evaluation", "thresholds", metric] = Entry(value, cwd, partial(_named, source))
            else:
                faults.append(f"{source}: must be METRIC=VALUE, such as faithfulness=0.8")
    return layer


def _environment_layer(environment: Environment, root: Path) -> Layer:
    found = ((name, key, environment.get(name)) for name, key in _VARIABLES.items())
    return Layer(
        {(SECTION_OF[key], key): Entry(value, root, partial(_named, name)) for name, key, value in found if value}
    )


def _with_implied(implied: Layer, lower: Layer, chosen: Layer, default: Layer) -> Layer:
    """A dataset's application and metrics beat the config file. Its judge holds only where the user chose none."""
    mode, provider, model = (("evaluation", key) for key in ("judges", "judge_provider", "judge_model"))
    left_out = {place for place in (mode, provider, model) if chosen.entries[place] is not default.entries[place]}
    if provider in left_out or (mode in left_out and chosen.entries[mode].value != "api"):
        left_out.add(model)
    return Layer({place: entry for place, entry in implied.entries.items() if place not in left_out}).over(lower)


def _fit_judge_model(settings: Settings, layers: list[Layer], default: Layer) -> None:
    """A model's name is for a local judge or a hosted one. Each of `layers` lies over the one before."""
    evaluation, mode, model = settings.evaluation, ("evaluation", "judges"), ("evaluation", "judge_model")
    beside = next(layer.entries for layer in layers if layer.entries[model] is layers[-1].entries[model])
    own = {
        place[1]
        for place, entry in beside.items()
        if entry.from_file and entry is not default.entries.get(place) and place[1:]
    }
    # LiteLLM and its proxy have such prefixes of their own.
    routes = evaluation.judges == "api" and evaluation.judge_provider in ("litellm", "openai_compatible")
    if (evaluation.judge_model or "").startswith(("ollama/", "lmstudio/")) and not routes:
        meant_for = "local"
    elif beside[mode] is not default.entries[mode]:
        meant_for = str(beside[mode].value).lower()
    else:
        meant_for = "api" if own & {"judge_provider", "local_models"} else ""
    if {meant_for, evaluation.judges} == {"local", "api"}:
        if beside[mode] is not layers[-1].entries[mode]:  # the other kind of judge was asked for later
            evaluation.judge_model = None
        elif meant_for == "local":
            evaluation.judges = "local"


def _suite_layer(configs: list[ConfigFile], chosen: Entry, environment: Environment, faults: list[str]) -> Layer:
    layer = Layer()
    try:
        name = expand(chosen.value, environment)
    except ValueError:
        return layer  # reported with the other values
    if name and isinstance(name, str):
        suites = {suite for config in configs for suite in config.suites}
        if name not in suites:
            faults.append(chosen.message(Problem((), unknown_name("suite", name, suites))))
        for config in configs:
            layer = config.suites.get(name, Layer()).over(layer)
    return layer


def _validated(layer: Layer, default: Layer, root: Path, environment: Environment, faults: list[str]) -> Settings:
    values: dict[Any, Any] = {"root": root, "targets": {}, "rubrics": {}}
    for section, model in SECTIONS.items():
        values[section] = {key: {} for key in model.model_fields if (section, key) not in default.entries}
    entries = _tidied(layer, default, environment, faults)
    for (*parents, key), entry in entries.items():
        holder = values
        for parent in parents:
            holder = holder[parent]
        holder[key] = entry.value
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        faults += (_message(problem, entries) for problem in explain(error, Settings))
    if faults:
        raise refusal(environment.redact(fault) for fault in faults)
    for url in (settings.lamb.server_url, settings.lamb.kb_url):
        environment.add_url(url or "")
    for target in settings.targets.values():
        environment.add_target(target.model_dump())
    return settings


def _tidied(layer: Layer, default: Layer, environment: Environment, faults: list[str]) -> dict[Location, Entry]:
    entries: dict[Location, Entry] = {}
    for place, entry in layer.entries.items():
        value = None
        if place[0] == "targets":
            environment.add_target_variables(entry.value)
            if isinstance(entry.value, dict):
                environment.add_target_path(str(entry.value.get("url", "")))
        try:
            value = tidy(place, expand(entry.value, environment) if entry.from_file else entry.value, entry.base)
            if place[1:2] == ("language_pass_rates",):
                place = (*place[:2], language_code(str(place[2])))
        except (ValueError, OSError, SetupError) as error:
            # A target that this run does not use may name variables that this machine lacks.
            if place[0] != "targets" or _is_chosen(f"http:{place[1]}", layer.entries, environment):
                faults.append(entry.message(Problem((), str(error))))
            if place not in default.entries:
                continue
        if value is None and place in default.entries:
            value = tidy(place, default.entries[place].value, entry.base)
        entries[place] = replace(entry, value=value)
    return entries


def _is_chosen(target: str, entries: dict[Location, Entry], environment: Environment) -> bool:
    try:
        return bool(expand(entries["evaluation", "target"].value, environment) == target)
    except ValueError:
        return False


def _message(problem: Problem, entries: dict[Location, Entry]) -> str:
    for length in range(len(problem.location), 0, -1):
        if entry := entries.get(problem.location[:length]):
            return entry.message(Problem(problem.location[length:], problem.cause))
    return problem.at("")
