"""The columns that the tables of players share."""

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament.roster.entrants import namesakes
from dixitdesk.tournament.state import Tournament
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.views.model import TableColumn


def head_count(language: Language, state: Tournament, here: int) -> str:
    return language.translate("Door", "{here} of {everyone} here").format(
        here=here, everyone=len(state.players)
    )


def player_columns(screen: TournamentScreenBase, *, says_absent: bool = True) -> list[TableColumn[PlayerId]]:
    """The name, and those of the club, category and table that anyone has, and a remark."""
    language, everyone = screen.language, list(screen.state.players.values())
    twins = {everyone[index].id for group in namesakes(everyone) for index in group}
    absent, dropped = language.translate("Door", "not here"), language.translate("Organiser", "dropped out")
    pinned = language.translate("Organiser", "always table {number}")
    twin = language.translate("Door", "namesake")

    def table(player: PlayerId) -> int:
        present = screen.state.present_round
        return seat.number if present and (seat := present.table_of(player)) else 0

    def remark(player: PlayerId) -> str:
        state = screen.state
        facts = (
            absent * says_absent if player in state.absent else dropped if player in state.out else "",
            pinned.format(number=number) if (number := state.players[player].pinned) else "",
            twin if player in twins else "",
        )
        return " · ".join(filter(None, facts))

    name = TableColumn[PlayerId](
        language.translate("Organiser", "Name"),
        lambda player: screen.state.names[player],
        tone=lambda player: Tone.SOFT if player in screen.state.out else Tone.PLAIN,
        bold=True,
        searched=True,
    )
    columns = [name]
    if any(player.group for player in everyone):
        title = language.translate("Organiser", "Club or family")
        columns.append(
            TableColumn(title, lambda each: screen.state.players[each].group, searched=True, widest=14)
        )
    if any(player.category for player in everyone):
        title = language.translate("Preview", "Category")
        columns.append(TableColumn(title, lambda each: screen.state.players[each].category, widest=10))
    if screen.state.rounds:
        title = language.translate("Printing", "Table")
        columns.append(TableColumn(title, lambda each: str(table(each) or ""), sort_key=table))
    title = language.translate("Preview", "Remark")
    return [*columns, TableColumn(title, remark, tone=lambda _: Tone.SOFT, least=7)]
