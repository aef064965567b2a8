"""Stand-ins for the picture model and for the server that it comes from."""

import hashlib
import io
import json
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
from sentencepiece import SentencePieceTrainer

from dixitdesk.vision.model_files import TOKENIZER, WEIGHTS, ModelFile


@cache
def tiny_model():
    """The files of a model of the real one's form, with few and random weights."""
    tokenizer = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(["the quick brown fox jumps over a lazy dog"]),
        model_writer=tokenizer,
        model_type="char",
        vocab_size=30,
        pad_id=0,
        eos_id=1,
        bos_id=-1,
        unk_id=2,
        num_threads=1,
        minloglevel=2,
    )
    layer, head = "text_model.encoder.layers.0", "vision_model.head"
    with_bias = {
        **{f"{layer}.self_attn.{part}_proj.": (64, 64) for part in ("q", "k", "v", "out")},
        **{f"{layer}.mlp.fc{number}.": (64, 64) for number in (1, 2)},
        **{f"{layer}.layer_norm{number}.": (64,) for number in (1, 2)},
        "text_model.final_layer_norm.": (64,),
        "text_model.head.": (768, 64),
        "vision_model.embeddings.patch_embedding.": (768, 3, 2, 2),
        "vision_model.post_layernorm.": (768,),
        f"{head}.attention.in_proj_": (3 * 768, 768),
        f"{head}.attention.out_proj.": (768, 768),
        f"{head}.layernorm.": (768,),
        f"{head}.mlp.fc1.": (8, 768),
        f"{head}.mlp.fc2.": (768, 8),
    }
    shapes = {
        **{f"{name}weight": shape for name, shape in with_bias.items()},
        **{f"{name}bias": shape[:1] for name, shape in with_bias.items()},
        "text_model.embeddings.token_embedding.weight": (30, 64),
        "text_model.embeddings.position_embedding.weight": (16, 64),
        "vision_model.embeddings.position_embedding.weight": (4, 768),
        f"{head}.probe": (1, 1, 768),
    }
    random, header, data = np.random.default_rng(1), {"__metadata__": {}}, bytearray()
    for name, shape in shapes.items():
        start = len(data)
        data += (random.random(shape, np.float32) - 0.5).tobytes()
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [start, len(data)]}
    listing = json.dumps(header).encode().ljust(8192)
    return {TOKENIZER: tokenizer.getvalue(), WEIGHTS: len(listing).to_bytes(8, "little") + listing + data}


def pinned(contents):
    return [ModelFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in contents.items()]


def write_model(folder, contents):
    folder.mkdir(parents=True)
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return folder


class _Hub(BaseHTTPRequestHandler):
    """Redirects, as the real one does, and then sends a file from the byte that is asked for."""

    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        if "/resolve/" in self.path:
            self.send_response(302)
            self.send_header("Location", f"/store/{name}")
            self.end_headers()
        elif name not in hub.contents:
            self.send_error(404)
        else:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if hub.resumes else 0
            hub.asked.append((name, start))
            self.send_response(206 if hub.resumes else 200)
            self.send_header("Content-Length", len(hub.contents[name]) - start)
            self.end_headers()
            self.wfile.write(hub.contents[name][start : hub.breaks_at])

    def log_message(self, *_):
        pass


@contextmanager
def model_hub(contents):
    with HTTPServer(("127.0.0.1", 0), _Hub) as hub:
        hub.contents, hub.asked, hub.resumes, hub.breaks_at = dict(contents), [], True, None
        hub.url = f"http://127.0.0.1:{hub.server_port}"
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
