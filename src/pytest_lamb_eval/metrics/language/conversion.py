"""BERT weights into CTranslate2's format. Its own converter would need PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors import SafetensorError
from safetensors.numpy import load_file


def convert(weights_file: Path, config: dict[str, Any], folder: Path) -> None:
    if (config["model_type"], config["hidden_act"]) != ("bert", "gelu"):
        raise ValueError(f"its type is {config['model_type']} with {config['hidden_act']}")
    try:
        weights = {name.removeprefix("bert."): values for name, values in load_file(weights_file).items()}
    except SafetensorError as error:
        raise ValueError(str(error)) from None

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    words = encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # Every token is of the first type, so that type's vector can join the positions'.
    encoder.position_encodings.encodings = (
        weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary([str(number) for number in range(len(words))])  # it is only ever given token ids
    model.config.unk_token = "0"  # noqa: S105 - no secret
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))
