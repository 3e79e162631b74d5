"""`lamb-eval init`: a starter dataset, config and `.env`. It changes no file that is already there."""

import argparse
from pathlib import Path

from pytest_lamb_eval.bundled import ENV_SAMPLE
from pytest_lamb_eval.inputs.settings.options import WITHOUT_FRAMEWORK_PLUGINS

_STARTER = Path(__file__).parent / "starter"
STARTER_DATASET = _STARTER / "datasets" / "starter.yaml"
_FILES = {
    "datasets/starter.yaml": STARTER_DATASET,
    "lamb-eval.yaml": _STARTER / "lamb-eval.yaml",
    ".env": ENV_SAMPLE,
    "pytest.ini": _STARTER / "pytest.ini.txt",
}
_PYTEST_CONFIGS = ("pytest.toml", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), help="default: the current folder")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    # A new pytest.ini would silently take over from the project's own pytest settings.
    own_config = next((name for name in ("pytest.ini", *_PYTEST_CONFIGS) if _configures_pytest(folder / name)), None)
    for name, source in _FILES.items():
        path = folder / name
        if name == "pytest.ini" and own_config:
            advice = f"for a quick start of pytest, its addopts need: {WITHOUT_FRAMEWORK_PLUGINS}"
            print(f"kept     {folder / own_config}; {advice}")
        elif path.exists():
            print(f"kept     {path}")
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600 if name == ".env" else 0o666)
            path.write_bytes(source.read_bytes())
            print(f"written  {path}")
    _ignore_secrets(folder / ".gitignore")
    print("\nWith no server and no key:  lamb-eval run --suite demo -d gold/en")
    print("With your own assistant:    fill in .env, find its number with `lamb-eval assistant list`, then:")
    print("                            lamb-eval check --assistant-id NUMBER")
    return 0


def _configures_pytest(path: Path) -> bool:
    return path.is_file() and ("pytest" in path.name or b"pytest" in path.read_bytes())


def _ignore_secrets(gitignore: Path) -> None:
    present = gitignore.read_bytes() if gitignore.exists() else b""
    if b".env" not in present.split():
        gitignore.write_bytes(present + (b"\n" if present and not present.endswith(b"\n") else b"") + b".env\n")
        print(f"ignored  .env, in {gitignore}")
