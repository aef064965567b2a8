"""Starts, exports and reads in the game of a table that plays in the app."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from dixitdesk.decks.deck import BUILT_IN
from dixitdesk.engine.errors import Refusal
from dixitdesk.session.game import AnyGameSession, GameSession
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.session.tournament_games import game_for, reported, table_of_game
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game
from dixitdesk.tournament import wording
from dixitdesk.tournament.state import Round, Table
from dixitdesk.ui.decks.mixing import cards_for_game
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file, ask_to_save, file_name
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.slip_screen import SlipScreen


def ways_to_play(screen: TournamentScreenBase, played: Round, table: Table) -> list[DialogButton]:
    language = screen.language
    if (session := game_under_way(screen.context, screen.tournament_session, played, table)) is not None:
        take = partial(_take_scores, screen, played, table, session.snapshot())
        return [
            DialogButton(
                language.translate("Playing", "Go on with the game"),
                partial(show_game, screen, played, table, session),
            ),
            DialogButton(language.translate("Playing", "Take the scores from the game"), take),
        ]
    return [
        DialogButton(
            language.translate("Playing", "Play in the app…"), partial(_ask_how, screen, played, table)
        )
    ]


def ask_for_game(screen: TournamentScreenBase, played: Round, table: Table | None = None) -> None:
    kind = screen.language.translate("Playing", "Exported games")
    ask_for_file(screen.context, kind, [".json"], lambda path: read_in(screen, played, path, table))


def read_in(screen: TournamentScreenBase, played: Round, path: Path, table: Table | None = None) -> None:
    """Without a table, the names tell which one it is."""
    with screen.context.messages.reporting(screen.language.translate("Playing", "The game was not read in")):
        saved = read_game(path)
        _take_scores(screen, played, table or table_of_game(screen.state, played, saved), saved)


def _ask_how(screen: TournamentScreenBase, played: Round, table: Table) -> None:
    language = screen.language
    replies = [
        DialogButton(
            language.translate("Playing", "The whole game on this computer"),
            partial(_ask_which_cards, screen, played, table),
        ),
        DialogButton(
            played.plan.game_rules.real_pieces_caption(language), partial(_start, screen, played, table, None)
        ),
        DialogButton(
            language.translate("Playing", "Save it for another laptop"),
            partial(_export, screen, played, table),
        ),
    ]
    screen.offer(wording.table_name(language, table), "", replies)


def _ask_which_cards(screen: TournamentScreenBase, played: Round, table: Table) -> None:
    language, decks = (
        screen.language,
        [deck for deck in screen.context.data.deck_store.decks() if deck.in_play],
    )
    start = partial(_start, screen, played, table)
    if not played.plan.game_rules.uses_decks or len(decks) < 2:
        start([BUILT_IN])
        return
    replies = [
        DialogButton(f"{deck_name(deck)} · {deck_size(language, deck)}", partial(start, [deck.id]))
        for deck in decks
    ]
    mixed = partial(start, [deck.id for deck in decks])
    replies.append(DialogButton(language.translate("Playing", "All the decks, mixed"), mixed))
    screen.offer(language.translate("DixitSetup", "Which cards?"), "", replies)


def _new_game(
    screen: TournamentScreenBase, played: Round, table: Table, decks: list[str] | None
) -> SavedGame:
    """Without decks, the table has real cards or dice."""
    cards = None
    if decks is not None:
        chosen = (deck for deck in screen.context.data.deck_store.decks() if deck.id in decks)
        cards = cards_for_game(screen.context, chosen)
    return game_for(screen.state, played, table, cards, screen.context.random)


def _start(screen: TournamentScreenBase, played: Round, table: Table, decks: list[str] | None) -> None:
    context, tournament_session = screen.context, screen.tournament_session
    with context.messages.reporting(screen.language.translate("App", "The game cannot start")):
        game = context.data.game_store.add(_new_game(screen, played, table, decks))
        tournament_session.store.link_game(tournament_session.id, played.number, table.number, game)
        show_game(screen, played, table, GameSession.resume(context.data.game_store, game, context.random))


def _export(screen: TournamentScreenBase, played: Round, table: Table) -> None:
    title = f"{screen.state.name} {wording.where(screen.language, played.number, table.number)}"
    advice = screen.language.translate(
        "Playing", "On another laptop, open the saved file, play, export the game, and read it in here."
    )

    def write(path: Path) -> None:
        # The one deck that every computer has.
        export_game(_new_game(screen, played, table, [BUILT_IN]), path)

    ask_to_save(screen.context, file_name(title, ".json"), write, advice=advice)


def game_under_way(
    context: AppContext, tournament_session: TournamentSession, played: Round, table: Table
) -> AnyGameSession | None:
    """None also if it was deleted, or if other people sit here now."""
    with suppress(Refusal):
        if (
            game := tournament_session.store.linked_game(tournament_session.id, played.number, table.number)
        ) is not None:
            session: AnyGameSession = GameSession.resume(context.data.game_store, game, context.random)
            return session if session.snapshot().match.players == table.players else None
    return None


def show_game(screen: TournamentScreenBase, played: Round, table: Table, session: AnyGameSession) -> None:
    context = screen.context

    def hand_in() -> None:
        context.stack.pop()
        if table.is_open and session.snapshot().match.outcome is not None:
            _take_scores(screen, played, table, session.snapshot())

    page = ui_of(session.game_name).table(context, session)
    assert isinstance(page, GameScreen)
    page.way_back = DialogButton(screen.language.translate("Playing", "Back to the tournament"), hand_in)
    context.stack.push(page)


def _take_scores(screen: TournamentScreenBase, played: Round, table: Table, saved: SavedGame) -> None:
    """Onto the slip, where the organiser sees them before they count."""
    with screen.context.messages.reporting(screen.language.translate("Playing", "The game was not read in")):
        result = reported(screen.state, played, table, saved)
        screen.context.stack.push(SlipScreen(screen, played.number, table.number, result))
        screen.context.stack.page.refresh("save")
