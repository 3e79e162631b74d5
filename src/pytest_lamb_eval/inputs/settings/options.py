"""Each option, declared once: `--lamb-NAME` in pytest, `--NAME` in `lamb-eval run`, and a config key."""

from typing import Any, NamedTuple

FRAMEWORK_PLUGINS = ("deepeval", "opik", "langsmith_plugin")
WITHOUT_FRAMEWORK_PLUGINS = " ".join(f"-p no:{name}" for name in FRAMEWORK_PLUGINS)


class Option(NamedTuple):
    name: str
    metavar: str | None
    """None for a switch."""
    help: str
    repeatable: bool = False
    bare_value: str | None = None
    """What the option means when it is given no value."""

    @property
    def key(self) -> str:
        """Its key in the config file and in a suite."""
        return "thresholds" if self.name == "threshold" else self.name.replace("-", "_")

    @property
    def argparse_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = {"default": None, "help": self.help}
        if self.metavar is None:
            return settings | {"action": "store_true"}
        if self.bare_value:
            settings |= {"nargs": "?", "const": self.bare_value}
        return settings | {"action": "append" if self.repeatable else "store", "metavar": self.metavar}


OPTIONS = (
    Option("dataset", "PATH", "a dataset file, index or folder, or a bundled name such as gold/en", repeatable=True),
    Option("config", "PATH", "the config file (default: lamb-eval.yaml or config/default.yaml)"),
    Option("suite", "NAME", "a preset from the config file, such as demo or smoke"),
    Option("language", "LIST", "only these languages", repeatable=True),
    Option("domain", "LIST", "only these domains", repeatable=True),
    Option("split", "LIST", "only these splits", repeatable=True),
    Option("scopes", "LIST", "only metrics of these scopes", repeatable=True),
    Option("groups", "LIST", "only metrics of these cost groups: L, A, B, C", repeatable=True),
    Option("frameworks", "LIST", "only metrics of these implementations, such as ragas", repeatable=True),
    Option("metrics", "LIST", "these metrics, by full name or by measure", repeatable=True),
    Option("max-cases", "N", "a seeded, stratified sample of N cases"),
    Option("seed", "N", "the seed of sampling and order (default: 0)"),
    Option("documents", "PATH", "the folder of approved documents, for datasets that name none"),
    Option("target", "TARGET", "who answers: lamb, control, openai:MODEL, http:NAME or python:MODULE:ATTR"),
    Option("assistant-id", "ID", "the LAMB assistant: a number, lamb_assistant.N or its name"),
    Option("variant", "JSON", "how `lamb-eval try` tells a run which variant it is"),
    Option("case-concurrency", "N", "questions put to the target at once (default: 4)"),
    Option("snapshot", "VERSION", "replay the answers of a response snapshot (v1, latest) or of a run id"),
    Option("save-responses", None, "keep the answers as a response snapshot"),
    Option("snapshot-description", "TEXT", "a description for this run's snapshots"),
    Option("repeats", "N", "ask each case N times"),
    Option("student", "KIND", "who plays the student of a case that has one: scripted (default) or model"),
    Option("judges", "MODE", "none, offline, local (default) or api"),
    Option("judge-backend", "NAME", "the local judge's server: lmstudio or ollama"),
    Option("judge-provider", "NAME", "the api judge: openrouter, openai, openai_compatible, azure or litellm"),
    Option("judge-model", "MODEL", "the judge's model"),
    Option("trust-judge", None, "let the judge decide every metric without an exam"),
    Option("share-chats", None, "let students' chats go beyond this machine and the LAMB that they came from"),
    Option("concurrency", "N", "judge calls at once, over all workers (default: 2 local, 16 api)"),
    Option("no-cache", None, "neither read nor write cached verdicts"),
    Option("max-cost", "USD", "stop before the judge costs more than this; 'none' lifts the limit"),
    Option("max-judge-calls", "N", "stop before the judge is called more often than this; likewise"),
    Option("threshold", "METRIC=VALUE", "a metric's threshold; 'none' makes it informational", repeatable=True),
    Option("min-pass-rate", "RATE", "pass if each metric's pass rate reaches RATE, from 0 to 1"),
    Option("zero-critical", None, "fail on any failure of a critical case (on unless the config turns it off)"),
    Option("baseline", "RUN", "the run to compare with: accepted, latest, a run id or a run's JSON file"),
    Option("max-new-failures", "N", "pass with at most N failures that the baseline did not have"),
    Option(
        "no-regression", None, "fail if a metric is significantly worse than in the baseline, or a new failure lasts"
    ),
    Option("max-errors", "N", "allow N errors, if the gates pass whatever those would have scored"),
    Option("early-stop", None, "take cases in seeded random order, and stop once the pass-rate gates are decided"),
    Option("output-dir", "PATH", "the folder for reports (default: reports)"),
    Option("output-formats", "LIST", "json, html, text (default); csv, jsonl, markdown, eval-report", repeatable=True),
    Option("report-language", "CODE", "the HTML report's: en, es, ca or eu (default: the cases', if they have one)"),
    Option("snapshot-dir", "PATH", "the folder for snapshots (default: snapshots)"),
    Option("resume", "RUN", "finish the last interrupted run, or this one, and retry its errors", bare_value="latest"),
)


def as_words(flags: dict[str, Any], prefix: str = "--") -> list[str]:
    """Flags as they are typed. Each value is joined to its option, so that none can pass for an option itself."""
    words = []
    for option in OPTIONS:
        values = flags.get(option.key, [])
        for value in values if isinstance(values, list) else [values]:
            words.append(f"{prefix}{option.name}" + ("" if value is True else f"={value}"))
    return words
