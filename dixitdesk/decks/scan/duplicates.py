"""Recognises a card that was photographed before, in other light and whichever way up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dixitdesk.decks.scan.results import DUPLICATE, Fingerprint, Flaw, FoundCard

# A fingerprint is a square RGB picture of this side, of a card's detail around a middle grey.
FINGERPRINT_SIDE = 32
_BLANK = bytes([128]) * (3 * FINGERPRINT_SIDE**2)
_LEAST_LIKENESS = 0.8
# Cards of one game may differ in a single symbol, so no part may hold more of the difference than this.
_BLOCK, _MOST_LOCAL_DIFFERENCE = 4, 0.45


def with_duplicates_marked(
    photos: Sequence[Sequence[FoundCard]], in_deck: Sequence[Fingerprint]
) -> list[list[FoundCard]]:
    """Marks each card that is in the deck, or that another photo shows better, or as well but earlier.

    Twins in one photo are two real cards, and both stay.
    """
    cards = [card for photo in photos for card in photo]
    flaws = [card.flaws - DUPLICATE for card in cards]
    pictures = _pictures([*(card.fingerprint or _BLANK for card in cards), *in_deck])
    origins = np.array([number for number, photo in enumerate(photos) for _ in photo] + [-1] * len(in_deck))
    twins = _twins(pictures[: len(cards)], pictures)
    is_kept = origins == -1
    for place in sorted(range(len(cards)), key=lambda place: len(flaws[place])):
        others = origins[twins[place] & is_kept & (origins != origins[place])]
        if len(others):
            flaws[place] |= {Flaw.IN_DECK if -1 in others else Flaw.REPEATED}
        else:
            is_kept[place] = True
    marked = (replace(card, flaws=each) for card, each in zip(cards, flaws, strict=True))
    return [[next(marked) for _ in photo] for photo in photos]


def _pictures(fingerprints: Sequence[Fingerprint]) -> NDArray[Any]:
    """With a mean square of 1, so that contrast does not count."""
    levels = np.frombuffer(b"".join(fingerprints), np.uint8).reshape(
        -1, FINGERPRINT_SIDE, FINGERPRINT_SIDE, 3
    )
    pictures = levels.astype(np.float32) - 128
    return np.asarray(pictures / np.sqrt((pictures**2).mean(axis=(1, 2, 3), keepdims=True) + 1e-6))


def _twins(pictures: NDArray[Any], others: NDArray[Any]) -> NDArray[Any]:
    """For each picture and each other one, whether they show the same card."""
    result = np.zeros((len(pictures), len(others)), bool)
    size, blocks = len(_BLANK), FINGERPRINT_SIDE // _BLOCK
    for turn in range(4):
        turned = np.rot90(pictures, turn, axes=(1, 2))
        likeness = turned.reshape(-1, size) @ others.reshape(-1, size).T / size
        for one, other in np.argwhere(likeness > _LEAST_LIKENESS):
            difference = ((others[other] - turned[one]) ** 2).reshape(blocks, _BLOCK, blocks, -1)
            result[one, other] |= difference.mean(axis=(1, 3)).max() < _MOST_LOCAL_DIFFERENCE
    return result
