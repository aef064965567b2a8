"""The animation of a reveal: votes, decoys, the storyteller's card, and then the points."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.games.dixit.scoring import Award
from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.dixit.result.caption import CardCaption, Unveiled
from dixitdesk.ui.dixit.result.coin import paint_coin
from dixitdesk.ui.dixit.result.overlay import SpriteOverlay
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.kit.motion import Step, call, eased, eased_in_out, part_of
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.spark import paint_spark
from dixitdesk.ui.sound.cues import Cue

_VOTES_MS, _SUSPENSE_MS, _CHEER_MS, _POINTS_MS, _READING_MS = 1150, 1050, 550, 900, 350
_FLIP_MS, _DECOY_MS, _ALL_DECOYS_MS = 200, 330, 2400
# Of a step's time, the share that each of its sprites is under way.
_TRAVEL = 0.65
_HOPS, _SWINGS, _SPARKS = 3, 3, 14


class RevealShow:
    """Covers a `TurnResult`, and gives the steps that uncover it again."""

    def __init__(self, result: TurnResult, play: Callable[[Cue], object]) -> None:
        self._result, self._turn, self._play = result, result.turn, play
        self._overlay = SpriteOverlay(result, result.cards)
        self._secret = result.captions[result.secret_number - 1]
        # The decoy with the most votes is kept until last, as the rival of the storyteller's card.
        others = [caption for caption in result.captions if caption is not self._secret]
        *self._decoys, self._rival = sorted(others, key=lambda caption: len(caption.facts.voters))
        self._votes = [
            (voter, result.captions[number - 1], index)
            for number in range(1, len(result.cards) + 1)
            for index, voter in enumerate(result.voters_of(number))
        ]
        self._in_flight = [award for award in self._turn.tally.awards if award.points]
        self._awards = tuple(self._in_flight)
        self._cover()

    def steps(self, on_verdict: Step) -> Iterator[Step]:
        yield from (self._sound(Cue.HOP), Step(_VOTES_MS, self._move_voters))
        each = min(_DECOY_MS, _ALL_DECOYS_MS // max(1, len(self._decoys)))
        for decoy in self._decoys:
            yield from (self._sound(Cue.FLIP), Step(each, partial(self._unmask, decoy)))
        yield from (self._sound(Cue.SUSPENSE), Step(_SUSPENSE_MS, self._swing_spotlight))
        yield from (self._sound(Cue.REVEAL), call(partial(self._result.set_secret_shown, True)))
        yield from (Step(_FLIP_MS, self._unmask_last_two), on_verdict)
        is_happy = self._turn.tally.finders or not (self._turn.told_number or self._secret.facts.voters)
        yield from (self._sound(Cue.CHEER if is_happy else Cue.SULK), Step(_CHEER_MS, self._celebrate))
        yield from (call(self._show_reasons), self._sound(Cue.POINTS), Step(_POINTS_MS, self._move_coins))
        yield from (call(self._settle), Step(_READING_MS))

    def _sound(self, cue: Cue) -> Step:
        return call(partial(self._play, cue))

    def _cover(self) -> None:
        self._result.set_secret_shown(False)
        for caption in self._result.captions:
            caption.unveiled, caption.mood = Unveiled.NOTHING, Mood.THINKING
            caption.absent = set(range(len(caption.facts.voters)))
        for chip in self._result.chips.values():
            chip.received, chip.is_settled = 0, False

    def _move_voters(self, progress: float) -> None:
        sprites: list[tuple[QRectF, Drawing]] = []
        for place, (voter, caption, index) in enumerate(self._votes):
            travelled = _staggered(progress, place, len(self._votes))
            if travelled >= 1 and index in caption.absent:
                caption.absent.remove(index)
                caption.update()
            elif 0 < travelled < 1:
                chip = self._result.chip_of(voter)
                start = self._overlay.box_of(chip, chip.rabbit_box())
                end = self._overlay.box_of(caption, caption.rabbit_box(index))
                # It reaches its card's row first, and then hops along it.
                centre = _between(start.center(), end.center(), travelled, eased(part_of(travelled, 0, 0.4)))
                centre -= QPointF(0, abs(math.sin(travelled * _HOPS * math.pi)) * end.height() * 0.3)
                paint = partial(_paint_hopping, caption.facts.voters[index].rabbit, end.x() < start.x())
                sprites.append((centred(centre, end.height()), paint))
        self._overlay.set_sprites(sprites)

    def _unmask(self, caption: CardCaption, progress: float) -> None:
        """Turns the ribbon over, in the first part of the step."""
        turned = part_of(progress, 0, 0.67)
        caption.ribbon_scale = abs(1 - 2 * turned)
        if turned >= 0.5:
            is_decoy = self._turn.told_number and caption is not self._secret
            caption.unveiled = Unveiled.OWNER
            caption.mood = Mood.SULKING if is_decoy else self._result.mood_under(caption)
        caption.update()

    def _unmask_last_two(self, progress: float) -> None:
        """Together, since either would give the other away."""
        self._unmask(self._rival, progress)
        self._unmask(self._secret, progress)

    def _swing_spotlight(self, progress: float) -> None:
        """It takes the same path whichever of the two is the secret card."""
        pair = sorted(self._result.captions.index(caption) + 1 for caption in (self._rival, self._secret))
        swing, part = divmod(progress * _SWINGS, 1)
        start, end = pair[::-1] if swing % 2 else pair
        # It rests on each card before it swings on.
        self._result.spread.move_spotlight(start, end, eased_in_out(part_of(part, 0.45, 0.55)))

    def _celebrate(self, progress: float) -> None:
        for caption in self._result.captions:
            if caption.mood is Mood.CHEERING:
                caption.jump = abs(math.sin(progress * 2 * math.pi)) if progress < 1 else 0
                caption.update()
        self._overlay.set_sprites(list(self._sparks(progress)) if progress < 1 else [])

    def _sparks(self, progress: float) -> Iterator[tuple[QRectF, Drawing]]:
        """They spray from the secret card's ribbon, and shrink as they go."""
        box = self._overlay.box_of(self._secret)
        for index in range(_SPARKS):
            angle, reach = math.pi * index / (_SPARKS - 1), (0.55 + index * 2 % 5 / 10) * eased(progress)
            offset = QPointF(math.cos(angle) * box.width(), math.sin(angle) * box.height()) * reach
            side = em(self._secret, math.ceil(4 * (1 - progress)) * (0.3 + index % 2 * 0.2))
            yield centred(QPointF(box.center().x(), box.top()) + offset, side), _paint_spark

    def _show_reasons(self) -> None:
        for caption in self._result.captions:
            caption.unveiled, caption.mood = Unveiled.POINTS, self._result.mood_under(caption)
            caption.update()

    def _move_coins(self, progress: float) -> None:
        sprites: list[tuple[QRectF, Drawing]] = []
        for place, award in enumerate(self._awards):
            travelled = _staggered(progress, place, len(self._awards))
            chip = self._result.chip_of(award.player)
            if travelled >= 1 and award in self._in_flight:
                self._in_flight.remove(award)
                chip.received += award.points
                chip.update()
            elif 0 < travelled < 1:
                start, end = self._source_of(award), self._overlay.box_of(chip, chip.coin_box())
                centre = _between(start.center(), end.center(), eased_in_out(travelled), travelled)
                paint = partial(paint_coin, points=award.points)
                sprites.append((centred(centre, max(unscaled_em(chip, 2.9), em(chip, 1.8))), paint))
        self._overlay.set_sprites(sprites)

    def _source_of(self, award: Award) -> QRectF:
        """The card that earned the points: the player's own, or the one that they voted for."""
        if award.number:
            number = award.number
        else:
            vote = self._turn.ballots.votes[award.player]
            number = self._result.secret_number if self._result.secret_number in vote else vote[0]
        caption = self._result.captions[number - 1]
        return self._overlay.box_of(caption, caption.coin_box(for_owner=bool(award.number)))

    def _settle(self) -> None:
        for chip in self._result.chips.values():
            chip.is_settled = True
            chip.update()


def _paint_spark(painter: QPainter, box: QRectF) -> None:
    paint_spark(painter, box.center(), box.width())


def _paint_hopping(rabbit: Rabbit, facing_left: bool, painter: QPainter, box: QRectF) -> None:
    paint_rabbit(painter, box, rabbit, Mood.HOPPING, facing_left=facing_left)


def _staggered(progress: float, place: int, count: int) -> float:
    """The progress of one of several sprites that leave one after another."""
    if progress >= 1:
        return 1
    return part_of(progress, (1 - _TRAVEL) * place / max(1, count - 1), _TRAVEL)


def _between(start: QPointF, end: QPointF, across: float, down: float) -> QPointF:
    return start + QPointF((end.x() - start.x()) * across, (end.y() - start.y()) * down)
