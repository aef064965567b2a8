"""Matches pictures to clues and subjects, with the vectors of the picture model."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from dixitdesk.bots.context import Embedder
from dixitdesk.bots.dixit import meaning
from dixitdesk.bots.dixit.lexicon import Floats
from dixitdesk.bots.dixit.picture_bank import FOLDER, listed_picture_clues, listed_subjects
from dixitdesk.bots.dixit.reading import reading_of
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import tidy_clue

# The mean cosine of a prepared clue and a card. A plain fit has about twice that.
_UNRELATED = 0.055
# These put a cosine on the scale of `meaning.fits`.
_PICTURE_ALONE, _BESIDE_WORDS = 50, 20
# The weight of what a name or an emoji calls to mind. The clue as typed has the rest.
_THINGS_SHARE, _THINGS_SHARE_IF_LITERAL = 2 / 3, 1 / 3
_MOST_SUBJECTS = 3
# How much lower than the likeliest subject's cosine another's may be.
_SUBJECT_MARGIN = 0.025


def fits(clue: str, language: str, cards: Sequence[Card], embedder: Embedder | None) -> list[float]:
    """As `meaning.fits`, plus the picture of each own card. A built-in one's associations do better alone."""
    by_words = meaning.fits(clue, language, cards)
    own = {card.id for card in cards} - built_in_deck().cards.keys()
    if embedder is None or not own or (heard := _clue_vector(clue, language, embedder)) is None:
        return by_words

    def by_picture(card: Card) -> float:
        if card.id not in own or (picture := embedder.picture_vector(card)) is None:
            return 0
        weight = _BESIDE_WORDS if card.description[language] else _PICTURE_ALONE
        return weight * (float(heard @ picture) - _UNRELATED)

    return [fit + by_picture(card) for fit, card in zip(by_words, cards, strict=True)]


def clues_of(picture: Floats, language: str, others: Sequence[Floats] = ()) -> list[str]:
    """All the prepared clues, the most fitting first. One that suits the `others` too comes later.

    Otherwise "Fairy tale" would be told of every drawing.
    """
    if others:
        picture = picture - np.mean(others, axis=0) / 2
    clues = listed_picture_clues(language)
    return list(dict.fromkeys(clues[index] for index in np.argsort(-_vectors("clues") @ picture)))


def subjects_of(picture: Floats, language: str) -> list[str]:
    """The few things that the picture most likely shows."""
    scores, subjects = _vectors("subjects") @ picture, listed_subjects(language)
    likeliest = np.argsort(-scores)[:_MOST_SUBJECTS]
    return [subjects[index] for index in likeliest if scores[index] >= scores.max() - _SUBJECT_MARGIN]


def _clue_vector(clue: str, language: str, embedder: Embedder) -> Floats | None:
    """The model knows a name by its photos, so it is also told the things that a drawing would show."""
    # A storyteller weighs a dozen prepared clues, which would take the model seconds.
    if (row := _prepared_rows().get(tidy_clue(clue))) is not None:
        return np.asarray(_vectors("clues")[row])
    typed, reading = embedder.text_vector(clue), reading_of(clue, language)
    recalled = embedder.text_vector(", ".join(reading.things)) if reading.things else None
    if typed is None or recalled is None:
        return typed
    share = _THINGS_SHARE_IF_LITERAL if reading.may_be_literal else _THINGS_SHARE
    return typed + share * (recalled - typed)


@cache
def _prepared_rows() -> dict[str, int]:
    return {
        tidy_clue(clue): row
        for language in LANGUAGE_NAMES
        for row, clue in enumerate(listed_picture_clues(language))
    }


@cache
def _vectors(name: str) -> Floats:
    with np.load(FOLDER / "vectors.npz", allow_pickle=False) as stored:
        return np.asarray(stored[name], np.float32)
