"""Credentials, and which assistant is asked."""

import pytest

from tests.support.lamb_server import LambServer
from tests.support.loopback import LoopbackServer


@pytest.fixture
def no_token(lamb, monkeypatch):
    monkeypatch.delenv("LAMB_TOKEN")


def lamb_cli_login(project, server, token):
    project.write(".config/lamb/config.toml", f'server_url = "{server}"\n')
    project.write(".config/lamb/credentials.toml", f'token = "{token}"\n')


def test_without_a_credential_nothing_is_contacted(lamb, no_token, ask):
    run = ask()
    assert run.code == 4
    assert "LAMB_EMAIL" in run.output
    assert lamb.requests == []


def test_a_user_without_a_home_is_told_how_to_log_in(lamb, no_token, ask, monkeypatch):
    monkeypatch.delenv("HOME")
    monkeypatch.delenv("XDG_CONFIG_HOME")
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert "LAMB_EMAIL" in ask().output


def test_a_login_gives_context_and_its_token_is_kept_out_of_everything(project, lamb, no_token, ask):
    project.setenv({"LAMB_EMAIL": lamb.email, "LAMB_PASSWORD": lamb.password})
    lamb.fail((400, {"detail": f"bad header Bearer {lamb.token}"}), when="second")
    run = ask(cases=["first", "second"])
    assert run.first.context
    assert "bad header" in run.responses[1].error
    stored = "".join(path.read_text(errors="replace") for path in project.path.rglob("*") if path.is_file())
    assert lamb.token not in run.output + stored


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"LAMB_TOKEN": "expired"}, "refused LAMB_TOKEN"),
        ({"LAMB_TOKEN": "two\nlines"}, "copy it again"),
        ({"LAMB_EMAIL": LambServer.email, "LAMB_PASSWORD": "wrong"}, "refused the login"),
        ({"LAMB_EMAIL": LambServer.email}, "go together"),
    ],
)
def test_a_refused_creator_is_not_replaced_by_the_api_key(project, lamb, no_token, ask, variables, said):
    project.setenv({"LAMB_BEARER_TOKEN": lamb.api_key, **variables})
    run = ask("--lamb-assistant-id=1")
    assert (run.code, lamb.chats) == (4, [])
    assert said in run.output


def test_an_expired_token_gives_way_to_the_password(project, lamb, ask):
    project.setenv({"LAMB_TOKEN": "expired", "LAMB_EMAIL": lamb.email, "LAMB_PASSWORD": lamb.password})
    assert ask().code == 0


def test_lamb_clis_login_names_the_server_too(project, lamb, no_token, ask, monkeypatch):
    monkeypatch.delenv("LAMB_SERVER_URL")
    lamb_cli_login(project, lamb.url, lamb.token)
    assert ask().first.context


def test_lamb_clis_token_never_goes_to_another_server(project, lamb, no_token, ask):
    with LambServer() as other:
        lamb_cli_login(project, other.url, other.token)
        assert ask().code == 4
    assert lamb.requests == other.requests == []


def test_the_api_key_gives_answers_and_says_how_to_get_context(project, lamb, no_token, ask):
    project.setenv({"LAMB_BEARER_TOKEN": lamb.api_key})
    run = ask("--lamb-assistant-id=1")
    assert run.code == 0
    assert (run.first.context, run.first.system_prompt) == (None, None)
    assert "LAMB_TOKEN" in run.output
    assert len(lamb.chats) == 1


def test_the_api_key_neither_guesses_nor_asks_a_deleted_assistant(project, lamb, no_token, ask):
    project.setenv({"LAMB_BEARER_TOKEN": lamb.api_key})
    lamb.delete_assistant(lamb.add_assistant("old"))
    for options in ([], ["--lamb-assistant-id=2"]):
        run = ask(*options)
        assert run.code == 4
        assert "Choose from: lamb_assistant.1." in run.output
    assert lamb.chats == []


def test_with_the_api_key_the_knowledge_base_server_is_watched(project, lamb, no_token, ask):
    with LoopbackServer(lambda request: (200, {"status": "ok"})) as kb_server:
        project.setenv({"LAMB_BEARER_TOKEN": lamb.api_key, "LAMB_KB_URL": kb_server.url})
        assert ask("--lamb-assistant-id=1").code == 0
    assert "knowledge base server is down" in ask("--lamb-assistant-id=1").first.error
    assert len(lamb.chats) == 1


def test_a_web_page_in_place_of_lamb_is_named(project, lamb, ask):
    with LoopbackServer(lambda request: (200, "<html>Welcome</html>")) as site:
        project.setenv({"LAMB_SERVER_URL": site.url})
        run = ask()
    assert run.code == 4
    assert "check LAMB_SERVER_URL" in run.output


@pytest.mark.parametrize("named", ["2", "lamb_assistant.2", "Essay Coach", "2_essay_coach"])
def test_an_assistant_is_found_by_number_or_name(lamb, ask, named):
    lamb.add_assistant("essay_coach")
    assert ask(f"--lamb-assistant-id={named}").first.source == "lamb_assistant.2"


def test_the_flag_wins_over_the_dataset_and_that_over_the_default(project, lamb, ask):
    lamb.add_assistant("second")
    lamb.add_assistant("third")
    project.write("lamb-eval.yaml", {"lamb": {"default_assistant_id": 1}})
    ask("--lamb-assistant-id=3", assistant_id=2)
    ask(assistant_id=2)
    ask()
    assert [chat.assistant for chat in lamb.chats] == [3, 2, 1]


def test_cases_may_name_different_assistants(lamb, ask):
    lamb.add_assistant("second")
    run = ask(cases=[{"input": "a", "assistant_id": 1}, {"input": "b", "assistant_id": "second"}])
    assert [response.source for response in run.responses] == ["lamb_assistant.1", "lamb_assistant.2"]


def test_only_a_sole_assistant_is_taken_unasked(lamb, ask):
    assert "took the only assistant" in ask().output
    lamb.add_assistant("second")
    run = ask()
    assert run.code == 4
    assert "lamb_assistant.2 (2_second)" in run.output


@pytest.mark.parametrize(
    ("named", "said"), [("2", "deleted"), ("9", "does not exist"), ("math tutor", "2_maths_tutor")]
)
def test_a_stale_assistant_stops_the_run_before_any_question(lamb, ask, named, said):
    lamb.delete_assistant(lamb.add_assistant("old"))
    run = ask(f"--lamb-assistant-id={named}")
    assert (run.code, lamb.chats) == (4, [])
    assert said in run.output


def test_a_new_prompt_changes_the_details_but_not_the_name(lamb, ask):
    before = ask().report["run"]["target"]
    lamb.assistants[1]["system_prompt"] = "Be brief."
    after = ask("--lamb-assistant-id=maths_tutor").report["run"]["target"]
    assert before["name"] == after["name"]
    assert before["details"]["system_prompt_hash"] != after["details"]["system_prompt_hash"]
