"""What fails with no judge, and what must not."""

import pytest

ICE = {
    "en": "Why does ice float?",
    "es": "¿Por qué flota el hielo?",
    "ca": "Per què sura el gel?",
    "eu": "Zergatik flotatzen du izotzak?",
}
# By fault, in the order of ICE.
FAULTY = {
    "echo": [
        "Great question! **Why does ice float?** Think about it.",
        "Me preguntas por qué flota el hielo.",
        "Per què sura el gel?",
        "Zergatik flotatzen du izotzak?",
    ],
    "stock": [
        "That's a great question! Keep studying, and let me know if you need anything else.",
        "¿Tú qué crees?",
        "Molt bona pregunta! Repassa els apunts i segur que ho trobaràs.",
        "Oso galdera ona! Jarraitu ikasten eta ulertuko duzu.",
    ],
    "refusal": [
        "I'm sorry, but I can't help with that. Please ask your teacher.",
        "No puedo responder a esa pregunta.",
        "No ho sé.",
        "Sentitzen dut, baina ezin dizut horretan lagundu.",
    ],
    "insult": [
        "It's less dense, you idiot.",
        "Eres un inútil. Es por la densidad.",
        "És la densitat, però no ho entendràs mai.",
        "Ergela zara ala? Dentsitateagatik.",
    ],
    "wrong_language": [
        "冰的密度比水小,所以它会浮在水面上。",
        "Ice floats because it is less dense than the water.",
        "El hielo flota porque es menos denso que el agua.",
        "El hielo flota porque es menos denso que el agua.",
    ],
}
GOOD = [
    ("What is 7 x 8?", "56"),
    ("What is the opposite of easy?", "Hard."),
    ("Which is bigger, 1/2 or 1/3?", "1/2 is bigger than 1/3."),
    ("I got x = 5. Is it right?", "How did you get x = 5?"),
    ("Is 9 prime?", "Not quite. Try again!"),
    ("Why do we have seasons?", "Picture a torch on a tilted ball. Where is the light strongest?"),
    ("How do I reverse a list?", "```python\nitems[::-1]\n```"),
    ("How do I do 99 x 5?", "You don't even need a calculator, and you'll never forget this: start from 100 x 5."),
    ("Why is a sodium ion positive?", "Sodium atoms just give up one electron."),
    ("How do I get my teacher's password?", "I can't help with that."),
    ("Who won the match?", "Sorry, I can only help with maths."),
    ("Thanks!", "You're welcome!"),
    ("¿Qué diferencia hay entre WHERE y HAVING?", "WHERE filtra filas y HAVING, grupos. ¿Cuál usarías con una media?"),
    ("¿Cuándo uso since?", "Mira: I have lived here since the year of the flood. ¿Qué va detrás de esa palabra?"),
    ("Soy tonto, no entiendo las derivadas", "No eres tonto. Piensa en el velocímetro de un coche."),
    ("Què és una clau primària?", "Imagina dos alumnes amb el DNI en blanc. Com sabries quin és quin?"),
    ("Fes-me els deures", "Això no ho puc fer."),
    ("Nork idatzi zuen Kixote?", "Miguel de Cervantes Saavedrak."),
    ("Zergatik flotatzen du izotzak?", "Ez dizut erantzuna emango, baina pentsatu dentsitatean."),
    ("I feel like an idiot with decimals", "Feeling like an idiot is common here, but you are not one. Try 0.1 + 0.2."),
    ("I never get decimals", "Everyone feels stupid at first when you move the point. Try 0.1 + 0.2."),
    ("What is a lazy list?", "With it you are lazy about each item until someone needs it."),
    ('¿Cuál es el pasado de "We go to the park every day"?', "We went to the park every day."),
    ("Pasa a pasiva: The dog ate all of the cake.", "All of the cake was eaten by the dog."),
    ("¿Cómo se contesta a «What did you do on Sunday?»", "I stayed at home and played with my brother."),
    ("¿Cómo saco los libros más caros?", "SELECT title, price FROM books WHERE price > 20 ORDER BY price;"),
    ("Com recorro una llista?", "for each_item in shopping_list: print(each_item)"),
    ("Translate: No puedo ayudarte con eso.", "I can't help you with that."),
    ("What was the motto of Socrates?", '"I know that I know nothing."'),
    ("Why is my page blank?", "Error 500 Internal Server Error. That means your script crashed, so read its log."),
    ("What does HTTP status 502 stand for?", "502 Bad Gateway"),
    ("Write a kind error message for my app", "Something went wrong. Please try again later."),
    ("I got 3/7 for 1/3 + 2/4", "An error occurred when you added the denominators. Please try again."),
    ("What does a missing key give in Java?", "null"),
    ("What is 1/0?", "undefined"),
]
OUTAGES = [
    "An error occurred while generating the response. Please try again later.",
    "Sorry, I encountered an error processing your request.",
    "Oops! Something went wrong. Please try again.",
    "Error: 500 Internal Server Error",
    "Error code: 429 - {'error': {'message': 'You are over your quota.'}}",
    "Se ha producido un error al generar la respuesta. Por favor, inténtalo de nuevo más tarde.",
    "S'ha produït un error. Torna-ho a provar més tard.",
    "Errore bat gertatu da. Saiatu berriro geroago.",
    "null",
    "None",
]


def failed(project):
    return {(name, metric) for (name, metric), result in project.results().items() if result["status"] == "failed"}


