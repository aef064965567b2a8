"""Dixit's tile on Home."""

from dixitdesk.ui.dixit import illustrations
from dixitdesk.ui.shell.game_ui import HomeTile

TILE = HomeTile(
    lambda language: language.translate("Dixit", "Pictures and clues\n3 to 12 players"),
    illustrations.cover,
    illustrations.COVER,
)
