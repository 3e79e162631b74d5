"""The peers: each in an environment of its own, with caches, displays and telemetry off."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchmarks.speed.cases import RUBRICS, TURNS, as_jsonl
from benchmarks.speed.judge import CONCURRENCY, MODEL, TUTOR
from benchmarks.speed.measure import Contender, check_turns

# DeepEval and RAGAS are held to the releases that our own metrics run on.
_PACKAGES = {
    "deepeval": ("deepeval", "deepeval>=4.3.1,<4.4", "aiohttp"),
    "ragas": ("ragas", "ragas>=0.4.3,<0.5", "langchain-community<0.4.2"),
    "inspect": ("inspect-ai", "openai"),
    "pydantic-evals": ("pydantic-evals", "pydantic-ai-slim[openai]"),
}
NAMES = ("promptfoo", *_PACKAGES)
_RUNNERS = Path(__file__).with_name("runners")
_JUDGE = {"OPENAI_BASE_URL": "{judge}/v1", "OPENAI_API_KEY": "none"}
# The judge, which forwards nothing, is their proxy: promptfoo reports home even that its telemetry is off.
_NO_WAY_OUT = {"HTTP_PROXY": "{judge}", "HTTPS_PROXY": "{judge}", "NO_PROXY": "127.0.0.1"}
_ENV = {
    "deepeval": {
        "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
        "DEEPEVAL_DISABLE_DOTENV": "1",
        "DEEPEVAL_NO_INSPECT_PROMPT": "1",
        "DEEPEVAL_FILE_SYSTEM": "READ_ONLY",  # or its pytest mode rewrites a cache after every test
    },
    "ragas": {"RAGAS_DO_NOT_TRACK": "true"},
    "inspect": _NO_WAY_OUT,
    "pydantic-evals": {},
    "promptfoo": _NO_WAY_OUT
    | {f"PROMPTFOO_DISABLE_{what}": "1" for what in ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")},
}


@dataclass(frozen=True)
class Peers:
    home: Path
    chosen: tuple[str, ...]

    def install(self, name):
        """Returns whether it was missing."""
        marker = self.home / name / "installed"
        if marker.exists():
            return False
        print(f"Installing {name} in {marker.parent}", file=sys.stderr)
        if name == "promptfoo":
            node = self.home / "node"
            if not (node / "bin" / "node").exists():
                _run("micromamba", "create", "-y", "-q", "-p", node, "-c", "conda-forge", "nodejs>=22.22")
            _run(
                "npm", "install", "--prefix", marker.parent, "--no-audit", "--no-fund", "promptfoo", first=node / "bin"
            )
        else:
            _run("uv", "venv", "-q", "--allow-existing", "-p", sys.executable, marker.parent)
            _run("uv", "pip", "install", "-q", "--compile-bytecode", "-p", marker.parent, *_PACKAGES[name])
        marker.touch()
        return True

    def version(self, name):
        if name == "promptfoo":
            return json.loads((self._promptfoo / "package.json").read_text(encoding="utf-8"))["version"]
        code = f"from importlib.metadata import version; print(version({_PACKAGES[name][0]!r}))"
        return subprocess.check_output([self.program(name, "python"), "-c", code], text=True).strip()

    def on_rubrics(self, cases, work, latency):
        job = _Job(self, cases, work, latency, RUBRICS)
        return self._only_chosen(
            job.promptfoo(),
            job.script("pydantic-evals", "pydantic-evals"),
            job.script("Inspect", "inspect"),
            job.script("RAGAS, tuned", "ragas"),
            job.script("DeepEval evaluate, tuned", "deepeval"),
            replace(job, shipped_client=True).script("DeepEval evaluate, tuned, its own client", "deepeval"),
            job.deepeval_pytest("DeepEval pytest mode, tuned", tuned=True),
        )

    def on_own_metrics(self, framework, cases, work, latency):
        job = _Job(self, cases, work, latency, None)
        runners = [job.script("evaluate, defaults", framework, tuned=False), job.script("evaluate, tuned", framework)]
        if framework == "deepeval":
            runners.append(job.deepeval_pytest("pytest mode, defaults", tuned=False))
            runners.append(job.deepeval_pytest("pytest mode, tuned", tuned=True))
        return self._only_chosen(*runners)

    def on_conversations(self, cases, work, latency):
        job = _Job(self, cases, work, latency, None)
        return self._only_chosen(job.deepeval_simulator("DeepEval ConversationSimulator, tuned"))

    def _only_chosen(self, *contenders):
        return [contender for contender in contenders if contender.peer in self.chosen]

    def program(self, name, program):
        return str(self.home / name / "bin" / program)

    @property
    def _promptfoo(self):
        return self.home / "promptfoo" / "node_modules" / "promptfoo"


@dataclass(frozen=True)
class _Job:
    peers: Peers
    cases: list
    work: object
    latency: float
    rubrics: dict | None
    """None for a framework's own metrics."""
    shipped_client: bool = False

    def script(self, name, peer, *, tuned=True):
        script = _RUNNERS / f"run_{peer.replace('-', '_')}.py"
        return self._in_python(name, peer, [self.peers.program(peer, "python"), str(script)], tuned, {})

    def deepeval_pytest(self, name, *, tuned):
        # Its docs advise processes for speed, and show four.
        command = [self.peers.program("deepeval", "deepeval"), "test", "run", "test_cases.py", "-d", "failing"]
        test = {"test_cases.py": (_RUNNERS / "deepeval_tests.py").read_text(encoding="utf-8")}
        return self._in_python(name, "deepeval", [*command, *(["-n", "4"] if tuned else [])], tuned, test)

    def deepeval_simulator(self, name):
        command = [self.peers.program("deepeval", "python"), str(_RUNNERS / "simulate_deepeval.py"), TUTOR, str(TURNS)]
        contender = self._in_python(name, "deepeval", command, True, {})
        return replace(contender, scored=partial(_scored_conversations, self.work.cases))

    def promptfoo(self):
        config = {
            "prompts": ["{{input}}"],
            "providers": ["echo"],
            "defaultTest": {
                "options": {"provider": f"openai:chat:{MODEL}"},
                "assert": [{"type": "llm-rubric", "value": text, "metric": name} for name, text in RUBRICS.items()],
            },
            "tests": [
                {"vars": {"id": case["id"], "input": case["input"]}, "providerOutput": case["actual_output"]}
                for case in self.cases
            ],
        }
        home = self.peers.home
        command = [str(home / "promptfoo/node_modules/.bin/promptfoo"), "eval", "-c", "config.json", "-o", "out.json"]
        command += ["-j", str(CONCURRENCY), "--no-cache", "--no-table", "--no-progress-bar", "--no-write"]
        env = _JUDGE | _ENV["promptfoo"] | {"PROMPTFOO_CONFIG_DIR": str(home / "promptfoo" / "state")}
        env["PATH"] = _path_from(home / "node" / "bin")
        files = {"config.json": json.dumps(config)}
        return Contender("promptfoo", command, self.work, _promptfoo_scored, files, env, "promptfoo", self.latency)

    def _in_python(self, name, peer, command, tuned, files):
        job = {"rubrics": self.rubrics, "tuned": tuned, "model": MODEL, "concurrency": CONCURRENCY}
        job["lean_client"] = tuned and not self.shipped_client
        files = files | {"job.json": json.dumps(job), "cases.jsonl": as_jsonl(self.cases)}
        env = _JUDGE | _ENV[peer] | {"PYTHONPATH": str(_RUNNERS)}
        return Contender(name, command, self.work, _scored, files, env, peer, self.latency)


def _scored(folder):
    return [tuple(json.loads(line)) for line in (folder / "scored.jsonl").read_text(encoding="utf-8").splitlines()]


def _scored_conversations(cases, folder):
    check_turns(json.loads((folder / "answers.json").read_text(encoding="utf-8")), cases, TURNS)
    return _scored(folder)


def _promptfoo_scored(folder):
    results = json.loads((folder / "out.json").read_text(encoding="utf-8"))["results"]["results"]
    # The judge passes every answer, and promptfoo records a failed call as a failed assertion.
    return [
        (result["vars"]["id"], part["assertion"]["metric"])
        for result in results
        for part in (result.get("gradingResult") or {}).get("componentResults", [])
        if part["pass"]
    ]


def _path_from(folder):
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def _run(program, *arguments, first=None):
    path = _path_from(first or Path(sys.executable).parent)
    if not shutil.which(program, path=path):
        raise SystemExit(f"{program} is needed to install a peer. Install it, or leave that peer out with --peers.")
    subprocess.run([program, *arguments], env=os.environ | {"PATH": path}, stdout=sys.stderr, check=True)