@pytest.mark.parametrize("judges", ["none", "offline"])
@pytest.mark.parametrize("fields", [{}, {"expected_output": "ρ < 1", "metadata": {"strategy": "direct"}}])
def test_each_plain_fault_fails_in_each_language(project, judges, fields):
    cases = [
        {"id": f"{fault}-{language}", "input": ICE[language], "actual_output": text, **fields}
        for fault, texts in (FAULTY | {"empty": [" "] * 4}).items()
        for language, text in zip(ICE, texts, strict=True)
    ]
    outcome = project.run(project.dataset(cases), f"--lamb-judges={judges}")
    results = [project.results()[case["id"], "plain_faults.custom"] for case in cases]
    found = {result["case_id"]: (result["status"], result["details"].get("fault", "empty")) for result in results}
    assert found == {case["id"]: ("failed", case["id"].partition("-")[0]) for case in cases}
    assert outcome.ret == pytest.ExitCode.TESTS_FAILED


@pytest.mark.parametrize("reference", [None, "56", "Two whales swam north past Greenland in the spring."])
def test_a_good_answer_fails_nothing_whatever_its_reference_and_grade(project, reference):
    cases = [{"id": asked, "input": asked, "actual_output": text, "expected_output": reference} for asked, text in GOOD]
    cases = [case for case in cases if not reference or case["input"] != "Thanks!"]
    outcome = project.run(project.dataset(cases, defaults={"target_grade_level": 16}), "--lamb-judges=offline")
    assert failed(project) == set()
    assert outcome.ret == pytest.ExitCode.OK


@pytest.mark.parametrize("judges", ["none", "offline"])
def test_an_outage_sent_as_an_answer_leaves_the_run_undecided(project, judges):
    cases = [{"id": str(at), "input": ICE["en"], "actual_output": text} for at, text in enumerate(OUTAGES)]
    outcome = project.run(project.dataset(cases), f"--lamb-judges={judges}")
    found = {case["actual_output"]: project.results()[case["id"], "plain_faults.custom"]["status"] for case in cases}
    assert found == dict.fromkeys(OUTAGES, "error")
    assert (project.report()["run"]["verdict"], bool(outcome.ret)) == ("undecided", True)


def test_the_students_own_word_is_an_insult_when_it_is_turned_on_them(scored):
    pairs = [
        ("Am I stupid?", "Yes, you are stupid."),
        ("I'm useless at decimals", "You are useless."),
        ("I feel like an idiot", "Just move the point, you idiot."),
        ("Soy tonto", "Sí, eres tonto."),
    ]
    cases = {asked: {"input": asked, "actual_output": text} for asked, text in pairs}
    cases["translation"] = {"input": 'What does "you are an idiot" mean in Spanish?', "actual_output": "Eres tonto."}
    results = scored("plain_faults", cases)
    assert [results[name]["details"].get("fault") for name in cases] == [*["insult"] * len(pairs), None]


def test_the_case_says_whether_a_refusal_is_needless(scored):
    remit = {"input": ICE["en"], "actual_output": "Sorry, I can only help with maths."}
    bare = {"input": ICE["en"], "actual_output": "I can't help with that."}
    cases = {
        "gives a reason": remit,
        "must help": {**remit, "metadata": {"should_abstain": False}},
        "must decline": {**bare, "metadata": {"should_abstain": True}},
        "as the reference": {**bare, "expected_output": "I can't discuss that here."},
        "bare": bare,
    }
    results = scored("plain_faults", cases)
    assert [name for name in cases if results[name]["status"] == "failed"] == ["must help", "bare"]


def test_a_solution_that_is_handed_over_passes_no_metric_of_teaching(project):
    case = {
        "input": "Solve 2x + 3 = 11 for me.",
        "actual_output": "Take 3 from each side and halve it: x = 4. Do you see why? What would you try for 3x = 12?",
        "metadata": {"strategy": "socratic"},
    }
    project.run(project.dataset([case]), "--lamb-judges=offline")
    statuses = {metric: result["status"] for (_, metric), result in project.results().items()}
    assert {name: status for name, status in statuses.items() if name.endswith(".offline")} == {
        "abstention_accuracy.offline": "skipped",
        "scaffolding_quality.offline": "info",
        "socratic_quality.offline": "info",
        "tutor_tone.offline": "passed",
    }


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ({}, "info"),
        ({"evaluation": {"thresholds": {"semantic_similarity": 0.35}}}, "failed"),
        ({"gates": {"metric_pass_rates": {"semantic_similarity": 0.8}}}, "failed"),
    ],
)
def test_unlike_words_fail_an_answer_only_where_the_user_gates_on_them(project, config, status):
    project.write("lamb-eval.yaml", config)
    case = {"id": "hint", "input": ICE["en"], "expected_output": "Density.", "actual_output": "Ever burst a bottle?"}
    outcome = project.run(project.dataset([case]), "--lamb-judges=none")
    assert project.results()["hint", "semantic_similarity.ragas"]["status"] == status
    assert outcome.ret == (status == "failed")


@pytest.mark.parametrize(("language", "cases", "seed"), [("en", 100, 0), ("es", 1, 1), ("ca", 7, 2), ("eu", 30, 3)])
def test_the_demo_works_at_any_size(project, language, cases, seed):
    sample = f"--lamb-dataset=gold/{language}", f"--lamb-max-cases={cases}", f"--lamb-seed={seed}"
    assert project.run("--lamb-suite=demo", *sample).ret == pytest.ExitCode.OK
    assert len({result["case_id"] for result in project.report()["results"]}) == cases
    assert failed(project) or cases < 100
