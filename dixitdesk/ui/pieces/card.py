"""A card: painted anywhere, or as a button that may be turned, numbered and chosen."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRegion,
    QTransform,
)

from dixitdesk.decks.deck import CARD_BACK, Card
from dixitdesk.decks.framing import CARD_ASPECT, is_card_shaped
from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Button, focus_ring_width
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.keys import asks_to_enlarge
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.paint_cache import PaintCache, is_fine, paint_cached
from dixitdesk.ui.kit.painting import (
    SMOOTH,
    centred,
    inset,
    paint_focus_ring,
    paint_rounded_rect,
    painted_widget,
    painting,
    saved_state,
)
from dixitdesk.ui.kit.text import Style, measure, paint_fitted_text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.pictures import is_decoded, picture

ASPECT = CARD_ASPECT
# In unscaled ems: the space around a card for its shadow and rings, and how far it rises when it is pointed
# at or chosen.
RIM, RISE = 0.45, 0.55
# In unscaled ems: the number above a card. In ems, it is never smaller than the second.
_BADGE, _SMALLEST_BADGE = 1.6, 1.1
_RISE_MS = 110
# The width of the one pixmap that all moving backs are painted from, as a share of the window's height.
_SPRITE_SHARE = 0.27
# In card widths.
_CORNER, _SHADOW_REACH = 0.055, 0.04
_MAX_OVERSAMPLING = 1.6
_RIBBON, _LEAST_RIBBON = Style(0.95, bold=True), Style(0.78, bold=True)


class Pose(NamedTuple):
    """Where a card's centre is, how wide the card is, and by how many degrees it is turned."""

    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def bounds(self) -> QRectF:
        """The upright box around the card and its shadow."""
        return QTransform().rotate(self.angle).mapRect(_with_shadow(self.width)).translated(self.centre)

    def moved(self, across: float, down: float) -> "Pose":
        return self._replace(x=self.x + across, y=self.y + down)


def _with_shadow(width: float) -> QRectF:
    return inset(centred(QPointF(), width, width * ASPECT), -width * _SHADOW_REACH)


@contextmanager
def card_shape(
    painter: QPainter, centre: QPointF, width: float, angle: float
) -> Iterator[tuple[QRectF, float]]:
    """Casts a card's shadow and turns the painter. Gives the card's box and the radius of its corners."""
    box, corner = centred(QPointF(), width, width * ASPECT), width * _CORNER
    with saved_state(painter):
        painter.translate(centre)
        painter.rotate(angle)
        for spread in (0.018, 0.011, 0.004):
            # Only its rim, since the card covers the rest.
            rim = width * (spread + 0.012)
            shadow = inset(box, rim / 2 - width * spread).translated(0, width * 0.008)
            paint_rounded_rect(painter, shadow, corner, None, faded(THEME.shadow, 0.25), rim)
        yield box, corner


