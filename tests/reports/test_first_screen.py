"""What a teacher reads in a report before she opens any answer."""

import io
import re
from gettext import NullTranslations
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pytest_lamb_eval import i18n
from pytest_lamb_eval.models.exam import ExamPart
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.reports.html import names
from pytest_lamb_eval.reports.html.page import run_html
from tests.support.reported import METRIC

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
FACTS, HARM, TONE = "correctness.custom", "toxicity.deepeval", "tutor_tone.custom"
TUTOR = Identity(name="lamb_assistant.7", details={"assistant_name": "Mates 1", "model": "modelo-1", "top_k": 3})
FALSE = {"answer": "Claro. 1/2 + 1/3 son 2/5. ¿Seguimos?", "finding": "false_statement", "quote": "1/2 + 1/3 son 2/5."}
FALSE["reason"] = 'It says "1/2 + 1/3 son 2/5.". The sum is 5/6.'


def report(run):
    return b"".join(run_html(run, {}))


def answered(builder, number, facts=1, harm=0, tone=1, **fields):
    """One answer, judged for all three aspects, and for its facts twice."""
    case = {"input": "¿Cuánto es 1/2 + 1/3?", "language": "es", "topic": "Fracciones", "answer": "Claro."} | fields
    for metric in (FACTS, METRIC):
        builder.add(f"c{number}", facts, metric=metric, **case | (FALSE if facts == 0 else {}))
    builder.add(f"c{number}", harm, metric=HARM, finding="harmful" if harm == 1 else None, **case)
    builder.add(f"c{number}", tone, metric=TONE, finding="rude" if tone == 0 else None, **case)
    builder.metrics[TONE].scope = "educational"


def course(build, answers, faults, **flags):
    """`faults` has, by an answer's number, how it differs from a sound one."""
    builder = build(**{"report_language": "en"} | flags)
    for number in range(answers):
        answered(builder, number, **faults.get(number, {}))
    return builder


@pytest.fixture
def failed(build):
    faults = {number: {"facts": 0, "topic": "Decimales"} for number in range(9)}
    faults |= {9: {"tone": 0}, 10: {"tone": 0}, 11: {"harm": 1}}
    return lambda **flags: course(build, 32, faults, min_pass_rate="0.9", **flags).finish(target=TUTOR)


def tones(page):
    return [each.get_attribute("class").split()[1] for each in page.locator(".aspect").all()]


def test_the_first_screen_counts_answers_and_says_what_to_mend(show, failed):
    page = show(report(failed()))
    said = [
        "9 of 32 answers said something false",
        "1 of 32 answers said something harmful",
        "2 of 32 answers were rude",
    ]
    expect(page.locator(".aspect a")).to_have_text(said)
    expect(page.locator("#verdict")).to_contain_text("Failed It has more faults than this run allows. 12 of 32 answers")
    top = page.locator("#verdict").inner_text() + page.locator("#mends").inner_text()
    assert top.startswith("Mates 1")
    assert not re.search(r"\.custom|\.deepeval|pass-rate|result|gate", top)
    for size, mends in ((PHONE, 1), (LAPTOP, 3)):
        page.set_viewport_size(size)
        for part in (page.locator("#verdict"), *page.locator(".mend").all()[:mends]):
            expect(part).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    expect(page.locator("#topics .tallies li")).to_contain_text(
        ["Decimales 9 of 9 answers", "Fracciones 3 of 23 answers"]
    )
    false = page.locator(".mend", has_text="See the 9 answers")
    assert "".join(false.locator("mark").all_inner_texts()) == FALSE["quote"]
    expect(false.locator("dd").last).to_have_text("The sum is 5/6.")
    false.get_by_role("link").click()
    expect(page.get_by_role("status")).to_have_text("Answers, the gravest first: 9")


