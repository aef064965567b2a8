"""Opening a game's table: for a new game, a saved one or a file."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.games.registry import listing_of
from dixitdesk.session.game import AnyGameSession, GameSession
from dixitdesk.storage.saved_game import SavedGame, read_game
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.game_ui import ui_of


def start_game(context: AppContext, new: SavedGame) -> None:
    _store_and_open(context, replace(new, match=ui_of(new.match.game.id).prepare(context, new.match)))


def resume_game(context: AppContext, game_id: int) -> None:
    with context.messages.reporting(context.language.translate("App", "The game cannot be opened")):
        session: AnyGameSession = GameSession.resume(context.data.game_store, game_id, context.random)
        _check_cards(context, session.snapshot(), stored=True)
        if not context.screens.rejoin(context, game_id):
            _open_table(context, session)


def open_game_file(context: AppContext, path: Path) -> None:
    with context.messages.reporting(context.language.translate("App", "The game cannot be opened")):
        saved = read_game(path)
        _check_cards(context, saved, stored=context.data.game_store.find(saved) is not None)
        _store_and_open(context, saved)


def _store_and_open(context: AppContext, saved: SavedGame) -> None:
    title = context.language.translate("App", "The game cannot start")
    with context.messages.reporting(title, retry=partial(_store_and_open, context, saved)):
        _open_table(context, GameSession.open(context.data.game_store, saved, context.random))


def _open_table(context: AppContext, session: AnyGameSession) -> None:
    context.stack.push(ui_of(session.game_name).table(context, session), from_home=True)


def _check_cards(context: AppContext, saved: SavedGame, *, stored: bool) -> None:
    """Refuses a game whose cards were never here. A picture that was lost since gets a placeholder."""
    ids = listing_of(saved.match.game.id).pictures(saved.match.options)
    # The store refuses an id that no card can have.
    deck_store = context.data.deck_store
    cards = [deck_store.card(card) for card in ids]
    if not stored and any(card.is_missing and not deck_store.pictures.knows(card.id) for card in cards):
        raise Refusal(Code.MISSING_PICTURES)
