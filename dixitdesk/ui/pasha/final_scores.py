"""The final sums: cards, tiles and cubes."""

from collections.abc import Iterable, Mapping

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, roomy, row
from dixitdesk.ui.kit.text import SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.pasha.wording import signed
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import fitting_name
from dixitdesk.ui.shell.commands import Command

# In ems.
_LONGEST_NAME = 6


def final_scores(
    language: Language, people: Mapping[PlayerId, Person], view: View, look_back: Action
) -> QWidget:
    headings = (
        language.translate("PashaEnd", "Cards"),
        language.translate("PashaEnd", "Tiles"),
        language.translate("PashaEnd", "Cubes"),
        language.translate("PashaEnd", "Total"),
    )

    def in_columns(cells: Iterable[QWidget]) -> list[QWidget]:
        """Wide enough for each heading to stay in one piece."""
        widths = (max(3.1, 0.52 * len(heading)) for heading in headings)
        return [row(cell, width=width) for cell, width in zip(cells, widths, strict=True)]

    lines = [row(Grow(), *in_columns(Text(heading, SMALL, Tone.SOFT) for heading in headings), gap=0)]
    for player in sorted(view.players, key=lambda each: -view.scores[each]):
        purse, person = view.purses[player], people[player]
        sums = (purse.card_points, purse.tile_points, purse.cubes, view.scores[player])
        cells = [
            Text(signed(points), Style(1.2, bold=True, display=True), Tone.PLAIN) for points in sums[:-1]
        ]
        cells.append(Text(signed(sums[-1]), Style(1.4, bold=True, display=True), Tone.ACCENT))
        for cell, heading in zip(cells, headings, strict=True):
            cell.setAccessibleName(f"{heading} {cell.text()}")
        name = fitting_name(cells[0], person.name, STRONG, em(cells[0], _LONGEST_NAME)) or person.name
        (tag := NameTag(person.rabbit, name)).setAccessibleName(person.name)
        lines.append(row(Grow(row(tag, least=5)), *in_columns(cells), gap=0))
    history = middle(PushButton(Command.HISTORY.caption(language), look_back))
    return column(*lines, Grow(), ShowIf(roomy, history), gap=0.3)
