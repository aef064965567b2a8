"""The dialog with the rankings by category and by club."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.tournament import wording
from dixitdesk.tournament.documents import Ranking, StandingsRow
from dixitdesk.tournament.export.results import other_rankings
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.pager import Pager, PageState
from dixitdesk.ui.kit.text import BODY, LEFT, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.cell import Cell
from dixitdesk.ui.tournament.player_picker import choose

_A_PAGE = 10


def rankings_button(screen: TournamentScreenBase) -> PushButton | None:
    """None in a tournament without categories or clubs."""
    players = screen.state.players.values()
    labels = {player.group for player in players if player.group}
    if not screen.state.has_results or not (len(labels) > 1 or any(player.category for player in players)):
        return None
    caption = screen.language.translate("Standings", "By category or club")
    return PushButton(caption, partial(_choose, screen, caption), ButtonStyle.BARE)


def _choose(screen: TournamentScreenBase, title: str) -> None:
    found = other_rankings(screen.language, screen.state, screen.tournament_session.standings)
    if len(found) == 1:
        _show(screen, found[0])
    elif found:
        choose(screen, title, {ranking.title: partial(_show, screen, ranking) for ranking in found})
    else:
        screen.offer(title, screen.language.translate("Standings", "Too few of them have played yet."), [])


def _show(screen: TournamentScreenBase, ranking: Ranking) -> None:
    language = screen.language

    def line(each: StandingsRow) -> QWidget:
        name = Text(" · ".join(filter(None, [each.name, each.group])), align=LEFT)
        place = Cell(f"{each.place}{'=' * each.tied}", STRONG, Tone.ACCENT, 2.4)
        return row(
            place, Grow(name), Cell(wording.number(language, each.points), BODY, Tone.PLAIN, 4), gap=0.8
        )

    def lines(rows: Sequence[StandingsRow]) -> QWidget:
        return column(*map(line, rows), gap=0.2)

    def body(_: Dialog) -> QWidget:
        return Pager(language, ranking.rows, lines, PageState(), size=_A_PAGE, scrolls=False)

    close = [DialogButton(language.translate("Desk", "OK"))]
    screen.open(Dialog(ranking.title, ranking.note, close, body=body, width=44))
