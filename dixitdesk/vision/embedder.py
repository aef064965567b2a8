"""Runs the picture model in a worker process, and keeps each picture's vector on disk by its hash."""

from __future__ import annotations

import hashlib
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from dixitdesk.decks.deck import Card
from dixitdesk.decks.workers import prepare_worker
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage import files
from dixitdesk.vision.refusals import VisionCode

if TYPE_CHECKING:
    from dixitdesk.bots.dixit.lexicon import Floats
    from dixitdesk.vision.siglip import Siglip

_Input = TypeVar("_Input")
_TEXTS_KEPT = 256


class WorkerEmbedder:
    """An `Embedder` that any thread but the window's may ask. Its process starts at the first question.

    Once it is closed or has failed, it answers None, and computers go by words alone.
    """

    def __init__(self, folder: Path) -> None:
        self.failure: Refusal | None = None
        self._folder, self._lock = folder, threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False
        self._pictures: dict[Path, Floats | None] = {}
        self._text_vector = lru_cache(_TEXTS_KEPT)(lambda text: self._ask(_embed_text, text))

    def text_vector(self, text: str) -> Floats | None:
        return self._text_vector(text)

    def picture_vector(self, card: Card) -> Floats | None:
        if card.file not in self._pictures:
            self._pictures[card.file] = self._ask(_embed_picture, card.file)
        return self._pictures[card.file]

    def known_vector(self, card: Card) -> Floats | None:
        """Only if it has been asked for before. This never waits, so the window may ask."""
        return self._pictures.get(card.file)

    def close(self, *, wait: bool = False) -> None:
        """The process ends as soon as it has finished the picture in hand."""
        with self._lock:
            self._closed = True
        if self._pool is not None:
            self._pool.shutdown(wait, cancel_futures=True)

    def _ask(self, embed: Callable[[Path, _Input], Floats | None], subject: _Input) -> Floats | None:
        try:
            with self._lock:
                if self._closed:
                    return None
                if self._pool is None:
                    self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), prepare_worker)
                answer: Future[Floats | None] = self._pool.submit(embed, self._folder, subject)
            return answer.result()
        # A killed process, too little memory or damaged weights must not end a game.
        except Exception as error:
            if not self._closed:
                self.failure = Refusal(VisionCode.MODEL_FAILED, detail=type(error).__name__)
                self.close()
            return None


@cache
def _model(folder: Path) -> Siglip:
    # Here, so that the window need not wait for NumPy, Pillow and the tokenizer.
    from dixitdesk.vision.siglip import Siglip

    return Siglip(folder)


def _embed_text(folder: Path, text: str) -> Floats:
    return _model(folder).text_vector(text)


def _embed_picture(folder: Path, file: Path) -> Floats | None:
    """None for a picture that is gone or damaged."""
    import numpy as np
    from PIL import Image

    try:
        kept = folder / "pictures" / f"{hashlib.sha256(file.read_bytes()).hexdigest()}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(kept), np.float32)
        with Image.open(file) as opened:
            picture = opened.convert("RGB")
    except OSError:
        return None
    vector = _model(folder).picture_vector(picture)
    # On a full disk it is worked out again next time.
    with suppress(Refusal), files.replacing(kept) as target:
        np.save(target, vector)
    return vector
