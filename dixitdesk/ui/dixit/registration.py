"""Dixit's line in the registry of screens."""

from dixitdesk.ui.shell.context import Cover, GameScreens, GameUi


def _cover() -> Cover:
    from dixitdesk.ui.dixit import illustrations

    return Cover(illustrations.cover, illustrations.COVER)


def _load() -> GameScreens:
    from dixitdesk.ui.dixit.rules import rules_screen
    from dixitdesk.ui.dixit.screen import DixitScreen
    from dixitdesk.ui.dixit.setup import DixitSetup

    return GameScreens(DixitSetup, DixitScreen, rules_screen, DixitSetup.with_real_cards)


SCREENS = GameUi(
    "Dixit",
    lambda language: language.translate("Dixit", "Pictures and clues\n3 to 12 players"),
    _cover,
    _load,
)