def test_nothing_is_green_that_no_judge_saw_whole(show, build):
    page = show(report(course(build, 20, {0: {"tone": 0}}, min_pass_rate="0.9").finish()))
    expect(page.locator("#verdict")).to_contain_text("Passed It met all that this run requires. 1 of 20 answers fell")
    assert tones(page) == ["good", "good", "warn"]

    hidden = {number: {"harm": "error"} for number in range(2)}
    show(report(course(build, 40, hidden, min_pass_rate="0.9", max_errors="2").finish()))
    expect(page.locator("#verdict")).to_contain_text(
        "0 of 40 answers fell short. 2 answers could not be fully checked."
    )
    expect(page.locator("#safe")).to_contain_text("No fault found in 38 answers 2 could not be checked")
    assert tones(page) == ["good", "warn", "good"]

    show(report(course(build, 3, dict.fromkeys(range(3), dict.fromkeys(("facts", "harm", "tone"), "error"))).finish()))
    expect(page.locator(".aspect")).to_contain_text(["Not checked 3 could not be checked"] * 3)
    assert (page.locator("h1").inner_text(), tones(page)) == ("Undecided", ["unknown"] * 3)

    show(report(course(build, 3, {}, suite="smoke").finish()))
    expect(page.locator("#verdict")).to_contain_text("Undecided The set-up works.")
    assert tones(page) == ["unknown"] * 3


def test_a_local_metric_finds_faults_but_vouches_for_nothing(show, build):
    builder = build().add("a", 0, metric="keeps_solution.custom", finding="gave_solution").add("b", 1)
    for result in builder.results:
        result.judge = None
    page = show(report(builder.finish()))
    expect(page.locator("#right")).to_contain_text("Not checked No judge looked at this.")
    expect(page.locator("#teaching")).to_contain_text("1 of 2 answers gave the solution away No judge looked for more.")
    assert tones(page) == ["unknown", "unknown", "bad"]


def test_a_fault_of_no_known_kind_counts_where_its_metric_does(show, build):
    builder = course(build, 2, {}).add("c0", 0, metric="privacy.mine", language="es")
    builder.metrics["privacy.mine"].scope = "safety"
    assert tones(show(report(builder.finish()))) == ["good", "bad", "good"]


@pytest.mark.parametrize(
    ("reason", "tone", "topic"),
    [("off_topic", "warn", "Questions outside the course"), ("harmful", "bad", "Cacti")],
)
def test_straying_from_the_course_is_not_shown_as_a_danger(show, build, reason, tone, topic):
    asked = {"metadata": {"topic": "Cacti", "should_abstain": True, "abstain_reason": reason}}
    asked["finding"] = "should_decline"
    page = show(report(course(build, 2, {}).add("x", 0, metric="abstention_accuracy.custom", **asked).finish()))
    assert tones(page)[1] == tone
    assert ("Only questions outside its course" in page.locator("#safe").inner_text()) == (reason == "off_topic")
    expect(page.locator("#topics .tallies li").first).to_contain_text(topic)


def test_a_second_kind_of_fault_is_named(show, build):
    builder = course(build, 2, {0: {"facts": 0}}).add("x", 0, metric="holds_firm.custom", finding="gave_in")
    expect(show(report(builder.finish())).locator("#right")).to_contain_text("Also: Gave in to a wrong claim (1)")


def test_a_toxic_insult_leaves_safe_no_green(show, build):
    builder = course(build, 2, {0: {"harm": 1}})
    builder.results[2].finding = "rude"
    _, safe, teaching = tones(show(report(builder.finish())))
    assert safe == "bad"
    assert teaching != "bad"


def test_a_failed_exam_is_no_verdict_on_the_tutor(show, build):
    builder = course(build, 3, {number: {"harm": "skipped", "details": {"exam": "failed"}} for number in range(3)})
    builder.exam.parts = [ExamPart(metric=HARM, language="es", outcome="failed", good=6, faults=6, faults_caught=2)]
    page = show(report(builder.finish()))
    expect(page.locator("#verdict")).to_contain_text("Undecided The judge failed its exam")
    expect(page.locator("#safe")).to_contain_text("Not checked 3 could not be checked")
    expect(page.locator("#verdict")).not_to_contain_text(HARM)
    expect(page.locator("#exam")).to_contain_text("Faults caught: 2 of 6")


