"""Dixit's line in the registry of screens."""

from dixitdesk.ui.dixit import illustrations
from dixitdesk.ui.shell.desk import GameEntrance, GameScreens


def _load() -> GameScreens:
    from dixitdesk.ui.dixit.rules import rules_screen
    from dixitdesk.ui.dixit.setup import DixitSetup
    from dixitdesk.ui.dixit.table import DixitTable

    return GameScreens(DixitSetup, DixitTable, rules_screen, DixitSetup.with_real_cards)


SCREENS = GameEntrance(
    "Dixit",
    lambda language: language.translate("Dixit", "Pictures and clues\n3 to 12 players"),
    illustrations.cover,
    _load,
    illustrations.COVER,
)
