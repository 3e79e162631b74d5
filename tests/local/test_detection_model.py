"""The unpacked model ranks languages exactly as py3langid's own loader does, whatever state the cache is in."""

import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from pytest_lamb_eval.metrics.language import detection_model

TEXTS = [
    "Which piece is larger?",
    "¿Qué trozo es mayor?",
    "Quin tros és més gran?",
    "Zein da handiagoa?",
    "哪个更大",
    "",
]


def rankings(identifier):
    return [identifier.rank(text) for text in TEXTS]


@pytest.fixture(scope="module")
def expected():
    return rankings(LanguageIdentifier.from_model_file(MODEL_FILE))


def test_a_cut_file_is_replaced_and_then_nothing_is_unpacked(expected, tmp_path, monkeypatch):
    monkeypatch.setattr(detection_model, "user_cache_path", lambda name: tmp_path)
    assert rankings(detection_model.load_identifier()) == expected
    (moves,) = tmp_path.rglob("moves.npy")
    moves.write_bytes(moves.read_bytes()[:1000])
    assert rankings(detection_model.load_identifier()) == expected
    monkeypatch.delattr(detection_model, "load_model")
    assert rankings(detection_model.load_identifier()) == expected


def test_it_works_where_the_cache_cannot_be_written(expected, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(detection_model, "user_cache_path", lambda name: tmp_path / "file")
    assert rankings(detection_model.load_identifier()) == expected
