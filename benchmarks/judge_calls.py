"""Judge calls, prompt tokens and prefix reuse for each answer.

Run: python -m benchmarks.judge_calls [OPTIONS], such as --lamb-suite=lean --lamb-language=eu --lamb-target=own
"""

import asyncio
import json
import os
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from benchmarks.speed.judge import MODEL, Judge
from benchmarks.speed.ours import PYTEST_COMMAND
from pytest_lamb_eval.judging.frameworks import silence_frameworks

_RUN = (
    "--lamb-dataset=gold --lamb-max-cases=200 --lamb-target=control --lamb-concurrency=2 --lamb-judges=api "
    f"--lamb-judge-provider=openai_compatible --lamb-judge-model={MODEL} --lamb-trust-judge --lamb-no-cache"
)
_LATENCY = 0.01


def count_tokens(text):
    """By cl100k_base, which LiteLLM installs."""
    silence_frameworks()
    from litellm.litellm_core_utils.default_encoding import encoding

    return len(encoding.encode(text, disallowed_special=()))


async def run(folder, options):
    """The name of the reply and the prompt of each call, in the order in which the judge got them."""
    judge, calls = Judge(_LATENCY), []

    async def handle(request):
        if request.path.endswith("/chat/completions"):
            body = await request.json()
            name = body.get("response_format", {}).get("json_schema", {}).get("name", "plain text")
            calls.append((name, "\n".join(message["content"] for message in body["messages"])))
        return await judge.handle(request)

    server = web.ServerRunner(web.Server(handle, access_log=None))
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", 0).start()
    env = os.environ | {"JUDGE_API_BASE_URL": f"http://127.0.0.1:{server.addresses[0][1]}/v1", "JUDGE_API_KEY": ""}
    env["PYTHONPATH"] = str(Path(__file__).parents[1])
    command = *PYTEST_COMMAND, *_RUN.split(), *options
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=env, stdout=asyncio.subprocess.PIPE)
    output = (await process.communicate())[0].decode()
    await server.cleanup()
    if process.returncode not in (0, 1):  # 1 is a low score
        sys.exit(output)
    print(*(line for line in output.splitlines() if "expect about" in line))
    return calls


def table(calls, answers):
    """Reuse is the share of the prompts' tokens that repeats the start of the call just before."""
    groups = defaultdict(list)
    for (_, before), (name, prompt) in pairwise([("", ""), *calls]):
        repeated = os.path.commonprefix([before, prompt])  # noqa: RUF071 - texts, not paths
        sizes = count_tokens(prompt), count_tokens(repeated)
        for group in (name, "**Our rubrics**" if prompt.endswith("</rubric>") else "**The frameworks**", "**All**"):
            groups[group].append(sizes)
    yield f"| {len(calls):,} calls for {answers} answers | Calls an answer | Prompt tokens an answer | Reuse |"
    yield "|---|--:|--:|--:|"
    for group, sizes in sorted(groups.items()):
        sent, reused = map(sum, zip(*sizes, strict=True))
        tokens = sent / answers
        yield f"| {group} | {len(sizes) / answers:.2f} | {tokens:,.0f} | {reused / sent:.0%} |"


def main():
    with TemporaryDirectory() as folder:
        Path(folder, "lamb-eval.yaml").write_text("plugins: [benchmarks.own_tutor]", encoding="utf-8")
        calls = asyncio.run(run(folder, sys.argv[1:]))
        report = json.loads(Path(folder, "reports", "latest.json").read_bytes())
    if report["run"]["status"] != "complete" or any(result["status"] == "error" for result in report["results"]):
        sys.exit("The run did not grade everything.")
    print(*table(calls, len(report["responses"])), sep="\n")


if __name__ == "__main__":
    main()
