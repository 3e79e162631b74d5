import pytest

from pytest_lamb_eval.reports.comparison import SideBySide, comparison_text
from pytest_lamb_eval.reports.formats import REPORTS
from pytest_lamb_eval.reports.markdown import markdown_report
from pytest_lamb_eval.reports.text import failure_text, summary_lines
from pytest_lamb_eval.reports.wording import percent
from tests.support.reported import HOSTILE, METRIC


def rendered(name, run):
    return b"".join(REPORTS[name].render(run, {})).decode()


def failure_of(run):
    return failure_text(run.results[0], run.cases[0], run.responses[0])


@pytest.mark.parametrize("name", ["text", "extended", "markdown", "html"])
def test_a_mean_says_what_it_leaves_out(build, name):
    run = build().add("a", 1.0).add("b", 0.0).add("c", "error").finish()
    said = ("Mean score 0.50", "1 of 2 passed", ">1 error<") if name == "html" else ("0.50 over 2 of 3, 1 error",)
    assert all(words in rendered(name, run) for words in said)


@pytest.mark.parametrize("name", REPORTS)
def test_a_run_with_no_results_renders_and_does_not_look_green(build, name):
    text = rendered(name, build().finish())
    assert "failed" in text.lower() or (name in ("csv", "jsonl") and len(text.splitlines()) <= 1)


def test_the_summary_is_ascii_fits_100_columns_and_ends_with_the_verdict(build):
    def run(drop, baseline=None):
        builder = build(min_pass_rate="0.9")
        for metric in (METRIC, "misconception_remediation.custom", "x" * 60 + ".custom"):
            for number in range(30):
                builder.add(f"case_{number}", 0.9 - drop, metric=metric)
                builder.add(f"case_{number}", 0.75 - drop, metric=metric, language="eu")
            builder.add("broken", "error", metric=metric).add("bare", "skipped", metric=metric)
        return builder.finish(baseline, notes=["A long note. " * 30])

    lines = summary_lines(run(0.1, baseline=run(0)))
    text = " ".join(" ".join(lines).split())
    assert text.isascii()
    assert max(map(len, lines)) <= 100
    assert text.endswith("Not checked by a judge: safety, teaching.")
    assert "Verdict: FAILED. It has more faults than this run allows. 30 of 62 answers fell short." in text
    assert f"Gate FAIL min-pass-rate[{METRIC}]: {METRIC} passed 30 of 60" in text
    assert "Worse in Basque" in text
    assert "may be the judge's" in text
    assert f"{METRIC} 30 0.82 0.72 -0.100 -0.100 to -0.100" in text


def test_a_tiny_gap_between_languages_is_no_headline(build):
    builder = build()
    for number in range(30):
        builder.add(f"case_{number}", 0.9).add(f"case_{number}", 0.897, language="eu")
    run = builder.finish()
    assert run.parity[METRIC].gaps["eu"].significant
    assert "Worse in" not in "".join(summary_lines(run))


def test_an_interrupted_run_says_so(build):
    run = build().add("a", 1.0).finish(not_run=["cases.yaml::b"], stop_reason="interrupted")
    assert [line.strip() for line in summary_lines(run)[-3:-1]] == [
        "Verdict: UNDECIDED. The run is not complete: interrupted.",
        "To finish this run, repeat the command with --lamb-resume.",
    ]
    assert "cases.yaml::b" in rendered("extended", run)


def test_flips_between_repeats_are_named(build):
    run = build().add("a", 1.0).add("a", 0.0, repeat=1).finish()
    assert "1 item passed in some repeats and failed in others: a (en)" in "\n".join(summary_lines(run))


def test_rounding_never_hides_a_failure(build):
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
    assert "score 0.699, threshold 0.7" in failure_of(build().add("a", 0.699).finish())


def test_a_failure_is_a_few_lines(build):
    run = build().add("a", 0.25, input="¿Cuál?", answer="No.\n" * 9000, reason="Unsupported.").finish()
    first, question, answer, score, reason = failure_of(run).splitlines()
    assert first == f"{METRIC}: score 0.25, threshold 0.7: Unsupported."
    assert (question, score, reason) == (
        "  question: ¿Cuál?",
        "  score:    0.25, threshold 0.7",
        "  reason:   Unsupported.",
    )
    assert len(answer) < 600


def test_an_error_without_an_answer_has_no_score(build):
    run = build().add("a", "error", reason="HTTP 500").finish()
    text = failure_text(run.results[0], run.cases[0], None)
    assert text.splitlines() == [
        f"{METRIC}: error, not scored: HTTP 500",
        "  question: A question?",
        "  answer:   (none)",
        "  error:    HTTP 500",
    ]


