"""A table that plays in the app, here or on another laptop."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from dixitdesk.decks.deck import BUILT_IN
from dixitdesk.engine.errors import Refusal
from dixitdesk.sitting.organiser import Organiser
from dixitdesk.sitting.sitting import AnySitting, Sitting
from dixitdesk.sitting.table_games import game_for, reported, table_of_game
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game
from dixitdesk.tournament import wording
from dixitdesk.tournament.state import Round, Table
from dixitdesk.ui.dixit.deck_choice import DeckChoice
from dixitdesk.ui.dixit.plan import Plan as DixitPlan
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.sheets import Reply
from dixitdesk.ui.shell.table import Table as GameTable
from dixitdesk.ui.tournament.files import ask_for_file, ask_to_save
from dixitdesk.ui.tournament.office import Office
from dixitdesk.ui.tournament.slip_screen import SlipScreen


def ways_to_play(office: Office, played: Round, table: Table) -> list[Reply]:
    language = office.language
    if (sitting := game_under_way(office.desk, office.organiser, played, table)) is not None:
        take = partial(_take_scores, office, played, table, sitting.snapshot())
        return [
            Reply(
                language.translate("Playing", "Go on with the game"),
                partial(sit, office, played, table, sitting),
            ),
            Reply(language.translate("Playing", "Take the scores from the game"), take),
        ]
    return [
        Reply(language.translate("Playing", "Play in the app…"), partial(_ask_how, office, played, table))
    ]


def ask_for_game(office: Office, played: Round, table: Table | None = None) -> None:
    kind = office.language.translate("Playing", "Exported games")
    ask_for_file(office.desk, kind, [".json"], lambda path: read_in(office, played, path, table))


def read_in(office: Office, played: Round, path: Path, table: Table | None = None) -> None:
    """Without a table, the names tell which one it is."""
    with office.desk.reporting(office.language.translate("Playing", "The game was not read in")):
        saved = read_game(path)
        _take_scores(office, played, table or table_of_game(office.state, played, saved), saved)


def _ask_how(office: Office, played: Round, table: Table) -> None:
    language = office.language
    board = language.translate("Playing", "Real cards: the app is the board")
    if played.plan.game == "pasha":
        board = language.translate("Playing", "Real dice: the app is the board")
    replies = [
        Reply(
            language.translate("Playing", "The whole game on this computer"),
            partial(_ask_which_cards, office, played, table),
        ),
        Reply(board, partial(_start, office, played, table, None)),
        Reply(
            language.translate("Playing", "Save it for another laptop"),
            partial(_export, office, played, table),
        ),
    ]
    office.offer(wording.table_name(language, table), "", replies)


def _ask_which_cards(office: Office, played: Round, table: Table) -> None:
    language, decks = office.language, [deck for deck in office.desk.shelf.decks() if deck.in_play]
    start = partial(_start, office, played, table)
    if played.plan.game != "dixit" or len(decks) < 2:
        start([BUILT_IN])
        return
    replies = [
        Reply(f"{deck_name(deck)} · {deck_size(language, deck)}", partial(start, [deck.id])) for deck in decks
    ]
    mixed = partial(start, [deck.id for deck in decks])
    replies.append(Reply(language.translate("Playing", "All the decks, mixed"), mixed))
    office.offer(language.translate("DixitSetup", "Which cards?"), "", replies)


def _new_game(office: Office, played: Round, table: Table, decks: list[str] | None) -> SavedGame:
    """Without decks, the table has real cards or dice."""
    cards = None
    if decks is not None:
        choice = DeckChoice(office, DixitPlan(decks=decks))
        choice.reload()
        cards = choice.dealt()
    return game_for(office.state, played, table, cards, office.desk.random)


def _start(office: Office, played: Round, table: Table, decks: list[str] | None) -> None:
    desk, organiser = office.desk, office.organiser
    with desk.reporting(office.language.translate("Desk", "The game cannot start")):
        game = desk.library.add(_new_game(office, played, table, decks))
        organiser.archive.link_game(organiser.id, played.number, table.number, game)
        sit(office, played, table, Sitting.resume(desk.library, game, desk.random))


def _export(office: Office, played: Round, table: Table) -> None:
    title = f"{office.state.name} {wording.where(office.language, played.number, table.number)}"
    advice = office.language.translate(
        "Playing", "On another laptop, open the saved file, play, export the game, and read it in here."
    )

    def write(path: Path) -> None:
        # The one deck that every computer has.
        export_game(_new_game(office, played, table, [BUILT_IN]), path)

    ask_to_save(office.desk, title, ".json", write, advice)


def game_under_way(desk: Desk, organiser: Organiser, played: Round, table: Table) -> AnySitting | None:
    """None also if it was deleted, or if other people sit here now."""
    with suppress(Refusal):
        if (game := organiser.archive.linked_game(organiser.id, played.number, table.number)) is not None:
            sitting: AnySitting = Sitting.resume(desk.library, game, desk.random)
            return sitting if sitting.snapshot().match.players == table.players else None
    return None


def sit(office: Office, played: Round, table: Table, sitting: AnySitting) -> None:
    desk = office.desk

    def hand_in() -> None:
        desk.stage.pop()
        if table.is_open and sitting.snapshot().match.outcome is not None:
            _take_scores(office, played, table, sitting.snapshot())

    page = desk.games[sitting.game_name].table(desk, sitting)
    assert isinstance(page, GameTable)
    page.way_back = Reply(office.language.translate("Playing", "Back to the tournament"), hand_in)
    desk.stage.push(page)


def _take_scores(office: Office, played: Round, table: Table, saved: SavedGame) -> None:
    """Onto the slip, where the organiser sees them before they count."""
    with office.desk.reporting(office.language.translate("Playing", "The game was not read in")):
        result = reported(office.state, played, table, saved)
        office.desk.stage.push(SlipScreen(office, played.number, table.number, result))
        office.desk.stage.page.refresh("save")
