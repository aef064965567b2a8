"""The games that wait, and those that are over."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.storage.library import Summary
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.buttons import Look, Pill, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Scroller, column, middle, row
from dixitdesk.ui.kit.painting import inset, paint_plate
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.pieces.rabbit import paint_name_tag, score_line
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.sheets import Reply, Sheet

_GAMES_AT_A_TIME = 20
_NAMES_A_LINE = 6


class SavedGames(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown = _GAMES_AT_A_TIME

    def build(self) -> QWidget:
        open_file = Pill(Command.OPEN.caption(self.language), partial(ask_to_open, self.desk))
        return self.framed(
            self.language.translate("SavedGames", "Saved games"), self._list(), middle(open_file)
        )

    def _list(self) -> QWidget:
        language = self.language
        try:
            games = self.desk.library.summaries(limit=self._shown + 1)
        except Refusal as refusal:
            return Text(explain(refusal, language), BODY, THEME.warning)
        if not games:
            empty = language.translate("SavedGames", "No games yet. Every game is saved here as you play.")
            return Text(empty, HEADING, THEME.soft_text)
        rows = [self._row(game) for game in games[: self._shown]]
        more = None
        if len(games) > self._shown:
            more = middle(
                Pill(language.translate("SavedGames", "Show more"), lambda: self._show_more(games[-1]))
            )
        return Scroller(middle(column(*rows, more, Grow(), gap=0.15, width=50)))

    def _row(self, game: Summary) -> QWidget:
        tile = _GameTile(self.language, game, self.desk.game_name(game), lambda: self.desk.resume(game.id))
        self.first_focus = self.first_focus or tile
        name = self.language.translate("SavedGames", "Delete the game of {date}").format(date=tile.date)
        return row(
            Grow(tile),
            icon_button(Icon.BIN, name, lambda: self._ask_to_delete(game, tile), Look.BARE),
            gap=0.2,
        )

    def _show_more(self, first_new: Summary) -> None:
        self._shown += _GAMES_AT_A_TIME
        self.refresh(focus_on=f"game-{first_new.id}")

    def _ask_to_delete(self, game: Summary, tile: "_GameTile") -> None:
        language = self.language

        def delete() -> None:
            with self.desk.reporting(language.translate("SavedGames", "The game was not deleted")):
                self.desk.data.delete_game(game.id)
                self.refresh()

        replies = [
            Reply(language.translate("SavedGames", "Keep it")),
            Reply(language.translate("SavedGames", "Delete it for good"), delete, Icon.BIN),
        ]
        title = language.translate("SavedGames", "Delete this game?")
        self.desk.stage.open_overlay(Sheet(title, f"{tile.date}\n{self.desk.describe(game)}", replies))


class _GameTile(Button):
    def __init__(self, language: Language, game: Summary, name: str, action: Action) -> None:
        when, locale = QDateTime.fromSecsSinceEpoch(int(game.played_at)), QLocale(language.code)
        date = locale.toString(when, "d MMMM yyyy, HH:mm")
        if not game.standings:
            state = language.translate("SavedGames", "Cannot be read")
        elif game.finished:
            state = language.translate("SavedGames", "Finished")
        else:
            state = language.translate("SavedGames", "Continue")
        scores = ", ".join(score_line(person, score, language) for person, score in game.standings)
        super().__init__(f"{state}, {name}, {date}, {scores}", action)
        self.setObjectName(f"game-{game.id}")
        self._heading = f"{name} · {date}" if name else date
        self.date, self._state, self._game = date, state, game

    def sizeHint(self) -> QSize:
        lines = (len(self._game.standings) - 1) // _NAMES_A_LINE + 1
        return QSize(em(self, 30), em(self, 2.9 + 2 * lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        waiting = not self._game.finished
        paint_plate(painter, box, self.corner(box), THEME.raised if self.lit else THEME.panel, THEME.outline)
        content = inset(box, em(self), em(self, 0.45))
        top = QRectF(content.left(), content.top(), content.width(), em(self, 1.6))
        paint_text(painter, top, self._heading, SMALL, THEME.soft_text, LEFT)
        paint_text(painter, top, self._state, STRONG, THEME.gold if waiting else THEME.soft_text, RIGHT)
        width = content.width() / min(max(len(self._game.standings), 5), _NAMES_A_LINE)
        for index, (person, score) in enumerate(self._game.standings):
            line, place = divmod(index, _NAMES_A_LINE)
            tag = QRectF(
                content.left() + place * width,
                top.bottom() + line * em(self, 2),
                width - em(self, 0.4),
                em(self, 2),
            )
            paint_name_tag(painter, tag, person.rabbit, f"{person.name} ({score})", BODY, centre=False)
