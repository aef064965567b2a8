"""How often a weak player who lost a game still gets a medal."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from dixitdesk.bots.players import bot_of_kind
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.listing import GameRequest
from dixitdesk.games.registry import listing_of
from dixitdesk.language import language_of
from dixitdesk.people import Person, Rabbit
from dixitdesk.session.medals import medals_of
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.saved_game import SavedGame, seat_ids

_GAMES_A_TABLE = 50
_TABLES = (
    *(("dixit", "classic", players) for players in (3, 4, 6)),
    ("dixit", "odyssey", 8),
    ("dixit", "party", 6),
    ("dixit", "team", 8),
    *(("pasha", "classic", players) for players in (2, 4)),
)


def run(_: Path) -> Iterator[str]:
    yield from (_spread(*table) for table in _TABLES)


def _spread(game: str, rules: str, players: int) -> str:
    """One easy computer, who stands for a child, plays against normal ones."""
    random, lost, consoled = Random(1), 0, 0
    for _ in range(_GAMES_A_TABLE):
        saved = _played(game, rules, ["easy", *["normal"] * (players - 1)], random)
        if saved.match.outcome and "p1" not in saved.match.outcome.winners:
            lost += 1
            consoled += any("p1" in medal.holders for medal in medals_of(saved, (), language_of("en")))
    return f"{game}, {rules}, {players} players: the child has a medal in {consoled} of {lost} lost games"


def _played(game: str, rules: str, kinds: list[str], random: Random) -> SavedGame:
    listing, seats = listing_of(game), seat_ids(len(kinds))
    options = listing.options_for(GameRequest(rules, len(seats), tuple(built_in_deck().cards), data_file))
    bots = {seat: bot_of_kind(game, kind) for seat, kind in zip(seats, kinds, strict=True)}
    match = play_out(Match.begin(listing.game, options, seats, random), bots, random)
    return SavedGame(match, {seat: Person(seat, rabbit) for seat, rabbit in zip(seats, Rabbit, strict=False)})
