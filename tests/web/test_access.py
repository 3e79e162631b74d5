"""Who is let in."""

import http.client
import os
import re
import signal
import subprocess
import sys
from itertools import product
from pathlib import Path

import httpx
import pytest

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.web.guard import Access
from tests.support.web_app import WebApp

CSV = "question\nWhat is a half?\n"
SAVE = "/api/uploads/cases?name=cases.csv&dry_run=false"
EVERYWHERE = "0.0.0.0"  # noqa: S104 - only named: the tests listen on loopback
REFUSED = [
    (401, {"Authorization": ""}),
    (401, {"Authorization": "Bearer wrong"}),
    (403, {"Host": "other.example"}),
    (403, {"Origin": "http://other.example"}),
    (403, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "empty"}),
]


def test_only_loopback_names_are_answered(app):
    for host in ("localhost", "localhost:8090", "LOCALHOST:1", "127.0.0.1:8090", "[::1]:8090"):
        assert app.get("/api/runs", headers={"Host": host}).status_code == 200
    foreign = ("evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "evil.example@localhost", "[")
    for host in (*foreign, "localhost/evil.example", ""):
        for path in ("/", "/api/runs", "/static/app.css"):
            assert app.get(path, headers={"Host": host}).status_code == 403, host


def test_another_site_can_neither_change_nor_read_anything(app, project):
    origins = ("http://evil.example", "null", "http://127.0.0.1:1", f"{app.url}.evil.example")
    fetches = [{"Sec-Fetch-Site": site, "Sec-Fetch-Dest": "empty"} for site in ("cross-site", "same-site")]
    for headers in [*({"Origin": origin} for origin in origins), *fetches]:
        assert app.post(SAVE, content=CSV, headers=headers).status_code == 403
        assert app.get("/api/runs", headers=headers).status_code == 403
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert app.post(SAVE, content=CSV, headers=link).status_code == 403
    assert not (project.path / "datasets").exists()
    assert app.get("/", headers=link).status_code == 200
    assert app.post(SAVE, content=CSV, headers={"Origin": app.url}).status_code == 200


def test_every_start_has_a_token_of_its_own():
    addresses = ("127.0.0.1", "127.0.0.1", "localhost", "::1", EVERYWHERE, "")
    assert len({Access.for_address(address).token for address in addresses}) == len(addresses)
    with pytest.raises(SetupError, match="at least 16"):
        Access.for_address("127.0.0.1", "short")


def test_every_route_is_behind_every_guard(project):
    access = Access.for_address("127.0.0.1", None, ["lab.example"])
    with WebApp(project.path, access) as app:
        statuses = [app.get("/", headers={"Host": host}).status_code for host in ("lab.example", "192.0.2.1", "x.y")]
        assert statuses == [200, 200, 403]
        routes = [(method, re.sub("{.*?}", "1", path)) for method, path in app.routes()]
        assert {("GET", "/assistants/1"), ("POST", "/api/jobs"), ("GET", "/api/openapi.json")} < set(routes)
        for (method, path), (status, headers) in product(routes, REFUSED):
            reply = app.request(method, path, headers=headers)
            assert (reply.status_code, access.token in reply.text) == (status, False), (path, headers)
            assert reply.headers["content-security-policy"].startswith("default-src 'none'")
        del app.headers["Authorization"]
        assert 'name="token"' in app.get("/?token=ñ").text
        entered = app.get(app.entrance)
        assert (entered.headers["location"], "HttpOnly" in entered.headers["set-cookie"]) == ("/", True)
        assert app.get("/api/runs").status_code == 200


def test_no_request_has_a_field_for_a_url_or_a_key(app):
    described = app.get("/api/openapi.json").json()
    operations = [operation for path in described["paths"].values() for operation in path.values()]
    names = {parameter["name"] for operation in operations for parameter in operation.get("parameters", [])}
    for body in set(re.findall(r"schemas/([\w-]+)", str([operation.get("requestBody") for operation in operations]))):
        names |= set(described["components"]["schemas"][body].get("properties", ()))
    assert "assistant_id" in names
    assert [name for name in names if re.search("url|server|host|api_key|token|password|secret", name)] == []


def test_one_browser_can_use_two_apps(app, project):
    with WebApp(project.path) as other, httpx.Client(trust_env=False) as browser:
        for each in (app, other):
            browser.get(each.entrance)
        assert [browser.get(each.url).status_code for each in (app, other)] == [200, 200]


def test_by_default_the_command_prints_the_token_and_opens_an_address_that_works_once(project):
    command = [sys.executable, "-m", "pytest_lamb_eval.cli", "serve", "--port=0"]
    variables = os.environ | {"BROWSER": "echo opened %s"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
        try:
            printed, _, opened = (server.stdout.readline().split()[-1] for _ in range(3))
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=120) as client:
                assert client.get(printed.partition("?")[0]).status_code == 401
                assert client.get(opened).status_code == 200
            others = [httpx.get(address, trust_env=False).status_code for address in (opened, printed, printed)]
            assert others == [401, 303, 303]
            assert httpx.get(printed, trust_env=False, follow_redirects=True, timeout=120).status_code == 200
        finally:
            server.send_signal(signal.SIGINT)


def test_with_a_token_of_ones_own_the_browser_is_given_no_way_in(project):
    command = [sys.executable, "-m", "pytest_lamb_eval.cli", "serve", "--port=0"]
    variables = os.environ | {"BROWSER": "echo opened %s", "LAMB_EVAL_TOKEN": "a-token-of-my-own"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
        try:
            *_, opened = (server.stdout.readline().split()[-1] for _ in range(3))
            assert httpx.get(opened, trust_env=False, timeout=120).status_code == 401
        finally:
            server.send_signal(signal.SIGINT)


def test_a_body_past_the_limit_is_refused_before_it_is_read(app):
    for path, size in (("/api/jobs", 2 * 1024**2), (SAVE, 201 * 1024**2)):
        connection = http.client.HTTPConnection("127.0.0.1", app.base_url.port)
        connection.request("POST", path, headers={**app.headers, "Content-Length": str(size)})
        assert connection.getresponse().status == 413
        connection.close()
    assert app.post(SAVE, content=iter([CSV.encode()])).status_code == 411


def test_the_docs_list_every_route_of_the_api(app):
    routes = app.get("/api/openapi.json").json()["paths"]
    served = {f"{method.upper()} {path}" for path, methods in routes.items() for method in methods}
    page = (Path(__file__).parents[2] / "docs" / "web.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`((?:GET|POST) /api/[^`]+)`", page)) == served
    assert app.get("/docs").status_code == 404


def test_the_command_serves_until_interrupted_and_then_stores_its_run(project, judge):
    judge.delay = 0.2
    project.dataset([{"input": f"Question {n}?", "actual_output": "Good."} for n in range(99)], "datasets/d.yaml")
    command = [sys.executable, "-m", "pytest_lamb_eval.cli", "serve", "--no-browser"]
    variables = os.environ | {"LAMB_EVAL_TOKEN": "a-token-of-my-own"}
    with subprocess.Popen([*command, "--port=0"], stdout=subprocess.PIPE, text=True, env=variables) as server:
        try:
            said = server.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", said)[0]
            assert "a-token-of-my-own" not in said
            with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
                assert client.get("/").status_code == 401
                client.headers["Authorization"] = "Bearer a-token-of-my-own"
                job = WebApp.start(client, dataset="datasets/d.yaml")
                WebApp.wait(client, job, lambda progress: progress["done"])
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
    assert (project.report()["run"]["id"], project.report()["run"]["status"]) == (job, "incomplete")


def test_a_port_that_is_taken_is_a_plain_error(app, capsys):
    assert main(["serve", "--no-browser", f"--port={app.base_url.port}"]) == 2
    assert "Choose another with --port" in capsys.readouterr().err
