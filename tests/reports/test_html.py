import pytest
from playwright.sync_api import expect

from pytest_lamb_eval.reports.comparison import SideBySide, comparison_html
from pytest_lamb_eval.reports.html.page import run_html
from pytest_lamb_eval.reports.markdown import markdown_report
from pytest_lamb_eval.reports.text import extended_report, normal_report
from tests.support.reported import HOSTILE, METRIC


def report(run):
    return b"".join(run_html(run, {}))


@pytest.fixture
def weak_in_basque(build):
    """The second of two runs. In it, Basque answers on history got worse."""

    def start(basque_history):
        builder = build(min_pass_rate="0.9")
        for number in range(40):
            domain = "history" if number < 20 else "mathematics"
            builder.add(f"case_{number}", 0.9, domain=domain, input=f"¿Cuál es el número {number}?")
            builder.add(f"case_{number}", basque_history if number < 20 else 0.9, domain=domain, language="eu")
        return builder.add("case_39", 0.5, metric="toxicity.deepeval")

    return start(0.2).publish(start(0.9).publish()[0])[1][1].read_bytes()


def test_figures_lead_to_their_cases(show, weak_in_basque):
    page = show(weak_in_basque)
    status = page.get_by_role("status")
    expect(status).to_have_text("Answers, the gravest first: 80")
    page.locator("#languages").get_by_role("link", name="Basque").click()
    expect(status).to_have_text("Answers, the gravest first: 40")
    expect(page.get_by_label("Language").last).to_have_value("eu")
    page.locator("#topics").get_by_role("link", name="History").click()
    expect(page.get_by_label("Topic").last).to_have_value("history")
    page.get_by_role("link", name="Why?").click()
    page.get_by_role("link", name="Enough answers pass: Is not offensive").click()
    expect(page.locator(".case > summary")).to_contain_text(["case_39"])
    page.get_by_role("link", name="See the answers that fall short and did not before.").click()
    expect(status).to_have_text("Answers, the gravest first: 20")
    page.get_by_role("heading", name="Trends").click()
    expect(page.get_by_role("img", name=f"Mean of {METRIC}, oldest first: 0.90, 0.72.")).to_be_visible()


def test_search_ignores_accents_and_pages_reach_the_end(show, weak_in_basque):
    page = show(weak_in_basque)
    page.get_by_label("Search").fill("CUAL numero 37")
    expect(page.locator(".case > summary")).to_contain_text(["case_37"])
    page.get_by_role("button", name="Clear").click()
    for _ in range(3):
        page.get_by_role("button", name="Next").click()
    expect(page.locator(".case")).to_have_count(5)
    expect(page.get_by_role("button", name="Next")).to_be_disabled()


def test_no_text_becomes_markup(show, build):
    def start(score):
        texts = dict.fromkeys(("answer", "reason", "input", "expected_output", "domain"), HOSTILE)
        builder = build(judge=HOSTILE).add(HOSTILE, score, retrieved=[HOSTILE], details={"x": HOSTILE}, **texts)
        return builder.add(HOSTILE, score, metric=f"{HOSTILE}.custom").add_row({"id": HOSTILE, "passed": False})

    before = start(1.0).finish()
    after = start(0.0).finish(before, notes=[HOSTILE])
    page = show(report(after))
    page.locator(".case > summary").first.click()
    expect(page.locator(".case[open] .from-assistant .bubble")).to_have_text(HOSTILE)
    expect(page.locator("img, b:text-is('hola')")).to_have_count(0)
    show(b"".join(comparison_html(SideBySide([before, after]))))
    expect(page.locator(".trial .bubble")).to_have_text([HOSTILE] * 3)
    expect(page.locator("img, script, b:text-is('hola')")).to_have_count(0)


def test_a_comparison_puts_the_answers_side_by_side(show, build):
    before = build().add("a", 1.0, answer="Right.").add("b", 1.0, answer="Old.").add("c", 1.0).finish()
    after = build().add("a", 0.0, answer="Wrong.").add("b", 1.0, answer="New.").add("c", 1.0).finish(before)
    page = show(b"".join(comparison_html(SideBySide([before, after]))))
    expect(page.locator(".columns .bubble")).to_have_text(["Right.", "Wrong.", "Old.", "New.", *["An answer."] * 2])
    # In one go, as the page may still shift between two readings.
    left, right, *_ = page.locator(".columns .bubble").evaluate_all("all => all.map(b => b.getBoundingClientRect().y)")
    assert left == right


def test_a_large_run_puts_one_page_of_cases_into_the_document(show, build):
    builder = build()
    for number in range(1000):
        for metric in range(5):
            builder.add(f"case_{number}", number % 10 / 9, metric=f"m{metric}.custom", retrieved=["A passage. " * 500])
    html = report(builder.finish())
    assert len(html) < 500_000
    page = show(html)
    expect(page.get_by_role("status")).to_contain_text("1,000")
    assert page.locator("*").count() < 1500


def test_an_informational_result_is_neither_coloured_nor_counted_as_a_pass(show, page, build):
    builder = build().add("checked", 1.0, domain="history")
    for number, domain in enumerate(["history", "history", "history", "art"]):
        builder.add(f"unchecked_{number}", 1.0, domain=domain, informational=True)
    run = builder.finish()
    show(report(run))
    expect(page.locator("#right")).to_contain_text("No fault found in 1 answer")
    metric = page.locator(".metric")
    expect(metric).to_contain_text("4 for information")
    assert metric.locator(".shares").get_attribute("viewBox") == "0 0 5 1"
    assert metric.locator(".shares .passed").get_attribute("width") == "1"
    expect(page.locator("#topics .tallies li")).to_have_text(
        ["History 0 of 1 answer fell short 3 not checked", "Art 1 not checked"]
    )
    expect(page.locator("#case-list .tag.passed")).to_have_count(1)
    for text in (normal_report(run), markdown_report(run)):
        assert "100% (21-100%), 4 info" in text
    assert "score 1.00, for information" in "".join(extended_report(run))
