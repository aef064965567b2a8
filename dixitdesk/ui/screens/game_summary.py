"""A saved game in a few words."""

from dixitdesk.games.registry import plugins
from dixitdesk.language import Language
from dixitdesk.storage.game_store import Summary


def game_name(game: Summary) -> str:
    return plugins()[game.game].name if game.game in plugins() else game.game


def describe_game(language: Language, game: Summary) -> str:
    """Which game it is, and who plays."""
    names = language.listed([person.name for person, _ in game.standings])
    return f"{game_name(game)} · {names}" if names else ""
