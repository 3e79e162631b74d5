import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.store.snapshots import Snapshots
from tests.support.reported import RunBuilder

TUTOR, JUDGE = Identity(name="tutor"), Identity(name="local:judge")


@pytest.fixture
def store(tmp_path):
    return Snapshots(tmp_path / "snapshots")


@pytest.fixture
def save(store, tmp_path):
    (tmp_path / "journal").touch()

    def saving(scores=(1, 1), extra=None, **info):
        builder = RunBuilder(tmp_path)
        for number, score in enumerate(scores):
            builder.add(f"c{number}", score)
        return Snapshots(store.folder).save_run(builder.finish(**info), tmp_path / "journal", extra)

    return saving


def test_a_run_is_found_by_every_kind_of_reference(store, save):
    save()
    saved = save(description="Àlgebra: ../second try")
    assert saved.folder.name.endswith("_algebra_second_try")
    for ref in (saved.run.run.id, "v2", "V002", "v0002", "latest", saved.folder, str(saved.json_path)):
        assert store.load_run(ref) == saved.run


def test_runs_that_end_together_get_versions_of_their_own(store, save):
    with ThreadPoolExecutor(6) as pool:
        versions = sorted(saved.run.run.snapshot for saved in pool.map(lambda _: save(), range(6)))
    assert versions == [entry.version for entry in store.entries()] == [f"v000{n}" for n in range(1, 7)]


def test_a_snapshot_appears_whole_or_not_at_all(store, save):
    def full_disk(run, entry):
        raise OSError(28, "No space left on device")

    with pytest.raises(SetupError, match="No space left"):
        save(extra=full_disk)
    assert not list(store.folder.glob("*/*"))
    assert save().run.run.snapshot == "v0001"


def test_the_index_follows_the_folders(store, save):
    first, second = save(), save()
    shutil.rmtree(second.folder)
    assert store.load_run("latest") == first.run
    assert save().run.run.snapshot == "v0003"
    (store.folder / "index.json").write_text("<<<<<<< a merge conflict")
    assert store.load_run(first.run.run.id) == first.run
    save()
    assert len(json.loads((store.folder / "index.json").read_bytes())["snapshots"]) == 3
    for path in (store.folder / "index.json", first.folder / "metadata.json"):
        path.unlink()
    assert store.locate(first.run.run.id) == first.folder


def test_latest_is_the_newest_passing_run_that_fits(store, save):
    good = save([1, 1, 1]).run
    selected = [result.key for result in good.results[:2]]
    save([1, 0, 1])
    save([1])
    save(not_run=["c9"])
    save(target=Identity(name="other"))
    assert store.find_latest(TUTOR, selected) == good
    assert store.find_latest(TUTOR, [*selected, selected[0]._replace(language="es")]) == good
    assert store.find_latest(TUTOR, [selected[0]._replace(language="es")]) is None


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": "lamb-eval/2"}', "the format is 'lamb-eval/2', and this version reads 'lamb-eval/1'"),
        ('{"format": "lamb-eval/1", "run": {', "Invalid JSON"),
        ('{"name": "something else"}', "is not a valid lamb-eval/1 file"),
    ],
)
def test_a_file_that_is_no_run_is_named(store, tmp_path, content, message):
    (tmp_path / "run.json").write_text(content)
    with pytest.raises(SetupError, match=f"run.json: .*{message}"):
        store.load_run(tmp_path / "run.json")


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.text() | st.text(" \t\r\n\x85\u2028\ufeff\0:#-'\"aé😀"))
@example("no")
@example("1:30")
@example("=")
@example("<<")
@example("2027-01-02")
@example("  indented\n" + "long  line " * 40 + "\n\n")
def test_text_survives_a_response_snapshot(text):
    case = Case(id="007", input=text, inputs={text: [text, 1e-7, None]}, metadata={"note": text, "language": "no"})
    response = Response(case_id="007", language="no", text=text, context=[text], asked="1e3")
    with tempfile.TemporaryDirectory() as folder:
        store = Snapshots(Path(folder))
        version = store.save_responses([DatasetFile("a.yaml", Path("a.yaml"), [case], {})], [response], TUTOR, text)
        [file], responses, target = store.load_answers(version)
    assert (file.label, file.cases, responses, target) == ("a.yaml", [case], [response], TUTOR)
