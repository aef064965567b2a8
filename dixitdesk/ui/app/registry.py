"""Factories for the screens that Home leads to. Each imports lazily, so that Home comes up sooner."""

from dixitdesk.ui.phones.service import PhoneService
from dixitdesk.ui.shell.context import AppContext, Screens
from dixitdesk.ui.shell.page_stack import Page


def _album(context: AppContext) -> Page:
    from dixitdesk.ui.album.screen import AlbumScreen

    return AlbumScreen(context)


def _saved_games(context: AppContext) -> Page:
    from dixitdesk.ui.screens.saved_games import SavedGamesScreen

    return SavedGamesScreen(context)


def _settings(context: AppContext) -> Page:
    from dixitdesk.ui.screens.settings import SettingsScreen

    return SettingsScreen(context)


def _accessibility(context: AppContext) -> Page:
    from dixitdesk.ui.accessibility.screen import AccessibilityScreen

    return AccessibilityScreen(context)


def _decks(context: AppContext) -> Page:
    from dixitdesk.ui.decks.screen import DecksScreen

    return DecksScreen(context)


def _tournaments(context: AppContext) -> Page:
    from dixitdesk.ui.tournament.list_screen import TournamentList

    return TournamentList(context)


def _souvenir(context: AppContext, game: int) -> None:
    from dixitdesk.ui.album.souvenir_dialog import show_souvenir

    show_souvenir(context, game)


def _rejoin(context: AppContext, game: int) -> bool:
    if not context.data.folders.tournaments.exists():
        return False
    from dixitdesk.ui.tournament.screen import rejoin

    return rejoin(context, game)


SCREENS = Screens(
    phones=PhoneService,
    album=_album,
    saved_games=_saved_games,
    settings=_settings,
    accessibility=_accessibility,
    decks=_decks,
    tournaments=_tournaments,
    souvenir=_souvenir,
    rejoin=_rejoin,
)
