"""One property test over every game, player count and option."""

from random import Random

import msgspec
import pytest

from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import IllegalMove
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


def check(properties, match, random):
    game, options = match.game, match.options
    properties.check_pieces(match._state)
    stored = msgspec.json.decode(msgspec.json.encode(match.log), type=list[game.entry_type])
    assert Match.replay(game, options, match.players, stored) == match
    for viewer in (None, *match.seated):
        view = match.view(viewer)
        shown = msgspec.json.encode(view).decode()
        assert not [secret for secret in properties.secrets_from(match._state, viewer) if secret in shown]
        other_world = properties.with_other_secrets(match._state, viewer, random)
        assert msgspec.json.encode(game.view(other_world, viewer)).decode() == shown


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
        check(properties, match, random)
    assert match.outcome.winners
    assert not match.awaited


@pytest.mark.parametrize(("properties", "players", "options"), TABLES)
def test_at_any_point_the_table_can_end_the_game_now_or_after_one_more_result(
    properties, players, options, request
):
    game, random = properties.GAME, Random(request.node.name)

    def step(match):
        return match.play(random.choice(game.choices(match.view(random.choice(match.awaited)))), random)

    match = Match.begin(game, options, seat_ids(players), random)
    with pytest.raises(IllegalMove):
        match.play(EndNow(), random)
    between_turns = match
    while match.outcome is None and len(history := match.view(None).history) < 3:
        if len(history) > len(between_turns.view(None).history):
            between_turns = match
        if history:
            ended = match.play(EndNow(), random)
            # Nothing of the turn under way counts, or shows.
            expected = between_turns.play(EndNow(), random)
            assert (ended.scores, ended.outcome) == (expected.scores, expected.outcome)
            assert (ended.view(None).history, ended.awaited) == (history, ())
            assert {ended.scores[winner] for winner in ended.outcome.winners} == {max(ended.scores.values())}
        if random.random() < 0.1:
            called = match.play(CallLastTurn(), random)
            assert called.play(CancelLastTurn(), random)._state == match._state
            check(properties, ended if history else called, random)
            while len(called.view(None).history) == len(history) and called.outcome is None:
                called = step(called)
            assert called.outcome.winners
            check(properties, called, random)
        match = step(match)
