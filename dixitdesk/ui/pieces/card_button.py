"""A card as a button that may be turned, numbered and chosen."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPainterStateGuard,
    QPaintEvent,
    QPolygonF,
    QRegion,
    QTransform,
)

from dixitdesk.decks.deck import Card
from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Button, focus_ring_width
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.keys import asks_to_enlarge
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import (
    SMOOTH,
    centred,
    inset,
    paint_focus_ring,
    paint_rounded_rect,
    painting,
)
from dixitdesk.ui.kit.text import Style, measure, paint_fitted_text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.card import (
    ASPECT,
    CORNER,
    Pose,
    paint_card,
    paint_moving_back,
    paint_number,
    paint_tick,
)
from dixitdesk.ui.pieces.pictures import is_decoded

# In unscaled ems: the space around a card for its shadow and rings, and how far it rises when it is pointed
# at or chosen.
RIM, RISE = 0.45, 0.55
# In unscaled ems: the number above a card. In ems, it is never smaller than the second.
_BADGE, _SMALLEST_BADGE = 1.6, 1.1
_RISE_MS = 110
_RIBBON, _LEAST_RIBBON = Style(0.95, bold=True), Style(0.78, bold=True)


class PlayingCard(Button):
    """Base class of a card as a button. Its parent positions it with `place`."""

    # The pointer or the keyboard's focus may have come to it, or have left it.
    pointed_at = Signal()

    def __init__(self, name: str, number: int, *, numbered: bool = False) -> None:
        super().__init__(name)
        self.number, self.numbered = number, numbered
        self.highlighted = False
        # Whether it has room to rise when it is pointed at or chosen.
        self.rises = True
        # Whether its number stands at its left instead of above it.
        self.number_beside = False
        self.ribbon = ""
        # While True, another widget paints it with `paint_whole`.
        self.painted_elsewhere = False
        self._width, self._angle = 0.0, 0.0
        self._turned_up: float | None = 1
        self._risen = 0.0
        self._rising: Timeline | None = None
        self.toggled.connect(self._rise_or_sink)
        self._face = PaintCache(
            lambda painter, box: self.paint_face(painter, box.center(), self._width, self._angle)
        )

    def paint_face(self, painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
        raise NotImplementedError

    def face_name(self) -> str:
        """The key under which later scenes share the cached face, or empty for none."""
        return ""

    @property
    def pose(self) -> Pose:
        """Where it lies in its parent."""
        centre = QRectF(self.geometry()).center()
        return Pose(centre.x(), centre.y(), self._width, self._angle)

    @property
    def headroom(self) -> int:
        """The space that it needs above its picture."""
        return self.number_room if self.numbered and not self.number_beside else unscaled_em(self, RIM)

    @property
    def number_room(self) -> int:
        return self._badge_side + (0 if self.number_beside else unscaled_em(self, 0.1))

    def prepare_face(self) -> bool:
        """Paints the face ahead of showing it, unless that would mean waiting. Returns whether it did."""
        self._face.prepare(self, (self._width, self._angle), self.face_name())
        return True

    def set_turned_up(self, progress: float | None) -> None:
        """From 0, face down, to 1, face up. With None it is not painted, but can still be pressed."""
        if progress != self._turned_up:
            self._turned_up = progress
            self.update()

    def mark(self, ribbon: str) -> None:
        self.ribbon = ribbon
        self.setAccessibleName(f"{self.accessibleName()} ({ribbon})")

    def set_aside(self, ribbon: str) -> None:
        """Shows why this card cannot be chosen."""
        self.mark(ribbon)
        self.setEnabled(False)

    def place(self, centre: QPointF, width: float, angle: float = 0) -> None:
        rim = unscaled_em(self, RIM)
        above = max(self.headroom, rim + unscaled_em(self, RISE))
        left = self.number_room if self.number_beside else rim
        reach = inset(centred(QPointF(), width, width * ASPECT), -left, -above)
        turn = QTransform().rotate(angle)
        size = turn.mapRect(reach).size().toSize()
        if (width, angle, size) != (self._width, self._angle, self.size()):
            self._width, self._angle = width, angle
            self.resize(size)
            # Without a mask, a turned card's empty corner would take its neighbour's clicks.
            # It holds the card both risen and at rest, so that rising never takes it from under the pointer.
            band = max(1, rim // 2)
            outline = turn.map(QPolygonF(inset(reach.adjusted(0, 0, rim - left, rim - above), -band / 2)))
            self.setMask(_in_bands(outline.translated(size.width() / 2, size.height() / 2), band))
        self.move((centre - QPointF(size.width(), size.height()) / 2).toPoint())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Paints over the picture, upright."""
        corner, marked = self._width * CORNER, self.isChecked() or self.highlighted
        if marked or self.lit:
            stroke = unscaled_em(self, 0.36 if marked else 0.12)
            paint_rounded_rect(painter, box, corner, None, THEME.accent if marked else THEME.text, stroke)
        if marked:
            paint_rounded_rect(painter, box, corner, None, THEME.gold, unscaled_em(self, 0.24))
        if self.ribbon:
            paint_rounded_rect(painter, box, corner, faded(THEME.shadow, 0.55))
            self._paint_ribbon(painter, box)
        if self.shows_focus:
            rim = unscaled_em(self, RIM)
            paint_focus_ring(painter, inset(box, -rim), corner + rim, focus_ring_width(self))
            self.paint_prompt(painter, box)
        if self.numbered:
            badge = self._badge_side
            beside = box.topLeft() + QPointF(-0.47, 0.5) * badge
            centre = beside if self.number_beside else QPointF(0, box.top() - badge * 0.53)
            paint_number(painter, centre, self.number, badge, gold=marked)
        if self.isChecked():
            side = min(em(self, 1.7), self._width * 0.24)
            paint_tick(painter, box.topLeft() + QPointF(side, side) * 0.7, side)

    def paint_whole(self, painter: QPainter) -> None:
        """The face or the back, and whatever is painted over it."""
        if self._turned_up is None:
            return
        centre = QRectF(self.rect()).center()
        if self._turned_up < 1:
            self._paint_turning(painter, centre, self._turned_up)
            return
        # By whole pixels, which keeps the cached face sharp.
        rise = QTransform().rotate(self._angle).map(QPointF(0, -self._risen * unscaled_em(self, RISE)))
        painter.translate(rise.toPoint())
        self._draw_face(painter)
        painter.translate(centre)
        painter.rotate(self._angle)
        self.paint(painter, centred(QPointF(), self._width, self._width * ASPECT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.painted_elsewhere:
            with painting(self) as painter:
                self.paint_whole(painter)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._rise_or_sink()

    def leaveEvent(self, event: QEvent) -> None:
        self._rise_or_sink()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._rise_or_sink()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._rise_or_sink()

    @property
    def _badge_side(self) -> int:
        side = max(unscaled_em(self, _BADGE), em(self, _SMALLEST_BADGE))
        return round(side * 0.88) if self.number_beside else side

    def _draw_face(self, painter: QPainter) -> None:
        self._face.draw(painter, self, (self._width, self._angle), self.face_name())

    def _paint_ribbon(self, painter: QPainter, box: QRectF) -> None:
        """On a card that is too narrow for its words, it shows a cross."""
        width = box.width() - unscaled_em(self, 0.3)
        fits = all(measure(self, word, _LEAST_RIBBON).width() <= width for word in self.ribbon.split())
        height = measure(self, self.ribbon, _RIBBON, width).height() if fits else width * 0.6
        band = centred(QPointF(), box.width(), min(box.height(), height + unscaled_em(self)))
        paint_rounded_rect(painter, band, 0, THEME.ivory)
        if fits:
            paint_text(painter, centred(QPointF(), width, band.height()), self.ribbon, _RIBBON, THEME.ink)
        else:
            paint_icon(painter, centred(QPointF(), height), Icon.CLOSE, THEME.ink)

    def _paint_turning(self, painter: QPainter, centre: QPointF, progress: float) -> None:
        """The back narrows to an edge, from which the face widens."""
        painter.translate(centre)
        painter.rotate(self._angle)
        painter.translate(0, -math.sin(progress * math.pi) * unscaled_em(self, RISE))
        painter.scale(max(0.01, abs(math.cos(progress * math.pi))), 1)
        if progress < 0.5:
            paint_moving_back(painter, Pose(0, 0, self._width))
            return
        painter.rotate(-self._angle)
        painter.translate(-centre)
        painter.setRenderHints(SMOOTH, False)
        self._draw_face(painter)

    def _rise_or_sink(self) -> None:
        start, end = self._risen, self.rises and (self.lit or self.shows_focus or self.isChecked())
        self.pointed_at.emit()

        def move(progress: float) -> None:
            self._risen = start + (end - start) * eased(progress)
            self.update()

        if self._rising is not None:
            self._rising.stop()
            self._rising.deleteLater()
            self._rising = None
        if start != end:
            self._rising = Timeline(self, Step(_RISE_MS, move))
            self._rising.play()


class CardButton(PlayingCard):
    """A picture card as a button. A right click, or Z, asks for it to be enlarged."""

    enlarge_requested = Signal()

    def __init__(self, card: Card, language: Language, number: int, *, numbered: bool) -> None:
        name = language.translate("Card", "Card {number}: {title}")
        super().__init__(
            name.format(number=number, title=card.title[language.code]), number, numbered=numbered
        )
        self.setAccessibleDescription(card.alt_text(language))
        self.card, self._title, self._language = card, card.title[language.code], language
        if card.is_missing:
            missing = language.translate("Card", "The picture is missing.")
            self.setAccessibleDescription(f"{missing} {self.accessibleDescription()}".strip())

    def add_guess(self, guessed: Card) -> None:
        """For the same card read again, once the picture model has guessed at it."""
        if not self.card.alt_text(self._language):
            self.card, guess = guessed, guessed.alt_text(self._language)
            self.setAccessibleDescription(f"{self.accessibleDescription()}\n{guess}".strip())

    def paint_face(self, painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
        paint_card(painter, centre, width, self.card.image, angle)
        if self.card.is_missing:
            # Its title tells it from other placeholders.
            with QPainterStateGuard(painter):
                painter.translate(centre)
                painter.rotate(angle)
                box = centred(QPointF(0, width * 0.27), width * 0.8, width * 0.6)
                paint_fitted_text(painter, box, self._title, width * 0.13, THEME.ivory)

    def prepare_face(self) -> bool:
        return is_decoded(self, self.card.image, self.pose.width * ASPECT) and super().prepare_face()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.enlarge_requested.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if asks_to_enlarge(event):
            self.enlarge_requested.emit()
        else:
            super().keyPressEvent(event)


def _in_bands(outline: QPolygonF, height: int) -> QRegion:
    """A region of bands of that height. With one for each row of pixels, it would slow all painting."""
    flattened = QTransform.fromScale(1, 1 / height).map(outline)
    return QTransform.fromScale(1, height).map(QRegion(flattened.toPolygon()))
