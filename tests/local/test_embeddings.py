import asyncio
import json
import random
import socket

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.metrics.language.embeddings import Embedder
from pytest_lamb_eval.metrics.language.encoder import Encoder

WORDS = "water ice boils floats the a of fraction half third agua hielo ura izotza why because".split()  # noqa: SIM905


@pytest.fixture
def model(tmp_path):
    return load_settings(tmp_path, {})[0].evaluation.embedding_model


def test_a_vector_is_the_same_alone_in_any_batch_and_from_the_cache(model, tmp_path, monkeypatch):
    chance = random.Random(0)
    texts = [" ".join(chance.choices(WORDS, k=chance.choice([1, 4, 4, 4, 9, 200]))) for _ in range(40)]
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, batch: encoded.extend(batch) or encode(self, batch))

    async def together(embedder):
        return await asyncio.gather(*(embedder.whole([text]) for text in texts * 2))

    async def alone(embedder):
        return [await embedder.whole([text]) for text in texts * 2]

    batched = asyncio.run(together(Embedder(model, tmp_path)))
    assert len(encoded) == len(set(encoded))
    encoded.clear()
    assert np.array_equal(batched, asyncio.run(alone(Embedder(model, tmp_path))))
    assert not encoded
    assert np.array_equal(batched, asyncio.run(alone(Embedder(model))))


def test_similarity_reads_a_long_answer_to_its_end_and_needs_no_network(scored, model, monkeypatch):
    asyncio.run(Embedder(model).prepare())
    looked_up = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **_: looked_up.append(args) or [])
    reference, filler = "Plants turn sunlight into sugar.", "and so on " * 80
    answers = {
        "same": reference,
        "paraphrase": "Using light from the sun, a plant makes glucose.",
        "translation": "Las plantas convierten la luz del sol en azúcar.",
        "unrelated": "The treaty was signed in 1648.",
        "late": f"{filler} plants turn sunlight into sugar",
        "never": f"{filler} the treaty was signed in 1648",
    }
    cases = {name: {"actual_output": text, "expected_output": reference} for name, text in answers.items()}
    results = scored("semantic_similarity", cases, "--lamb-threshold=semantic_similarity=0.35")
    assert [results[name]["status"] for name in list(answers)[:4]] == ["passed", "passed", "passed", "failed"]
    assert (results["same"]["score"], results["same"]["judge"]) == (1, model)
    assert results["late"]["score"] > results["never"]["score"] + 0.1
    assert not looked_up


def write_tiny_model(folder):
    chance, size = np.random.default_rng(0), 16
    shapes = {f"embeddings.{name}_embeddings.weight": (32, size) for name in ("word", "position", "token_type")}
    for name in ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"):
        shapes |= {f"encoder.layer.0.{name}.weight": (size, size), f"encoder.layer.0.{name}.bias": (size,)}
    for name in ("intermediate.dense", "output.dense"):
        shapes |= {f"encoder.layer.0.{name}.weight": (size, size), f"encoder.layer.0.{name}.bias": (size,)}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.weight": (size,), f"{name}.LayerNorm.bias": (size,)}
    folder.mkdir()
    save_file(
        {name: chance.normal(size=shape).astype("f") for name, shape in shapes.items()}, folder / "model.safetensors"
    )
    config = {"model_type": "bert", "hidden_act": "gelu", "num_hidden_layers": 1, "num_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps(config | {"layer_norm_eps": 1e-12}))
    (folder / "sentence_bert_config.json").write_text('{"max_seq_length": 16}')
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(["?", "<", ">", *WORDS])}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("< $A >", special_tokens=[("<", 1), (">", 2)])
    tokenizer.save(str(folder / "tokenizer.json"))


def test_a_model_in_a_folder_works_but_the_fitted_thresholds_do_not_apply_to_it(scored, project):
    project.setenv({"XDG_CACHE_HOME": str(project.path / "cache")})
    write_tiny_model(project.path / "tiny")
    project.write("lamb-eval.yaml", {"evaluation": {"embedding_model": "tiny"}})
    result = scored("tutor_tone", {"one": {"actual_output": "ice floats"}}, judges="offline")["one"]
    assert result["status"] == "info"
    assert "another embedding model" in result["reason"]


@pytest.mark.parametrize(("name", "message"), [("empty", "cannot use the embedding"), ("no/such/x", "could not be")])
def test_a_model_that_cannot_be_had_stops_the_run_at_the_start(project, name, message):
    project.setenv({"XDG_CACHE_HOME": str(project.path / "cache")})
    (project.path / "empty").mkdir()
    project.write("lamb-eval.yaml", {"evaluation": {"embedding_model": name}})  # the hub's client refuses it unasked
    outcome = project.run(project.dataset([{"input": "Why?", "actual_output": "So."}]), "--lamb-judges=offline")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert message in " ".join(f"{outcome.stdout.str()} {outcome.stderr.str()}".split())
