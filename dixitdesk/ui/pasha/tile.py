"""Pasha's tile on Home."""

from dixitdesk.ui.pasha import illustrations
from dixitdesk.ui.shell.game_ui import HomeTile

TILE = HomeTile(
    lambda language: language.translate("Pasha", "Dice and daring\n2 to 5 players"), illustrations.cover
)
