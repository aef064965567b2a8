"""The list of the seasons and tournaments on this computer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.tournament_rules import tournament_games
from dixitdesk.refusals import explain
from dixitdesk.session.season import SeasonSession
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.files import set_aside
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.storage.tournaments.tournament_file import SUFFIX, read_tournament
from dixitdesk.storage.tournaments.tournament_store import ListedTournament, TournamentStore
from dixitdesk.tournament import wording
from dixitdesk.tournament.season.record import Season
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, named, row
from dixitdesk.ui.kit.pager import Pager, PageState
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
from dixitdesk.ui.tournament.season.screen import SeasonScreen

_A_PAGE = 12


class TournamentList(Screen):
    """The screen on which a tournament or a season is created, opened or deleted."""

    backdrop = Backdrop.PLAIN

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._store, self._paging = TournamentStore(context.data.folders.tournaments), PageState()
        self._seasons = SeasonStore(self._store)

    def commands(self) -> dict[Command, Action]:
        return {**super().commands(), Command.OPEN: self._ask_for_file}

    def take_files(self, paths: Sequence[Path]) -> None:
        self._enter(lambda: TournamentSession.open(self._store, read_tournament(paths[0])))

    def build(self) -> QWidget:
        language = self.language
        title = language.translate("Tournaments", "Tournaments")
        try:
            listed, seasons = self._store.listed(), self._seasons.listed()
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
        new_season = None
        if listed or seasons:
            lines = [partial(self._season_line, *each, listed) for each in seasons.items()]
            lines += [partial(self._line, each) for each in listed]
            pages = Pager(language, lines, _stacked, self._paging, size=_A_PAGE)
            body = middle(column(Grow(pages), width=44))
            new_season = PushButton(language.translate("Season", "New season"), self._ask_seasons_name)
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
            title,
            body,
            middle(PushButton(Command.OPEN.caption(language), self._ask_for_file), new_season, new, go_on),
        )

    def _season_line(self, season_id: int, season: Season | None, listed: list[ListedTournament]) -> QWidget:
        language, name = self.language, season.name if season else "?"
        evenings = sum(each.id in season.evenings for each in listed) if season else 0
        facts = language.translate("Season", "%n evening(s)", "", evenings)
        kind = (
            language.translate("Season", "Season")
            if season
            else language.translate("SavedGames", "Cannot be read")
        )
        replies = [
            DialogButton(language.translate("Season", "Keep the season")),
            DialogButton(
                language.translate("Season", "Delete it, and keep its tournaments"),
                partial(self._delete, partial(self._seasons.delete, season_id)),
                Icon.BIN,
            ),
        ]
        question = partial(Dialog, language.translate("Season", "Delete this season?"), name, replies)
        tile = self._tile(name, [facts], kind, partial(self._open_season, season_id))
        return self._with_bin(
            named(tile, f"season-{season_id}"), lambda: self.context.stack.open_overlay(question())
        )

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
        tile = self._tile(name, facts, progress, partial(self._resume, listed))
        ask = partial(self._ask_to_delete, listed, f"{name}\n{facts[-1]}")
        return self._with_bin(named(tile, f"tournament-{listed.id}"), ask)

    def _tile(self, name: str, facts: list[str], status: str, action: Action) -> QWidget:
        words = column(
            Text(name, HEADING, align=LEFT), Text(" · ".join(facts), SMALL, Tone.SOFT, LEFT), gap=0.1
        )
        tile = TileButton(
            name, action, row(Grow(words), Text(status, STRONG, Tone.ACCENT), margin=(1.1, 0.7))
        )
        tile.setAccessibleDescription(", ".join([status, *facts]))
        return tile

    def _with_bin(self, tile: QWidget, ask: Action) -> QWidget:
        name = self.language.quoted(tile.accessibleName())
        delete = self.language.translate("Tournaments", "Delete {name}").format(name=name)
        return row(Grow(tile), icon_button(Icon.BIN, delete, ask, ButtonStyle.BARE), gap=0.2)

    def _trouble(self, refusal: Refusal) -> QWidget:
        language = self.language

        def start_afresh() -> None:
            with self.context.messages.reporting(language.translate("Organiser", "That change was not made")):
                set_aside(self._store.path)
                self.refresh()

        self.first_focus = again = PushButton(
            language.translate("App", "Try again"), self.refresh, ButtonStyle.PRIMARY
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

    def _ask_seasons_name(self) -> None:
        language = self.language
        created: list[int] = []
        self.context.stack.open_overlay(
            TextPrompt(
                language,
                language.translate("Season", "The season’s name"),
                language.translate("Season", "A season adds up your tournaments, evening by evening."),
                language.translate("Season", "Our season"),
                accept=lambda name: created.append(self._seasons.save(None, Season(tidy(name)))),
                then=lambda: self._open_season(created.pop()),
            )
        )

    def _open_season(self, season_id: int) -> None:
        with self.context.messages.reporting(
            self.language.translate("Season", "The season cannot be opened")
        ):
            self.context.stack.push(SeasonScreen(self.context, SeasonSession(self._seasons, season_id)))

    def _delete(self, delete: Action) -> None:
        with self.context.messages.reporting(
            self.language.translate("Organiser", "That change was not made")
        ):
            delete()
            self.refresh()

    def _ask_to_delete(self, listed: ListedTournament, which: str) -> None:
        language, delete = self.language, partial(self._delete, partial(self._store.delete, listed.id))
        replies = [
            DialogButton(language.translate("Tournaments", "Keep the tournament")),
            DialogButton(
                language.translate("Tournaments", "Delete it with all its results"), delete, Icon.BIN
            ),
        ]
        self.context.stack.open_overlay(
            Dialog(language.translate("Tournaments", "Delete this tournament?"), which, replies)
        )


def _stacked(lines: Sequence[Callable[[], QWidget]]) -> QWidget:
    return column(*(line() for line in lines), gap=0.1)
