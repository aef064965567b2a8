"""Recognises a card that was photographed before, in other light and whichever way up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dixitdesk.decks.scan.results import Fingerprint, Flaw, ScannedPhoto

# A fingerprint is a square RGB picture of this side, of a card's detail around a middle grey.
FINGERPRINT_SIDE = 32
_LEAST_LIKENESS = 0.8
# Cards of one game may differ in a single symbol, so no part may hold more of the difference than this.
_BLOCK, _MOST_LOCAL_DIFFERENCE = 4, 0.45


def with_duplicates_marked(
    photos: Sequence[ScannedPhoto], in_deck: Sequence[Fingerprint]
) -> list[ScannedPhoto]:
    """Marks each card that is in the deck, or that another photo shows better, or as well but earlier.

    Twins in one photo are two real cards, and both stay.
    """
    cards = [(number, card) for number, photo in enumerate(photos) for card in photo.cards]
    flaws = [card.flaws - {Flaw.DUPLICATE} for _, card in cards]
    pictures = _pictures([*(card.fingerprint for _, card in cards), *in_deck])
    origins = np.array([number for number, _ in cards] + [-1] * len(in_deck))
    is_kept = origins == -1
    for place in sorted(range(len(cards)), key=lambda place: len(flaws[place])):
        if _is_among(pictures[place], pictures, is_kept & (origins != origins[place])):
            flaws[place] |= {Flaw.DUPLICATE}
        else:
            is_kept[place] = True
    marked = (replace(card, flaws=each) for (_, card), each in zip(cards, flaws, strict=True))
    return [replace(photo, cards=tuple([next(marked) for _ in photo.cards])) for photo in photos]


def _pictures(fingerprints: Sequence[Fingerprint]) -> NDArray[Any]:
    """With a mean square of 1, so that contrast does not count."""
    levels = np.frombuffer(b"".join(fingerprints), np.uint8).reshape(
        -1, FINGERPRINT_SIDE, FINGERPRINT_SIDE, 3
    )
    pictures = levels.astype(np.float32) - 128
    return np.asarray(pictures / np.sqrt((pictures**2).mean(axis=(1, 2, 3), keepdims=True) + 1e-6))


def _is_among(picture: NDArray[Any], others: NDArray[Any], counts: NDArray[Any]) -> bool:
    turns = np.stack([np.rot90(picture, turn) for turn in range(4)])
    likeness = others.reshape(len(others), -1) @ turns.reshape(4, -1).T / picture.size
    blocks = FINGERPRINT_SIDE // _BLOCK
    for other, turn in np.argwhere((likeness > _LEAST_LIKENESS) & counts[:, None]):
        difference = ((others[other] - turns[turn]) ** 2).reshape(blocks, _BLOCK, blocks, -1)
        if difference.mean(axis=(1, 3)).max() < _MOST_LOCAL_DIFFERENCE:
            return True
    return False
