import subprocess
import sys
import zipfile

import pytest

CAPPED = """
import resource, sys
from pathlib import Path
from pytest_lamb_eval.inputs.datasets.load import read_datasets
resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20, 600 * 2**20))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for name in sys.argv[1:]:
    print(read_datasets([name], Path.cwd()).faults[0])
"""


def nested(levels):
    return "[" * levels + "]" * levels


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_a_value_may_have_fifty_levels(folder, name):
    assert folder.cases(name, f'[{{"inputs": {{"x": {nested(50)}}}}}]')
    for levels in (51, 500, 100_000):
        assert "limit of 50 levels" in folder.error(name, f'[{{"inputs": {{"x": {nested(levels)}}}}}]')


def test_an_answer_may_have_one_megabyte(folder):
    assert folder.cases("a.csv", f"input,response\nq,{'x' * 2**20}")
    assert "a.csv:2: response: longer than the limit of 1 MB" in folder.error(
        "a.csv", f"input,response\nq,é{'x' * (2**20 - 1)}"
    )


def test_the_limit_on_cases_is_for_the_whole_run(folder, monkeypatch):
    monkeypatch.setattr("pytest_lamb_eval.inputs.datasets.file.MAX_CASES", 3)
    folder.write("set/a.csv", "input\na\nb")
    folder.write("set/b.csv", "input\nc\nd")
    assert "set/b.csv:3: more entries than the limit" in folder.error("set")


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
def test_refusals_fit_in_little_memory(folder):
    with folder.write("huge.yaml", "").open("wb") as file:
        file.truncate(201 * 2**20)
    with (
        zipfile.ZipFile("packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("x", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(2**20))
    doubling = "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(40))
    folder.write("values.yaml", f"k0: &k0 []\n{doubling}")
    folder.write("text.yaml", f"k0: &k0 {'x' * 100_000}\n{doubling}")
    folder.write("depth.yaml", "k0: &k0 []\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}]\n" for n in range(99)))
    folder.write("many.yaml", "- input: q\n" * 100_001)
    folder.write("many.csv", "input\n" + "q\n" * 5_000_000)
    folder.write("many.jsonl", '{"input": "q"}\n' * 4_000_000)
    folder.write("many.json", "[" + '{"input": "q"},' * 200_000 + "]")
    folder.write("wide.csv", "input,id\n" + "," * 6_000_000)
    limits = {
        "huge.yaml": "200 MB",
        "packed.xlsx": "200 MB",
        "values.yaml": "aliases expand past",
        "text.yaml": "200 MB",
    }
    limits |= {"depth.yaml": "50 levels", "wide.csv": "5,000,000 values"}
    limits |= {f"many.{suffix}": "100,000 cases" for suffix in ("yaml", "csv", "jsonl", "json")}
    done = subprocess.run([sys.executable, "-c", CAPPED, *limits], capture_output=True, text=True, check=True)
    for (name, limit), message in zip(limits.items(), done.stdout.splitlines(), strict=True):
        assert message.startswith(name)
        assert limit in message
