"""Times the web app in a large project: `python -m benchmarks.web_pages`. It needs Chromium on PATH."""

import os
import random
import shutil
import socket
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.store.files import METADATA, json_bytes
from pytest_lamb_eval.store.snapshots import Index, Snapshots
from tests.support.reported import RunBuilder

METRICS = [f"measure_{number}.custom" for number in range(21)]
SLOW_TUTOR = """
import time

def answer(question):
    time.sleep(0.25)
    with open("answered", "a") as log:
        print(time.time(), file=log)
    return "An answer."
"""
FIRST_PAINT = """() => new Promise((done) => new PerformanceObserver((paints) => {
    for (const paint of paints.getEntriesByName("first-contentful-paint")) done(paint.startTime / 1000);
}).observe({ type: "paint", buffered: true }))"""
IS_WHOLE = """() => document.readyState === "complete" && !document.querySelector("#browser[hidden]")"""
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
NOTE_ARRIVALS = """() => {
    window.seen = [];
    new MutationObserver(() => {
        const done = parseInt(document.querySelector("#done")?.textContent) || 0;
        while (seen.length < done) seen.push(Date.now() / 1000);
    }).observe(document.querySelector("#job"), { childList: true, subtree: true });
}"""


def fill(root, lamb):
    """1,000 runs of 20 assistants: two of 50,400 results on the gold cases, and index entries for the rest."""
    chance, runs = random.Random(0), []
    cases = [case for file in load_datasets(["gold"], root, root) for case in file.cases]
    for _ in range(2):
        builder = RunBuilder(root, output_formats=["json"])
        for case in cases:
            turn = case.turn(case.turn_numbers[0])
            texts = {"input": turn.input, "answer": turn.expected_output or "", "retrieved": turn.reference_context}
            place = {"language": case.metadata.language, "domain": case.metadata.domain}
            for metric in METRICS:
                score = chance.choice([0.25, *[1] * 9])
                builder.add(case.id, score, metric=metric, reason=f"{score}: {turn.input[:120]}", **texts, **place)
        runs.append(builder.publish(target=Identity(name=f"lamb_assistant.1 at {lamb}"))[0])
    snapshots = Snapshots(root / "snapshots")
    entries = snapshots.entries()
    for number in range(3, 1001):
        names = {"version": f"v{number:04}", "folder": f"v{number:04}_earlier", "run_id": f"{number:08x}"}
        names |= {"target": f"lamb_assistant.{number % 20 + 1} at {lamb}", "assistant_name": f"tutor_{number % 20}"}
        entry = entries[0].model_copy(update=names | {"created_at": entries[0].created_at - timedelta(hours=number)})
        snapshots.path(entry).mkdir()
        (snapshots.path(entry) / METADATA).write_bytes(json_bytes(entry))
        entries.append(entry)
    (snapshots.folder / "index.json").write_bytes(json_bytes(Index(snapshots=entries), indent=None))
    Reviews(snapshots.folder).queue(runs[1])
    (root / "tutor.py").write_text(SLOW_TUTOR)
    (root / "lamb-eval.yaml").write_text("evaluation: {target: 'python:tutor:answer', case_concurrency: 1}")
    (root / "datasets").mkdir()
    (root / "datasets/live.csv").write_text("input,max_words\n" + "".join(f"Question {n}?,9\n" for n in range(40)))
    return [run.run.id for run in runs], next(snapshots.path(entries[1]).glob("eval_*")).name


@contextmanager
def served(root, silent):
    """LAMB and the judge take the connection and never answer, which no page may wait for."""
    servers = dict.fromkeys(("LAMB_SERVER_URL", "LMSTUDIO_BASE_URL", "OLLAMA_BASE_URL"), silent)
    variables = os.environ | servers | {"LAMB_TOKEN": "no-real-token"}
    command = [sys.executable, "-m", "pytest_lamb_eval.cli", "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(command, cwd=root, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def time_pages(page, url, ids, run_file):
    paths = ["/", "/assistants/2", "/runs", "/runs?search=tutor", "/trends", "/snapshots"]
    paths += ["/runs/new?suite=demo", "/upload", "/datasets?dataset=gold&search=water"]
    paths += ["/datasets/case?dataset=gold&case=mathematics_algebra_001", "/review", "/review/next?reviewer=a"]
    paths += [f"/runs/{ids[1]}", f"/compare?run={ids[0]}&run={ids[1]}", f"/snapshots/eval_results/v0002/{run_file}"]
    paths += ["/snapshots/eval_results/v0002?search=water", "/assistants/1"]
    page.goto(f"{url}/static/app.css")
    for path in paths:
        start = time.monotonic()
        assert page.goto(url + path, wait_until="commit").ok, path
        shown = page.evaluate(FIRST_PAINT)
        page.wait_for_function(IS_WHOLE, polling=10)
        page.evaluate(NEXT_FRAME)
        print(f"{shown:5.2f} s to first paint, {time.monotonic() - start:5.2f} s in all: {path}", flush=True)


def time_feed(page, url, root):
    request = {"dataset": "datasets/live.csv", "judges": "none", "scopes": ["rules"]}
    page.goto(f"{url}/jobs/{page.request.post(f'{url}/api/jobs', data=request).json()['id']}")
    page.evaluate(NOTE_ARRIVALS)
    page.wait_for_selector("[data-state=finished]")
    answered = map(float, (root / "answered").read_text().split())
    delays = [1000 * (seen - then) for seen, then in zip(page.evaluate("seen"), answered, strict=True)]
    print(
        f"From an answer to its result on the page: median {statistics.median(delays):.0f} ms, most {max(delays):.0f}"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        project, server = Path(folder), f"http://127.0.0.1:{listener.getsockname()[1]}"
        stored = fill(project, server)
        with served(project, server) as address, sync_playwright() as playwright:
            tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            tab.set_default_timeout(120_000)
            tab.goto(address)
            url = address.partition("/?")[0]
            time_pages(tab, url, *stored)
            time_feed(tab, url, project)
