"""What stands under a card on the table: its owner's ribbon, its points, and the rabbits who voted for it."""

from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterStateGuard

from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.ui.dixit.result.brief_caption import BriefCaption
from dixitdesk.ui.dixit.result.facts import Earning, Ribbon
from dixitdesk.ui.dixit.result.points_label import PointsLabel
from dixitdesk.ui.dixit.result.ribbon import RIBBON_DROP, RibbonPainter
from dixitdesk.ui.kit.layout import cramped
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import set_brush_and_pen
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.card import paint_number
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit, paint_token

# The rabbits' heights, in ems.
_SHORTEST_RABBIT, _USUAL_RABBIT, _TALLEST_RABBIT = 2.7, 4.7, 6.5
# In ems: what a window needs for all but the rabbits. Below that, they are the first to shrink.
_REST_OF_WINDOW = 33.6
# In ems: ears may reach this far behind the owner's points.
_EARS = 0.45


class CaptionSize(Enum):
    """How much a caption shows."""

    # With the points and their reasons.
    LARGE = auto()
    SMALL = auto()
    # Without the voters' names.
    TINY = auto()


class Unveiled(IntEnum):
    """How far the reveal has got with one card."""

    NOTHING = 0
    OWNER = 1
    POINTS = 2


class CardFacts(Struct, frozen=True):
    """What a caption says about its card."""

    ribbon: Ribbon | None = None
    voters: Sequence[Person] = ()
    for_owner: Earning | None = None
    for_each_voter: Earning | None = None


class _Bands(NamedTuple):
    """The heights that all captions of a table share, so that none stands out before it is turned over."""

    ribbon: int
    for_owner: int
    for_voters: int
    in_sentences: bool


class CaptionGroup:
    """The captions of one table, which line up their parts."""

    def __init__(self, language: Language, size: CaptionSize, facts: Iterable[CardFacts]) -> None:
        self.language, self.size = language, size
        # In pixels: the height that the cards cannot use, by which the rabbits grow.
        self.spare_height = 0
        self.captions = [CardCaption(self, each) for each in facts]
        self._bands: dict[object, _Bands] = {}

    def bands(self, width: int) -> _Bands:
        first = self.captions[0]
        if (key := (width, em(first), size_class_of(first))) not in self._bands:
            self._bands[key] = self._measure(width)
        return self._bands[key]

    def invalidate(self) -> None:
        self._bands.clear()

    def _measure(self, width: int) -> _Bands:
        ruler = self.captions[0].ribbon_painter(width)
        ribbons = [each.facts.ribbon for each in self.captions if each.facts.ribbon]
        in_sentences = self.size is CaptionSize.LARGE and all(
            ruler.fits(ribbon.sentence) for ribbon in ribbons
        )
        words = [ruler.words(ribbon, in_sentences=in_sentences) for ribbon in ribbons]
        owners = [each.owner_label(width).size().height() for each in self.captions if each.facts.for_owner]
        voters = [
            each.voters_label(width).size().height()
            for each in self.captions
            if self.size is not CaptionSize.TINY
        ]
        ribbon = max(map(ruler.height, words or [" "]))
        return _Bands(ribbon, max(owners, default=0), max(voters, default=0), in_sentences)


