"""The list of the tournaments on this computer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.tournament_rules import tournament_games
from dixitdesk.refusals import explain
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.files import set_aside
from dixitdesk.storage.tournaments.tournament_file import SUFFIX, read_tournament
from dixitdesk.storage.tournaments.tournament_store import ListedTournament, TournamentStore
from dixitdesk.tournament import wording
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.pager import Pager, PageState, named
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.podium import paint_steps
from dixitdesk.ui.tournament.screen import TournamentScreen

_A_PAGE = 12


class TournamentList(Screen):
    """The screen on which a tournament is created, opened or deleted."""

    backdrop = Backdrop.PLAIN

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._store, self._paging = TournamentStore(context.data.folders.tournaments), PageState()

    def commands(self) -> dict[Command, Action]:
        return {**super().commands(), Command.OPEN: self._ask_for_file}

    def take_files(self, paths: Sequence[Path]) -> None:
        self._enter(lambda: TournamentSession.open(self._store, read_tournament(paths[0])))

    def build(self) -> QWidget:
        language = self.language
        title = language.translate("Tournaments", "Tournaments")
        try:
            listed = self._store.listed()
        except Refusal as refusal:
            return self.framed(title, self._trouble(refusal))
        latest = listed[0] if listed and listed[0].outline and not listed[0].outline.finished else None
        new = PushButton(
            language.translate("Tournaments", "New tournament"),
            self._ask_name,
            ButtonStyle.OUTLINED if latest else ButtonStyle.PRIMARY,
        )
        go_on = None
        if latest is not None:
            go_on = PushButton(
                language.translate("Tournaments", "Continue"),
                partial(self._resume, latest),
                ButtonStyle.PRIMARY,
            )
        self.first_focus = go_on or new
        if listed:
            body = middle(
                column(Grow(Pager(language, listed, self._lines, self._paging, size=_A_PAGE)), width=44)
            )
        else:
            about = language.translate(
                "Tournaments",
                "Run a day of Dixit or Pasha for a club, a school or a library, with one laptop.",
            )
            how = language.translate(
                "Tournaments", "DixitDesk seats everyone, prints the slips and keeps the standings."
            )
            body = column(
                Grow(Decoration(paint_steps), 4),
                middle(column(Text(about, HEADING), Text(how, BODY, Tone.SOFT), width=38, margin=(0, 1))),
                Grow(),
            )
        return self.framed(
            title, body, middle(PushButton(Command.OPEN.caption(language), self._ask_for_file), new, go_on)
        )

    def _lines(self, listed: Sequence[ListedTournament]) -> QWidget:
        return column(*map(self._line, listed), gap=0.1)

    def _line(self, listed: ListedTournament) -> QWidget:
        language, outline = self.language, listed.outline
        when = QDateTime.fromSecsSinceEpoch(int(listed.changed_at))
        facts = [QLocale(language.code).toString(when, "d MMMM yyyy, HH:mm")]
        name, progress = "?", language.translate("SavedGames", "Cannot be read")
        if outline is not None:
            name, progress = outline.name, language.translate("Tournaments", "Not begun")
            facts[:0] = filter(
                None, [tournament_games().get(outline.game), wording.player_count(language, outline.players)]
            )
            if outline.finished:
                progress = language.translate("Tournaments", "Over")
            elif outline.rounds_seated:
                progress = wording.round_number(language, outline.rounds_seated)
        words = column(
            Text(name, HEADING, align=LEFT), Text(" · ".join(facts), SMALL, Tone.SOFT, LEFT), gap=0.1
        )
        tile = TileButton(
            name,
            partial(self._resume, listed),
            row(Grow(words), Text(progress, STRONG, Tone.ACCENT), margin=(1.1, 0.7)),
        )
        tile.setAccessibleDescription(", ".join([progress, *facts]))
        delete = language.translate("Tournaments", "Delete {name}").format(name=language.quoted(name))
        bin_ = icon_button(
            Icon.BIN, delete, partial(self._ask_to_delete, listed, f"{name}\n{facts[-1]}"), ButtonStyle.BARE
        )
        return row(Grow(named(tile, f"tournament-{listed.id}")), bin_, gap=0.2)

    def _trouble(self, refusal: Refusal) -> QWidget:
        language = self.language

        def start_afresh() -> None:
            with self.context.messages.reporting(language.translate("Hall", "That change was not made")):
                set_aside(self._store.path)
                self.refresh()

        self.first_focus = again = PushButton(
            language.translate("Desk", "Try again"), self.refresh, ButtonStyle.PRIMARY
        )
        aside = None
        if refusal.code == "damaged-file":
            aside = PushButton(language.translate("Window", "Keep it aside and start afresh"), start_afresh)
        return column(
            Grow(), Text(explain(refusal, language), BODY, Tone.WARNING), middle(aside, again), Grow()
        )

    def _ask_name(self) -> None:
        language = self.language
        created: list[TournamentSession] = []
        self.context.stack.open_overlay(
            TextPrompt(
                language,
                language.translate("Tournaments", "The tournament’s name"),
                language.translate("Tournaments", "It goes on the projector and on the certificates."),
                language.translate("Tournaments", "Our tournament"),
                accept=lambda name: created.append(TournamentSession.create(self._store, name)),
                then=partial(self._enter, created.pop),
            )
        )

    def _ask_for_file(self) -> None:
        kind = self.language.translate("Tournaments", "Tournaments")
        ask_for_file(self.context, kind, [SUFFIX], lambda path: self.take_files([path]))

    def _resume(self, listed: ListedTournament) -> None:
        self._enter(partial(TournamentSession.resume, self._store, listed.id))

    def _enter(self, tournament_session: Callable[[], TournamentSession]) -> None:
        with self.context.messages.reporting(
            self.language.translate("Tournaments", "The tournament cannot be opened")
        ):
            self.context.stack.push(TournamentScreen(self.context, tournament_session()))

    def _ask_to_delete(self, listed: ListedTournament, which: str) -> None:
        language = self.language

        def delete() -> None:
            with self.context.messages.reporting(language.translate("Hall", "That change was not made")):
                self._store.delete(listed.id)
                self.refresh()

        replies = [
            DialogButton(language.translate("Tournaments", "Keep the tournament")),
            DialogButton(
                language.translate("Tournaments", "Delete it with all its results"), delete, Icon.BIN
            ),
        ]
        self.context.stack.open_overlay(
            Dialog(language.translate("Tournaments", "Delete this tournament?"), which, replies)
        )
