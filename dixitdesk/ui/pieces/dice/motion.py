"""Where each die of a tray is at this moment: at rest, sliding, being turned, thrown, or cheering."""

from collections.abc import Collection
from dataclasses import dataclass, field

from dixitdesk.ui.kit.motion import eased
from dixitdesk.ui.pieces.dice.effects import CUBE_ARRIVES, cheering_hop
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.physics import CUP_X
from dixitdesk.ui.pieces.dice.pose import DiePose, between, lying
from dixitdesk.ui.pieces.dice.roll import RollPlanner

# Shares of a throw: the cup is shaken, and it has gone again.
_SHAKING, _CUP_GONE = 0.22, 0.52


@dataclass
class Throwing:
    """A throw under way."""

    planner: RollPlanner
    dice: Collection[int]
    # Where the dice lay before they were gathered into the cup, if they were on show.
    gathered_from: dict[int, DiePose]
    progress: float = 0

    @property
    def shaken(self) -> float:
        return min(1, self.progress / _SHAKING)

    @property
    def poured(self) -> float:
        return min(1, max(0, self.progress - _SHAKING) / (_CUP_GONE - _SHAKING))

    @property
    def flown(self) -> float:
        return max(0, self.progress - _SHAKING) / (1 - _SHAKING)

    def pose(self, layout: TrayLayout, die: int, face: int) -> DiePose | None:
        """None while the die is in the cup."""
        if self.shaken < 1:
            start, gathered = self.gathered_from.get(die), self.shaken / 0.6
            if not gathered:
                return start
            cup = layout.fitted(lying(CUP_X - 0.2, 0, face))
            return between(start, cup, gathered, hop=1.6) if start and gathered < 1 else None
        paths = self.planner.finish()
        if (pose := paths.in_flight(die, face, self.flown)) is None:
            return None
        pose, end = layout.fitted(pose), paths.ends[die]
        to_its_lane = layout.at_rest(die, end).x - layout.fitted(end).x
        return pose._replace(x=pose.x + to_its_lane * min(1, self.flown / 0.7) ** 2)


@dataclass
class Moving:
    """Dice on their way to new places or faces."""

    starts: dict[int, DiePose] = field(default_factory=dict)
    # The dice that get another face, and those of them that a cube hits.
    turned: Collection[int] = ()
    struck: Collection[int] = ()
    progress: float = 1

    def awaits_cube(self, die: int) -> bool:
        return die in self.struck and self.progress < CUBE_ARRIVES

    def pose(self, die: int, end: DiePose) -> DiePose:
        start = self.starts.get(die, end)
        if die in self.turned:
            wait = CUBE_ARRIVES if die in self.struck else 0
            turned = (self.progress - wait) / (1 - wait)
            return between(start, end, turned, hop=1.3) if turned > 0 else start
        return between(start, end, eased(self.progress), hop=0 if start == end else 0.9)


def cheering(die: int, pose: DiePose, progress: float) -> DiePose:
    return pose._replace(z=pose.z + cheering_hop(die, progress))
