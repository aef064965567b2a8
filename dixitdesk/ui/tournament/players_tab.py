"""The roster: a place to type names, and everyone who has entered."""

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
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, Tile
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.tournament import entering
from dixitdesk.ui.tournament.office import Office
from dixitdesk.ui.tournament.pages import Bookmark, Pages, grid, named
from dixitdesk.ui.tournament.player_sheet import about_player, open_player

FEWEST_TO_PLAN = 3
_A_PAGE = 30


class PlayersTab:
    def __init__(self, office: Office) -> None:
        self._office, self._bookmark = office, Bookmark()
        self._name = self._group = ""

    def build(self) -> QWidget:
        return row(self._form(), Grow(self._list()), gap=0.6)

    def _form(self) -> QWidget:
        office, language = self._office, self._office.language
        name = _NameField(
            language.translate("Hall", "Name"), self._name, partial(entering.paste_roster, office)
        )
        group_caption = language.translate("Hall", "Club or family")
        group = Field(group_caption, self._group, language.translate("Hall", "Club or family, if any"))
        name.textChanged.connect(partial(setattr, self, "_name"))
        group.textChanged.connect(partial(setattr, self, "_group"))
        problem = Text("", SMALL, Tone.WARNING, LEFT)
        problem.hide()
        is_next = len(office.state.active) < FEWEST_TO_PLAN and not office.state.rounds
        add = Pill(
            language.translate("Hall", "Add"),
            partial(self._add, name, problem),
            Look.GOLD if is_next else Look.OUTLINED,
            Icon.PLUS,
        )
        name.submits_to(add)
        group.submits_to(add)
        office.first_focus = name
        return Panel(
            Text(language.translate("Hall", "Who plays?"), HEADING, Tone.ACCENT, LEFT),
            named(name, "new-name"),
            named(group, "new-group"),
            problem,
            add,
            Grow(),
            Text(language.translate("Hall", "Or a whole list at once"), SMALL, Tone.SOFT),
            Pill(language.translate("Hall", "Paste a list"), partial(entering.paste_roster, office)),
            Pill(Command.OPEN.caption(language), partial(entering.ask_for_roster, office)),
            gap=0.15,
            width=17.5,
        )

    def _add(self, field: Field, problem: Text) -> None:
        def ready_for_the_next() -> None:
            self._name = self._group = ""
            self._office.refresh("new-name")

        try:
            entering.enter_one(self._office, entrant(self._name, group=self._group), ready_for_the_next)
        except Refusal as refusal:
            problem.say(explain(refusal, self._office.language))
            field.set_problem(problem.text())
            field.setFocus()
            announce(field, problem.text())

    def _list(self) -> QWidget:
        language, state = self._office.language, self._office.state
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
        pages = Pages(
            language,
            sorted(state.players, key=lambda player: unaccented(state.names[player])),
            partial(self._tiles, twins),
            self._bookmark,
            size=_A_PAGE,
            words=lambda player: f"{state.names[player]} {state.players[player].group}",
        )
        return column(Text(count, HEADING, Tone.ACCENT), Grow(pages), gap=0.2, least=19)

    def _tiles(self, twins: set[PlayerId], players: Sequence[PlayerId]) -> QWidget:
        office = self._office
        flag = office.language.translate("Hall", "Shares a name with someone")

        def tile(player: PlayerId) -> QWidget:
            name, about = office.state.names[player], about_player(office, player)
            is_out = player in office.state.out
            face = column(
                Text(name, BODY if is_out else STRONG, Tone.SOFT if is_out else Tone.PLAIN, LEFT),
                Text(about, SMALL, Tone.SOFT, LEFT) if about else None,
                Text(flag, SMALL, Tone.WARNING, LEFT) if player in twins else None,
                gap=0,
                margin=(0.9, 0.8 if not about else 0.5),
            )
            button = Tile(name, partial(open_player, office, player), face)
            button.setAccessibleDescription(f"{about} {flag if player in twins else ''}".strip())
            return named(button, f"player-{player}")

        return grid([tile(player) for player in players], 14.5)


class _NameField(Field):
    """Several lines pasted into it are a list, and not one long name."""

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
