"""Puts cards in the order in which a page is read, each the way up that it lies."""

import numpy as np

from dixitdesk.decks.scan.geometry import Array, cross, length, sides


def upright(cards: Array) -> Array:
    """Each starts with the side that runs most nearly from left to right."""
    vectors = sides(cards)
    directions = vectors[..., 0] / length(vectors)
    tops = (directions - np.roll(directions, 2, axis=1)).argmax(axis=1)
    return np.array([np.roll(card, -top, axis=0) for card, top in zip(cards, tops, strict=True)])


def in_reading_order(cards: Array) -> Array:
    """Rows follow the cards' own slant, so a tilted photo reads as a straight one does."""
    vectors = sides(cards)
    right = np.median(vectors[:, 0] - vectors[:, 2], axis=0)
    right /= length(right)
    x, y = cards.mean(axis=1) @ right, cross(right, cards.mean(axis=1))
    heights = length(vectors[:, 1])
    rows: list[list[int]] = []
    for card in np.argsort(x):
        row = min(rows, key=lambda row: abs(y[row[-1]] - y[card]), default=None)
        if row and abs(y[row[-1]] - y[card]) < heights[card] / 2:
            row.append(card)
        else:
            rows.append([card])
    return cards[[card for row in sorted(rows, key=lambda row: y[row].mean()) for card in row]]
