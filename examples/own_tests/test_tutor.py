"""Your own tests over a dataset's cases. Run `pytest test_tutor.py` in this folder."""


def test_the_tutor_retrieves_something(lamb_response):
    assert lamb_response.context


def test_the_answer_keeps_the_rules(lamb_case, lamb_response, lamb_score):
    result = lamb_score("rules", lamb_response)
    assert result.passed, f"{lamb_case.id}: {result.reason}"


def test_any_text_can_be_scored(lamb_score):
    result = lamb_score("rules", "Think of a pizza.", input="What is 1/2 + 1/3?", rules={"forbidden_phrases": ["5/6"]})
    assert result.passed, result.reason