class CardCaption(PaintedWidget):
    """The picture under one card. It keeps its size while the reveal fills it in."""

    def __init__(self, group: CaptionGroup, facts: CardFacts) -> None:
        super().__init__()
        self._group, self.facts = group, facts
        self._is_large = group.size is CaptionSize.LARGE
        self.unveiled, self.mood = Unveiled.POINTS, Mood.WAITING
        # The voters who have yet to arrive, by index.
        self.absent: set[int] = set()
        # The ribbon's height as it turns over, and the rabbits' as they jump, both from 0 to 1.
        self.ribbon_scale, self.jump = 1.0, 0.0
        # The card's number, while that does not stand above the card.
        self.number: int | None = None

    def set_facts(self, facts: CardFacts) -> None:
        if facts != self.facts:
            self.facts = facts
            self._group.invalidate()
            self.updateGeometry()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0 if self._brief(0) else em(self, 7.4 if self._is_large else 5.2), 0)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 12), 0)

    def heightForWidth(self, width: int) -> int:
        if brief := self._brief(width):
            return brief.height
        return self._floor(width) + self._group.bands(width).for_voters

    def ribbon_painter(self, width: int) -> RibbonPainter:
        return RibbonPainter(self, width, self._is_large and not self._brief(width))

    def owner_label(self, width: int) -> PointsLabel:
        return PointsLabel(self, width, "", self.facts.for_owner)

    def voters_label(self, width: int) -> PointsLabel:
        """Names that would take the cards' height are counted or left out. The totals name each rabbit."""
        language, voters, earning = self._group.language, self.facts.voters, self.facts.for_each_voter
        label = PointsLabel(self, width, language.listed([voter.name for voter in voters]) or " ", earning)
        names, reason = label.line_counts
        if names + reason <= (3 if earning else 2):
            return label
        count = language.translate("DixitBoard", "%n vote(s)", "", len(voters))
        return replace(label, names="" if earning else count)

    def rabbit_box(self, index: int) -> QRectF:
        """A crowd moves closer together, and then gets smaller, so that every symbol stays in sight."""
        count, earning = len(self.facts.voters), self.facts.for_each_voter
        if brief := self._brief(self.width()):
            # Only once the points show, or the gap would give the storyteller's card away.
            beside_coin = bool(earning and earning.points) and self.unveiled is Unveiled.POINTS
            return brief.voter_box(index, count, beside_coin=beside_coin)
        width = min(self._rabbit_height(self.width()) / RABBIT_ASPECT, self.width() / (1 + (count - 1) * 0.6))
        step = min(width * 0.95, (self.width() - width) / max(1, count - 1))
        x, height = self.width() / 2 + (index - (count - 1) / 2) * step, width * RABBIT_ASPECT
        return QRectF(x - width / 2, self._floor(self.width()) - height, width, height)

    def coin_box(self, *, for_owner: bool) -> QRectF:
        """Where the owner's points start their flight, or the voters'."""
        width = self.width()
        if brief := self._brief(width):
            return brief.owner_coin() if for_owner else brief.voters_coin(len(self.facts.voters))
        if for_owner:
            return self.owner_label(width).coin_box(self._under_ribbon(width))
        return self.voters_label(width).coin_box(self._floor(width))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        facts, width, shows_points = self.facts, self.width(), self.unveiled is Unveiled.POINTS
        self._paint_ribbon(painter)
        if len(self.absent) < len(facts.voters):
            self._paint_voters(painter)
        if brief := self._brief(width):
            if self.number and brief.coin_side:
                side = brief.ribbon_height
                paint_number(painter, QPointF(side / 2, side / 2), self.number, side * 0.94)
            if shows_points:
                brief.paint_points(painter, facts.for_owner, facts.for_each_voter, len(facts.voters))
            return
        if facts.for_owner and shows_points:
            self.owner_label(width).paint(painter, self._under_ribbon(width))
        if facts.voters and not self.absent and self._group.size is not CaptionSize.TINY:
            label = self.voters_label(width)
            if not shows_points:
                label = replace(label, earning=None)
            if label.names or label.earning:
                label.paint(painter, self._floor(width))

    def _brief(self, width: int) -> BriefCaption | None:
        return BriefCaption(self, width, self._group.spare_height) if cramped(size_class_of(self)) else None

    def _rabbit_height(self, width: int) -> int:
        room = self.window().height() - em(self, _REST_OF_WINDOW) if self._is_large else 0
        least = max(em(self, _SHORTEST_RABBIT), min(room, em(self, _USUAL_RABBIT)))
        # A crowd could not grow with a taller row, and would only stand further from its card.
        most = min(em(self, _TALLEST_RABBIT), round(width * 0.65))
        return max(least, min(least + self._group.spare_height, most))

    def _under_ribbon(self, width: int) -> int:
        return self._group.bands(width).ribbon + em(self, RIBBON_DROP / 2)

    def _floor(self, width: int) -> int:
        """Where the rabbits' feet are."""
        label = max(0, self._group.bands(width).for_owner - em(self, _EARS))
        return self._under_ribbon(width) + label + self._rabbit_height(width)

    def _paint_ribbon(self, painter: QPainter) -> None:
        ribbon, brief = self.facts.ribbon, self._brief(width := self.width())
        ribbons = self.ribbon_painter(width)
        height = brief.ribbon_height if brief else self._group.bands(width).ribbon
        with QPainterStateGuard(painter):
            painter.translate(width / 2, height / 2)
            painter.scale(1, self.ribbon_scale)
            if not self.unveiled:
                ribbons.paint_back(painter, height)
            elif ribbon and brief:
                ribbons.paint_briefly(painter, height, ribbon, brief.coin_side)
            elif ribbon:
                ribbons.paint(painter, height, ribbon, in_sentences=self._group.bands(width).in_sentences)

    def _paint_voters(self, painter: QPainter) -> None:
        boxes = [self.rabbit_box(index) for index in range(len(self.facts.voters))]
        if (brief := self._brief(self.width())) and not brief.shows_rabbits:
            for index, (voter, box) in enumerate(zip(self.facts.voters, boxes, strict=True)):
                if index not in self.absent:
                    paint_token(painter, box, voter.rabbit)
            return
        ground = boxes[0] | boxes[-1]
        ground.setTop(ground.bottom() - ground.height() * 0.14)
        is_lit = self.mood is Mood.CHEERING
        set_brush_and_pen(painter, faded(THEME.gold, 0.7) if is_lit else faded(THEME.outline, 0.4))
        painter.drawEllipse(ground)
        for index, (voter, box) in enumerate(zip(self.facts.voters, boxes, strict=True)):
            if index not in self.absent:
                paint_rabbit(
                    painter, box.translated(0, -self.jump * box.height() / 4), voter.rabbit, self.mood
                )