def paint_card(
    painter: QPainter, centre: QPointF, width: float, image: Path | QImage, angle: float = 0
) -> None:
    with card_shape(painter, centre, width, angle) as (box, corner):
        pixels = image if isinstance(image, QImage) else picture(image, _device_height(painter, box))
        if pixels.isNull() or is_card_shaped(pixels.width(), pixels.height()):
            paint_picture(painter, box, pixels, corner)
            return
        # Another shape is shown whole, on a blur of its own colours.
        blur = pixels.scaled(
            3, 4, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        paint_picture(painter, box, blur, corner)
        paint_rounded_rect(painter, box, corner, faded(THEME.shadow, 0.45))
        paint_rounded_rect(
            painter, inset(box, width * 0.028), corner / 2, None, THEME.gold, max(1, width * 0.004)
        )
        size = QSizeF(pixels.size()).scaled(
            inset(box, width * 0.036).size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        paint_picture(painter, centred(box.center(), size.width(), size.height()), pixels, corner / 3)


def paint_back(painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
    paint_cached(
        painter,
        Pose(centre.x(), centre.y(), width, angle).bounds,
        ("back", angle),
        lambda on, place: _paint_edged_back(on, place.center(), width, angle),
    )


def _paint_edged_back(painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
    """Without a golden edge, the dark back would be lost against the night sky."""
    with card_shape(painter, centre, width, angle) as (box, corner):
        paint_picture(painter, box, picture(CARD_BACK, _device_height(painter, box)), corner)
        paint_rounded_rect(painter, box, corner, None, THEME.gold, width * 0.014)


def paint_moving_back(painter: QPainter, pose: Pose) -> None:
    """Rougher than `paint_back`, but quick at a new angle and size in every frame."""
    widget = painted_widget()
    sprite = _back_sprite(round(widget.window().height() * widget.devicePixelRatioF() * _SPRITE_SHARE))
    with saved_state(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not is_fine(widget))
        painter.translate(pose.centre)
        painter.rotate(pose.angle)
        painter.drawPixmap(_with_shadow(pose.width), sprite, QRectF(sprite.rect()))


def _back_sprite(width: int) -> QPixmap:
    sprite = QPixmap()
    if not QPixmapCache.find(key := f"moving back {width} {THEME.gold}", sprite):
        sprite = QPixmap(_with_shadow(width).size().toSize())
        sprite.fill(Qt.GlobalColor.transparent)
        with QPainter(sprite) as painter:
            painter.setRenderHints(SMOOTH)
            _paint_edged_back(painter, QRectF(sprite.rect()).center(), width, 0)
        QPixmapCache.insert(key, sprite)
    return sprite


def paint_picture(painter: QPainter, box: QRectF, pixels: QImage, corner: float) -> None:
    """Fills the box. A picture that could not be read shows as a cross."""
    if pixels.isNull():
        paint_rounded_rect(painter, box, corner, THEME.raised, THEME.outline)
        paint_icon(painter, inset(box, box.width() * 0.35), Icon.CLOSE, THEME.outline)
        return
    scale = box.height() / _device_height(painter, box)
    size = (box.size() / scale).toSize().expandedTo(QSize(1, 1))
    # Painting samples well enough from a picture that is a little too large.
    if not size.height() <= pixels.height() <= size.height() * _MAX_OVERSAMPLING:
        pixels = pixels.scaled(
            size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    # A brush, unlike a clip, gives smooth corners.
    texture = QBrush(pixels)
    across, down = box.width() / pixels.width(), box.height() / pixels.height()
    texture.setTransform(QTransform().translate(box.left(), box.top()).scale(across, down))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(texture)
    painter.drawRoundedRect(inset(box, scale), corner, corner)


def _device_height(painter: QPainter, box: QRectF) -> int:
    transform = painter.deviceTransform()
    return max(1, round(box.height() * math.hypot(transform.m11(), transform.m12())))


def paint_number(painter: QPainter, centre: QPointF, number: int, side: float, *, gold: bool = False) -> None:
    badge = centred(centre, side)
    paint_rounded_rect(painter, badge, side / 2, THEME.gold if gold else THEME.ink, THEME.gold, side * 0.06)
    paint_fitted_text(painter, badge, str(number), side * 0.7, THEME.ink if gold else THEME.ivory)


def paint_tick(painter: QPainter, centre: QPointF, side: float) -> None:
    badge = centred(centre, side)
    paint_rounded_rect(painter, badge, side / 2, THEME.gold, THEME.ink)
    paint_icon(painter, inset(badge, side * 0.2), Icon.CHECK, THEME.ink)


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
            outline = turn.map(QPolygonF(reach.adjusted(0, 0, rim - left, rim - above)))
            self.setMask(QRegion(outline.translated(size.width() / 2, size.height() / 2).toPolygon()))
        self.move((centre - QPointF(size.width(), size.height()) / 2).toPoint())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Paints over the picture, upright."""
        corner, marked = self._width * _CORNER, self.isChecked() or self.highlighted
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
            with saved_state(painter):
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
