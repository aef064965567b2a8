"""Pasha's line in the registry of screens."""

from dixitdesk.ui.shell.desk import Cover, GameEntrance, GameScreens


def _cover() -> Cover:
    from dixitdesk.ui.pasha import illustrations

    return Cover(illustrations.cover)


def _load() -> GameScreens:
    from dixitdesk.ui.pasha.rules import rules_screen
    from dixitdesk.ui.pasha.setup import PashaSetup
    from dixitdesk.ui.pasha.table import PashaTable

    return GameScreens(PashaSetup, PashaTable, rules_screen)


SCREENS = GameEntrance(
    "Pasha",
    lambda language: language.translate("Pasha", "Dice and daring\n2 to 5 players"),
    _cover,
    _load,
)
