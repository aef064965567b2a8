"""Each game's screens, by game id."""

from dixitdesk.ui.dixit.rules import rules_screen
from dixitdesk.ui.dixit.setup import DixitSetup
from dixitdesk.ui.dixit.table import DixitTable
from dixitdesk.ui.shell.desk import GameScreens

GAME_SCREENS = {"dixit": GameScreens("Dixit", DixitSetup, DixitTable, rules_screen)}
