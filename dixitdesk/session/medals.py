"""The medals of a finished game."""

from collections.abc import Collection

from dixitdesk.bots.players import is_away
from dixitdesk.engine.contract import ROOM, PlayerId
from dixitdesk.engine.places import places_of
from dixitdesk.games.medals import Medal, award_medals
from dixitdesk.games.registry import listing_of
from dixitdesk.language import Language
from dixitdesk.storage.family.game_records import computer_turns_of, turns_of
from dixitdesk.storage.saved_game import SavedGame


def medals_of(saved: SavedGame, noted: Collection[tuple[PlayerId, int]], language: Language) -> list[Medal]:
    """A computer gets none, but a person is only called the best if no computer did better."""
    match, people = saved.match, saved.people
    if match.outcome is None:
        return []
    places = places_of(match.scores, match.outcome.winners)
    humans = [player for player in places if not people[player].bot or is_away(people[player])]
    by_computer = computer_turns_of(saved, noted, len(turns_of(match)))
    stood_in = {player: by_computer[player] for player in humans}
    return award_medals(listing_of(match.game.id).contests(match.view(ROOM), stood_in, language), humans)
