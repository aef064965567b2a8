"""The dialogs with a player's actions and details."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import changes, wording
from dixitdesk.tournament.attendance import no_show
from dixitdesk.tournament.journal import ACCESSIBLE_TABLE
from dixitdesk.tournament.plan import MOST_TABLES
from dixitdesk.tournament.state import Table, Tournament
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.fields import Field, Stepper
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import column, middle, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.add_players import come_back
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.player_picker import choose, choose_player


def about_player(screen: TournamentScreenBase, player: PlayerId) -> str:
    language, state, details = screen.language, screen.state, screen.state.players[player]
    table = state.present_round.table_of(player) if state.present_round else None
    facts = [
        language.translate("Door", "not here") if player in state.absent else "",
        language.translate("Organiser", "dropped out") if player in state.out - state.absent else "",
        wording.table_number(language, table.number) if table else "",
        details.group,
        details.category,
        language.translate("Organiser", "always table {number}").format(number=details.pinned)
        if details.pinned
        else "",
    ]
    return " · ".join(filter(None, facts))


def open_player(screen: TournamentScreenBase, player: PlayerId) -> None:
    language, state = screen.language, screen.state

    def does(caption: str, change: changes.AnyChange, icon: Icon | None = None) -> DialogButton:
        return DialogButton(caption, partial(screen.make, change), icon)

    replies = []
    if player in state.out:
        caption = language.translate("Organiser", "Is back")
        if player in state.absent:
            caption = language.translate("Door", "Has arrived")
        replies.append(DialogButton(caption, partial(come_back, screen, player)))
    if open_table_of(state, player):
        absent = no_show(state, player, len(state.rounds))
        replies.append(does(language.translate("Organiser", "Is not here: free the seat"), absent))
    if player not in state.out and state.rounds:
        replies.append(does(language.translate("Organiser", "Plays no further rounds"), changes.Drop(player)))
    if player in movable(state):
        replies += [
            DialogButton(
                language.translate("Organiser", "Swap places with…"), partial(ask_swap_with, screen, player)
            ),
        ]
        if any(player not in table.players for table in state.rounds[-1].open_tables):
            move = language.translate("Organiser", "Go to another table…")
            replies.append(DialogButton(move, partial(ask_table_for, screen, player)))
    replies.append(
        DialogButton(
            language.translate("Organiser", "Name, club and table…"),
            lambda: screen.open(PlayerDetailsDialog(screen, player)),
        )
    )
    if not state.has_sat(player):
        replies.append(
            does(language.translate("Organiser", "Take off the list"), changes.Remove(player), Icon.BIN)
        )
    screen.offer(state.names[player], about_player(screen, player), replies)


def open_table_of(state: Tournament, player: PlayerId) -> Table | None:
    table = state.present_round.table_of(player) if state.present_round else None
    return table if table is not None and table.is_open else None


def movable(state: Tournament) -> list[PlayerId]:
    """Who can still be given another seat in the present round."""
    present = state.present_round
    if present is None or not present.open_tables:
        return []
    return [player for player in state.active if (table := present.table_of(player)) is None or table.is_open]


def ask_swap_with(screen: TournamentScreenBase, player: PlayerId) -> None:
    title = screen.language.translate("Organiser", "Who swaps with {name}?").format(
        name=screen.state.names[player]
    )
    others = [other for other in movable(screen.state) if other != player]
    choose_player(screen, title, others, lambda other: screen.make(changes.Swap(player, other)))


def ask_table_for(screen: TournamentScreenBase, player: PlayerId) -> None:
    language, state = screen.language, screen.state

    def caption(table: Table) -> str:
        return f"{wording.table_name(language, table)} · {wording.player_count(language, len(table.players))}"

    tables = {
        caption(table): partial(screen.make, changes.MovePlayer(player, table.number))
        for table in state.rounds[-1].open_tables
        if player not in table.players
    }
    question = language.translate("Organiser", "Where does {name} sit?").format(name=state.names[player])
    choose(screen, question, tables)


class PlayerDetailsDialog(Dialog):
    """The form for a player's name, club and pinned table."""

    def __init__(self, screen: TournamentScreenBase, player: PlayerId) -> None:
        super().__init__(
            screen.state.names[player], "", [screen.cancel()], body=self._form, width=36, gold=False
        )
        self._screen, self._player = screen, screen.state.players[player]
        self._table = self._player.pinned or ACCESSIBLE_TABLE

    def _form(self, _: Dialog) -> QWidget:
        language, player = self._screen.language, self._player
        self._name = Field(language.translate("Organiser", "Name"), player.name)
        self._group = Field(language.translate("Organiser", "Club or family"), player.group)
        self._category = Field(language.translate("Organiser", "Category"), player.category)
        caption, allowed = language.translate("Organiser", "Table number"), range(1, MOST_TABLES + 1)
        number = Stepper(language, caption, self._table, allowed, partial(setattr, self, "_table"))
        number.setHidden(player.pinned is None)
        self._pinned = Switch(
            language.translate("Organiser", "Always at one accessible table"),
            on=player.pinned is not None,
            on_change=number.setVisible,
        )
        self._problem = Text("", SMALL, Tone.WARNING)
        self._problem.hide()
        save = PushButton(language.translate("App", "OK"), self._save, ButtonStyle.PRIMARY)
        self._name.submits_to(save)
        self._group.submits_to(save)
        self._category.submits_to(save)
        self.first_focus = self._name
        apart = language.translate("Organiser", "Club or family: these players are kept apart where possible")
        return column(
            Text(self._name.accessibleName(), SMALL, Tone.SOFT, LEFT),
            self._name,
            Text(apart, SMALL, Tone.SOFT, LEFT),
            self._group,
            Text(
                language.translate("Organiser", "Category, such as Juniors: it gets its own ranking"),
                SMALL,
                Tone.SOFT,
                LEFT,
            ),
            self._category,
            self._pinned,
            number,
            self._problem,
            middle(row(save, width=20)),
            gap=0.15,
        )

    def _save(self) -> None:
        screen, before = self._screen, self._player
        name, pinned = self._name.text(), self._table if self._pinned.isChecked() else None
        first_name = before.first_name if before.first_name in name else ""
        group, category = self._group.text(), self._category.text()
        player = replace(
            before, name=name, first_name=first_name, group=group, pinned=pinned, category=category
        )
        try:
            if player != before:
                screen.tournament_session.make(changes.Edit(player))
        except Refusal as refusal:
            self._problem.set_or_hide(explain(refusal, screen.language))
            announce(self, self._problem.text())
        else:
            self.closing(screen.show_change if player != before else None)()
