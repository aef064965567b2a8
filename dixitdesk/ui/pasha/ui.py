"""Pasha's screens, as the registry names them."""

from dixitdesk.ui.pasha.phone import PashaPhonePresenter
from dixitdesk.ui.pasha.rules import rules_screen
from dixitdesk.ui.pasha.screen import PashaScreen
from dixitdesk.ui.pasha.setup import PashaSetup
from dixitdesk.ui.shell.game_ui import GameUi

UI = GameUi(PashaSetup, PashaScreen, rules_screen, PashaPhonePresenter())