def test_an_answer_cannot_drive_the_terminal_or_forge_a_line(build):
    answer = "\x1b[2J\x9b\x00\u202e\rx\nVerdict: PASSED."
    run = build().add("a", 0.0, answer=answer, reason=answer).finish()
    for text in (failure_of(run), rendered("extended", run)):
        assert r"\x1b[2J\x9b\x00\u202e\rx" in text
        assert not any(line.startswith("Verdict: PASSED") for line in text.splitlines())


def test_the_extended_report_pairs_each_turn_with_its_answer(build):
    turns = [{"input": "First?"}, {"input": "Second?"}]
    builder = build().add("talk", 1.0, turns=turns, turn=1, answer="One.").add("talk", 0.0, turn=2, answer="Two.")
    text = " ".join(rendered("extended", builder.add("talk", 1.0, metric="coherence.custom").finish()).split())
    assert "turn 1, repeat 0 question: First? answer: One. passed" in text
    assert "turn 2, repeat 0 question: Second? answer: Two. failed" in text
    assert "whole conversation, repeat 0 question: Second? answer: Two. passed coherence.custom" in text


def test_markdown_renders_answers_as_text(build):
    from markdown_it import MarkdownIt

    reason = "a | b `c` **d** _e_ [f](g) ![h](i) &amp; @octocat https://example.org " + HOSTILE
    html = MarkdownIt().enable("table").render(markdown_report(build().add("<i>x", 0.0, reason=reason).finish()))
    assert "a | b `c` **d** _e_ [f](g) ![h](i) &amp;amp;" in html
    assert not any(live in html for live in ("<img", "<b>", "<i>", "<a ", "<script", "@octocat", "https://"))


def test_markdown_stays_short_and_puts_new_failures_first(build):
    before, after = build(), build()
    for number in range(500):
        before.add(f"case_{number}", float(number == 499))
        after.add(f"case_{number}", 0.0)
    text = markdown_report(after.finish(before.finish()))
    assert len(text) < 5000
    assert "(10 of 500)" in text
    assert text.split("| Reason |")[1].splitlines()[2].startswith("| case_499 (en)")


def test_a_comparison_shows_both_answers_and_what_it_left_out(build):
    before = build().add("a", 1.0, answer="Right.").add("b", 0.0).add("gone", 1.0).finish()
    after = build().add("a", 0.0, answer="Wrong.").add("b", 1.0).add("new", 0.0).finish(before)
    text = " ".join(comparison_text(SideBySide([before, after])).split())
    assert "1 new failure, 1 fixed." in text
    assert "passed 1.00 -> failed 0.00 question: A question? before: Right. after: Wrong." in text
    assert "1 result failed where the earlier run has no score." in text
    assert "1 case removed, left out of the paired test: gone (en)." in text


def test_the_summary_has_one_line_for_each_metric_and_each_rate_that_was_reached(build):
    name, builder = "misconception_remediation.offline", build(min_pass_rate="0.85")
    for number in range(40):
        builder.add(f"case_{number}", "skipped" if number > 11 else 0.8 if number else 0.1, metric=name)
    lines = summary_lines(builder.finish())
    assert [" ".join(line.split()) for line in lines if name in line][1:] == [
        f"Gate ok min-pass-rate[{name}]: 11 of 12 is 0.92, needs 0.85."
    ]
    assert not any(line.startswith(" ") for line in lines[lines.index("") : -2])
    assert "over 12 of 40" in "".join(lines)
    assert sum("not calibrated" in line for line in lines) == 1


def test_a_comparison_names_a_metric_that_is_no_longer_scored(build):
    before, after = (build().add("a", score).add("a", 1.0, metric="tone.x").finish() for score in (1.0, "skipped"))
    assert f"No longer scored: {METRIC}." in comparison_text(SideBySide([before, after]))
    assert "No longer scored" not in comparison_text(SideBySide([after, after]))


def test_runs_that_share_no_case_are_not_called_unchanged(build):
    before, after = build().add("a", 1.0).finish(), build().add("b", 0.0).finish()
    text = " ".join(comparison_text(SideBySide([before, after])).split())
    assert "no scores that can be compared. 1 result failed where the earlier run has no score." in text


def test_scores_without_verdicts_say_so_in_place_of_a_pass_rate(build):
    lines = summary_lines(build().add("a", 0.5, metric="rouge.x").finish())
    assert "info only" in next(line for line in lines if line.startswith("rouge.x"))


def test_an_interrupted_run_does_not_pass_off_unmarked_answers_as_sound(build):
    builder = build(min_pass_rate=0.6).add("a", 0.0).add("b", 1.0).add("c", 1.0)
    builder.missing.append(builder.results.pop().key)
    said = " ".join(" ".join(summary_lines(builder.finish(not_run=["b"], stop_reason="interrupted"))).split())
    assert "1 of 3 answers fell short. 1 answer could not be fully checked." in said
