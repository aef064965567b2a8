"""SigLIP 2 in NumPy: it turns a picture or a text into a unit vector, and those that match lie close."""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from sentencepiece import SentencePieceProcessor

from dixitdesk.vision.model_files import TOKENIZER, WEIGHTS

_Floats = NDArray[np.float32]
_HEAD_WIDTH = 64
_EPSILON = 1e-6


class Siglip:
    """The model in a folder. Its weights are mapped, so only those in use take memory."""

    def __init__(self, folder: Path) -> None:
        self._weights = _map_safetensors(folder / WEIGHTS)
        # As bytes, since the library cannot open every path on Windows.
        self._tokenizer = SentencePieceProcessor(model_proto=(folder / TOKENIZER).read_bytes())

    def text_vector(self, text: str) -> _Floats:
        """The model was trained on lower case, padded to its full length, and reads the last position."""
        places = self._weights["text_model.embeddings.position_embedding.weight"]
        tokens = [*self._tokenizer.encode(text.lower())[: len(places) - 1], self._tokenizer.eos_id()]
        tokens += [self._tokenizer.pad_id()] * (len(places) - len(tokens))
        rows = self._weights["text_model.embeddings.token_embedding.weight"][tokens] + places
        last = self._norm("text_model.final_layer_norm", self._encode("text_model", rows)[-1])
        return _unit(self._linear("text_model.head", last))

    def picture_vector(self, picture: Image.Image) -> _Floats:
        """The picture is squeezed into a square, as in training."""
        places = self._weights["vision_model.embeddings.position_embedding.weight"]
        patch = self._weights["vision_model.embeddings.patch_embedding.weight"].shape[-1]
        across = math.isqrt(len(places))
        square = picture.convert("RGB").resize((across * patch,) * 2, Image.Resampling.BILINEAR)
        pixels = np.asarray(square, np.float32) / np.float32(127.5) - 1
        patches = pixels.reshape(across, patch, across, patch, 3).transpose(0, 2, 4, 1, 3)
        rows = self._linear("vision_model.embeddings.patch_embedding", patches.reshape(len(places), -1))
        rows = self._norm("vision_model.post_layernorm", self._encode("vision_model", rows + places))
        return _unit(self._pool("vision_model.head", rows))

    def _encode(self, tower: str, rows: _Floats) -> _Floats:
        depth = 0
        while f"{(layer := f'{tower}.encoder.layers.{depth}')}.layer_norm1.bias" in self._weights:
            normed = self._norm(f"{layer}.layer_norm1", rows)
            attended = _attend(*(self._linear(f"{layer}.self_attn.{part}_proj", normed) for part in "qkv"))
            rows = rows + self._linear(f"{layer}.self_attn.out_proj", attended)
            rows += self._mlp(f"{layer}.mlp", self._norm(f"{layer}.layer_norm2", rows))
            depth += 1
        return rows

    def _pool(self, head: str, rows: _Floats) -> _Floats:
        """One learnt query attends to all the patches."""
        inputs = self._weights[f"{head}.probe"][0], rows, rows
        weights, biases = (
            np.split(self._weights[f"{head}.attention.in_proj_{part}"], 3) for part in ("weight", "bias")
        )
        projected = (
            each @ weight.T + bias for each, weight, bias in zip(inputs, weights, biases, strict=True)
        )
        pooled = self._linear(f"{head}.attention.out_proj", _attend(*projected).ravel())
        return pooled + self._mlp(f"{head}.mlp", self._norm(f"{head}.layernorm", pooled))

    def _mlp(self, name: str, rows: _Floats) -> _Floats:
        wide = self._linear(f"{name}.fc1", rows)
        gelu = 0.5 * wide * (1 + np.tanh(math.sqrt(2 / math.pi) * wide * (1 + 0.044715 * wide * wide)))
        return self._linear(f"{name}.fc2", gelu)

    def _linear(self, name: str, rows: _Floats) -> _Floats:
        weight = self._weights[f"{name}.weight"]
        # With so few rows, this order is a quarter faster than `rows @ weight.T`.
        return (weight.reshape(len(weight), -1) @ rows.T).T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, rows: _Floats) -> _Floats:
        centred = rows - rows.mean(axis=-1, keepdims=True)
        scaled: _Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + _EPSILON)
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _attend(*queries_keys_values: _Floats) -> _Floats:
    queries, keys, values = (
        rows.reshape(len(rows), -1, _HEAD_WIDTH).swapaxes(0, 1) for rows in queries_keys_values
    )
    scores = queries @ keys.swapaxes(1, 2) / math.sqrt(_HEAD_WIDTH)
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    attended: _Floats = shares @ values / shares.sum(axis=-1, keepdims=True)
    return attended.swapaxes(0, 1).reshape(queries.shape[1], -1)


def _unit(vector: _Floats) -> _Floats:
    return vector / np.linalg.norm(vector)


def _map_safetensors(path: Path) -> dict[str, _Floats]:
    """The format is a length, a JSON header and the numbers. Its own library would copy them into memory."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    return {
        name: data[start:][slice(*tensor["data_offsets"])].view("<f4").reshape(tensor["shape"])
        for name, tensor in header.items()
    }
