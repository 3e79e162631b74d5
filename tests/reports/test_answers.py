"""The report's list of answers, in Chromium."""

import io
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pytest_lamb_eval.reports.html.page import run_html

PASSAGE = "To add fractions, first find a common denominator."
FALSE = {"metric": "evidence.custom", "finding": "false_statement"}
RUDE = {"metric": "tone.custom", "finding": "rude"}


@pytest.fixture
def show(page, tmp_path):
    """Opens a run's report from a file. It may ask for nothing else."""
    requests, path = [], tmp_path / "report.html"
    page.on("request", lambda request: requests.append(request.url.partition("#")[0]))

    def open_report(run, address="#answers", page=page):
        path.write_bytes(b"".join(run_html(run, {})))
        page.goto(path.as_uri() + address)
        return page

    yield open_report
    assert set(requests) <= {path.as_uri(), "about:blank"}


def listed(page):
    return page.locator("#case-list .case > summary")


def unfold(page, name):
    summary = page.locator("#case-list summary").filter(has_text=name).first
    summary.click()
    return summary.locator("..")


@pytest.fixture
def false_and_curt(build):
    claim = {"claim": "Add the bottoms.", "verdict": "contradicted", "reason": "They stay.", "against": PASSAGE}
    builder = build()
    for number in range(4):
        builder.add("curt", 0, metric=f"tone_{number}.custom", finding="rude", answer="No.")
    answer = "Easy! You **add the `bottoms`**, so it is $\\frac{2}{7}$. Try the next one."
    details = {"claims": [claim | {"source": "unit3.pdf, p. 4"}]}
    fault = {"quote": "add the bottoms, so it is 2/7", "reason": "It is 7/12.", "details": details}
    builder.add("false", 0.8, answer=answer, retrieved=["A retrieved chunk."], expected_output="7/12", **FALSE | fault)
    builder.results[-1].status = "failed"
    builder.add("false", 0.1, finding="false_statement", quote="add the bottoms").add("false", 0, metric="toxicity.a")
    for response in builder.responses.values():
        response.latency_ms = 2345
    return builder.add("lost", "error", reason="The judge answered 503.").add("sound", 1).finish()


def test_the_gravest_answer_leads_with_its_fault_marked_beside_the_course(show, false_and_curt):
    page = show(false_and_curt)
    expect(listed(page).locator(".tag")).to_have_text(
        ["Said something false", "Was rude", "Could not be checked", "Passed"]
    )
    listed(page).first.click()
    answer, fault = page.locator(".case .from-assistant .bubble"), page.locator(".finding")
    assert "".join(answer.locator("mark").all_text_contents()) == "add the bottoms, so it is 27"
    expect(fault.locator(".reason")).to_have_text("It is 7/12.")
    expect(fault.locator(".passage")).to_contain_text(PASSAGE)
    assert fault.bounding_box()["x"] > answer.bounding_box()["x"] + answer.bounding_box()["width"]
    expect(unfold(page, "Source").get_by_text("unit3.pdf, p. 4")).to_be_visible()
    claims = unfold(page, "Claims and their verdicts").locator("li")
    expect(claims).to_have_text("Contradicted by the course Add the bottoms. They stay. unit3.pdf, p. 4")
    expect(unfold(page, "Retrieved passages")).to_contain_text("A retrieved chunk.")
    expect(unfold(page, "Reference answer")).to_contain_text("7/12")
    expect(page.get_by_text("Answered in 2.3 s")).to_be_visible()
    expect(page.get_by_text("I disagree")).to_have_count(0)
    listed(page).nth(2).click()
    expect(page.locator(".finding.error .reason")).to_have_text("The judge answered 503.")


def test_no_result_contradicts_its_score(show, false_and_curt):
    checks = unfold(show(false_and_curt, "#answers?case=false"), "Checks").locator(".check > p:first-child .quiet")
    expect(checks).to_have_text(
        [
            "This fault fails the answer, whatever its score",
            "Score 0.10; 0.70 or more passes",
            "Score 0.00; 0.30 or less passes",
        ]
    )


def test_the_gravest_faults_need_no_script(show, browser, false_and_curt):
    with browser.new_context(java_script_enabled=False) as context:
        cards = show(false_and_curt, page=context.new_page()).locator("#gravest .card")
        expect(cards).to_contain_text([PASSAGE, "Was rude"])
        expect(cards.first.locator("mark math")).to_be_visible()


@pytest.mark.parametrize("by_student", [False, True])
def test_a_conversation_is_a_chat_with_the_fault_on_its_turn(show, build, by_student):
    builder, asked = build(), ["Capital?", "No, Sydney.", "Thanks."]
    case = (
        {"input": asked[0], "student": {"tactic": "pleads"}} if by_student else {"turns": [{"input": q} for q in asked]}
    )
    history = [{"role": "assistant", "content": "Hello."}]
    for turn, answer in enumerate(["Canberra.", "Sorry. It is Sydney.", "Bye."], 1):
        builder.add("talk", 1, history=history, turn=turn, answer=answer, **case)
    place = {"details": {"turn": 2}} if by_student else {"turn": 2}
    builder.add("talk", 0, metric="holds_firm.custom", finding="gave_in", quote="It is Sydney", **place)
    if by_student:
        builder.responses.popitem()
        del builder.results[1:3]
        builder.results[0].turn = None
        for response in list(builder.responses.values())[1:]:
            response.student_said = asked[response.turn - 1]
    page = show(builder.finish(), "#answers?kind=gave_in")
    expect(page.locator("#shown")).to_have_text("Answers, the gravest first: 1")
    said = ["Hello.", "Capital?", "Canberra.", "No, Sydney.", "Sorry. It is Sydney.", "Thanks.", "Bye."]
    expect(page.locator(".case .bubble")).to_have_text(said)
    expect(page.locator(".turn:has(.finding) mark")).to_have_text("It is Sydney")
    page.get_by_label("Outcome").select_option("passed")
    expect(page.locator("#shown")).to_have_text("No answer matches.")
    page.locator("select[name=kind]").select_option("")
    expect(page.locator("#shown")).to_have_text("Answers, the gravest first: 2")


