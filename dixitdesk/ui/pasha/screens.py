"""Pasha's line in the registry of screens."""

from dixitdesk.ui.pasha import illustrations
from dixitdesk.ui.pasha.rules import rules_screen
from dixitdesk.ui.pasha.setup import PashaSetup
from dixitdesk.ui.pasha.table import PashaTable
from dixitdesk.ui.shell.desk import GameScreens

SCREENS = GameScreens(
    "Pasha",
    lambda language: language.translate("Pasha", "Dice and daring\n2 to 5 players"),
    illustrations.cover,
    PashaSetup,
    PashaTable,
    rules_screen,
)
