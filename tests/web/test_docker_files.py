"""What can be known of the image without building it."""

import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
STEPS = [line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line[:1].isupper()]


def test_the_image_is_built_from_all_that_the_wheel_holds_and_nothing_else_reaches_the_builder():
    copied = {name for step in STEPS if step[0] == "COPY" and step[1][0] != "-" for name in step[1:-1]}
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    for needed in [*wheel["only-include"], *wheel["force-include"], "README.md"]:
        assert any(Path(needed).is_relative_to(name) for name in copied), needed
    assert all((ROOT / name).exists() for name in copied)
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    assert (rules[0], {rule[1:] for rule in rules if rule.startswith("!")}) == ("*", copied)


def test_nothing_runs_as_root_and_the_port_is_published_on_loopback_only():
    assert [step[1] for step in STEPS if step[0] == "USER"] == ["1000:1000"]
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    assert {name: service.get("ports") for name, service in services.items()} == {
        "app": ["127.0.0.1:8090:8090"],
        "runner": None,
    }
