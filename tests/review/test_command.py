"""`lamb-eval review`."""

import io
import json

import pytest

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.review.desk import Reviews
from tests.support.labelled import STATED, answer


@pytest.fixture
def review(stating, capsys, monkeypatch):
    def call(*words, typed="", status=0):
        capsys.readouterr()
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["review", *words]) == status
        return "".join(capsys.readouterr())

    return call


def ids(listing):
    return {line.split()[3]: line.split()[0] for line in listing.splitlines() if line.endswith("(en)")}


def test_with_no_run_there_is_nothing_and_no_file(review, stating):
    assert "Nothing to review" in review()
    assert "There is no item 'abc'" in review("decide", "abc", "pass", "--reviewer=ana", status=2)
    assert "no reviewed answer yet" in review("export", "out.yaml", status=2)
    assert not (stating.path / "snapshots").exists()


def test_by_arguments(review, stating):
    stating.run(stating.dataset([answer("a", "0.7 \x1b[2J\nstate: forged")]))
    item = ids(review("list"))["a"]
    blind = review("show", item, "--reviewer=ana")
    assert "REASON" not in blind
    assert "\x1b" not in blind
    assert "\nstate: forged" not in blind
    assert "pass or fail" in review("decide", item, "maybe", "--reviewer=ana", status=2)
    assert "queued for near threshold" in review("decide", item[:6], "pass", "--reviewer=ana")
    assert "DISAGREEMENT" in review("decide", item, "fail", "--reviewer=jon", "--note=Too short")
    assert ids(review("list", "--state=disagreement")) == {"a": item}
    final = review("adjudicate", item, "fail", "--reviewer=eva")
    assert "ADJUDICATED: fail" in final
    assert "Too short" in final
    assert "Wrote 1 labelled case" in review("export", "out.yaml")
    assert "--force" in review("export", "out.yaml", status=2)


def test_one_after_another(review, stating):
    stating.run(stating.dataset([answer(name, 0.7) for name in "abc"]))
    first = review("decide", "--reviewer=ana", typed="what\np\ns\nf It gives the answer away\n")
    assert "Saved 2 decisions" in first
    assert "REASON" not in first
    assert "1 item for ana" in review("decide", "--reviewer=ana", typed="q\n")
    assert "Saved 3 decisions" in review("decide", "--reviewer=jon", typed="p\np\np\n")
    before, after = review("adjudicate", "--reviewer=eva", typed="f\nf Ana is right\n").split("Your label")
    assert "gives the answer away" not in before
    assert "gives the answer away" in after
    assert all(part in review() for part in ("3 items", "2 REVIEWED", "1 ADJUDICATED"))


def test_a_question_is_answered_with_yes_no_or_cannot_tell(review, stating):
    stating.run(stating.dataset([answer(name, 0.7, expected_output="Because.") for name in "abc"]))
    asked = review("decide", "--reviewer=ana", typed="y\nn\n?\n")
    assert all(part in asked for part in ("is the answer good enough?", "Reference answer", "Because.", "Saved 3"))
    labels = [case.labels["stated@ana"] for case in Reviews(stating.path / "snapshots").labelled_cases()]
    assert sorted(labels) == ["fail", "pass", "unsure"]
    assert "0 items for ana" in review("decide", "--reviewer=ana")


def test_a_verdict_is_disputed_and_the_dispute_withdrawn(review, stating):
    stating.run(stating.dataset([answer("a", 0.1), answer("a", 0.9, language="eu")]))
    assert "name one: en eu" in review("dispute", "a", "--reviewer=ana", status=2)
    assert "no such answer" in review("dispute", "b", "--reviewer=ana", status=2)
    assert "neither passed nor failed" in review("dispute", "a", "tone", "--language=en", "--reviewer=ana", status=2)
    assert "stay as they are" in review("dispute", "a", "--language=en", "--reviewer=ana", "--note=Right")
    review("dispute", "a", "stated", "--language=eu", "--reviewer=ana")
    first, second = (line.split() for line in review("disputes").splitlines()[1:])
    assert (first[2:], second[2:]) == (
        ["a", "(en)", STATED, "pass", "ana", "Right"],
        ["a", "(eu)", STATED, "fail", "ana"],
    )
    review("withdraw", first[0])
    assert first[0] not in review("disputes")
    assert "no such dispute" in review("withdraw", "nothing", status=2)


def test_reviews_and_their_export_calibrate_alike(review, stating):
    stating.run(stating.dataset([answer(f"c{n}", 0.9 if n < 6 else 0.1) for n in range(12)]))
    items = ids(review("--sample=1"))
    for n in range(12):
        review("decide", items[f"c{n}"], "pass" if n < 7 else "fail", "--reviewer=ana")
    review("decide", items["c0"], "fail", "--reviewer=jon")
    review("decide", items["c1"], "pass", "--reviewer=jon")
    for case in ("c2", "c8"):  # they must move no figure
        review("dispute", case, "--reviewer=eva")
    review("export", "reviewed.yaml")
    for source in ("--reviews", "reviewed.yaml"):
        assert stating.cli("calibrate", source).ret == 0
        record = json.loads(next(stating.path.glob(f"snapshots/calibrations/{STATED}*")).read_text())
        assert list(record["confusion"].values()) == [5, 1, 0, 5]
        assert (record["left_out"], record["people"]["agreement"]["value"]) == ({"undecided": 1}, 0.5)
        assert record["random_sample"]["labels"] == 11


def test_the_suggested_command_keeps_to_the_run_that_was_listed(review, stating):
    stating.run(stating.dataset([answer("a", "0.7")]))
    run_id = stating.report()["run"]["id"]
    assert review("--run", run_id).endswith(f"decide --reviewer NAME --run {run_id}\n")
