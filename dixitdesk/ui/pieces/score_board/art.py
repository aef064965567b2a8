"""The board's pictures, which packaging/generators/board paints, and the plan that goes with them."""

from functools import cache, lru_cache, partial

import msgspec
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterStateGuard
from PySide6.QtWidgets import QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.ui.kit.painting import centred, painted_widget, set_brush_and_pen
from dixitdesk.ui.kit.theme import LIGHT, THEME
from dixitdesk.ui.kit.themed_window import theme_of
from dixitdesk.ui.pieces.decoder import FutureImage

_FOLDER = RESOURCES / "board"
# The top of a stone, in the plan's units.
STONE_WIDTH, STONE_HEIGHT = 124, 76
_GREY_STONES = ("lilac", "blue", "rose")
# Enlarged more than this, the small landscape would look soft.
_MOST_ENLARGEMENT = 1.2


class BoardPlan(msgspec.Struct, frozen=True):
    """Where things are in the pictures. The path lies within a stage of 1920 by 1080 units."""

    # Left, top, right and bottom: of the landscape, and of a stone's picture around the middle of its top.
    extent: tuple[int, int, int, int]
    stone: tuple[int, int, int, int]
    # The colour above the landscape, by night and by day.
    skies: tuple[str, str]
    route: tuple[tuple[int, int], ...]


@cache
def plan() -> BoardPlan:
    return msgspec.json.decode((_FOLDER / "plan.json").read_bytes(), type=BoardPlan)


class LandscapeImage:
    """The landscape for one widget. It is large, so it is decoded on a thread, and dropped once painted."""

    def __init__(self) -> None:
        self._decoding: dict[str, FutureImage] = {}

    def prefetch(self, widget: QWidget, scale: float) -> FutureImage:
        fine = scale * widget.devicePixelRatioF() > _MOST_ENLARGEMENT
        name = _time_of_day(widget) + ("@2x" if fine else "")
        if name not in self._decoding:
            self._decoding = {name: FutureImage(partial(_read, name))}
        return self._decoding[name]

    def paint(self, painter: QPainter, box: QRectF, place: QRectF) -> None:
        """Fills the box. Beyond the picture's `place` the sky goes on, and the left margin repeats."""
        widget, (left, _, right, _) = painted_widget(), plan().extent
        image = self.prefetch(widget, place.width() / (right - left)).image
        self._decoding = {}
        # QPainter skips pixels when it shrinks by more than half.
        if (width := round(place.width() * widget.devicePixelRatioF())) < image.width() / 2:
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        if place.top() > box.top():
            painter.fillRect(box, plan().skies[theme_of(widget) is LIGHT])
        place = QRectF(place.toAlignedRect())
        if place.left() > box.left():
            share = -left / (right - left)
            margin = image.copy(0, 0, round(image.width() * share), image.height())
            _paint_mirrored(
                painter,
                box,
                QRectF(place.x(), place.y(), round(place.width() * share), place.height()),
                margin,
            )
        painter.drawImage(place, image)


def paint_strip(painter: QPainter, box: QRectF) -> None:
    """The slim track's hills and trees, as high as the box."""
    widget = painted_widget()
    image = _strip(_time_of_day(widget), round(box.height() * widget.devicePixelRatioF()))
    width = round(box.height() * image.width() / image.height())
    _paint_mirrored(painter, box, QRectF(box.right() - width, box.top(), width, box.height()), image)


def paint_stone(painter: QPainter, top: QRectF, number: int, *, gold: bool) -> None:
    """Paints a bare stone whose top fills the box. Its side and its moss reach beyond that."""
    widget = painted_widget()
    if theme_of(widget).is_plain:
        set_brush_and_pen(painter, THEME.gold if gold else THEME.stone, THEME.ink, 2)
        painter.drawRoundedRect(top, top.height() / 2.4, top.height() / 2.4)
        return
    across, down = top.width() / STONE_WIDTH, top.height() / STONE_HEIGHT
    left, above, right, below = plan().stone
    middle = top.center() + QPointF((left + right) * across, (above + below) * down) / 2
    place = centred(middle, (right - left) * across, (below - above) * down)
    colour = "gold" if gold else _GREY_STONES[number % len(_GREY_STONES)]
    painter.drawImage(place, _stone(colour, round(place.width() * widget.devicePixelRatioF())))


@lru_cache(maxsize=2)
def _strip(time_of_day: str, height: int) -> QImage:
    return _read(f"strip-{time_of_day}").scaledToHeight(height, Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=12)
def _stone(colour: str, width: int) -> QImage:
    return _whole_stone(colour).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@cache
def _whole_stone(colour: str) -> QImage:
    return _read(f"stone-{colour}").convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_mirrored(painter: QPainter, box: QRectF, place: QRectF, image: QImage) -> None:
    """Paints the image in its place, and mirrors it leftward until the box is full."""
    with QPainterStateGuard(painter):
        for copy in range(1 + int((place.right() - box.left()) / place.width())):
            painter.drawImage(place, image)
            painter.translate(2 * (place.right() if copy % 2 else place.left()), 0)
            painter.scale(-1, 1)


def _time_of_day(widget: QWidget) -> str:
    return "day" if theme_of(widget) is LIGHT else "night"


def _read(name: str) -> QImage:
    return QImageReader(str(_FOLDER / f"{name}.webp")).read()
