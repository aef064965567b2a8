"""The widget that paints the landscape, the stones and the rabbits."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import (
    blank_pixmap,
    centred,
    inset,
    paint_rounded_rect,
    painting,
    set_brush_and_pen,
)
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.score_board.art import LandscapeImage
from dixitdesk.ui.pieces.score_board.hops import HopRoute, RabbitPose, hop_count
from dixitdesk.ui.pieces.score_board.placement import place_rabbits, place_tags
from dixitdesk.ui.pieces.score_board.scores import BoardScores, number_text
from dixitdesk.ui.pieces.score_board.stone_path import StonePath
from dixitdesk.ui.pieces.spark import paint_spark

_TAG = Style(0.87, bold=True)
# More names than this, or a longer one, would bury the path. The ranking has them all.
_MOST_TAGS, _WIDEST_TAG = 6, 330
# Around a crowned rabbit, in its heights: across, up, and the spark's size.
_SPARKS = ((-0.4, 0.86, 0.15), (0.41, 0.95, 0.11), (0.43, 0.62, 0.08))


class BoardPicture(QWidget):
    """The landscape with its stones, which is cached, and the rabbits, which repaint only where they move."""

    def __init__(self, language: Language, scores: BoardScores) -> None:
        super().__init__()
        self._language, self._scores = language, scores
        self.landscape = LandscapeImage()
        self._laid_out_for: object = None
        self.poses: dict[PlayerId, RabbitPose] = {}
        self.path = StonePath(scores, QRectF())
        self._routes: dict[PlayerId, HopRoute] = {}
        self._tags: dict[PlayerId, QRectF] = {}
        self._beat, self._cheer = math.inf, 0.0
        self._ground = PaintCache(self._paint_ground, opaque=True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def lay_out(self, stage: QRectF, area: QRectF, controls: Sequence[QRectF]) -> None:
        """Lays the path on the stage. Rabbits and tags keep within the area, and clear of the controls."""
        if self._laid_out_for == (room := (stage, area, controls, self.font().pixelSize())):
            return
        self._laid_out_for, scores = room, self._scores
        self.path = path = StonePath(scores, stage)
        ends = place_rabbits(scores, path, area, controls)
        starts = ends if self._landed else place_rabbits(scores.earlier, path, area, controls)
        self._routes = {
            player: HopRoute(scores, player, path, starts[player], ends[player]) for player in scores.people
        }
        self.poses = {player: self._pose(player) for player in scores.people}
        self._tags = place_tags(self._tag_sizes(), ends, scores, path, area, controls)
        self.update()

    def show_moment(self, beat: float, cheer: float = 0) -> None:
        """Shows the rabbits that many beats into their hop, or that far into the cheer after it."""
        had_landed, self._beat, self._cheer = self._landed, beat, cheer
        for player, old in self.poses.items():
            if (new := self._pose(player)) != old:
                self.poses[player] = new
                self.update(_reach(old).united(_reach(new)).toAlignedRect())
        if self._landed != had_landed:
            stones = (self.path.top_of(self._scores.totals[player]) for player in self.poses)
            for box in (*self._tags.values(), *stones):
                self.update(inset(box, -box.height() / 2).toAlignedRect())

    def coming_drawings(self) -> list[Callable[[], None]]:
        """For each drawing of a rabbit that the hop needs, in order, a call that puts it in the cache."""
        calls: dict[object, Callable[[], None]] = {}
        for beat in (0, *(hop + 0.5 for hop in range(hop_count(self._scores) + 1))):
            for player, route in self._routes.items():
                pose = route.pose_at(beat)
                drawing = player, pose.mood, pose.facing_left, pose.spot.height
                calls.setdefault(drawing, partial(self._paint_unseen, player, pose))
        return list(calls.values())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._ground.draw(painter, self, self.path.stage.getRect())
            if self._landed:
                self._paint_rings(painter)
            for player, pose in sorted(self.poses.items(), key=lambda each: _depth(each[1])):
                if event.region().intersects(_reach(pose).toAlignedRect()):
                    self._paint_rabbit(painter, player, pose)
            for player, box in self._tags.items():
                if self._landed and event.region().intersects(inset(box, -2).toAlignedRect()):
                    self._paint_tag(painter, player, box)

    @property
    def _landed(self) -> bool:
        return self._beat >= hop_count(self._scores)

    def _pose(self, player: PlayerId) -> RabbitPose:
        pose = self._routes[player].pose_at(self._beat)
        if 0 < self._cheer < 1 and self._scores.gain(player) > 0:
            bounce = abs(math.sin(self._cheer * 3 * math.pi)) * (1 - self._cheer)
            return pose._replace(lift=bounce * pose.spot.height * 0.16)
        return pose

    def _tag_words(self, player: PlayerId) -> str:
        name, gain = self._scores.people[player].name, self._scores.gain(player)
        return f"{name}\u00a0{number_text(gain, plus=True)}" if gain else name

    def _tag_sizes(self) -> dict[PlayerId, QSizeF]:
        padding = QSizeF(em(self, 1.1), em(self, 0.3))
        sizes = {
            player: QSizeF(measure(self, self._tag_words(player), _TAG)) + padding
            for player in self._scores.ranked
        }
        fit = all(size.width() <= _WIDEST_TAG * self.path.scale for size in sizes.values())
        return sizes if fit and len(sizes) <= _MOST_TAGS else {}

    def _paint_ground(self, painter: QPainter, box: QRectF) -> None:
        if THEME.is_plain:
            painter.fillRect(box, THEME.table_edge)
        else:
            self.landscape.paint(painter, box, self.path.landscape_box)
        self.path.paint(painter, self._language)

    def _paint_rings(self, painter: QPainter) -> None:
        """A stone is ringed in the colours of those on it, since a crowd may have to stand beside it."""
        people, totals = self._scores.people, self._scores.totals
        for number in {totals[player] for player in people}:
            top = self.path.top_of(number)
            ring = inset(top, -top.width() * 0.08, -top.height() * 0.17).translated(0, top.height() * 0.1)
            rabbits = [person.rabbit for player, person in people.items() if totals[player] == number]
            span = 360 * 16 // len(rabbits)
            for index, rabbit in enumerate(rabbits):
                set_brush_and_pen(painter, None, RABBIT_COLOURS[rabbit], top.height() * 0.075)
                painter.drawArc(ring, 90 * 16 + index * span, span)

    def _paint_unseen(self, player: PlayerId, pose: RabbitPose) -> None:
        pixel = blank_pixmap(self, QSize(1, 1))
        with painting(self, pixel) as painter:
            self._paint_rabbit(painter, player, pose)

    def _paint_rabbit(self, painter: QPainter, player: PlayerId, pose: RabbitPose) -> None:
        foot, height = pose.spot
        set_brush_and_pen(painter, faded(THEME.shadow, 0.25))
        painter.drawEllipse(centred(foot - QPointF(0, height * 0.035), height * 0.42, height * 0.07))
        rabbit, box = self._scores.people[player].rabbit, pose.spot.box.translated(0, -pose.lift)
        paint_rabbit(painter, box, rabbit, pose.mood, facing_left=pose.facing_left)
        if pose.mood is Mood.CROWNED and not THEME.is_plain:
            for across, up, size in _SPARKS:
                paint_spark(painter, foot + QPointF(across, -up) * height, size * height, THEME.bright_gold)

    def _paint_tag(self, painter: QPainter, player: PlayerId, box: QRectF) -> None:
        colour = RABBIT_COLOURS[self._scores.people[player].rabbit]
        paint_rounded_rect(painter, box, box.height() / 2, colour, THEME.ink, em(self, 0.08))
        paint_text(painter, box, self._tag_words(player), _TAG, THEME.ink)


def _reach(pose: RabbitPose) -> QRectF:
    """All that is painted for a rabbit, with its shadow and its sparks."""
    return inset(pose.spot.box.adjusted(0, -pose.lift, 0, 0), -pose.spot.height * 0.03)


def _depth(pose: RabbitPose) -> tuple[bool, float]:
    return pose.mood is Mood.HOPPING, pose.spot.foot.y()
