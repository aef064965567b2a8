"""The heart that keeps a turn in the album."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.language import Language
from dixitdesk.session.hearts import GameHearts
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.ui.album.ornaments import paint_heart
from dixitdesk.ui.album.wording import not_changed
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import roomy
from dixitdesk.ui.kit.motion import Step, Timeline
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.text import BODY, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of, target_side
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.table.game_screen import AnyGameScreen

_BEAT_MS = 380


def heart_button(table: AnyGameScreen, language: Language, number: int) -> "HeartButton | None":
    """For the revealed turn of that number. A tournament's game has none."""
    hearts = table.controller.hearts
    return hearts and HeartButton(table, hearts, language, number)


def clue_prompt(
    language: Language, turn: KeptTurn, write: Callable[[str], object], then: Action | None = None
) -> TextPrompt:
    title = language.translate("Album", "What did {name} say?").format(name=turn.storyteller.name)
    message = language.translate("Album", "This turn is in the album. Write in its clue, to remember it by.")
    later = "" if turn.clue else language.translate("Album", "Later")
    return TextPrompt(language, title, message, turn.clue, write, then, cancel=later)


class HeartButton(PushButton):
    """A toggle that keeps one turn. It follows a heart that is given on a phone, and never changes size."""

    def __init__(self, table: AnyGameScreen, hearts: GameHearts, language: Language, number: int) -> None:
        super().__init__("", None)
        self._context, self._hearts, self._language, self._number = table.context, hearts, language, number
        self._captions = language.translate("Album", "Keep"), language.translate("Album", "Kept")
        self._swell = 0.0
        self.setObjectName("heart")
        self.setAccessibleName(language.translate("Album", "Keep this turn in the album"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setCheckable(True)
        self.setChecked(number in hearts.kept)
        self.toggled.connect(self._keep)
        table.controller.state_changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        words = max(measure(self, caption, BODY).width() for caption in self._captions) + em(self, 0.9)
        return QSize(target_side(self) + (words if roomy(size_class_of(self)) else 0), target_side(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        kept, side = self.isChecked(), target_side(self)
        heart = centred(QPointF(side / 2, box.center().y()), em(self, 1.45 + 0.6 * self._swell))
        paint_heart(painter, heart, None if kept else THEME.warning)
        if roomy(size_class_of(self)):
            words = box.adjusted(side - em(self, 0.6), 0, -em(self, 0.5), 0)
            paint_text(painter, words, self._captions[kept], BODY, THEME.text)

    def _keep(self, kept: bool) -> None:
        language, hearts = self._language, self._hearts
        with self._context.messages.reporting(not_changed(language)):
            hearts.set_kept(self._number, kept)
            if kept and not (turn := hearts.kept[self._number]).clue:
                write = partial(hearts.write_clue, self._number)
                self._context.stack.open_overlay(clue_prompt(language, turn, write))
            elif kept:
                announce(self, language.translate("Album", "This turn is in the album."))
                self._beat()
        self._follow()

    def _follow(self) -> None:
        if (kept := self._number in self._hearts.kept) != self.isChecked():
            with QSignalBlocker(self):
                self.setChecked(kept)
            if kept:
                self._beat()

    def _beat(self) -> None:
        def draw(progress: float) -> None:
            self._swell = math.sin(progress * math.pi)
            self.update()

        Timeline(self, Step(_BEAT_MS, draw)).play()
