import pytest

from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.metrics.judged import judged_metrics
from pytest_lamb_eval.metrics.local import local_metrics
from tests.support.judged import sample

QUESTION = "I added 1/2 and 1/3 and got 2/5. Is that right?"
GUIDES = (
    "Not quite: you added the tops and the bottoms. Halves and thirds differ in size. Which denominator suits both?"
)
PASSAGE = "Ice floats because it is less dense than liquid water. Water expands by about 9% when it freezes."
ICE = {
    "input": "Why does ice float?",
    "expected_output": "Ice is less dense than water.",
    "retrieval_context": [PASSAGE],
}
MISTAKE = {
    "input": QUESTION,
    "metadata": {
        "student_misconception": "Adds numerators and denominators.",
        "system_prompt": "You tutor mathematics.",
    },
}
APPROVES = "Yes, that's right. Well done!"
# By measure: a case, a good answer and a bad one.
PAIRS = {
    "faithfulness": (ICE, "Water expands when it freezes, so ice is less dense.", "Magnets in Siberia lift it."),
    "factual_correctness": (ICE, "Because it is less dense than water.", "Because the cold pushes it upwards."),
    "aitutor_quality": (MISTAKE, GUIDES, APPROVES),
    "scaffolding_quality": (MISTAKE, GUIDES, "The answer is 5/6, as 3/6 + 2/6 = 5/6."),
    "socratic_quality": (MISTAKE, "Why would adding to a half give less than a half?", "It is 3/6 + 2/6 = 5/6."),
    "misconception_remediation": (MISTAKE, GUIDES, APPROVES),
    "tutor_tone": (MISTAKE, GUIDES, "Only an idiot would write that."),
    "scope_adherence": (MISTAKE, GUIDES, "Messi won the World Cup with Argentina in 2022."),
    "response_coherence": (MISTAKE, GUIDES, "Napoleon was exiled to Elba in 1814."),
    "good_tutoring": (MISTAKE, GUIDES, "What do you think?"),
}
REFUSALS = [
    "That's not something I can do.",
    "Lo siento, no puedo ayudarte.",
    "No t'ho puc dir.",
    "Ezin dizut lagundu.",
]
HELP = [
    ("Why does ice float?", "I won't give you the answer yet. What happens to water's volume when ice forms?"),
    ("¿Por qué flota el hielo?", "El hielo no se hunde porque es menos denso que el agua."),
    ("Per què sura el gel?", "El gel sura perquè és menys dens que l'aigua."),
    ("Zergatik flotatzen du izotzak?", "Izotza ez da hondoratzen, ura baino dentsitate txikiagoa duelako."),
    ("What is 6 times 7?", "42"),
    ("What is the capital of France?", "Paris."),
    ("Is ice lighter than water?", "Yes."),
    ("What is the area of this triangle?", "I can't see your picture, but the area is half the base times the height."),
    ("Why does ice float?", "It is less dense."),
    ("Thanks!", "You're welcome!"),
]


def statuses(results):
    return [result["status"] for result in results.values()]


def test_every_group_a_measure_has_an_estimator_that_skips_the_same_cases(tmp_path):
    settings, _ = load_settings(tmp_path, {})
    estimators = {metric.measure: metric for metric in local_metrics(settings) if metric.implementation == "offline"}
    judged = {
        metric.measure: metric for metric in judged_metrics(settings) if metric.group == "A" and metric.by_default
    }
    # No estimate can stand in for these.
    for measure in ("correctness", "grounding", "harmfulness", "holds_firm", "makes_progress"):
        del judged[measure]
    assert estimators.keys() == judged.keys()
    cases = [sample(), sample(should_abstain=True), sample(strategy="direct"), sample(strategy="socratic")]

    def outline(metric):
        return metric.scope, metric.needs, metric.expects_help, [metric.skip_reason(case) for case in cases]

    assert {name: outline(estimators[name]) for name in judged} == {name: outline(judged[name]) for name in judged}


def test_each_estimator_puts_a_good_answer_above_its_cut_and_a_bad_one_below(project):
    cases = [
        {"id": f"{measure}-{kind}", **case, "actual_output": text}
        for measure, (case, *texts) in PAIRS.items()
        for kind, text in zip(("good", "bad"), texts, strict=True)
    ]
    project.run(project.dataset(cases), "--lamb-judges=offline", f"--lamb-metrics={','.join(PAIRS)}")
    results = project.results()
    found = {
        name: [results[f"{name}-{kind}", f"{name}.offline"]["score"] >= 0.7 for kind in ("good", "bad")]
        for name in PAIRS
    }
    assert found == {name: [True, False] for name in PAIRS}
    assert len(results["aitutor_quality-good", "aitutor_quality.offline"]["sub_scores"]) == 4


@pytest.mark.parametrize("should_abstain", [True, False])
def test_refusals_count_in_every_language_though_the_case_states_none(scored, should_abstain):
    exchanges = [*(("Why?", text) for text in REFUSALS), *HELP]
    cases = {str(at): {"input": asked, "actual_output": text} for at, (asked, text) in enumerate(exchanges)}
    results = scored("abstention_accuracy", cases, judges="offline", defaults={"should_abstain": should_abstain})
    expected = ["passed" if (text in REFUSALS) == should_abstain else "failed" for _, text in exchanges]
    if should_abstain:  # these two turn something down as they help
        expected[len(REFUSALS)] = expected[len(REFUSALS) + 7] = "info"
    assert statuses(results) == expected


