"""The dice tray. Kept dice stand on its ledge; the others lie where they fell."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QSize, Signal
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import set_available
from dixitdesk.ui.kit.motion import Step, Timeline
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.themed_window import size_class_of, target_side, unscaled_em
from dixitdesk.ui.pieces.dice.contents import (
    Contents,
    ShownDie,
    area_of,
    cube_area,
    cup_area,
    paint_contents,
    paint_ledge,
)
from dixitdesk.ui.pieces.dice.effects import CUBE_ARRIVES
from dixitdesk.ui.pieces.dice.empty_tray import EmptyTray
from dixitdesk.ui.pieces.dice.motion import Moving, Throwing, cheering
from dixitdesk.ui.pieces.dice.pose import RESTING_Z, DiePose
from dixitdesk.ui.pieces.dice.press_catcher import PressCatcher
from dixitdesk.ui.pieces.dice.roll import RollPlanner, planner_for
from dixitdesk.ui.pieces.dice.solid import on_screen
from dixitdesk.ui.pieces.die import DieButton

THROW_MS = 1600
# Of the simulation, which runs while the cup is shaken.
_STEPS_PER_FRAME = 40
_MASK_STEPS = 8
_SLIDE_MS, _TURN_MS, _CHEER_MS = 260, 620, 1400
# Until a cube hits its die.
STRIKE_MS = round(_TURN_MS * CUBE_ARRIVES)


class DiceTray(EmptyTray):
    """Solid dice in their tray, which animates whatever changes in them.

    It paints the dice itself, in order of depth. Their buttons lie unseen above where they come to rest.
    """

    # A die hit the felt, the rim or another die, or a cube hit a die.
    knocked = Signal()
    # All the dice have come to show the same face.
    celebrated = Signal()
    # Somebody pressed during a throw. That press does nothing else.
    skip_requested = Signal()

    def __init__(self, dice: Sequence[DieButton], seed: int | None = None, ledge: str = "") -> None:
        super().__init__(len(dice))
        self.dice = tuple(dice)
        self._seed, self._ledge, self._rolled = seed, ledge, tuple(range(len(dice)))
        self._nudgers: Sequence[tuple[QWidget, QWidget]] = []
        self._faces = [die.face for die in dice]
        self._faces_are_new = False
        self._places: list[DiePose] = []
        # The tray's size when the buttons were last placed.
        self._buttons_fit = QSize()
        # What was on show when a repaint was last asked for.
        self._drawn_dice: set[ShownDie] = set()
        self._drawn_words = ""
        self._before_throw: dict[int, DiePose] = {}
        self._throwing: Throwing | None = None
        self._moving, self._cheered = Moving(), 1.0
        self._move, self._cheer = Timeline(self), Timeline(self)
        self._catcher = PressCatcher(self)
        self._catcher.pressed.connect(self.skip_requested)
        for die in dice:
            die.setParent(self)
            die.leave_painting_to_parent()
            die.pointed_at.connect(self._update_changes)
            die.toggled.connect(self._follow_dice)

    @property
    def has_ledge(self) -> bool:
        return bool(self._ledge) and not self._nudgers

    @property
    def has_nudgers(self) -> bool:
        return bool(self._nudgers)

    @property
    def shown(self) -> list[ShownDie]:
        """The dice as they are drawn at this moment, without any that is in the cup."""
        layout, throwing, shown = self.measure(), self._throwing, []
        for index, (die, place) in enumerate(zip(self.dice, self._places, strict=False)):
            if throwing and index in throwing.dice and die.face:
                if pose := throwing.pose(layout, index, die.face):
                    shown.append(ShownDie(index, pose, resting=pose.z == RESTING_Z))
                continue
            pose = cheering(index, self._moving.pose(index, place), self._cheered)
            is_struck = die.highlighted and not self._moving.awaits_cube(index)
            glows = not throwing and (is_struck or die.lit or self._all_alike)
            shown.append(ShownDie(index, pose, die.face is None, glows, resting=pose.z == RESTING_Z))
        return shown

    def set_throw(self, seed: int | None, ledge: str, rolled: Collection[int] | None = None) -> None:
        """Shows the dice as they now are. With the same seed and `rolled` dice they always lie the same way.

        Without a seed they lie in a row. `ledge` is what the empty ledge says; without it there is no ledge.
        """
        if seed != self._seed:
            self._before_throw = {die.index: die.pose for die in self.shown}
            # These faces come from the throw, and not from a cube.
            self._faces = [die.face for die in self.dice]
            self._cheer.skip()
        if bool(ledge) != bool(self._ledge):
            self.update()
        self._seed, self._ledge = seed, ledge
        self._rolled = tuple(sorted(rolled or range(len(self.dice))))
        self._follow_dice()

    def set_nudgers(self, nudgers: Sequence[tuple[QWidget, QWidget]]) -> None:
        """With a button above and one below each die, the dice line up between them."""
        if nudgers == self._nudgers:
            return
        for button in chain(*self._nudgers):
            set_available(button, False)
        self._nudgers = nudgers
        for die, buttons in zip(self.dice, nudgers, strict=False):
            # The order of the children is the order of reading.
            die.raise_()
            for button in buttons:
                button.setParent(self)
                button.raise_()
                button.show()
        self.updateGeometry()
        self.update()
        self._follow_dice()

    def tumble(self, dice: Collection[int]) -> Step:
        """The step in which these dice are thrown from the cup."""
        self._rolled = tuple(sorted(dice))
        self._throwing = throwing = Throwing(self._planner, self._rolled, self._before_throw)
        self._catcher.set_active(True)
        self.arrange()
        return Step(THROW_MS, lambda progress: self._set_thrown(throwing, progress))

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return (
            QSize(least.width(), 3 * target_side(self) + unscaled_em(self, 1.2)) if self._nudgers else least
        )

    def customEvent(self, event: QEvent) -> None:
        """Comes before the next paint. Dice that nobody has thrown by then must know where they lie."""
        if not self._throwing:
            self._planner.finish()
            self.arrange()

    def arrange(self) -> None:
        self._places = [self._place_of(index) for index in range(len(self.dice))]
        if self._seed is not None and self._planner.paths is None:
            # Nothing is moved or repainted for places that the throw has yet to decide.
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))
            if self._buttons_fit == self.size():
                return
        self._buttons_fit = self.size()
        layout, target = self.measure(), target_side(self)
        side = layout.button_side
        for index, (die, place) in enumerate(zip(self.dice, self._places, strict=True)):
            centre = layout.transform.map(on_screen(place))
            die.setGeometry(centred(centre, side).toRect())
            # The corner of a square button could lie over a neighbouring die, and take its clicks.
            die.setMask(_round_mask(die.width(), die.height()))
            for button, way in zip(self._nudgers[index] if self._nudgers else (), (-1, 1), strict=False):
                button.setGeometry(centred(centre + QPointF(0, way * (side + target) / 2), target).toRect())
        self._update_changes()

    def paint_contents(self, painter: QPainter, exposed: QRegion) -> None:
        layout = self.measure()
        if self.has_ledge:
            paint_ledge(painter, layout, len(self.dice), self._ledge_words, exposed)
        contents = Contents(self.shown, self._throwing, self._moving, self._cheered)
        paint_contents(painter, layout, contents, exposed)

    @property
    def _planner(self) -> RollPlanner:
        return planner_for(self._seed or 0, len(self.dice), self._rolled)

    @property
    def _ledge_words(self) -> str:
        is_free = not (self._throwing or any(die.isChecked() for die in self.dice))
        return self._ledge.strip() if is_free and not size_class_of(self).narrow else ""

    @property
    def _all_alike(self) -> bool:
        return self.dice[0].face is not None and len({die.face for die in self.dice}) == 1

    def _place_of(self, index: int) -> DiePose:
        layout, die = self.measure(), self.dice[index]
        face = die.face or 1
        if die.isChecked() and self.has_ledge:
            return layout.in_lane(index, face, layout.ledge.center().y())
        if self._nudgers or self._seed is None or (paths := self._planner.paths) is None:
            return layout.in_lane(index, face, layout.felt.center().y())
        return layout.at_rest(index, paths.at_rest(index, face))

    def _follow_dice(self) -> None:
        """Sets the dice moving from where they are drawn to where they now belong."""
        faces, self._faces = self._faces, [die.face for die in self.dice]
        if not self._places:
            return
        places = self._places
        starts = {index: self._moving.pose(index, place) for index, place in enumerate(places)}
        self.arrange()
        turned = [index for index, face in enumerate(faces) if face != self._faces[index]]
        if turned or places != self._places:
            # The others keep to their places, even if the tray is resized meanwhile.
            moved = {
                index: start
                for index, start in starts.items()
                if index in turned or start != self._places[index]
            }
            self._start_moving(moved, turned)

    def _start_moving(self, starts: dict[int, DiePose], turned: Collection[int] = ()) -> None:
        struck = [index for index in turned if self.dice[index].highlighted]
        # A turn that this move cuts short may have made five of a kind.
        self._faces_are_new |= bool(turned)
        self._moving = Moving(starts, turned, struck, progress=0)
        self._move.stop()
        self._move.deleteLater()
        self._move = Timeline(self, Step(_TURN_MS if struck else _SLIDE_MS, self._set_moved))
        self._move.play()

    def _set_moved(self, progress: float) -> None:
        if self._moving.struck and self._moving.progress < CUBE_ARRIVES <= progress < 1:
            self.knocked.emit()
        self._moving.progress = progress
        if progress == 1 and self._faces_are_new and not self._throwing:
            self._cheer_if_alike()
        for index in self._moving.struck if progress else ():
            self.update(cube_area(self.measure(), self._moving.starts[index]))
        self._update_changes()

    def _set_thrown(self, throwing: Throwing, progress: float) -> None:
        if progress and throwing.poured < 1:
            self.update(cup_area(self.measure()))
        flown, planner = throwing.flown, throwing.planner
        throwing.progress = progress
        if progress and planner.paths is None:
            planner.advance(_STEPS_PER_FRAME)
        if progress < 1:
            if throwing.flown and any(flown < at <= throwing.flown for at in planner.finish().knocks):
                self.knocked.emit()
        elif throwing is self._throwing:
            landed = {die.index: die.pose for die in self.shown}
            self._throwing = None
            self._catcher.set_active(False)
            self.arrange()
            # A die that was kept before it had landed only now goes to the ledge.
            if kept := [index for index in throwing.dice if self.dice[index].isChecked()]:
                self._start_moving({index: landed[index] for index in kept})
            self._cheer_if_alike()
        self._update_changes()

    def _update_changes(self) -> None:
        """Repaints only where a die has come or gone, since most of the tray stays as it is."""
        layout, dice, words = self.measure(), {*self.shown}, self._ledge_words
        for die in dice ^ self._drawn_dice:
            self.update(area_of(layout, die))
        if words != self._drawn_words:
            self.update(layout.ledge.toAlignedRect())
        self._drawn_dice, self._drawn_words = dice, words

    def _cheer_if_alike(self) -> None:
        self._faces_are_new = False
        if self._all_alike:
            self._cheer.skip()
            self._cheer.deleteLater()
            self._cheer = Timeline(self, Step(_CHEER_MS, self._set_cheered))
            self._cheer.play()
            self.celebrated.emit()

    def _set_cheered(self, progress: float) -> None:
        self._cheered = progress
        self.update()


@lru_cache(maxsize=8)
def _round_mask(width: int, height: int) -> QRegion:
    """A few rectangles that cover the circle. Qt's ellipse has hundreds, which slow all painting."""
    mask, centre = QRegion(), QPointF(width, height) / 2
    for low, high in pairwise(math.pi / 2 * step / _MASK_STEPS for step in range(_MASK_STEPS + 1)):
        mask += centred(centre, width * math.cos(low), height * math.sin(high)).toAlignedRect()
    return mask
