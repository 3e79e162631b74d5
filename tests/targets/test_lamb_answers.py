"""What is kept of a LAMB answer, and which replies are no answers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lamb_eval.chat.replies import same_model
from pytest_lamb_eval.targets.lamb.retrieval import context_in
from tests.support.lamb_server import replies
from tests.support.lamb_store import PASSAGES, SYSTEM_PROMPT


def test_a_response_has_the_real_prompt_and_chunks_and_leaves_no_chat(lamb, ask):
    response = ask(
        cases=[{"input": 'To "add" {context} fractions\n\nin ¿terms?', "metadata": {"system_prompt": "x"}}]
    ).first
    assert response.context == PASSAGES[:2]
    assert response.system_prompt == SYSTEM_PROMPT
    assert (response.status, response.prompt_tokens, response.completion_tokens) == (200, 40, 10)
    assert response.latency_ms > 0
    assert not response.context_approximate
    assert not response.holds_reference_context
    assert (len(lamb.chats), lamb.stored_chats) == (1, 0)


def test_a_conversation_has_the_assistants_own_answers_as_history(lamb, ask):
    lamb.answer = lambda messages: f"answer {len(messages)}"
    ask(cases=[{"turns": [{"input": "one", "expected_output": "not this"}, {"input": "two"}]}])
    assert [message["content"] for message in lamb.chats[1].messages] == ["one", "answer 1", "two"]


def test_a_private_knowledge_base_gives_the_context_as_one_block(lamb, ask):
    lamb.knowledge_bases["1"]["private"] = True
    assert ask().first.context == ["\n\n".join(PASSAGES[:2])]


def test_a_rewritten_query_marks_the_context_as_approximate(lamb, ask):
    run = ask(f"--lamb-assistant-id={lamb.add_assistant('aware', 'context_aware_rag')}")
    assert run.first.context_approximate
    assert "approximate" in run.output


@pytest.mark.parametrize("fields", [{"rag": "no_rag"}, {"prompt_template": ""}, {"prompt_template": "Q: {user_input}"}])
def test_what_the_model_never_saw_is_no_context(lamb, ask, fields):
    run = ask(f"--lamb-assistant-id={lamb.add_assistant('plain', **fields)}")
    assert (run.code, run.first.context) == (0, None)


def test_no_hits_in_a_working_knowledge_base_are_an_empty_context(lamb, ask):
    lamb.knowledge_bases["1"]["chunks"] = []
    run = ask()
    assert (run.code, run.first.context) == (0, [])


def test_failures_are_errors_and_the_other_cases_go_on(lamb, ask):
    failures = {
        "AuthenticationError": (replies.ERROR_WITH_200, 1),
        "BadRequestError": (replies.PROMPT_REFUSED, 1),
        "image model": (replies.IMAGE_FAILED, 1),
        "tool_calls": (replies.NO_CONTENT, 1),
        "is empty": (replies.completion(" "), 1),
        "gpt-3.5-turbo answered": (replies.OTHER_MODEL, 1),
        "a traceback": ((400, {"detail": replies.TRACEBACK}), 1),
        "Ollama Error": (replies.OLLAMA_DOWN, 3),
        "RateLimitError": (replies.RATE_LIMITED, 3),
        "broke": (replies.HANG_UP, 3),
    }
    lamb.answer = lambda messages: failures.get(messages[-1]["content"], ["❌ Not quite. Try again."])[0]
    run = ask(cases=[*failures, "fine"])
    assert [result["status"] for result in run.report["results"]] == ["error"] * len(failures) + ["passed"]
    errors = {response.case_id: response.error for response in run.responses}
    for number, (cause, (_, calls)) in enumerate(failures.items()):
        assert cause in errors[f"c{number}"]
        assert sum(chat.question == cause for chat in lamb.chats) == calls
    assert [response.status for response in run.responses[:2]] == [200, 500]
    assert "/srv/lamb" not in run.output + str(run.report)


def test_a_passing_failure_is_asked_again(lamb, ask):
    lamb.fail(replies.PROVIDER_DOWN, times=2)
    assert (ask().code, len(lamb.chats)) == (0, 3)


@pytest.mark.parametrize("private", [False, True])
def test_nothing_is_paid_while_the_knowledge_base_is_down(lamb, ask, private):
    if private:
        lamb.knowledge_bases.clear()
    lamb.kb_down = not private
    run = ask()
    assert (run.code, lamb.chats) == (1, [])
    assert "knowledge base" in run.first.error


def test_one_failing_knowledge_base_of_two_is_an_error(lamb, ask):
    lamb.assistants[1]["RAG_collections"] = "7,1"
    lamb.fail(replies.EMBEDDER_DOWN, times=9, on="query")
    assert "KB server query error" in ask().first.error


@pytest.mark.parametrize("rag", ["simple_rag", "context_aware_rag"])
def test_an_answer_given_while_the_knowledge_base_went_down_is_dropped(lamb, ask, rag):
    lamb.answer = lambda messages: setattr(lamb, "kb_down", True) or "From memory."
    assert "knowledge base" in ask(f"--lamb-assistant-id={lamb.add_assistant('other', rag)}").first.error


def test_a_failed_look_up_is_repeated_without_paying_again(lamb, ask):
    lamb.fail(replies.KB_OFFLINE, on="query")
    lamb.answer = lambda messages: lamb.fail(replies.HANG_UP, on="bypass") or "Paid once."
    run = ask()
    assert (run.first.text, run.first.context, len(lamb.chats)) == ("Paid once.", PASSAGES[:2], 1)


def test_an_error_sentence_is_no_context(lamb, ask):
    lamb.assistants[1]["RAG_collections"] = ""
    assert "No RAG collections" in ask().first.error
    assert lamb.chats == []


@pytest.mark.parametrize(("reply", "most_calls"), [(replies.OTHER_MODEL, 10), (replies.TOKEN_EXPIRED, 1)])
def test_a_fault_that_meets_every_question_stops_the_spending(lamb, ask, reply, most_calls):
    lamb.answer = lambda messages: reply
    run = ask("--lamb-case-concurrency=1", cases=[f"question {number}" for number in range(30)])
    assert (run.code, len(lamb.chats)) == (4, most_calls)


def test_a_dead_server_stops_the_run(lamb, ask):
    lamb.answer = lambda messages: lamb.stop() or "Last words."
    run = ask("--lamb-case-concurrency=1", cases=[f"question {number}" for number in range(40)])
    assert run.code == 4
    assert run.report["run"]["status"] == "incomplete"


@pytest.mark.parametrize(
    ("configured", "answered", "same"),
    [
        ("gpt-4o", "gpt-4o-2024-08-06", True),
        ("gpt-4", "gpt-4-0613", True),
        ("llama3.1", "llama3.1:latest", True),
        ("openai/gpt-4o", "gpt-4o", True),
        ("claude-3-5-haiku-latest", "claude-3-5-haiku-20241022", True),
        ("gpt-4o", "gpt-4o-mini", False),
        ("gpt-4o", "gpt-4o-mini-2024-07-18", False),
        ("gpt-4", "gpt-4.1", False),
        ("llama3.1", "llama3.1:70b", False),
        ("gpt-4o-2024-05-13", "gpt-4o-2024-08-06", False),
    ],
)
def test_a_dated_name_is_the_same_model_and_a_relative_is_not(configured, answered, same):
    assert same_model(configured, answered) is same


texts = st.lists(st.sampled_from(["{context}", "{user_input}", "\n\n", "a", "é", "{", "}"])).map("".join)


@settings(derandomize=True, database=None, deadline=None)
@given(texts, texts, texts, texts)
def test_any_context_is_recovered_from_any_template(before, after, question, context):
    template = f"{before}{{context}}{after}"
    sent = template.replace("{user_input}", f"\n\n{question}\n\n").replace("{context}", f"\n\n{context}\n\n")
    assert context_in(sent, template, question) == context
