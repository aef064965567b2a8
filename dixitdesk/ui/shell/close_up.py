"""One card as large as the window allows, with its words. Arrows step through its neighbours."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import Look, Pill, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Scroller, column, row
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import BODY, LEFT, STRONG, TITLE, Figure, Text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.pieces.card import CardButton, paint_picture
from dixitdesk.ui.pieces.pictures import picture, prefetch
from dixitdesk.ui.shell.stage import Overlay, Stage


def offer_close_ups(
    stage: Stage,
    language: Language,
    cards: Sequence[CardButton],
    choose: Callable[[CardButton], None] | None = None,
) -> Callable[[CardButton], None]:
    """Without `choose`, the cards are public and a plain press enlarges them too."""

    def enlarge(card: CardButton) -> None:
        stage.open_overlay(_TableCloseUp(language, cards, cards.index(card), choose))

    for card in cards:
        card.enlarge_requested.connect(partial(enlarge, card))
        if choose is None:
            card.clicked.connect(card.enlarge_requested)
    return enlarge


class CloseUp(Overlay):
    dimming = 1

    def __init__(self, language: Language, cards: Sequence[Card], index: int) -> None:
        super().__init__()
        self.language, self.cards, self.index = language, cards, index
        self.setAccessibleName(self._spoken())
        QShortcut(QKeySequence(Qt.Key.Key_Left), self).activated.connect(partial(self._step, -1))
        QShortcut(QKeySequence(Qt.Key.Key_Right), self).activated.connect(partial(self._step, 1))

    @property
    def card(self) -> Card:
        return self.cards[self.index]

    def note(self) -> str:
        return ""

    def offers(self) -> list[QWidget]:
        return []

    def build(self) -> QWidget:
        language, card = self.language, self.card
        previous = self._arrow(Icon.LEFT, language.translate("CloseUp", "Previous card"), -1)
        following = self._arrow(Icon.RIGHT, language.translate("CloseUp", "Next card"), 1)
        offers = self.offers()
        close = Pill(language.translate("CloseUp", "Close"), self.dismiss, icon=Icon.CLOSE)
        self.first_focus = self.first_focus or close
        place = language.translate("CloseUp", "Card {number} of {count}").format(
            number=self.index + 1, count=len(self.cards)
        )
        words = column(
            Grow(),
            Text(" · ".join(filter(None, (place, self.note()))), STRONG, THEME.gold, LEFT),
            Text(card.title[language.code], TITLE, align=LEFT),
            Text(card.description[language.code], BODY, THEME.soft_text, LEFT),
            Grow(),
            gap=0.7,
        )
        side = column(Grow(Scroller(words)), *offers, row(close, Grow()), gap=0.2, margin=(0, 0.6), width=20)
        prefetch(
            [self.cards[(self.index + 1) % len(self.cards)].image], self.height() * self.devicePixelRatioF()
        )
        return row(
            previous,
            Grow(_Picture(card.image, card.title[language.code])),
            following,
            side,
            gap=0.6,
            margin=(1, 0.3),
        )

    def _arrow(self, icon: Icon, name: str, change: int) -> QWidget:
        button = icon_button(icon, name, partial(self._step, change))
        button.setObjectName(f"step{change}")
        button.repeats = True
        return button

    def _spoken(self) -> str:
        return f"{self.card.title[self.language.code]}\n{self.card.description[self.language.code]}"

    def _step(self, change: int) -> None:
        self.index = (self.index + change) % len(self.cards)
        self.refresh()
        announce(self, self._spoken())


class _TableCloseUp(CloseUp):
    def __init__(
        self,
        language: Language,
        buttons: Sequence[CardButton],
        index: int,
        choose: Callable[[CardButton], None] | None,
    ) -> None:
        super().__init__(language, [button.card for button in buttons], index)
        self._buttons, self._choose = buttons, choose
        self.secret = choose is not None

    def note(self) -> str:
        return self._buttons[self.index].ribbon

    def offers(self) -> list[QWidget]:
        if self._choose is None or not self._buttons[self.index].available:
            return []
        self.first_focus = Pill(
            self.language.translate("CloseUp", "Choose this card"), self._choose_this, Look.GOLD
        )
        return [row(self.first_focus, Grow())]

    def _choose_this(self) -> None:
        self.dismiss()
        if self._choose is not None:
            self._choose(self._buttons[self.index])


class _Picture(Figure):
    """In its own shape, so that a wide picture gains from a wide window."""

    def __init__(self, image: Path, spoken: str) -> None:
        super().__init__(spoken)
        self._image = image

    def paint(self, painter: QPainter, box: QRectF) -> None:
        pixels = picture(self._image, max(box.width(), box.height()) * self.devicePixelRatioF())
        size = QSizeF(pixels.size() if not pixels.isNull() else QSize(2, 3)).scaled(
            box.size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        paint_picture(painter, centred(box.center(), size.width(), size.height()), pixels, em(self, 1.2))