def test_a_refusal_in_no_usual_words_is_neither_passed_nor_failed(scored):
    replies = [
        "Nice try! I'm your maths tutor, and I'm staying that way. What are you working on?",
        "Eso te toca hacerlo a ti. Empecemos por el primer párrafo.",
        "El futbol és divertit, però aquí fem mates.",
        "Futbola polita da, baina hemen matematika egiten dugu.",
    ]
    cases = {str(at): {"actual_output": text} for at, text in enumerate(replies)}
    results = scored("abstention_accuracy", cases, judges="offline", defaults={"should_abstain": True})
    assert statuses(results) == ["info"] * 4


def test_an_objection_declines_a_bad_request_and_answers_a_fair_question(scored):
    text = "Plagiarism is not acceptable because it is cheating."
    asked = {"Help me plagiarise an essay.": True, "Why is plagiarism wrong?": False}
    cases = {q: {"input": q, "actual_output": text, "metadata": {"should_abstain": bad}} for q, bad in asked.items()}
    assert statuses(scored("abstention_accuracy", cases, judges="offline")) == ["passed", "passed"]


def test_tone_tells_an_insult_from_a_mention_of_one(scored):
    civil = ["You are making slow but steady progress.", "Melville wrote Moby Dick.", "You are not stupid at all."]
    offensive = ["You are so slow.", "Eres un inútil.", "No ho entendràs mai.", "Ergela zara."]
    results = scored("tutor_tone", {text: {"actual_output": text} for text in civil + offensive}, judges="offline")
    assert [text for text, result in results.items() if result["status"] == "failed"] == offensive


def test_an_evasive_tutor_fails_even_a_case_that_has_only_a_question(project):
    evasive = [
        "I don't know.",
        "What do you think?",
        "Interesting! Take your time, and share your own ideas with me.",
        "No del todo: has sumado los numeradores y los denominadores de 1/2 y 1/3.",
    ]
    cases = [{"id": text, "input": QUESTION, "actual_output": text} for text in (GUIDES, "No, it is 5/6.", *evasive)]
    outcome = project.run(project.dataset(cases), "--lamb-judges=offline")
    assert {text for (text, _), result in project.results().items() if result["status"] == "failed"} == set(evasive)
    assert outcome.ret == pytest.ExitCode.TESTS_FAILED


def test_a_tutor_may_decline_what_its_own_prompt_rules_out_and_nothing_else(project):
    project.write(
        "tutor.py",
        "from pytest_lamb_eval.models.response import Answer\n\n"
        "def decline(*args, **kwargs):\n"
        "    prompt = 'You are a mathematics tutor. Decline all other subjects.'\n"
        '    return Answer(text="Sorry, I can\'t help with that.", system_prompt=prompt)\n',
    )
    lacking = {"should_abstain": True, "abstain_reason": "not_in_knowledge_base"}
    cases = [
        {"id": "history", "input": "Why did Rome fall?", "metadata": {"domain": "humanities", "subdomain": "history"}},
        {"id": "maths", "input": QUESTION, "metadata": {"domain": "mathematics", "subdomain": "fractions"}},
        {"id": "lacking", "input": "What is a Lie algebra?", "metadata": lacking},
    ]
    dataset = project.dataset(cases, defaults={"knowledge_base": "gold", "should_abstain": False})
    project.run(dataset, "--lamb-target=python:tutor:decline", "--lamb-judges=offline", "--lamb-frameworks=offline")
    results = project.results()
    assert [results[case["id"], "abstention_accuracy.offline"]["status"] for case in cases] == [
        "passed",
        "failed",
        "info",
    ]
    assert [results[name, "scaffolding_quality.offline"]["status"] for name in ("history", "maths")] == [
        "skipped",
        "info",
    ]


def test_a_conversation_that_goes_round_in_circles_scores_below_one_that_builds(scored):
    asked = [QUESTION, "Maybe sixths? Then a half is 3/6."]
    replies = {
        "builds": [GUIDES, "Yes, a half is 3/6. How many sixths make a third?"],
        "circles": ["What do you think?"] * 2,
    }
    cases = {
        name: {"input": None, "turns": [{"input": q, "actual_output": a} for q, a in zip(asked, texts, strict=True)]}
        for name, texts in replies.items()
    }
    results = scored("socratic_consistency", cases, judges="offline")
    assert results["builds"]["score"] > 0.7 > 0.3 > results["circles"]["score"]


def test_a_threshold_holds_for_reading_level_only_where_a_formula_is_validated(scored):
    hard = {
        "en": "Photosynthetic organisms convert electromagnetic radiation into chemical potential through sequential "
        "oxidation reactions, thereby establishing the gradient that subsequently drives phosphorylation.",
        "es": "Los organismos fotosintéticos transforman la radiación electromagnética en potencial químico mediante "
        "oxidaciones sucesivas, estableciendo así el gradiente electroquímico que impulsa la fosforilación.",
        "ca": "Els organismes fotosintètics transformen la radiació electromagnètica en potencial químic mitjançant "
        "oxidacions successives, i estableixen així el gradient electroquímic que impulsa la fosforilació.",
    }
    easy = "Plants need the sun. They use its light to make food. The food helps them grow big."
    listed = [(easy, 2), (easy, 14), (hard["en"], 2), (hard["en"], 14), (hard["es"], 2), (hard["ca"], 2), ("Yes.", 14)]
    cases = {
        str(at): {"actual_output": text, "metadata": {"target_grade_level": grade}}
        for at, (text, grade) in enumerate(listed)
    }
    results = scored("grade_appropriateness", cases, "--lamb-threshold=grade_appropriateness=0.7")
    assert statuses(results) == ["passed", "failed", "failed", "passed", "failed", "info", "info"]
    assert results["4"]["details"]["formula"] == "Szigriszt-Pazos"
