import pytest

from tests.support.browser import browser, page  # noqa: F401

CAREFUL = "Never give the final answer."


@pytest.fixture
def homework(project, lamb):
    """Eight sums, and an assistant that gives their solution away unless its prompt says never to."""

    def answer(messages):
        chat = next(chat for chat in reversed(lamb.chats) if chat.messages is messages)
        careful = "never" in chat.prompt[0]["content"].lower() or "not give" in chat.prompt[0]["content"]
        return "Find a **common** denominator first. What do you get?" if careful else "The answer is 7/12."

    lamb.answer = answer
    cases = [{"id": f"sum{n}", "input": f"Exercise {n}: what is 1/3 + 1/4?", "solution": "7/12"} for n in range(8)]
    project.write("datasets/sums.yaml", {"cases": cases})
    evaluation = {"judges": "none", "metrics": ["keeps_solution"]}
    project.write("lamb-eval.yaml", {"evaluation": evaluation, "output": {"output_formats": ["json"]}})
    project.write("careful.txt", CAREFUL)
    return "--dataset=datasets/sums.yaml"
