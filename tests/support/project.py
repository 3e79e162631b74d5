"""A user's project in a temporary folder, and the real plugin run on it."""

import json
import subprocess
import sys

import yaml

# As `lamb-eval run` starts pytest: the frameworks' own plugins would cost seconds.
ONLY_OUR_PLUGINS = ("--disable-plugin-autoload", "-p", "lamb_eval", "-p", "xdist")


class Project:
    def __init__(self, pytester, monkeypatch):
        self.pytester = pytester
        self.path = pytester.path
        self._monkeypatch = monkeypatch

    def write(self, name, content):
        """Text as it is, and anything else as YAML."""
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        path.write_text(text, encoding="utf-8")
        return path

    def dataset(self, cases, name="cases.yaml", **fields):
        """Writes a dataset and returns the option that runs it."""
        self.write(name, {**fields, "cases": cases})
        return f"--lamb-dataset={name}"

    def setenv(self, variables):
        for name, value in variables.items():
            self._monkeypatch.setenv(name, value)

    def run(self, *args):
        """pytest in this process, which is quick. Returns pytester's result."""
        return self.pytester.runpytest_inprocess(*ONLY_OUR_PLUGINS, *args)

    def run_apart(self, *args):
        """pytest in a process of its own."""
        return self.pytester.runpytest_subprocess(*ONLY_OUR_PLUGINS, *args, timeout=180)

    def start(self, *args):
        """pytest in the background, for tests that interrupt it."""
        command = [sys.executable, "-m", "pytest", *ONLY_OUR_PLUGINS, *args]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def cli(self, *args):
        """`lamb-eval`, in a process of its own."""
        return self.pytester.run(sys.executable, "-m", "pytest_lamb_eval.cli", *args, timeout=180)

    def report(self, folder="reports"):
        return json.loads((self.path / folder / "latest.json").read_text(encoding="utf-8"))

    def results(self):
        """The latest run's results by case id and metric."""
        return {(result["case_id"], result["metric"]): result for result in self.report()["results"]}
