"""Ways to lay cards out: a hand as a fan, and a table as rows."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import chain, product
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import ManualLayoutWidget, roomy
from dixitdesk.ui.kit.motion import Step, Timeline, call, eased, part_of
from dixitdesk.ui.kit.painting import inset, painting
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em
from dixitdesk.ui.pieces.card import ASPECT, Pose, paint_card
from dixitdesk.ui.pieces.card_button import RIM, RISE, PlayingCard
from dixitdesk.ui.pieces.card_motion import FrontCard, MovingBacks, between, paint_pile, pile_top
from dixitdesk.ui.pieces.spark import paint_spark

# The fan's measures are in card widths.
_LIFT, _FLAT_LIFT = 0.14, 0.06
_PARTING = 0.27
_WIDEST_STEP, _NARROWEST_STEP = 0.88, 0.77
# In degrees. A flatter fan has larger cards.
_OUTER_ANGLE, _FLAT_ANGLE = 13, 1
_PILE_WIDTH = 0.3
_LIFT_MS, _APPEAR_MS = 140, 20
_FLIGHT_MS, _STAGGER_MS, _QUICK_TURN_MS = 280, 55, 180
_GATHER_MS, _CUT_MS, _LAY_MS, _TURN_MS = 260, 120, 320, 320
# In unscaled ems.
_NARROWEST_CARD = 2.75
# Gives the pose of the card with an index.
_Arrangement = Callable[[int], Pose]


class Spread(ManualLayoutWidget):
    """Base class of widgets that lay out cards and can animate their arrival.

    The buttons are at their places from the start, so that no motion delays a press or moves its target.
    """

    def __init__(self, cards: Sequence[PlayingCard]) -> None:
        super().__init__()
        self.cards = tuple(cards)
        self._unprepared = list(cards)
        self._arrival = Timeline(self)
        for card in cards:
            card.setParent(self)
            card.toggled.connect(self.finish_arriving)

    def appear(self) -> None:
        """Shows one more card in each frame, without motion. Painting all at once would delay a click."""
        self._turn_all(None)
        steps = ((Step(_APPEAR_MS), call(partial(card.set_turned_up, 1))) for card in self.cards)
        self._arrive(*chain(*steps))

    def finish_arriving(self) -> None:
        """Whoever has chosen a card wants to see it now."""
        self._arrival.skip()

    def _arrive(self, *steps: Step) -> None:
        self.finish_arriving()
        self._arrival.deleteLater()
        self._arrival = Timeline(self, *steps)
        self._arrival.play()

    def _turn_all(self, progress: float | None) -> None:
        for card in self.cards:
            card.set_turned_up(progress)

    def _prepare_a_face(self, progress: float) -> None:
        """One in each frame, while backs show. A step that is skipped has no frames to spread them over."""
        if 0 < progress < 1 and self._unprepared and self._unprepared[0].prepare_face():
            del self._unprepared[0]


class Fan(Spread):
    """A hand of cards in an arc.

    The card under the pointer or the focus comes to the front. A chosen card rises, and its neighbours part.
    """

    def __init__(self, cards: Sequence[PlayingCard], pile_size: int = 0) -> None:
        super().__init__(cards)
        self._pile_size, self._pile, self._shows_pile = pile_size, Pose(0, 0, 0), True
        self._lifts = [float(card.isChecked()) for card in cards]
        self._lifting = Timeline(self)
        self._front = FrontCard(self)
        for card in cards:
            card.toggled.connect(self._start_lifting)
            card.pointed_at.connect(self._choose_front_card)

    def deal(self, drawn: Collection[PlayingCard] = ()) -> None:
        """The hand spreads face down, the `drawn` cards join it from the pile, and each card turns up."""
        self._turn_all(None)
        layer = MovingBacks(self)
        duration = _STAGGER_MS * len(self.cards) + _FLIGHT_MS + _QUICK_TURN_MS

        def move(progress: float) -> None:
            self._prepare_a_face(progress)
            now, poses = progress * duration, []
            closed = self.cards[len(self.cards) // 2].pose._replace(x=self.width() / 2, angle=0)
            for index, card in enumerate(self.cards):
                start = index * _STAGGER_MS
                turned = part_of(now, start + _FLIGHT_MS, _QUICK_TURN_MS)
                card.set_turned_up(turned or None)
                if turned:
                    continue
                if card not in drawn:
                    poses.append(between(closed, card.pose, part_of(now, 0, _FLIGHT_MS)))
                elif now > start:
                    poses.append(between(self._pile, card.pose, part_of(now, start, _FLIGHT_MS)))
            layer.set_poses(poses)

        def wait(progress: float) -> None:
            """The faces are painted while the closed hand lies still, so that no moving frame is late."""
            self._prepare_a_face(progress)
            move(0)

        self._arrive(Step(_APPEAR_MS * len(self.cards), wait), Step(duration, move), call(layer.deleteLater))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_arched and self._shows_pile:
            with painting(self) as painter:
                paint_pile(painter, self._pile, self._pile_size)

    def minimumSizeHint(self) -> QSize:
        return QSize(unscaled_em(self, 14), unscaled_em(self, 8))

    def arrange(self) -> None:
        half = max((len(self.cards) - 1) / 2, 0.5)
        angle, headroom = (_OUTER_ANGLE, _LIFT) if self._is_arched else (_FLAT_ANGLE, _FLAT_LIFT)
        outer = math.radians(angle)
        # How far the outermost card reaches from its own centre, and how far it has sunk along the arc.
        reach_x = (math.cos(outer) + ASPECT * math.sin(outer)) / 2 + _PARTING / 2
        reach_y = (math.sin(outer) + ASPECT * math.cos(outer)) / 2
        sag = half * _WIDEST_STEP * math.tan(outer / 2)
        tall = headroom + ASPECT / 2 + sag + reach_y
        space_x, space_y = (
            self.width() - 2 * unscaled_em(self, RIM),
            self.height() - 2 * unscaled_em(self, RIM),
        )
        width = max(1, min(space_y / tall, space_x / (2 * (half * _NARROWEST_STEP + reach_x))))
        step = min(_WIDEST_STEP if len(self.cards) > 3 else 1.04, (space_x / width / 2 - reach_x) / half)
        top = (self.height() - tall * width) / 2 + (headroom + ASPECT / 2) * width
        # A chosen card rises part of the way by itself.
        lift = max(0, headroom - unscaled_em(self, RISE) / width)
        # In the corner that the arc leaves free.
        corner = QPointF(self.width() - _PILE_WIDTH * width * 0.8, _PILE_WIDTH * width * 0.85)
        self._pile = pile_top(corner, _PILE_WIDTH * width)
        for index, card in enumerate(self.cards):
            side = (index - (len(self.cards) - 1) / 2) / half
            parting = (sum(self._lifts[:index]) - sum(self._lifts) / 2) / max(1, sum(self._lifts)) * _PARTING
            x = side * half * step + parting
            y = sag * side**2 - lift * self._lifts[index]
            card.place(QPointF(self.width() / 2 + x * width, top + y * width), width, side * angle)
        self._front.set_card(self._front.card)

    def _arrive(self, *steps: Step) -> None:
        """The pile comes a frame later, since painting it would delay the click."""
        self._shows_pile = False
        super()._arrive(Step(_APPEAR_MS), call(self._show_pile), *steps)

    def _show_pile(self) -> None:
        self._shows_pile = True
        self.update(inset(self._pile.bounds, -self._pile.width / 4).toAlignedRect())

    @property
    def _is_arched(self) -> bool:
        return size_class_of(self).text_scale == 1

    def _choose_front_card(self) -> None:
        """Where the pointer is on one card and the focus on another, it is the one that came last."""
        pointed = [card for card in self.cards if card.lit or card.shows_focus]
        self._front.set_card(max(pointed, key=lambda card: card is self.sender(), default=None))

    def _start_lifting(self) -> None:
        before = self._lifts

        def lift(progress: float) -> None:
            pairs = zip(before, self.cards, strict=True)
            self._lifts = [old + (card.isChecked() - old) * eased(progress) for old, card in pairs]
            self.arrange()

        self._lifting.stop()
        self._lifting.deleteLater()
        self._lifting = Timeline(self, Step(_LIFT_MS, lift))
        self._lifting.play()


class Rows(Spread):
    """Cards in as few rows as make them largest, each with an optional plate under it, all equally tall."""

    def __init__(self, cards: Sequence[PlayingCard], plates: Sequence[QWidget] = ()) -> None:
        super().__init__(cards)
        self._plates = tuple(plates)
        for card in cards:
            card.rises = False
        for plate in plates:
            plate.setParent(self)

    def deal(self, on_shuffle: Callable[[], object], on_flip: Callable[[], object]) -> None:
        """Backs are gathered, shuffled and laid out, and then all the cards turn up together.

        Until then, every frame follows from the number of cards alone.
        """
        layer = MovingBacks(self)

        def move(start: _Arrangement, end: _Arrangement, milliseconds: int) -> Step:
            def draw(progress: float) -> None:
                self._prepare_a_face(progress)
                layer.set_poses(between(start(i), end(i), progress) for i in range(len(self.cards)))

            return Step(milliseconds, draw)

        def laid(index: int) -> Pose:
            return self.cards[index].pose

        def stacked(_: int) -> Pose:
            return Pose(self.width() / 2, self.height() / 2, self.cards[0].pose.width * 0.85)

        def cut(way: int, index: int) -> Pose:
            side, stack = way * (index % 3 - 1), stacked(index)
            return stack.moved(side * stack.width * 0.62, 0)._replace(angle=side * 9)

        def sound_shuffle() -> None:
            # A shuffle that is skipped would sound on top of the flip.
            if self._arrival.state() is Timeline.State.Running:
                on_shuffle()

        cuts = (partial(cut, way) for way in (1, -1))
        self._turn_all(None)
        self._arrive(
            # The backs come a frame later, since painting them would delay the click.
            Step(_APPEAR_MS),
            move(laid, stacked, _GATHER_MS),
            call(sound_shuffle),
            *chain(*((move(stacked, each, _CUT_MS), move(each, stacked, _CUT_MS)) for each in cuts)),
            move(stacked, laid, _LAY_MS),
            call(partial(layer.set_poses, ())),
            call(on_flip),
            Step(_TURN_MS, self._turn_all),
            call(layer.deleteLater),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(min(len(self.cards), 4) * self._least_pitch(), 0)

    def heightForWidth(self, width: int) -> int:
        columns = self._column_counts(width)[0]
        above, below = self._rims(min(width // columns, self._preferred_pitch()))
        card = unscaled_em(self, _NARROWEST_CARD)
        return self._row_count(columns) * (above + math.ceil(card * ASPECT) + below)

    def arrange(self) -> None:
        count, first = len(self.cards), self.cards[0]
        # Large numbers above several rows take much height, so they may move beside the cards.
        may_move = first.numbered and not self._plates and size_class_of(self).text_scale > 1
        ways = product((False, True) if may_move else (False,), self._column_counts(self.width()))
        beside, columns = max(ways, key=lambda way: self._try(*way)[0])
        width, pitch = self._try(beside, columns)
        shift = (first.number_room - unscaled_em(self, RIM)) / 2 if beside else 0
        above, below = self._rims(pitch)
        row_height = above + width * ASPECT + below
        top = (self.height() - self._row_count(columns) * row_height) / 2
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x = self.width() / 2 + (column - (in_row - 1) / 2) * pitch + shift
            foot = top + (row + 1) * row_height - below
            card.place(QPointF(x, foot - width * ASPECT / 2), width)
            if self._plates:
                plate, rim = self._plate_width(pitch), unscaled_em(self, RIM)
                self._plates[index].setGeometry(round(x - plate / 2), round(foot + rim), plate, below - rim)

    def _try(self, numbers_beside: bool, columns: int) -> tuple[float, int]:
        """Puts the numbers there, and gives the cards' width and pitch in that many columns."""
        for card in self.cards:
            card.number_beside = numbers_beside
        number = self.cards[0].number_room if numbers_beside else 0
        # The outer cards need a whole rim, whatever the gap.
        gap, across = self._gap + number, self.width() + self._gap - 2 * unscaled_em(self, RIM)
        rims = self._rims(min(across // columns, self._preferred_pitch()))
        height = self.height() / self._row_count(columns) - sum(rims)
        width = max(1, min(across / columns - gap, height / ASPECT))
        return width, min(across // columns, max(round(width * 1.04 + gap), self._preferred_pitch()))

    @property
    def _gap(self) -> int:
        """In a cramped window two cards share one rim."""
        return unscaled_em(self, RIM) * (2 if roomy(size_class_of(self)) else 1)

    def _row_count(self, columns: int) -> int:
        return math.ceil(len(self.cards) / columns)

    def _column_counts(self, width: int) -> list[int]:
        """Those that fit, from the most."""
        counts = (self._row_count(rows) for rows in range(1, len(self.cards) + 1))
        return list(dict.fromkeys(count for count in counts if count * self._least_pitch() <= width)) or [1]

    def _least_pitch(self) -> int:
        plates = (plate.minimumSizeHint().width() for plate in self._plates)
        return max([unscaled_em(self, _NARROWEST_CARD) + self._gap, *plates])

    def _preferred_pitch(self) -> int:
        """Plates may be wider than their cards, so that their words fit."""
        widest = max((plate.sizeHint().width() + em(self, 0.4) for plate in self._plates), default=0)
        return min(widest, em(self, 12))

    def _plate_width(self, pitch: int) -> int:
        return pitch - unscaled_em(self, 0.25)

    def _rims(self, pitch: int) -> tuple[int, int]:
        """The space above and below each card."""
        plate = self._plates[0].heightForWidth(self._plate_width(pitch)) if self._plates else 0
        return self.cards[0].headroom, unscaled_em(self, RIM) + plate


def paint_trio(painter: QPainter, box: QRectF, images: Sequence[Path]) -> None:
    """An ornament of three cards: left, right and middle."""
    width = min(box.width() / 2.5, box.height() / 1.8)
    for x, y, side in ((-1.05, -0.72, 0.12), (-0.8, -0.84, 0.06), (1.0, -0.76, 0.09), (0.3, 0.86, 0.07)):
        paint_spark(painter, box.center() + QPointF(x, y) * width, side * width)
    for image, side in zip(images, (-1, 1, 0), strict=True):
        centre = box.center() + QPointF(side * 0.58, abs(side) * 0.1 - 0.06) * width
        paint_card(painter, centre, width, image, side * 12)
