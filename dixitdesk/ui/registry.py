"""The screens that Home leads to. Each is imported when it is first wanted, so that Home comes up sooner."""

from dixitdesk.ui.dixit.screens import SCREENS as DIXIT
from dixitdesk.ui.pasha.screens import SCREENS as PASHA
from dixitdesk.ui.phones.switchboard import Switchboard
from dixitdesk.ui.shell.desk import Desk, Screens
from dixitdesk.ui.shell.stage import Page


def _saved_games(desk: Desk) -> Page:
    from dixitdesk.ui.shell.saved_games import SavedGames

    return SavedGames(desk)


def _settings(desk: Desk) -> Page:
    from dixitdesk.ui.shell.settings import SettingsScreen

    return SettingsScreen(desk)


def _comfort(desk: Desk) -> Page:
    from dixitdesk.ui.shell.access.comfort_screen import ComfortScreen

    return ComfortScreen(desk)


def _welcome(desk: Desk) -> Page:
    from dixitdesk.ui.shell.access.welcome import Welcome

    return Welcome(desk)


def _shelf(desk: Desk) -> Page:
    from dixitdesk.ui.decks.shelf_screen import ShelfScreen

    return ShelfScreen(desk)


def _tournaments(desk: Desk) -> Page:
    from dixitdesk.ui.tournament.listing import TournamentList

    return TournamentList(desk)


def _rejoin(desk: Desk, game: int) -> bool:
    if not desk.data.folders.tournaments.exists():
        return False
    from dixitdesk.ui.tournament.hall import rejoin

    return rejoin(desk, game)


SCREENS = Screens(
    games={"dixit": DIXIT, "pasha": PASHA},
    phones=Switchboard,
    saved_games=_saved_games,
    settings=_settings,
    comfort=_comfort,
    welcome=_welcome,
    shelf=_shelf,
    tournaments=_tournaments,
    rejoin=_rejoin,
)
