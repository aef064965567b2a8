"""Each game's screens, by game id, the shelf of decks, and the tournaments."""

from dixitdesk.ui.decks.shelf_screen import ShelfScreen
from dixitdesk.ui.dixit.screens import SCREENS as DIXIT
from dixitdesk.ui.pasha.screens import SCREENS as PASHA
from dixitdesk.ui.shell.desk import Screens
from dixitdesk.ui.tournament.listing import TournamentList

SCREENS = Screens(games={"dixit": DIXIT, "pasha": PASHA}, shelf=ShelfScreen, tournaments=TournamentList)
