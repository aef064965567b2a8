"""The Players tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import wording
from dixitdesk.tournament.roster.entrants import entrant, namesakes
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.pager import Pager, PageState, grid, named
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.tournament import add_players
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.player_dialog import about_player, open_player

FEWEST_TO_PLAN = 3
_A_PAGE = 30


class PlayersTab:
    """The tab with a field for names, and everyone who has entered."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._paging = screen, PageState()
        self._name = self._group = ""

    def build(self) -> QWidget:
        return row(self._form(), Grow(self._list()), gap=0.6)

    def _form(self) -> QWidget:
        screen, language = self._screen, self._screen.language
        name = _NameField(
            language.translate("Hall", "Name"), self._name, partial(add_players.paste_roster, screen)
        )
        group_caption = language.translate("Hall", "Club or family")
        group = Field(group_caption, self._group, language.translate("Hall", "Club or family, if any"))
        name.textChanged.connect(partial(setattr, self, "_name"))
        group.textChanged.connect(partial(setattr, self, "_group"))
        problem = Text("", SMALL, Tone.WARNING, LEFT)
        problem.hide()
        is_next = len(screen.state.active) < FEWEST_TO_PLAN and not screen.state.rounds
        add = PushButton(
            language.translate("Hall", "Add"),
            partial(self._add, name, problem),
            ButtonStyle.PRIMARY if is_next else ButtonStyle.OUTLINED,
            Icon.PLUS,
        )
        name.submits_to(add)
        group.submits_to(add)
        screen.first_focus = name
        return Panel(
            Text(language.translate("Hall", "Who plays?"), HEADING, Tone.ACCENT, LEFT),
            named(name, "new-name"),
            named(group, "new-group"),
            problem,
            add,
            Grow(),
            Text(language.translate("Hall", "Or a whole list at once"), SMALL, Tone.SOFT),
            PushButton(language.translate("Hall", "Paste a list"), partial(add_players.paste_roster, screen)),
            PushButton(Command.OPEN.caption(language), partial(add_players.ask_for_roster, screen)),
            gap=0.15,
            width=17.5,
        )

    def _add(self, field: Field, problem: Text) -> None:
        def ready_for_the_next() -> None:
            self._name = self._group = ""
            self._screen.refresh("new-name")

        try:
            add_players.enter_one(self._screen, entrant(self._name, group=self._group), ready_for_the_next)
        except Refusal as refusal:
            problem.set_or_hide(explain(refusal, self._screen.language))
            field.set_problem(problem.text())
            field.setFocus()
            announce(field, problem.text())

    def _list(self) -> QWidget:
        language, state = self._screen.language, self._screen.state
        if not state.players:
            advice = language.translate(
                "Hall", "Type each name and press Enter, paste a list, or open a CSV, text, XLSX or ODS file."
            )
            return column(Text(advice, HEADING, Tone.SOFT), margin=(2, 1), least=16)
        everyone = list(state.players.values())
        twins = {everyone[index].id for group in namesakes(everyone) for index in group}
        count = wording.player_count(language, len(state.active))
        if state.out:
            count += " · " + language.translate("Hall", "%n dropped out", "", len(state.out))
        pages = Pager(
            language,
            sorted(state.players, key=lambda player: unaccented(state.names[player])),
            partial(self._tiles, twins),
            self._paging,
            size=_A_PAGE,
            words=lambda player: f"{state.names[player]} {state.players[player].group}",
        )
        return column(Text(count, HEADING, Tone.ACCENT), Grow(pages), gap=0.2, least=19)

    def _tiles(self, twins: set[PlayerId], players: Sequence[PlayerId]) -> QWidget:
        screen = self._screen
        flag = screen.language.translate("Hall", "Shares a name with someone")

        def tile(player: PlayerId) -> QWidget:
            name, about = screen.state.names[player], about_player(screen, player)
            is_out = player in screen.state.out
            content = column(
                Text(name, BODY if is_out else STRONG, Tone.SOFT if is_out else Tone.PLAIN, LEFT),
                Text(about, SMALL, Tone.SOFT, LEFT) if about else None,
                Text(flag, SMALL, Tone.WARNING, LEFT) if player in twins else None,
                gap=0,
                margin=(0.9, 0.8 if not about else 0.5),
            )
            button = TileButton(name, partial(open_player, screen, player), content)
            button.setAccessibleDescription(f"{about} {flag if player in twins else ''}".strip())
            return named(button, f"player-{player}")

        return grid([tile(player) for player in players], 14.5)


class _NameField(Field):
    """A name field that takes several pasted lines as a list, and not as one long name."""

    def __init__(self, caption: str, text: str, paste_list: Action) -> None:
        super().__init__(caption, text, caption)
        self._paste_list = paste_list
        self.end(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and len(QGuiApplication.clipboard().text().strip().splitlines()) > 1:
            self._paste_list()
        else:
            super().keyPressEvent(event)
