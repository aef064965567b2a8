"""Each game's screens, by game id."""

from dixitdesk.ui.dixit.screens import SCREENS as DIXIT
from dixitdesk.ui.pasha.screens import SCREENS as PASHA

GAME_SCREENS = {"dixit": DIXIT, "pasha": PASHA}
