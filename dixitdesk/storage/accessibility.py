"""The accessibility settings. The table has each of these, and a player may differ."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

TextPercent = Annotated[int, Meta(ge=100, le=200)]
ScanMilliseconds = Annotated[int, Meta(ge=500, le=10_000)]
# Qt's number for a key or a mouse button, or the name of a pad's button.
SwitchCode = Annotated[str, Meta(pattern=r"^((key|mouse):[0-9]{1,9}|pad:[a-z-]{1,24})\Z")]


class ThemeName(StrEnum):
    SYSTEM = "system"
    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high-contrast"


class Scanning(StrEnum):
    OFF = "off"
    ONE_SWITCH = "one-switch"
    TWO_SWITCHES = "two-switches"


class PlayerAccessibility(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One player's own accessibility settings, where None follows the table.

    It stays in the settings, so an exported game tells of nobody's needs.
    """

    theme: ThemeName | None = None
    text_percent: TextPercent | None = None
    one_card: bool | None = None
    speech: bool | None = None
    scanning: Scanning | None = None
    scan_milliseconds: ScanMilliseconds | None = None
    press_switch: SwitchCode | None = None
    move_switch: SwitchCode | None = None
