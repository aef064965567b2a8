"""The cards at stake, each with the player who would take it if the round ended now."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Components
from dixitdesk.games.pasha.forecast import forecast
from dixitdesk.games.pasha.squares import Square
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.ui.kit.layout import ManualLayoutWidget, discard, roomy
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painted_widget, painting
from dixitdesk.ui.kit.text import Style, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of, unscaled_em
from dixitdesk.ui.pasha.palace.callout import ExplainedPiece
from dixitdesk.ui.pasha.palace.explanations import explain_card, prize_line, stakes_title
from dixitdesk.ui.pasha.pieces import ability_icon, paint_card_in
from dixitdesk.ui.pasha.wording import card_name
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import fitting_name, paint_name_tag, paint_token, token_indent

# In ems.
_TITLE, _TAG, _SMALLEST_CARD, _WIDEST_SLOT = 1.35, 1.35, 3.7, 8
# A card's height, as a share of the width of them all.
_CARD_SHARE, _NARROW_CARD_SHARE = 0.17, 0.25
_TITLE_STYLE, _NAME = Style(0.95, bold=True, display=True), Style(0.8, bold=True)


class Stakes(ManualLayoutWidget, Adaptive):
    """A place for each player's card, the highest first. A cramped window gets one low line of them."""

    def __init__(self, language: Language, view: View, people: People) -> None:
        super().__init__()
        self._language, self._people, self._view = language, people, view
        self._title = stakes_title(language)
        self.setAccessibleName(self._title)
        self.cards: list[StakedCard] = []

    def set_view(self, view: View) -> None:
        self._view, values = view, sorted(view.stakes.values(), reverse=True)
        if values != [card.value for card in self.cards]:
            for card in self.cards:
                discard(card)
            box = view.options.components
            self.cards = [StakedCard(self._language, self._people, value, box) for value in values]
            self.arrange()
            for card in self.cards:
                card.setParent(self)
                card.show()
            self.update()
        for card in self.cards:
            card.close_callout()
        self.suppose(None)

    def suppose(self, square: Square | None) -> None:
        """Counts the player whose turn it is as standing on the square."""
        for card, (_, taker) in zip(self.cards, forecast(self._view, square).cards, strict=True):
            card.set_taker(taker)

    def adapt(self) -> None:
        self.updateGeometry()
        self.arrange()

    def heightForWidth(self, width: int) -> int:
        """It owes nothing to what lies below, so the cards stay put through a turn and are painted once."""
        size_class = size_class_of(self)
        if size_class.short and not size_class.narrow and size_class.text_scale == 1:
            return em(self, TARGET)
        share = _NARROW_CARD_SHARE if size_class.narrow else _CARD_SHARE
        card = max(unscaled_em(self, _SMALLEST_CARD), round(width * share))
        return card + (em(self, _TITLE + _TAG) if roomy(size_class) else 0)

    def arrange(self) -> None:
        for index, card in enumerate(self.cards):
            card.setGeometry(self._slot(index).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if top := self._slot(0).top():
                paint_text(painter, QRectF(0, 0, self.width(), top), self._title, _TITLE_STYLE, THEME.accent)
            for index in range(len(self.cards), len(self._view.players)):
                empty = inset(_card_in(self._slot(index), self), 2)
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
        card = _card_in(whole := QRectF(self.rect()), self)
        paint = partial(paint_card_in, value=self.value, icon=self._icon)
        paint_cached(painter, card, ("staked", self.value, self._icon), paint)
        if self.lit:
            paint_rounded_rect(painter, card, card.width() * 0.07, None, THEME.text, 2)
        if self.taker is None:
            return
        person = self._people[self.taker]
        if not roomy(size_class_of(self)):
            side = min(card.height() * 0.5, whole.width() * 0.5)
            right = min(card.right() + side * 0.8, whole.right())
            paint_token(painter, QRectF(right - side, whole.bottom() - side, side, side), person.rabbit)
            return
        paint_taker(painter, QRectF(0, card.bottom(), whole.width(), em(self, _TAG)), person)


def paint_taker(painter: QPainter, tag: QRectF, person: Person) -> None:
    """A name that cannot be shortened enough is left to the token."""
    widget = painted_widget()
    if name := fitting_name(widget, person.name, _NAME, tag.width() - token_indent(widget, _NAME)):
        paint_name_tag(painter, tag, person.rabbit, name, _NAME)
    else:
        paint_token(painter, centred(tag.center(), tag.height()), person.rabbit)


def _card_in(slot: QRectF, widget: QWidget) -> QRectF:
    """In a roomy window, a name tag hangs under the card."""
    room = slot.adjusted(0, 0, 0, -em(widget, _TAG) if roomy(size_class_of(widget)) else 0)
    width = min(room.height() / ASPECT, room.width() * 0.92)
    return centred(room.center(), width, width * ASPECT)
