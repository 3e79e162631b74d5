"""Where the gold corpus and the default config are: inside a wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

DATASETS = _ROOT / "datasets"
SAMPLE_COURSE = DATASETS / "course"
ENV_SAMPLE = _ROOT / ".env.sample"
DEFAULT_CONFIG = _ROOT / "config" / "default.yaml"
