"""The Standings tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import explanations, printouts, wording
from dixitdesk.tournament.cut import cut_of
from dixitdesk.tournament.standings import TIE_BREAKS, RankCriterion, Standing
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, named, row
from dixitdesk.ui.kit.text import HEADING, LEFT, RIGHT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.formats.rankings import rankings_button
from dixitdesk.ui.tournament.incidents import ask_which_score
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.search import TableSearch
from dixitdesk.ui.tournament.views.table import DataTable

_MERITS = (RankCriterion.POINTS, *TIE_BREAKS)


class StandingsTab:
    """The tab that ranks the players, with the reason for every place."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._table_state = screen, TableState(sort_column=0)
        self._ranked: Sequence[Standing] = ()
        self._index: dict[PlayerId, int] = {}

    def build(self) -> QWidget:
        screen, language, state = self._screen, self._screen.language, self._screen.state
        how = PushButton(
            language.translate("Standings", "How it is counted"), self._explain, ButtonStyle.BARE, Icon.BULB
        )
        title = printouts.standings_title(language, state)
        if not state.has_results:
            empty = language.translate("Standings", "The standings appear here with the first result.")
            return column(row(Grow(), how), Grow(Text(empty, HEADING, Tone.SOFT)))
        if self._ranked and self._table_state.current == self._ranked[0].player:
            # The highlight began on the leader. Following them down would look like a mark.
            self._table_state.current = None
        self._ranked = screen.tournament_session.standings
        self._index = {each.player: index for index, each in enumerate(self._ranked)}
        kept, cut = self._table_state, cut_of(language, state, self._ranked)
        table = DataTable(title, RowModel(self._columns(), list(self._index), kept), self._open)
        # In any other order, the line would part the wrong people.
        table.ends_group = lambda player: player in cut.after and not (kept.sort_column or kept.descending)
        search = TableSearch(language.translate("DataTable", "Search"), table, self._open)
        heading = column(
            Grow(),
            Text(title, STRONG, Tone.ACCENT, LEFT),
            Text(cut.legend, SMALL, Tone.SOFT, LEFT) if cut.legend else None,
            Grow(),
            gap=0,
        )
        tools = row(heading, Grow(named(search, "search")), rankings_button(screen), how, gap=0.3)
        return column(tools, Grow(named(table, "standings")), gap=0.1)

    def _standing(self, player: PlayerId) -> Standing:
        return self._ranked[self._index[player]]

    def _columns(self) -> list[TableColumn[PlayerId]]:
        language, state = self._screen.language, self._screen.state

        def of_merit(merit: RankCriterion) -> TableColumn[PlayerId]:
            return TableColumn(
                explanations.merit_name(language, merit),
                partial(self._figure, merit),
                lambda player: -self._standing(player).merits[merit],
                RIGHT,
                lambda _: Tone.SOFT if merit in TIE_BREAKS else Tone.PLAIN,
                bold=merit not in TIE_BREAKS,
                widest=5,
            )

        place: TableColumn[PlayerId] = TableColumn(
            language.translate("Printing", "Place"),
            lambda player: explanations.place_label(self._standing(player)),
            self._index.get,
            tone=lambda _: Tone.ACCENT,
            bold=True,
        )
        name: TableColumn[PlayerId] = TableColumn(
            language.translate("Printing", "Name"),
            lambda player: state.names[player],
            tone=lambda player: Tone.SOFT if player in state.out else Tone.PLAIN,
            bold=True,
            searched=True,
            least=8,
        )
        club: TableColumn[PlayerId] = TableColumn(
            language.translate("Printing", "Club or family"),
            lambda player: state.players[player].group,
            tone=lambda _: Tone.SOFT,
            searched=True,
            widest=8,
        )
        remark: TableColumn[PlayerId] = TableColumn(
            language.translate("Preview", "Remark"),
            lambda player: " · ".join(self._notes(player)),
            tone=lambda _: Tone.SOFT,
            widest=10,
            fills=True,
        )
        has_clubs = any(player.group for player in state.players.values())
        return [place, name, *[club] * has_clubs, *map(of_merit, _MERITS), remark]

    def _figure(self, merit: RankCriterion, player: PlayerId) -> str:
        figure = self._standing(player).merits[merit]
        return wording.number(self._screen.language, figure, signed=merit is RankCriterion.MARGIN)

    def _notes(self, player: PlayerId) -> list[str]:
        language, state = self._screen.language, self._screen.state
        notes = [
            explanations.final_note(language, self._standing(player)),
            language.translate("Organiser", "dropped out") if player in state.out else "",
            *explanations.adjustments(language, state, player),
            explanations.tie_note(language, self._ranked, self._index[player], state.names),
        ]
        return list(filter(None, notes))

    def _open(self, player: PlayerId) -> None:
        screen, language, standing = self._screen, self._screen.language, self._standing(player)
        figures = [
            f"{explanations.merit_name(language, merit)} {self._figure(merit, player)}" for merit in _MERITS
        ]
        lines = [
            *explanations.round_by_round(language, screen.state, standing),
            *self._notes(player)[bool(explanations.final_note(language, standing)) :],
        ]
        replies = [DialogButton(language.translate("App", "OK"))]
        if standing.has_played:
            wrong = language.translate("Incidents", "A score is wrong")
            replies.append(DialogButton(wrong, partial(ask_which_score, screen, standing.player)))
        title = f"{explanations.place_label(standing)}. {screen.state.names[standing.player]}"
        screen.open(_reading(title, " · ".join(figures), lines, replies))

    def _explain(self) -> None:
        language = self._screen.language
        lines = explanations.how_it_counts(language, self._screen.state)
        title = language.translate("Standings", "How it is counted")
        self._screen.open(_reading(title, "", lines, [DialogButton(language.translate("App", "OK"))]))


def _reading(title: str, message: str, lines: Sequence[str], replies: Sequence[DialogButton]) -> Dialog:
    dialog = Dialog(
        title, message, replies, body=lambda _: column(*(Text(each, align=LEFT) for each in lines)), width=42
    )
    dialog.setAccessibleName("\n".join(filter(None, [title, message, *lines])))
    return dialog
