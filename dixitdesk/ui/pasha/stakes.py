"""The cards at stake, each with the player who would take it if the round ended now."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Components
from dixitdesk.games.pasha.forecast import forecast
from dixitdesk.games.pasha.squares import Square
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.ui.kit.layout import ManualLayoutWidget, roomy
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of
from dixitdesk.ui.pasha.palace.callout import ExplainedPiece
from dixitdesk.ui.pasha.palace.explanations import explain_card, prize_line, stakes_title
from dixitdesk.ui.pasha.pieces import ability_icon, paint_card_in
from dixitdesk.ui.pasha.wording import card_name
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import paint_name_tag, paint_token, token_indent

# In ems.
_TITLE, _TAG, _SMALLEST_CARD, _WIDEST_SLOT = 1.35, 1.35, 3.7, 8
# A card's height, as a share of the width of them all.
_CARD_SHARE = 0.17
_TITLE_STYLE, _NAME = Style(0.95, bold=True, display=True), Style(0.8, bold=True)


class Stakes(ManualLayoutWidget, Adaptive):
    """A place for each player's card, the highest first. A cramped window gets one low line of them."""

    def __init__(self, language: Language, view: View, people: People) -> None:
        super().__init__()
        self._view, self._title = view, stakes_title(language)
        self.setAccessibleName(self._title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.cards = [
            StakedCard(language, people, value, view.options.components) for value, _ in forecast(view).cards
        ]
        for card in self.cards:
            card.setParent(self)
        self.suppose(None)

    def suppose(self, square: Square | None) -> None:
        """Counts the player whose turn it is as standing on the square."""
        for card, (_, taker) in zip(self.cards, forecast(self._view, square).cards, strict=True):
            card.set_taker(taker)

    def adapt(self) -> None:
        self.updateGeometry()
        self.arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, TARGET * len(self._view.players)), 0)

    def heightForWidth(self, width: int) -> int:
        """It owes nothing to what lies below, so the cards stay put through a turn and are painted once."""
        if not roomy(size_class_of(self)):
            return em(self, TARGET)
        return em(self, _TITLE + _TAG) + max(em(self, _SMALLEST_CARD), round(width * _CARD_SHARE))

    def arrange(self) -> None:
        for index, card in enumerate(self.cards):
            card.setGeometry(self._slot(index).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if top := self._slot(0).top():
                paint_text(painter, QRectF(0, 0, self.width(), top), self._title, _TITLE_STYLE, THEME.accent)
            for index in range(len(self.cards), len(self._view.players)):
                empty = inset(_card_in(self._slot(index), em(self)), 2)
                line = faded(THEME.outline, 0.6)
                paint_rounded_rect(painter, empty, empty.width() * 0.07, faded(THEME.well, 0.45), line)

    def _slot(self, index: int) -> QRectF:
        count, top = len(self._view.players), em(self, _TITLE) if roomy(size_class_of(self)) else 0
        width = min(self.width() / count, em(self, _WIDEST_SLOT))
        return QRectF(self.width() / 2 + (index - count / 2) * width, top, width, self.height() - top)


class StakedCard(ExplainedPiece):
    """A card at stake, with the tag of whoever would take it."""

    def __init__(self, language: Language, people: People, value: int, box: Components) -> None:
        super().__init__("", explain_card(language, value, box))
        self._language, self._people, self._icon = language, people, ability_icon(value, box)
        self.value = value
        self.taker: PlayerId | None = None

    def set_taker(self, taker: PlayerId | None) -> None:
        if taker == self.taker and self.accessibleName():
            return
        self.taker = taker
        self.setAccessibleName(
            prize_line(self._language, self._people, card_name(self._language, self.value), taker)
        )
        self.update()

    def corner(self, box: QRectF) -> float:
        return em(self, 0.4)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = _card_in(whole := QRectF(self.rect()), em(self))
        paint = partial(paint_card_in, value=self.value, icon=self._icon)
        paint_cached(painter, card, ("staked", self.value, self._icon), paint)
        if self.lit:
            paint_rounded_rect(painter, card, card.width() * 0.07, None, THEME.text, 2)
        if self.taker is None:
            return
        person = self._people[self.taker]
        if not _has_room_for_tag(whole, em(self)):
            side = em(self, 1.5)
            paint_token(
                painter,
                centred(QPointF(card.right() + side * 0.3, card.bottom() - side / 2), side),
                person.rabbit,
            )
            return
        tag = QRectF(0, card.bottom(), whole.width(), em(self, _TAG))
        if token_indent(self, _NAME) + measure(self, person.name, _NAME).width() <= tag.width():
            paint_name_tag(painter, tag, person.rabbit, person.name, _NAME)
        else:
            paint_token(painter, centred(tag.center(), tag.height()), person.rabbit)


def _has_room_for_tag(slot: QRectF, unit: int) -> bool:
    return slot.height() >= (_SMALLEST_CARD + _TAG) * unit - 2


def _card_in(slot: QRectF, unit: int) -> QRectF:
    room = slot.adjusted(0, 0, 0, -_TAG * unit) if _has_room_for_tag(slot, unit) else slot
    width = min(room.height() / ASPECT, room.width() * 0.92)
    return centred(room.center(), width, width * ASPECT)
