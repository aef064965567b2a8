"""The list of saved games, finished or not."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.storage.game_store import Summary
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.long_list import LongList
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.screens.game_summary import describe_game, game_name
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_open
from dixitdesk.ui.shell.open_game import resume_game
from dixitdesk.ui.shell.screen import Screen


class SavedGamesScreen(Screen):
    """The screen on which a saved game is resumed or deleted."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._games: LongList[Summary] | None = None

    def build(self) -> QWidget:
        open_file = PushButton(Command.OPEN.caption(self.language), partial(ask_to_open, self.context))
        return self.framed(
            self.language.translate("SavedGames", "Saved games"), self._list(), middle(open_file)
        )

    def _list(self) -> QWidget:
        language = self.language
        shown = self._games.shown if self._games else 0
        try:
            summaries = self.context.data.game_store.summaries
            self._games = LongList(language, summaries, self._row, shown=shown, width=50)
        except Refusal as refusal:
            return Text(explain(refusal, language), BODY, Tone.WARNING)
        if not self._games.shown:
            empty = language.translate("SavedGames", "No games yet. Every game is saved here as you play.")
            return Text(empty, HEADING, Tone.SOFT)
        return Scroller(middle(self._games))

    def _row(self, game: Summary) -> QWidget:
        language = self.language
        when = QDateTime.fromSecsSinceEpoch(int(game.played_at))
        date = QLocale(language.code).toString(when, "d MMMM yyyy, HH:mm")
        tile = _game_tile(language, game, game_name(game), date, lambda: resume_game(self.context, game.id))
        self.first_focus = self.first_focus or tile
        name = language.translate("SavedGames", "Delete the game of {date}").format(date=date)
        return row(
            Grow(tile),
            icon_button(Icon.BIN, name, lambda: self._ask_to_delete(game, date), ButtonStyle.BARE),
            gap=0.2,
        )

    def _ask_to_delete(self, game: Summary, date: str) -> None:
        language, data = self.language, self.context.data

        def delete(*, with_hearts: bool = False) -> None:
            with self.context.messages.reporting(
                language.translate("SavedGames", "The game was not deleted")
            ):
                data.delete_game(game.id, with_hearts=with_hearts)
                self.refresh()

        message = f"{date}\n{describe_game(language, game)}"
        replies = [DialogButton(language.translate("SavedGames", "Delete it for good"), delete, Icon.BIN)]
        with suppress(Refusal):
            if hearts := data.hearts.count(game.id):
                kept = language.translate("Album", "%n of its turns is/are in the album.", "", hearts)
                message = f"{message}\n{kept}"
                alone = language.translate("Album", "Delete it, but keep its page(s)", "", hearts)
                both = language.translate("Album", "Delete it and its page(s)", "", hearts)
                replies = [
                    DialogButton(alone, delete),
                    DialogButton(both, partial(delete, with_hearts=True), Icon.BIN),
                ]
        keep = DialogButton(language.translate("SavedGames", "Keep it"))
        title = language.translate("SavedGames", "Delete this game?")
        self.context.stack.open_overlay(Dialog(title, message, [keep, *replies]))


def _game_tile(language: Language, game: Summary, name: str, date: str, action: Action) -> TileButton:
    if not game.standings:
        state = language.translate("SavedGames", "Cannot be read")
    elif game.finished:
        state = language.translate("SavedGames", "Finished")
    else:
        state = language.translate("SavedGames", "Continue")
    heading = row(
        Grow(Text(f"{name} · {date}" if name else date, SMALL, Tone.SOFT, LEFT)),
        Text(state, STRONG, Tone.SOFT if game.finished else Tone.ACCENT, RIGHT),
    )
    tags = (NameTag(person.rabbit, f"{person.name} ({score})", BODY) for person, score in game.standings)
    content = column(heading, row(*tags, Grow(), gap=0.6), gap=0.2, margin=(1.1, 0.7), least=14)
    scores = ", ".join(score_line(person, score, language) for person, score in game.standings)
    tile = TileButton(f"{state}, {name}, {date}, {scores}", action, content)
    tile.setObjectName(f"game-{game.id}")
    return tile
