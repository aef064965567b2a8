"""Finds room for rabbits and name tags, so that they hide neither each other nor a number that matters."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dixitdesk.engine.contract import PlayerId
from dixitdesk.ui.kit.painting import centred, inset
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.stone_path import StonePath

# In a rabbit's heights: the width of its body, and how far one row of a crowd stands above the last.
_BODY, _ROW = 0.56, 0.5
# Each with its cost: a crowd's size, and its shift in stone widths across and down.
_SIZES = ((1, 0), (0.84, 3), (0.7, 7), (0.58, 14))
_TO_THE_RIGHT = ((0.2, 0, 1), (0.42, 0.03, 3), (0.75, 0.4, 6), (1.05, 0.4, 12), (1.5, 0.4, 24))
_SHIFTS = ((0, 0, 0), *_TO_THE_RIGHT, *((-across, down, cost) for across, down, cost in _TO_THE_RIGHT))
# The cost of covering the whole of each.
_NEEDED_NUMBER, _RABBIT, _CONTROL, _OTHER_NUMBER = 3000, 150, 400, 2


class RabbitSpot(NamedTuple):
    """Where a rabbit's feet are, and how tall it is."""

    foot: QPointF
    height: float

    @property
    def box(self) -> QRectF:
        return QRectF(self.foot.x() - self.height / 2, self.foot.y() - self.height, self.height, self.height)

    @property
    def body(self) -> QRectF:
        return inset(self.box, self.height * (1 - _BODY) / 2, 0)


def place_rabbits(
    scores: BoardScores, path: StonePath, area: QRectF, controls: Sequence[QRectF]
) -> dict[PlayerId, RabbitSpot]:
    """Each crowd in turn takes the formation that costs least, within the area and clear of the controls."""
    crowds: dict[int, list[PlayerId]] = {}
    for player in scores.ranked:
        crowds.setdefault(scores.totals[player], []).append(player)
    height = path.scale * (205 if len(scores.people) <= 6 else 170)
    fixed = [
        (path.number_box(number), _NEEDED_NUMBER if number in (*crowds, scores.target) else _OTHER_NUMBER)
        for number in path.numbers
    ]
    # Until a crowd is placed, a little room is kept for it.
    taken = {number: [RabbitSpot(path.foothold(number), height * 0.7)] for number in crowds}
    for number, crowd in crowds.items():
        del taken[number]
        obstacles = [*fixed, *((spot.body, _RABBIT) for spots in taken.values() for spot in spots)]
        near = centred(path.foothold(number), height * 6)
        obstacles = [(box, weight) for box, weight in obstacles if box.intersects(near)]
        least = math.inf
        for cost, spots in _formations(len(crowd), path, number, height):
            if cost >= least:
                break
            for body in (spot.body for spot in spots):
                cost += sum(weight * _share(box, body) for box, weight in obstacles if box.intersects(body))
                cost += _CONTROL * (1 - _share(body, area) + sum(_share(body, box) for box in controls))
            if cost < least:
                least, taken[number] = cost, spots
    return {
        player: spot
        for number, crowd in crowds.items()
        for player, spot in zip(crowd, taken[number], strict=True)
    }


def place_tags(
    sizes: Mapping[PlayerId, QSizeF],
    spots: Mapping[PlayerId, RabbitSpot],
    scores: BoardScores,
    path: StonePath,
    area: QRectF,
    controls: Sequence[QRectF],
) -> dict[PlayerId, QRectF]:
    """A tag goes under its rabbit's stone, or else near the rabbit. Without room it is left out."""
    blocked = [*controls, *path.signs().values(), *(spot.body for spot in spots.values())]
    blocked += map(path.number_box, path.numbers)
    tags: dict[PlayerId, QRectF] = {}
    for player, size in sizes.items():
        body, stone = spots[player].body, path.top_of(scores.totals[player])
        half_width, half_height = size.width() / 2 + 2, size.height() / 2 + 2
        under = stone.bottom() + half_height + stone.height() * 0.05
        side = math.copysign(half_width, body.center().x() - stone.center().x())
        alone = sum(scores.totals[other] == scores.totals[player] for other in spots) == 1
        places = (
            (stone.center().x() + (0 if alone else side), under),
            (body.center().x(), body.top() - half_height),
            (body.left() - half_width, body.center().y()),
            (body.right() + half_width, body.center().y()),
            (stone.center().x() + side, under + 2 * half_height),
        )
        for place in places:
            box = centred(QPointF(*place), size.width(), size.height())
            if area.contains(box) and not any(map(box.intersects, (*blocked, *tags.values()))):
                tags[player] = box
                break
    return tags


def _formations(
    count: int, path: StonePath, number: int, height: float
) -> Iterator[tuple[float, list[RabbitSpot]]]:
    """The ways for a crowd to stand at a stone, each with its own cost, the cheapest first."""
    foothold, unit = path.foothold(number), path.top_of(number).width()
    widths = {math.ceil(count / rows) for rows in range(1, 5)}
    options = sorted(
        (size_cost + shift_cost + 7 * (math.ceil(count / wide) - 1) + wide**2 / 2, size, across, down, wide)
        for (size, size_cost), (across, down, shift_cost), wide in product(_SIZES, _SHIFTS, widths)
    )
    for cost, size, across, down, wide in options:
        spots, tall = [], height * size
        for index in range(count):
            row, column = divmod(index, wide)
            # Rows are staggered, so that those behind look out between the ears in front.
            stagger = 0 if count <= wide else 0.25 if row % 2 else -0.25
            step = QPointF((column - (wide - 1) / 2 + stagger) * _BODY, -row * _ROW)
            spots.append(RabbitSpot(foothold + QPointF(across, down) * unit + step * tall, tall))
        yield cost, spots


def _share(box: QRectF, cover: QRectF) -> float:
    """How much of the box lies under the cover, from 0 to 1."""
    common = box & cover
    return common.width() * common.height() / (box.width() * box.height())
