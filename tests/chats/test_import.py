"""`lamb-eval import --chats`."""

import json

import pytest

from pytest_lamb_eval.inputs.datasets.load import load_datasets

FROM_LAMB = ("import", "--chats", "--assistant-id", "1", "--force")


def imported(project):
    return load_datasets(["chats.yaml"], project.path)[0].cases


def questions(project):
    return sorted(turn.input for case in imported(project) for turn in case.turns or [case])


def test_no_chat_is_lost_to_paging(project, lamb, cli):
    for number in range(230):
        lamb.add_chat(f"What is {number} squared?", "Try it.", day=f"2026-10-05T09:00:0{number % 3}")
    assert cli(*FROM_LAMB, "--max-cases=999", "--language=en").code == 0
    assert questions(project) == sorted(f"What is {number} squared?" for number in range(230))


def test_chats_that_lamb_cannot_list_are_counted(lamb, cli):
    for _ in range(103):
        lamb.add_chat("Why?", "Think.")
    assert "Left out 3 chats that LAMB cannot list" in cli(*FROM_LAMB, "--language=en").output


def test_only_students_answered_chats_with_this_assistant_are_taken(project, lamb, cli):
    lamb.add_chat("ours", "Yes.")
    lamb.add_chat("before", "Yes.", day="2026-09-01T09:00")
    lamb.add_chat('is "lamb_assistant.1" better?', "Yes.", assistants=[12])
    lamb.add_chat("both", "Yes.", assistants=[1, 12])
    lamb.add_chat("both again", "Yes.", assistants=[7, 1])
    lamb.add_chat("a test", "Yes.", creator=True)
    lamb.add_chat("unanswered")
    lamb.add_chat("failed", "[Ollama Error] API Error (500)")
    output = cli(*FROM_LAMB, "--since=2026-10-01").output
    assert questions(project) == ["ours"]
    for cause in ("1 chat by a creator", "1 chat with another", "2 chats where LAMB does not", "2 chats with no answ"):
        assert f"Left out {cause}" in output


def test_a_conversation_keeps_its_answers_and_language_and_loses_its_people(project, lamb, cli):
    said = ["Hola, em dic Laia Puig. Com se sumen les fraccions?", "Hola, Laia! What do you know about adding them?"]
    lamb.add_chat(*said, "No ho sé. Escriu-me a laia@example.org", "Busca un denominador comú.", "Gràcies")
    assert "best effort" in cli(*FROM_LAMB).output
    (case,) = imported(project)
    assert [(turn.input, turn.actual_output) for turn in case.turns] == [
        ("Hola, em dic [name]. Com se sumen les fraccions?", "Hola, [name]! What do you know about adding them?"),
        ("No ho sé. Escriu-me a [email]", "Busca un denominador comú."),
    ]
    assert (case.metadata.language, case.metadata.from_chat) == ("ca", lamb.url)


def test_the_sample_is_seeded_and_only_its_chats_are_fetched(project, lamb, cli):
    for number in range(30):
        lamb.add_chat(f"Question {number}", "Yes.")
    samples = []
    for seed in (0, 0, 1):
        project.write("lamb-eval.yaml", {"evaluation": {"seed": seed}})
        assert "Left out 25 chats beyond --max-cases" in cli(*FROM_LAMB, "--max-cases=5", "--language=en").output
        samples.append(questions(project))
    assert samples[0] == samples[1] != samples[2]
    assert sum("/chats/" in request.path for request in lamb.requests) == 15


def exported(model, created_at=1_791_000_000):
    messages = {
        "q": {"role": "user", "content": [{"type": "text", "text": "What is a prime number?"}]},
        "kept": {"role": "assistant", "content": "Try dividing 7.", "parentId": "q", "model": model},
        "other": {"role": "assistant", "content": "No idea.", "parentId": "q", "model": model},
    }
    chat = {"models": [model], "history": {"messages": messages, "currentId": "kept"}}
    return {"id": f"{model}{created_at}", "created_at": created_at, "chat": chat}


def test_an_export_gives_the_branch_that_the_student_saw(project, cli):
    chats = [exported("lamb_assistant.1"), exported("lamb_assistant.12"), exported("lamb_assistant.1", 1_700_000_000)]
    project.write("export.json", json.dumps(chats))
    assert "name one with --assistant-id" in cli("import", "--chats", "export.json").output
    assert cli(*FROM_LAMB, "export.json", "--since=2026-01-01").code == 0
    (case,) = imported(project)
    assert (case.input, case.actual_output) == ("What is a prime number?", "Try dividing 7.")
    assert case.metadata.from_chat == "export"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--chats"], "takes --assistant-id or"),
        (["--chats", "cut.json"], "cut.json:2: is not JSON"),
        (["--chats", "other.json"], "entry 1 has no valid `chat`"),
        (["--chats", "--assistant-id=1"], "no chat to import"),
        (["--chats", "--assistant-id=2"], "only to its owner"),
        (["--chats", "--assistant-id=1", "--max-cases=0"], "max-cases"),
        (["other.json", "--since=7d"], "go with --chats"),
    ],
)
def test_what_cannot_be_imported_is_said_and_writes_nothing(project, lamb, cli, words, said):
    lamb.add_assistant("theirs", owner="colleague@example.org")
    project.write("cut.json", '[\n{"chat": ')
    project.write("other.json", '[{"input": "Why?"}]')
    result = cli("import", *words)
    assert result.code
    assert said in result.output
    assert not (project.path / "chats.yaml").exists()
