"""One card as large as the window allows, with its words in large type. Left and right step through them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import ARROWS
from dixitdesk.ui.kit.layout import Grow, TightBox, column, row
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import LEFT, Style, Text, measure, paint_text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.magnifier import ZOOMS, Magnifier
from dixitdesk.ui.pieces.pictures import prefetch
from dixitdesk.ui.shell.page_stack import Overlay, PageStack, PublicView

_PAN_STEP = 0.3
_REMARKS = "remarks"


def connect_card_viewer(
    stack: PageStack,
    language: Language,
    clue: str,
    cards: Sequence[CardButton],
    choose: Callable[[CardButton], None] | None = None,
    *,
    on_click: bool = True,
) -> Callable[[CardButton], None]:
    """Without `choose`, the cards are public, and with `on_click` a plain press then enlarges them too."""

    def enlarge(card: CardButton) -> None:
        stack.open_overlay(_TableCardViewer(language, clue, cards, cards.index(card), choose))

    for card in cards:
        card.enlarge_requested.connect(partial(enlarge, card))
        if choose is None and on_click:
            card.clicked.connect(card.enlarge_requested)
    return enlarge


def add_remarks(card: CardButton, remarks: str) -> None:
    """Gives a card more words, which show when it is enlarged."""
    lines = f"{card.property(_REMARKS) or ''}\n{remarks}".splitlines()
    card.setProperty(_REMARKS, "\n".join(dict.fromkeys(filter(None, lines))))


class CardViewer(Overlay):
    """An overlay that shows one card as large as possible, with its title and description."""

    opaque = True

    def __init__(self, language: Language, cards: Sequence[Card], index: int, clue: str = "") -> None:
        super().__init__()
        self._clue = clue
        self.language, self.cards, self.index = language, cards, index
        self.setLocale(QLocale(language.code))

    @property
    def card(self) -> Card:
        return self.cards[self.index]

    def note(self) -> str:
        return ""

    def remarks(self) -> str:
        return ""

    def offers(self) -> list[QWidget]:
        return []

    def build(self) -> QWidget:
        code = self.language.code
        self.setAccessibleName(
            f"{self._place_in_words()}\n{self.card.title[code]}\n{self.card.alt_text(self.language)}"
            f"\n{self.remarks()}".strip()
        )
        self._magnifier, self._place, words = self._parts()
        offers, tools = self.offers(), self.tools()
        close = icon_button(Icon.CLOSE, self.language.translate("CardViewer", "Close"), self.dismiss)
        self.first_focus = self.first_focus or close
        following = self.cards[(self.index + 1) % len(self.cards)]
        prefetch([following.image], self.height() * self.devicePixelRatioF())
        return _beside(self._magnifier, self._clue, words, *offers, row(*tools, close, Grow(), gap=0))

    def tools(self) -> list[QWidget]:
        language = self.language
        tools = [
            icon_button(Icon.LEFT, language.translate("CardViewer", "Previous card"), partial(self.step, -1)),
            icon_button(Icon.RIGHT, language.translate("CardViewer", "Next card"), partial(self.step, 1)),
            icon_button(Icon.SHRINK, language.translate("CardViewer", "Zoom out"), partial(self._zoom, -1)),
            icon_button(Icon.ENLARGE, language.translate("CardViewer", "Zoom in"), partial(self._zoom, 1)),
        ]
        for index, tool in enumerate(tools):
            tool.setObjectName(f"tool-{index}")
            tool.repeats = True
        return list(tools)

    def public_view(self) -> PublicView | None:
        def copy() -> QWidget:
            magnifier, _, words = self._parts()
            return _beside(magnifier, self._clue, words)

        return None if self.secret else PublicView((self, self.card.id), copy)

    def step(self, change: int) -> None:
        self.index = (self.index + change) % len(self.cards)
        self.refresh()
        announce(self, self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, down = ARROWS.get(Qt.Key(event.key()), (0, 0))
        if event.text() in ("+", "=", "-"):
            self._zoom(-1 if event.text() == "-" else 1)
        elif (across or down) and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._magnifier.pan(across * _PAN_STEP, down * _PAN_STEP)
        elif across:
            self.step(across)
        elif down:
            # Left and right are taken, so these must reach every button.
            self.focusNextPrevChild(down > 0)
        else:
            super().keyPressEvent(event)

    def _parts(self) -> tuple[Magnifier, Text, QWidget]:
        code, card = self.language.code, self.card
        place = _WholeLines(self._place_in_words(), Style(1.35, bold=True), Tone.ACCENT, LEFT)
        words = column(
            Grow(),
            place,
            _WholeLines(card.title[code], Style(1.5, display=True), align=LEFT),
            _WholeLines(card.alt_text(self.language), Style(1.2), align=LEFT),
            _WholeLines(self.remarks(), Style(1.1, display=True), Tone.ACCENT, LEFT)
            if self.remarks()
            else None,
            Grow(),
            gap=0.2,
        )
        return (
            Magnifier(card.image, self.language.translate("CardViewer", "Move around the picture")),
            place,
            words,
        )

    def _place_in_words(self, *more: str) -> str:
        place = self.language.translate("CardViewer", "Card {number} of {count}")
        parts = (place.format(number=self.index + 1, count=len(self.cards)), self.note(), *more)
        return " · ".join(filter(None, parts))

    def _zoom(self, change: int) -> None:
        zoom = ZOOMS[min(max(ZOOMS.index(self._magnifier.zoom) + change, 0), len(ZOOMS) - 1)]
        self._magnifier.magnify(zoom)
        percent = self.language.translate("Accessibility", "{number}%").format(number=round(zoom * 100))
        self._place.setText(self._place_in_words(percent if zoom > 1 else ""))
        announce(self, percent)


def _beside(magnifier: Magnifier, clue: str, words: QWidget, *buttons: QWidget) -> QWidget:
    heading = Text(clue, Style(1.5, bold=True, display=True), align=LEFT, height=3.9) if clue else None
    side = column(heading, Grow(Scroller(words, apart=True)), *buttons, gap=0.1, least=13.9)
    return TightBox(ACROSS, Grow(magnifier, 6), Grow(side, 5), gap=0.8, margin=(1, 0.3))


class _WholeLines(Text):
    """A label in a scroll area, which leaves out a line that the area's edge would slice."""

    def paintEvent(self, event: QPaintEvent) -> None:
        seen, line = self.visibleRegion().boundingRect(), self.height() / self._line_count()
        top, bottom = math.ceil(seen.top() / line - 0.01), math.floor((seen.bottom() + 2) / line)
        with painting(self) as painter:
            painter.setClipRect(QRectF(0, top * line, self.width(), max(0, bottom - top) * line))
            paint_text(painter, QRectF(self.rect()), self.text(), self._style, self._tone.colour, self._align)

    def _line_count(self) -> int:
        return max(1, round(self.height() / measure(self, " ", self._style).height()))


class _TableCardViewer(CardViewer):
    """A viewer for the cards of a scene, which may let a player choose one."""

    def __init__(
        self,
        language: Language,
        clue: str,
        buttons: Sequence[CardButton],
        index: int,
        choose: Callable[[CardButton], None] | None,
    ) -> None:
        super().__init__(language, [button.card for button in buttons], index, clue)
        self._buttons, self._choose = buttons, choose
        self.secret = choose is not None
        if self.secret:
            buttons[index].destroyed.connect(self.dismiss)

    def note(self) -> str:
        return self._buttons[self.index].ribbon

    def remarks(self) -> str:
        return self._buttons[self.index].property(_REMARKS) or ""

    def offers(self) -> list[QWidget]:
        if self._choose is None or not self._buttons[self.index].available:
            return []
        self.first_focus = PushButton(
            self.language.translate("CardViewer", "Choose this card"), self._choose_this, ButtonStyle.PRIMARY
        )
        return [row(self.first_focus, Grow())]

    def _choose_this(self) -> None:
        self.dismiss()
        if self._choose is not None:
            self._choose(self._buttons[self.index])
