"""Paints a card, its back, its number and its tick, anywhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPainter,
    QPainterStateGuard,
    QPixmap,
    QPixmapCache,
    QTransform,
)

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.decks.framing import CARD_ASPECT, is_card_shaped
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.paint_cache import is_fine, paint_cached
from dixitdesk.ui.kit.painting import (
    SMOOTH,
    centred,
    device_length,
    inset,
    paint_rounded_rect,
    painted_widget,
)
from dixitdesk.ui.kit.text import paint_fitted_text
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.pictures import picture

ASPECT = CARD_ASPECT
# The width of the one pixmap that all moving backs are painted from, as a share of the window's height.
_SPRITE_SHARE = 0.27
# In card widths.
CORNER, _SHADOW_REACH = 0.055, 0.04
_MAX_OVERSAMPLING = 1.6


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
    box, corner = centred(QPointF(), width, width * ASPECT), width * CORNER
    with QPainterStateGuard(painter):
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
        pixels = image if isinstance(image, QImage) else picture(image, device_length(painter, box.height()))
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
        paint_picture(painter, box, picture(CARD_BACK, device_length(painter, box.height())), corner)
        paint_rounded_rect(painter, box, corner, None, THEME.gold, width * 0.014)


def paint_moving_back(painter: QPainter, pose: Pose) -> None:
    """Rougher than `paint_back`, but quick at a new angle and size in every frame."""
    widget = painted_widget()
    sprite = _back_sprite(round(widget.window().height() * widget.devicePixelRatioF() * _SPRITE_SHARE))
    with QPainterStateGuard(painter):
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
    scale = box.height() / device_length(painter, box.height())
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


def paint_number(painter: QPainter, centre: QPointF, number: int, side: float, *, gold: bool = False) -> None:
    badge = centred(centre, side)
    paint_rounded_rect(painter, badge, side / 2, THEME.gold if gold else THEME.ink, THEME.gold, side * 0.06)
    paint_fitted_text(painter, badge, str(number), side * 0.7, THEME.ink if gold else THEME.ivory)


def paint_tick(painter: QPainter, centre: QPointF, side: float) -> None:
    badge = centred(centre, side)
    paint_rounded_rect(painter, badge, side / 2, THEME.gold, THEME.ink)
    paint_icon(painter, inset(badge, side * 0.2), Icon.CHECK, THEME.ink)