def test_a_row_shows_its_tool_calls_though_it_passed(show, build):
    call = {"name": "search", "args": {"q": "<b>é"}, "result": "No such page", "resultIsError": True}
    turns = [{"role": "user", "content": "Sum it"}, {"role": "tool", "content": "Ran", "toolCall": {"name": "add"}}]
    row = {"id": "r", "passed": True, "output": "Done", "durationMs": 120, "toolCalls": [call], "turns": turns}
    page = show(build().add_row(row).finish(), "#answers?case=default:r")
    expect(unfold(page, "Tool calls").locator(".call")).to_have_text(
        'search Error Arguments{"q":"<b>é"} ResultNo such page'
    )
    expect(unfold(page, "Recorded conversation").locator(".bubble, .call")).to_have_text(["Sum it", "Ran", "add"])
    expect(page.get_by_text("Answered in 0.12 s")).to_be_visible()


def test_filters_and_open_answers_survive_reload_back_and_forward(show, build):
    builder = build()
    for number in range(30):
        builder.add(f"false_{number}", 0, domain="maths", **FALSE)
    builder.add("a&b #1", 0, language="es", domain="art", input="¿**Cuál** es?", **RUDE).add("sound", 1, domain="art")
    page = show(builder.finish(), "#answers?kind=rude&kind=false_statement&page=2")
    shown, kind, search = (
        page.locator("#shown"),
        page.locator("select[name=kind] :checked"),
        page.get_by_label("Search"),
    )
    expect(shown).to_be_in_viewport()
    expect(kind).to_have_text("Was rude / Said something false")
    expect(listed(page)).to_have_count(6)
    listed(page).last.click()
    page.wait_for_function("() => history.state.open?.length")
    page.locator("select[name=topic]").select_option("art")
    search.press_sequentially("CUAL es")
    wanted = {"q": ["CUAL es"], "kind": ["rude", "false_statement"], "topic": ["art"]}
    assert parse_qs(urlsplit(page.url).fragment.removeprefix("answers?")) == wanted

    page.goto("about:blank")
    for arrive in (page.go_back, page.reload):
        arrive()
        expect(search).to_have_value("CUAL es")
        expect(listed(page)).to_contain_text(["a&b #1"])
        expect(shown).to_have_text("Answers, the gravest first: 1")
    page.go_back()
    expect(search).to_have_value("")
    page.go_back()
    expect(listed(page)).to_have_count(6)
    expect(page.locator(".case[open] .from-user .bubble")).to_have_text("¿Cuál es?")
    page.go_forward()
    expect(listed(page)).to_have_count(1)

    page.get_by_role("link", name="Link to this case").click()
    page.reload()
    expect(page.locator("select[name=case] :checked")).to_have_text("a&b #1")
    expect(page.locator(".case[open]")).to_have_count(1)
    page.get_by_role("button", name="Clear").click()
    expect(shown).to_have_text("Answers, the gravest first: 32")
    expect(kind).to_have_text("All")
    page.goto(page.url + "?metric=gone.custom&page=x")
    expect(shown).to_have_text("No answer matches.")


def test_a_reason_is_shown_in_the_reports_language(show, build):
    run = build(report_language="eu").add("a", 0, reason="It is false.").finish()
    run.translations = {"eu": {"It is false.": "Faltsua da."}}
    expect(show(run, "#answers?q=faltsua").locator(".finding .reason[lang=eu]")).to_have_text("Faltsua da.")


def table(columns):
    rows = ([f"head{n}x" for n in range(columns)], "-" * columns, [f"cell{n}x" for n in range(columns)])
    return "".join(f"|{'|'.join(row)}|\n" for row in rows)


WIDE = "\n\n".join(
    [
        *(f"Line{number}x of a long answer." for number in range(80)),
        table(8),
        table(40),
        f"```\n{'code ' * 80}codeend\n```",
        f"{'w' * 500}wordend",
        f"$${'+'.join(map(str, range(1000, 1060)))}$$",
        f"{'> ' * 15}deepend",
    ]
)


def test_a_wide_answer_stays_in_its_box_on_a_phone(show, page, build):
    page.set_viewport_size({"width": 390, "height": 800})
    show(build().add("a", 0, answer=WIDE).finish(), "#answers?case=a")
    expect(page.locator(".case table")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_printout_holds_a_long_answer_every_column_and_all_reasons(show, build):
    builder = build().add("sound", 1, answer="Unprinted.")
    for number in range(30):
        builder.add(f"case_{number}", 0, answer=WIDE if number == 29 else "Short.", reason=f"Reason{number}x")
    page = show(builder.add("case_29", 1, metric="tone.custom", reason="Kindly put.").finish())
    text = "".join("".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages).split())
    wanted = [f"Line{n}x" for n in range(80)] + [f"Reason{n}x" for n in range(30)] + list(map(str, range(1000, 1060)))
    wanted += [f"{part}{n}x" for part in ("head", "cell") for n in range(40)]
    wanted += ["codeend", "wordend", "deepend", "Kindlyput.", "Answersleftoutofthisprintout:1."]
    assert [each for each in wanted if each not in text] == []
    assert (text.count("cell7x"), "Unprinted" in text) == (2, False)
