"""A pad, its buttons, and a press on one."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Make(Enum):
    """Whose names and symbols a pad's buttons bear. Any other pad counts as an Xbox one."""

    XBOX = auto()
    PLAYSTATION = auto()
    SWITCH = auto()


class PadButton(StrEnum):
    """Anything on a pad that can be pressed or pushed. A is the cross on a PlayStation pad."""

    A = "a"
    B = "b"
    X = "x"
    Y = "y"
    LEFT = "left"
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT_SHOULDER = "left-shoulder"
    RIGHT_SHOULDER = "right-shoulder"
    LEFT_TRIGGER = "left-trigger"
    RIGHT_TRIGGER = "right-trigger"
    START = "start"
    SELECT = "select"
    LEFT_STICK = "left-stick"
    RIGHT_STICK = "right-stick"
    STICK_LEFT = "stick-left"
    STICK_UP = "stick-up"
    STICK_RIGHT = "stick-right"
    STICK_DOWN = "stick-down"


@dataclass(eq=False)
class Pad:
    """A pad that is plugged in."""

    # SDL's pointer to it.
    handle: int
    make: Make
    # The name of the player who took it. They keep it from game to game.
    player: str | None = None


@dataclass(frozen=True)
class PadPress:
    """One press. Holding a button makes no more of them."""

    pad: Pad
    button: PadButton
    # In milliseconds, and as wide as a key event's time.
    time: int
    # Whether it closely follows a press on the same button.
    is_double: bool
