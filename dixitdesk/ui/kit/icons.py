"""Line icons. They are drawn, because no font can be counted on to have them."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.kit.svg import paint_svg


class Icon(Enum):
    """A line icon. Its value is SVG path data on a grid of 24 by 24."""

    MENU = "M4 6H20M4 12H20M4 18H20"
    CLOSE = "M6 6L18 18M18 6L6 18"
    LEFT = "M15 5L8 12L15 19"
    RIGHT = "M9 5L16 12L9 19"
    UP = "M12 20V5M6 11L12 5L18 11"
    ABOVE = "M5 15L12 8L19 15"
    BELOW = "M5 9L12 16L19 9"
    PLUS = "M12 5V19M5 12H19"
    MINUS = "M5 12H19"
    CHECK = "M4 13L10 18L20 6"
    ENLARGE = "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15L21 21M7 10H13M10 7V13"
    SHRINK = "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15L21 21M7 10H13"
    MOVE = "M12 3V21M3 12H21M9 6L12 3L15 6M9 18L12 21L15 18M6 9L3 12L6 15M18 9L21 12L18 15"
    KEYBOARD = "M2 6H22V18H2ZM6.5 10H6.6M10 10H10.1M14 10H14.1M17.5 10H17.6M8 14H16"
    SCREEN = "M3 4H21V16H3ZM8 21H16M12 16V21"
    PHONE = "M8 2H16Q18 2 18 4V20Q18 22 16 22H8Q6 22 6 20V4Q6 2 8 2ZM11 18H13"
    PLAY = "M7 4L20 12L7 20Z"
    GLOBE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0H21M12 3Q4 12 12 21Q20 12 12 3"
    UNDO = "M9 4L4 9L9 14M4 9H14a6 5.5 0 0 1 0 11H9"
    BULB = "M9 17C9 13 5.5 13 5.5 9a6.5 6.5 0 0 1 13 0C18.5 13 15 13 15 17ZM10 21H14"
    EYE = "M2 12Q12 0 22 12Q12 24 2 12ZM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
    EYE_SHUT = "M2 9Q12 20 22 9M5 12L3 15M9.5 14.3L8.7 18M14.5 14.3L15.3 18M19 12L21 15"
    CUBE = "M12 3L20 7.5V16.5L12 21L4 16.5V7.5ZM4 7.5L12 12L20 7.5M12 12V21"
    ROBOT = "M5 8H19V20H5ZM12 8V4M9 12V13M15 12V13M9.5 16.5H14.5M2 12V16M22 12V16"
    BIN = "M4 7H20M9 7V4H15V7M6 7L7 21H17L18 7M10 11V17M14 11V17"
    PODIUM = "M2 20V12H8.7M8.7 20V5H15.3V20M15.3 15H22V20H2"


def paint_icon(painter: QPainter, box: QRectF, icon: Icon, colour: str) -> None:
    paint_svg(
        painter,
        box,
        "0 0 24 24",
        f'<path d="{icon.value}" fill="none" stroke="{colour}" stroke-width="2.3"/>',
    )
