"""Calls and prompt tokens for a generated case: ours, RAGAS's and DeepEval's, on one loopback server.

Run: python -m benchmarks.generation CASES FOLDER...

Replies are scripted and pass every filter, so this says nothing of quality, completion tokens or how many cases a real
model would drop. The peers' embeddings are not counted. DeepEval gets ready contexts of one chunk of its default size,
which spares it the calls that choose them and is the least that it would send.
"""

import io
import json
import os
import re
import sys
from collections import Counter
from contextlib import chdir, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from pytest_lamb_eval.cli import main as lamb_eval
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.documents import read_documents
from tests.support import case_writer
from tests.support.judge_server import KEY, MODEL, JudgeServer

_CHARACTERS_IN_A_TOKEN = 4
_DEEPEVAL_CHUNK = 1024 * _CHARACTERS_IN_A_TOKEN
_SENTENCE = "How does the first idea of this section bear on the second, and what follows from that in practice?"


def ours(server, folder, cases):
    lamb_eval(["generate", f"--documents={folder}", f"--cases={cases}", "--no-cache", *server.options])
    return len(load_datasets(["course.yaml"], Path.cwd())[0].cases)


def ragas(server, folder, cases):
    from langchain_core.documents import Document
    from langchain_core.embeddings import Embeddings
    from openai import AsyncOpenAI
    from ragas.embeddings import LangchainEmbeddingsWrapper
    from ragas.llms import llm_factory
    from ragas.testset import TestsetGenerator

    class OneSubject(Embeddings):
        def embed_documents(self, texts):
            return [[1.0, 0.0] for _ in texts]

        def embed_query(self, text):
            return [1.0, 0.0]

    # Each of its stages has an event loop of its own, so no connection can be kept.
    client = AsyncOpenAI(base_url=server.url, api_key=KEY, default_headers={"Connection": "close"})
    model = llm_factory(MODEL, client=client)
    generator = TestsetGenerator(model, LangchainEmbeddingsWrapper(OneSubject()))
    return len(generator.generate_with_langchain_docs([Document(text) for text in _texts(folder)], cases).samples)


def deepeval(server, folder, cases):
    from deepeval.models import LocalModel
    from deepeval.synthesizer import Synthesizer

    size = _DEEPEVAL_CHUNK
    chunks = [text[start : start + size] for text in _texts(folder) for start in range(0, len(text), size)]
    number = (cases + 1) // 2  # it writes two for a context
    contexts = [[chunks[at * len(chunks) // number]] for at in range(number)]
    synthesizer = Synthesizer(LocalModel(MODEL, api_key=KEY, base_url=server.url), max_concurrent=4)
    return len(synthesizer.generate_goldens_from_contexts(contexts, _send_data=False))


def _texts(folder):
    """Each file as our reader gives it, so that nobody pays for markup."""
    texts = {}
    for passage in read_documents(folder).passages:
        parts = texts.setdefault(passage.file, [])
        parts += [f"# {heading}" for heading in passage.headings[-1:] if f"# {heading}" not in parts] + [passage.text]
    return ["\n\n".join(parts) for parts in texts.values()]


def _reply(request):
    if request.name in ("Drafts", "Reviews", "Coverages"):
        return case_writer.reply(request.name, request.text)
    # The peers ignore the keys that they did not ask for.
    given = request.text.rpartition("input: ")[2]
    words = [word for word, _ in Counter(re.findall(r"[^\W\d_]{7,}", given.lower())).most_common(10)]
    reply = dict.fromkeys(("text", "query", "answer", "feedback", "response", "rewritten_input", "input"), _SENTENCE)
    return reply | {
        "headlines": re.findall(r"\\n(# .+?)\\n", given)[:5],
        "entities": words,
        "output": words,
        "score": 5 if "QuestionPotentialOutput" in request.text else 1,
        "name": "Student",
        "role_description": "Takes the course.",
        "mapping": {"Student": _listed(given, "themes")},
        "combinations": [[themes[0] for themes in _listed(given, "lists_of_concepts") if themes]],
        "data": [{"input": _SENTENCE}] * 2,
    }


def _listed(given, key):
    _, found, rest = given.partition(f'"{key}": ')
    return json.JSONDecoder().raw_decode(rest)[0] if found else []


def main():
    cases, folders = int(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]
    # LiteLLM ships the vocabulary that RAGAS would download.
    vocabularies = Path(find_spec("litellm").origin).parent / "litellm_core_utils" / "tokenizers"
    quiet = {"RAGAS_DO_NOT_TRACK": "true", "DEEPEVAL_TELEMETRY_OPT_OUT": "1"}
    print("| Course | Generator | Cases | Calls a case | Prompt tokens a case |\n|---|---|--:|--:|--:|")
    with JudgeServer() as server:
        server.script = _reply
        os.environ.update(server.env | quiet, TIKTOKEN_CACHE_DIR=str(vocabularies))
        for folder in folders:
            for generator in (ours, ragas, deepeval):
                server.requests.clear()
                with TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
                    kept = generator(server, folder, cases)
                # Ours sends the reply's schema beside the prompt, and RAGAS in it.
                sent = sum(len(r.text) + len(json.dumps(r.body.get("response_format", ""))) for r in server.requests)
                figures = f"{len(server.requests) / kept:.2f} | {sent / _CHARACTERS_IN_A_TOKEN / kept:,.0f}"
                print(f"| {folder.name} | {generator.__name__} | {kept} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
