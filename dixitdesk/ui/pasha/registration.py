"""Pasha's line in the registry of screens."""

from dixitdesk.ui.shell.context import Cover, GameScreens, GameUi


def _cover() -> Cover:
    from dixitdesk.ui.pasha import illustrations

    return Cover(illustrations.cover)


def _load() -> GameScreens:
    from dixitdesk.ui.pasha.rules import rules_screen
    from dixitdesk.ui.pasha.screen import PashaScreen
    from dixitdesk.ui.pasha.setup import PashaSetup

    return GameScreens(PashaSetup, PashaScreen, rules_screen)


SCREENS = GameUi(
    "Pasha",
    lambda language: language.translate("Pasha", "Dice and daring\n2 to 5 players"),
    _cover,
    _load,
)
