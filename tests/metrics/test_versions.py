"""Runs are compared only on metrics of one version, so a version must move with its metric's logic."""

import json

import pytest

from tests.support.metric_versions import PACKAGE, RECORD, advice, current, logic_digest, unmoved


def test_no_metric_has_changed_since_its_version_was_recorded():
    recorded, now = json.loads(RECORD.read_bytes()), current()
    if now != recorded:
        pytest.fail(advice(unmoved(recorded, now)), pytrace=False)


@pytest.mark.parametrize(
    ("file", "decided", "other"),
    [
        ("metrics/rag_core.py", "factual_correctness.ragas", "tutor_tone.custom"),
        ("metrics/bridges/ragas_bridge.py", "context_recall.ragas", "toxicity.deepeval"),
        ("metrics/bridges/ragas_similarity.py", "semantic_similarity.ragas", "rules.custom"),
        ("metrics/offline/exemplars.toml", "tutor_tone.offline", "tutor_tone.custom"),
        ("metrics/rules/wording.py", "rules.custom", "evidence.custom"),
    ],
)
def test_a_changed_file_is_traced_to_its_metrics_until_their_versions_move(file, decided, other):
    now = current()
    earlier = {"versions": dict(now["versions"]), "files": now["files"] | {file: "older"}}
    assert decided in unmoved(earlier, now)[file]
    assert other not in unmoved(earlier, now)[file]
    earlier["versions"][decided] = "older"
    assert decided not in unmoved(earlier, now).get(file, [])


def test_a_constant_is_logic_and_a_comment_is_not():
    name = "metrics/similarity.py"
    text = (PACKAGE / name).read_text(encoding="utf-8")
    assert logic_digest(name, f'{text}\n# Why.\n"""What."""\nimport math\n') == logic_digest(name, text)
    assert logic_digest(name, text.replace("_SHARE = 0.", "_SHARE = 0.0")) != logic_digest(name, text)
