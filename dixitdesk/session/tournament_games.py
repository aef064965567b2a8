"""Makes a game for a tournament's table, and reads a game's scores as that table's result."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.early_end import STOPPED
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.registry import listing_of
from dixitdesk.people import LONGEST_NAME, Person, Rabbit, name_problems
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.state import Round, Table, Tournament
from dixitdesk.typed_text import name_key, unaccented


@dataclass(frozen=True)
class Reported:
    scores: Mapping[PlayerId, int]
    # The game has not reached its own end.
    short: bool


def game_for(
    state: Tournament, played: Round, table: Table, cards: tuple[str, ...] | None, random: Random
) -> SavedGame:
    """A new game for this table. Without `cards`, the table holds real cards, or rolls real dice."""
    people = {
        player: Person(name, rabbit)
        for player, name, rabbit in zip(table.players, _names_at(state, table), Rabbit, strict=False)
    }
    game = listing_of(played.plan.game).game
    return SavedGame(played.plan.game_rules.begin(game, table.players, cards, data_file, random), people)


def table_of_game(state: Tournament, played: Round, saved: SavedGame) -> Table:
    _check_counts(played, saved)
    fitting = [table for table in played.used_tables if _matched(state, table, saved.people) is not None]
    if len(fitting) != 1:
        raise Refusal(TournamentCode.NO_TABLE_FITS, names=_listed(saved))
    return fitting[0]


def reported(state: Tournament, played: Round, table: Table, saved: SavedGame) -> Reported:
    """An unfinished game gives the scores after its last whole turn."""
    _check_counts(played, saved)
    seats = _matched(state, table, saved.people)
    if seats is None:
        raise Refusal(TournamentCode.NOT_AT_TABLE, names=_listed(saved), table=table.number)
    outcome, scores = saved.match.outcome, played.plan.game_rules.scores(saved.match)
    short = outcome is None or outcome.reason == STOPPED
    return Reported({player: scores[seat] for seat, player in seats.items()}, short)


def _check_counts(played: Round, saved: SavedGame) -> None:
    if saved.match.game.id != played.plan.game or not played.plan.game_rules.accepts(saved.match):
        raise Refusal(TournamentCode.OTHER_GAME)
    # A random player only ever stands in for someone who walked off.
    if any(person.bot not in (None, "random") for person in saved.people.values()):
        raise Refusal(TournamentCode.COMPUTER_PLAYED)


def _names_at(state: Tournament, table: Table) -> list[str]:
    """A game's names are shorter than a roster's."""
    for names in (state.names, state.first_names):
        chosen = [names[player] for player in table.players]
        if not any(name_problems(chosen)):
            return chosen
    return [
        f"{state.first_names[player][: LONGEST_NAME - 5].strip()} ({seat})"
        for seat, player in enumerate(table.players, 1)
    ]


def _matched(
    state: Tournament, table: Table, people: Mapping[PlayerId, Person]
) -> dict[PlayerId, PlayerId] | None:
    """Each seat of the game to its player, if the names leave no doubt: "zoe d" will do for Zoé De Smet."""
    if len(people) != len(table.players):
        return None
    given = dict(zip(table.players, map(name_key, _names_at(state, table)), strict=True))
    options = {
        seat: {player for player in table.players if given[player] == name_key(person.name)}
        or {player for player in table.players if _could_be(person.name, state.names[player])}
        for seat, person in people.items()
    }
    found: dict[PlayerId, PlayerId] = {}
    while sure := next((seat for seat, players in options.items() if len(players) == 1), None):
        found[sure] = options.pop(sure).pop()
        for players in options.values():
            players.discard(found[sure])
    return None if options else found


def _could_be(typed: str, name: str) -> bool:
    """Each word begins another word of the name."""
    left = _words(name)
    for word in sorted(_words(typed), key=len, reverse=True):
        begun = [each for each in left if each.startswith(word)]
        if not begun:
            return False
        left.remove(min(begun, key=len))
    return bool(_words(typed))


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name))


def _listed(saved: SavedGame) -> str:
    return ", ".join(person.name for person in saved.people.values())
