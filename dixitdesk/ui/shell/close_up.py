"""One card as large as the window allows, with its words. Arrows step through its neighbours."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import Look, Pill, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import BODY, LEFT, STRONG, TITLE, Figure, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.card import ASPECT, CardButton, paint_card
from dixitdesk.ui.shell.stage import Overlay, Stage


def offer_close_ups(
    stage: Stage,
    language: Language,
    cards: Sequence[CardButton],
    choose: Callable[[CardButton], None] | None = None,
) -> Callable[[CardButton], None]:
    """Without `choose`, the cards are public and a plain press enlarges them too."""

    def enlarge(card: CardButton) -> None:
        stage.open_overlay(CloseUp(language, cards, cards.index(card), choose))

    for card in cards:
        card.enlarge_requested.connect(lambda card=card: enlarge(card))
        if choose is None:
            card.clicked.connect(card.enlarge_requested)
    return enlarge


class CloseUp(Overlay):
    dimming = 1

    def __init__(
        self,
        language: Language,
        cards: Sequence[CardButton],
        index: int,
        choose: Callable[[CardButton], None] | None,
    ) -> None:
        super().__init__()
        self._language, self._cards, self._index, self._choose = language, cards, index, choose
        self.secret = choose is not None
        self.setAccessibleName(cards[index].accessibleName())
        QShortcut(QKeySequence(Qt.Key.Key_Left), self).activated.connect(lambda: self._step(-1))
        QShortcut(QKeySequence(Qt.Key.Key_Right), self).activated.connect(lambda: self._step(1))

    def build(self) -> QWidget:
        language, button = self._language, self._cards[self._index]
        previous = icon_button(
            Icon.LEFT, language.translate("CloseUp", "Previous card"), lambda: self._step(-1)
        )
        following = icon_button(Icon.RIGHT, language.translate("CloseUp", "Next card"), lambda: self._step(1))
        previous.repeats = following.repeats = True
        previous.setObjectName("previous")
        following.setObjectName("next")
        close = Pill(language.translate("CloseUp", "Close"), self.dismiss, icon=Icon.CLOSE)
        choose = None
        if self._choose is not None and button.available:
            choose = Pill(language.translate("CloseUp", "Choose this card"), self._choose_this, Look.GOLD)
        self.first_focus = choose or close
        place = language.translate("CloseUp", "Card {number} of {count}").format(
            number=button.number, count=len(self._cards)
        )
        words = column(
            Grow(),
            Text(f"{place} · {button.ribbon}" if button.ribbon else place, STRONG, THEME.gold, LEFT),
            Text(button.card.title[language.code], TITLE, align=LEFT),
            Text(button.card.description[language.code], BODY, THEME.soft_text, LEFT),
            Grow(),
            row(choose, close, Grow(), gap=0.2),
            gap=0.7,
            margin=(0, 1),
            width=22,
        )
        picture = _Picture(button.card.image, button.accessibleName())
        return row(Grow(), previous, picture, following, words, Grow(), gap=0.7, margin=(0.3, 0.3))

    def _step(self, change: int) -> None:
        self._index = (self._index + change) % len(self._cards)
        self.refresh()
        button = self._cards[self._index]
        announce(self, f"{button.accessibleName()}\n{button.accessibleDescription()}")

    def _choose_this(self) -> None:
        self.dismiss()
        if self._choose is not None:
            self._choose(self._cards[self._index])


class _Picture(Figure):
    def __init__(self, image: Path, spoken: str) -> None:
        super().__init__(spoken)
        self._image = image
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(self.window().height() / ASPECT), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_card(painter, box.center(), min(box.width(), box.height() / ASPECT), self._image)
