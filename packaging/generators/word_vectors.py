"""Distils the word vectors that Dixit's computer players use. See docs/computer-players.md.

Two models by Sentence Transformers, both under the Apache License 2.0, each give half of a word's vector.
The multilingual one reads all three languages. The English one knows more of what goes with what, so a French
or Dutch word borrows that half from the English words nearest to it.

The words and their frequencies come from wordfreq, whose data is under CC BY-SA 4.0. The full credits are in
resources/word-vectors/NOTICE.txt, which must travel with the tables.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
import wordfreq
from numpy.typing import NDArray

from dixitdesk.bots.dixit.card_clues import card_clues_of, themes_in
from dixitdesk.bots.dixit.lexicon import FOLDER, FULL_LENGTH, STEPS_PER_ZIPF, unit
from dixitdesk.bots.dixit.spelling import written_words
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.typed_text import unaccented

Matrix = NDArray[np.float32]
Encoder = Callable[[str, list[str]], Matrix]

_MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ENGLISH = "sentence-transformers/all-mpnet-base-v2"
_COMMONEST = {"en": 32_000, "fr": 36_000, "nl": 40_000}
# Alone, "pain" and "boom" are read as English. A word or two around them settles the language.
_FRAMES = {"fr": ["le {}", "c’est {}"], "nl": ["een {}", "het is {}"]}
_HALF = 96
# Between 0, which keeps the main axes' lengths, and 0.5, which makes them equal.
_WHITENING = 0.33
_TRANSLATIONS, _SOFTNESS = 8, 0.05
# A word that is near no English one is unknown to the model, so its vector is shortened.
_NEARNESS, _TRUST = (0.55, 0.82), (0.2, 1.0)


def encode(model: str, texts: list[str]) -> Matrix:
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(model, device="cpu", model_kwargs={"dtype": "bfloat16"})
    return np.asarray(encoder.encode(texts, batch_size=256, normalize_embeddings=True), np.float32)


def distil(encoder: Encoder = encode) -> None:
    words = {language: _vocabulary(language) for language in _COMMONEST}
    framed = {"en": _centred(encoder(_MULTILINGUAL, words["en"]))}
    as_english = dict(zip(words["en"], unit(framed["en"]), strict=True))
    for language, frames in _FRAMES.items():
        texts = ([frame.format(word) for word in words[language]] for frame in frames)
        readings = np.stack([_centred(encoder(_MULTILINGUAL, each)) for each in texts], axis=1)
        framed[language] = np.array(
            [_blend(each, as_english.get(word)) for word, each in zip(words[language], readings, strict=True)]
        )
    axes = _main_axes(np.vstack(list(framed.values())))
    shared = {language: unit(vectors @ axes) for language, vectors in framed.items()}
    english = _centred(encoder(_ENGLISH, words["en"]))
    english = unit(english @ _main_axes(english))
    for language, vectors in shared.items():
        if language == "en":
            borrowed, trust = english, np.ones(len(english), np.float32)
        else:
            borrowed, trust = _borrow(vectors, shared["en"], english)
        _save(language, words[language], unit(np.hstack([vectors, borrowed])) * trust[:, None])


def _vocabulary(language: str) -> list[str]:
    """The commonest words, and every word of the built-in cards."""
    common = [word for word in wordfreq.top_n_list(language, _COMMONEST[language]) if word.isalpha()]
    texts = [
        text
        for card in built_in_deck().cards.values()
        for text in (
            card.title[language],
            card.description[language],
            *card_clues_of(card.id, language).associations,
        )
    ]
    texts += themes_in(language)
    ours = {word for text in texts for word in written_words(text.casefold()) if word.isalpha()}
    return list(dict.fromkeys(common + sorted(ours)))


def _blend(readings: Matrix, as_english: Matrix | None) -> Matrix:
    """Of a word that English has too, the reading that differs more from the English counts for more."""
    weights = None if as_english is None else (1.01 - unit(readings) @ as_english) ** 2
    return np.asarray(np.average(readings, axis=0, weights=weights), np.float32)


def _centred(vectors: Matrix) -> Matrix:
    return np.asarray(vectors - vectors.mean(axis=0), np.float32)


def _main_axes(vectors: Matrix) -> Matrix:
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    return np.asarray(axes[:, -_HALF:] / variances[-_HALF:] ** _WHITENING, np.float32)


def _borrow(foreign: Matrix, shared_english: Matrix, english: Matrix) -> tuple[Matrix, Matrix]:
    """For each foreign word, a blend of its likeliest translations, and how far to trust it."""
    blends, nearness = [], []
    for batch in np.array_split(foreign, 100):
        cosines = batch @ shared_english.T
        nearest = np.argpartition(cosines, -_TRANSLATIONS)[:, -_TRANSLATIONS:]
        cosines = np.take_along_axis(cosines, nearest, axis=1)
        blends.append(np.einsum("wt,wtd->wd", np.exp((cosines - 1) / _SOFTNESS), english[nearest]))
        nearness.append(cosines.max(axis=1))
    return unit(np.vstack(blends)), np.interp(np.concatenate(nearness), _NEARNESS, _TRUST).astype(np.float32)


def _save(language: str, words: Sequence[str], vectors: Matrix) -> None:
    """Words that differ only in their accents share a row, since people leave accents out."""
    rows: dict[str, list[int]] = defaultdict(list)
    for row, word in enumerate(words):
        rows[unaccented(word)].append(row)
    frequencies = np.array([wordfreq.word_frequency(word, language, minimum=1e-8) for word in words])
    merged = np.array(
        [np.average(vectors[each], axis=0, weights=frequencies[each]) for each in rows.values()]
    )
    zipf = np.array([np.log10(frequencies[each].sum()) + 9 for each in rows.values()])
    np.savez_compressed(
        FOLDER / f"{language}.npz",
        words=np.frombuffer("\n".join(rows).encode(), np.uint8),
        zipf=np.round(zipf * STEPS_PER_ZIPF).astype(np.uint8),
        vectors=np.round(merged * FULL_LENGTH).astype(np.int8),
    )


if __name__ == "__main__":
    distil()
