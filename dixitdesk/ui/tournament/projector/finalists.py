"""The projector's presentation of the finalists."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Mood, Rabbit
from dixitdesk.tournament.state import Table
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, narrow, row, wide
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.text import SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.rabbit import paint_rabbit

_MOST_ABREAST = 6


def finalists(table: Table, names: Mapping[PlayerId, str], clubs: Mapping[PlayerId, str]) -> QWidget:
    """Each with the rabbit of their seat. Where those do not fit, a list."""

    def caption(player: PlayerId) -> QWidget:
        club = Text(clubs[player], SMALL, Tone.SOFT) if clubs.get(player) else None
        return column(Text(names[player], STRONG), club, Grow(), gap=0, least=5)

    seats = list(zip(table.players, Rabbit, strict=False))
    abreast = len(seats) if len(seats) <= _MOST_ABREAST else -(-len(seats) // 2)
    lines: list[Grow | QWidget] = []
    for start in range(0, len(seats), abreast):
        part = seats[start : start + abreast]
        # The rabbits have a row of their own, so that a long name does not shrink one of them.
        rabbits = [
            Decoration(partial(paint_rabbit, rabbit=rabbit, mood=Mood.CHEERING), (5, 2)) for _, rabbit in part
        ]
        captions = [caption(player) for player, _ in part]
        lines += [Grow(row(*map(Grow, rabbits), gap=0.3), 4), row(*map(Grow, captions), gap=0.3)]
    stage = middle(column(Grow(), *lines, Grow(), gap=0.3, width=10 * abreast))
    listed = column(*(Text(names[player], STRONG) for player in table.players), gap=0.1)
    return column(ShowIf(wide, stage, 1), ShowIf(narrow, listed, 1))
