"""One property test over every game, player count and option."""

from random import Random

import msgspec
import pytest

from dixitdesk.engine.match import Match
from dixitdesk.games.registry import listings
from dixitdesk.storage.saved_game import seat_ids
from tests.games.dixit import properties as dixit
from tests.games.pasha import properties as pasha

PROPERTIES = (dixit, pasha)
TABLES = [
    pytest.param(properties, players, options, id=f"{properties.GAME.id}-{name}")
    for properties in PROPERTIES
    for name, players, options in properties.tables()
]


def test_no_game_is_left_out():
    assert {properties.GAME.id for properties in PROPERTIES} == set(listings())


@pytest.mark.parametrize(("properties", "players", "options"), TABLES)
def test_after_every_move_pieces_add_up_the_log_replays_and_secrets_hold(
    properties, players, options, request
):
    game, random = properties.GAME, Random(request.node.name)
    match = Match.begin(game, options, seat_ids(players), random)
    while match.outcome is None:
        moves = game.choices(match.view(random.choice(match.awaited)))
        if random.random() < 0.1:
            moves = properties.detours(match._state, random) or moves
        match = match.play(random.choice(moves), random)

        properties.check_pieces(match._state)
        stored = msgspec.json.decode(msgspec.json.encode(match.log), type=list[game.entry_type])
        assert Match.replay(game, options, match.players, stored) == match
        for viewer in (None, *match.seated):
            view = match.view(viewer)
            shown = msgspec.json.encode(view).decode()
            assert not [secret for secret in properties.secrets_from(match._state, viewer) if secret in shown]
            other_world = properties.with_other_secrets(match._state, viewer, random)
            assert msgspec.json.encode(game.view(other_world, viewer)).decode() == shown
    assert match.outcome.winners
    assert not match.awaited