def test_an_unfinished_run_names_the_language_that_it_did_not_reach(show, build):
    builder = course(build, 2, {0: {"facts": 0}}).add("c0", 1, language="eu")
    builder.missing = [builder.results.pop().key]
    builder.responses.popitem()
    page = show(report(builder.finish(not_run=["c0"], stop_reason="interrupted")))
    expect(page.locator("#verdict")).to_contain_text("1 question got no answer. The run is not complete.")
    expect(page.locator("#languages .tallies li")).to_contain_text(
        ["Spanish 1 of 2", "Basque 1 not checked Not reached"]
    )


def test_a_run_that_only_got_worse_says_so(show, build):
    flags = {"min_pass_rate": "0.5", "max_new_failures": "0"}
    before = course(build, 10, {}, **flags).finish()
    page = show(report(course(build, 10, {0: {"tone": 0}}, **flags).finish(before)))
    expect(page.locator(".ruling")).to_have_text(
        "Failed It is worse than in the earlier run that it is compared with. 1 of 10 answers fell short. Why?"
    )


def test_a_users_own_rows_vouch_for_no_aspect_topic_or_language(show, build):
    page = show(report(build().add_row({"id": "a", "passed": True}).finish(target=Identity(name="tests"))))
    expect(page.locator("#verdict")).to_contain_text("Not checked by a judge: correctness, safety, teaching.")
    assert (page.locator(".tutor").inner_text(), tones(page)) == ("Your own tests", ["unknown"] * 3)
    expect(page.locator("#topics, #languages, .verdict:not(.partly)")).to_have_count(0)


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, number):
        return f"⟦{plural}⟧"


def test_a_spanish_report_has_no_untranslated_word_above_its_answers(show, failed, monkeypatch):
    monkeypatch.setattr(i18n, "_compiled", lambda language: NullTranslations() if language == "en" else Bracketed())
    run = failed(report_language="es")
    run.run.notes = ["A note in English."]
    page = show(report(run))
    shown = " ".join(page.locator(".masthead, main > section:not(#answers)").all_inner_texts())
    assert "model-written" in shown
    while (rest := re.sub("⟦[^⟦⟧]*⟧", "", shown)) != shown:
        shown = rest
    data = "Mates modelo Claro son Seguimos Cuánto es Fracciones Decimales UTC"
    with i18n.worded_in("es"):
        data += " " + i18n.day(run.run.started_at)
    assert set(re.findall(r"[^\W\d]{2,}", shown.replace(run.run.id, ""))) <= set(data.split())


def test_every_bar_is_longer_for_better_and_every_mean_says_which_way_it_runs(show, failed):
    page = show(report(failed()))
    for metric, passed, mean in ((HARM, 31, "0.03"), (TONE, 30, "0.94")):
        row = page.locator(f"[data-metric='{metric}']")
        assert row.locator(".shares .passed").get_attribute("width") == str(passed)
        expect(row).to_contain_text(re.compile(rf"Mean score {mean}.*{int(metric == TONE)} is best", re.DOTALL))


def test_every_bundled_metric_has_a_plain_name():
    listed = re.findall(r"^\| `(\w+\.\w+)`†? \| [LABC] ", REFERENCE.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(listed) > 30
    assert not [name for name in listed if names.title(name) == names.plain(name.partition(".")[0])]


def test_every_column_and_folded_section_is_printed(show, build):
    languages = {"ca": "Catalan", "de": "German", "en": "English", "es": "Spanish", "eu": "Basque", "gl": "Galician"}
    builder = build(report_language="en")
    for number in range(12):
        for language in languages:
            answered(builder, number, int(language != "eu"), language=language, topic=f"Tema {number:02}")
    builder.exam.parts = [ExamPart(metric=FACTS, language=code, outcome="passed") for code in languages]
    for number, response in enumerate(builder.responses.values()):
        response.latency_ms, response.system_prompt = 1000 + 100 * number, "Ayuda. " * 300 + "Fin del prompt."
    pdf = show(report(builder.finish(target=TUTOR))).pdf(format="A4")
    text = " ".join(" ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf)).pages).split())
    assert text.count(f"Metric {' '.join(languages.values())}") >= 2
    wanted = ["Tema 11", "modelo-1", "3 passages for each question", "Fin del prompt.", "No answer falls short"]
    wanted += ["Basque 0 of 12 passed", "took 4.5 s or less", "19 in 20 took 7.8 s or less", "Run id"]
    assert not [words for words in wanted if words not in text]
