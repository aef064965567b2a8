from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.match import Match
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.entries import LayCard, Nudge, Place, Restart, Retype, Roll, TypeFaces, UndoNudge
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.squares import Row, square_of
from dixitdesk.games.pasha.state import Phase
from tests.games.pasha.playing import BOX, Game


def first_tile(**tile):
    return replace(BOX, tiles=(Tile("A", **tile), *BOX.tiles[1:]))


def refusal(game, kind, *arguments):
    with pytest.raises(IllegalMove) as caught:
        game.play(kind, *arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("turns", "column", "cards", "taker"),
    [
        ([(7, "66621"), (-1, "22225"), (3, "55113")], 6, {"B": (7,), "A": (3,), "C": (-1,)}, "A"),
        ([(4, "33312"), (5, "33365")], 1, {"B": (5,), "A": (4,)}, None),
        ([(-1, "12345"), (-1, "11234"), (2, "23456")], 1, {"B": (2,), "C": (), "A": (-1, -1)}, "B"),
    ],
)
def test_worked_examples(turns, column, cards, taker):
    game = Game(*([card] for card, _ in turns), box=first_tile(column=column, points=2))
    for card, dice in turns:
        game.turn(card, dice)
    [played] = game.room.history
    assert (played.cards_taken, played.ranking, played.tiles[0][1]) == (cards, tuple(cards), taker)
    assert game.room.scores == {player: sum(won) + 2 * (player == taker) for player, won in cards.items()}
    assert len(game.room.tiles) == (taker is None)


def test_the_7776_first_rolls():
    rows = Counter(square_of(dice).row for dice in product(range(1, 7), repeat=5))
    assert [rows[row] for row in Row] == [720, 3600, 1800, 1200, 300, 150, 6]


def test_two_pairs_stand_in_the_higher_pairs_column_and_a_full_house_in_its_triples():
    assert square_of((2, 5, 2, 6, 5)) == (Row.TWO_PAIRS, 5)
    assert square_of((6, 6, 1, 1, 1)) == (Row.FULL_HOUSE, 1)


def test_three_rolls_and_a_kept_die_may_be_rerolled():
    game = Game([3], [3]).lay(3)
    assert refusal(game, Roll, (0, 1)) == "roll-all-dice"
    game.roll("12345").roll("66", (0, 1)).roll("24", (0, 4))
    assert game.room.throw.dice == (2, 6, 3, 4, 4)
    assert refusal(game, Roll, (0,)) == "no-rolls-left"
    assert refusal(game, Restart) == "no-restart"


def test_the_1_gives_a_fourth_roll():
    game = Game([1], [1]).lay(1)
    for _ in range(4):
        game.roll("12345")
    assert refusal(game, Roll, (0,)) == "no-rolls-left"


def test_the_2_starts_again_once_and_spent_cubes_stay_spent():
    game = Game([2], [2]).lay(2).roll("12345").roll("12345").play(Nudge, 0, 1).play(Restart)
    assert (game.room.throw.rolls_left, game.room.throw.dice, game.room.cubes) == (3, (), 4)
    assert refusal(game.roll("12345"), Restart) == "no-restart"
    assert refusal(game, UndoNudge, 0) == "nothing-to-take-back"


def test_cubes_move_a_die_and_come_back_until_the_next_roll():
    game = Game([3], [3]).lay(3).roll("61345")
    assert (
        refusal(game, Nudge, 0, 1) == refusal(game, Nudge, 1, -1) == refusal(game, Nudge, 2, 2) == "bad-nudge"
    )
    game.play(Nudge, 1, 1).play(Nudge, 1, 1).play(Nudge, 3, -1).play(UndoNudge, 1)
    assert (game.room.throw.dice, game.room.cubes) == ((6, 2, 3, 3, 5), 3)
    assert refusal(game.roll("1", (0,)), UndoNudge, 1) == "nothing-to-take-back"
    assert refusal(game.play(Nudge, 0, 1).play(Nudge, 0, 1).play(Nudge, 0, 1), Nudge, 0, 1) == "no-cubes"


def test_only_real_dice_can_be_typed_or_typed_again(random):
    game = Game([3], [3]).lay(3).roll("12345").roll("11", (3, 4)).play(Retype)
    assert refusal(game, TypeFaces, (7, 1)) == refusal(game, TypeFaces, (1,)) == "bad-faces"
    throw = game.play(TypeFaces, (6, 6)).room.throw
    assert (throw.dice, throw.rolls_made) == ((1, 2, 3, 6, 6), 2)
    game.match = Match.begin(PASHA, Options(components=BOX), "AB", random)
    game.lay().play(Roll, (0, 1, 2, 3, 4))
    assert refusal(game, Retype) == refusal(game, TypeFaces, (6,) * 5) == "wrong-phase"


def test_nobody_moves_out_of_turn_or_lays_a_card_from_a_later_pile(random):
    game = Game([3, 4, 5], [3])
    assert refusal(game, LayCard, 7) == "not-in-hand"
    assert refusal(game, Place) == "wrong-phase"
    with pytest.raises(IllegalMove, match="not-your-turn"):
        game.match.play(LayCard("B", 3), random)


def test_the_strongest_starts_the_next_round_and_an_unclaimed_tile_waits():
    game = Game([3], [4], [5]).turn(3, "22456").turn(4, "66666").turn(5, "44256").lay()
    assert (game.room.queue, [tile.column for tile in game.room.tiles]) == (("B", "C", "A"), [1, 3])


def test_the_best_in_a_column_takes_every_tile_there():
    game = Game([], [], box=first_tile(column=3, points=4))
    game.turn(None, "66666").turn(None, "55555").turn(None, "33124").turn(None, "33324")
    assert (game.room.purses["B"].tile_points, game.room.purses["B"].cubes, game.room.tiles) == (4, 7, ())


def test_the_discard_tile_takes_this_rounds_negatives_too():
    game = (
        Game([-1], [-1], box=first_tile(column=2, discards_negatives=True))
        .turn(-1, "22456")
        .turn(-1, "66666")
    )
    assert (game.room.purses["A"].discarded, game.room.scores["A"]) == ((-1, -1), 0)


def test_a_whole_game_takes_three_piles_and_adds_up_cards_tiles_and_cubes():
    nine = [-1, 1, 2, -1, 3, 4, -1, 5, 7]
    game = Game(nine, nine)
    for card in nine:
        game.turn(card, "66666").turn(card, "44444")
    # A: the positives, 22; a tile, 2; five cubes. B: the same, less six negatives.
    assert (game.match.scores, game.match.outcome.winners) == ({"A": 29, "B": 23}, ("A",))


def test_a_tie_is_shared():
    box = replace(BOX, cards=(1, 2) * 4 + (3,))
    game = Game([], [], box=box)
    while game.match.outcome is None:
        game.turn(None, "12345")
    assert game.match.outcome.winners == ("A", "B")


def test_option_a_cube_buys_a_roll():
    game = Game([3], [3], cube_buys_roll=True).lay(3)
    for _ in range(8):
        game.roll("12345")
    assert (game.room.cubes, refusal(game, Roll, (0,))) == (0, "no-cubes")


def test_option_two_markers():
    game = Game([1], [7], two_markers=True).turn(1, "11234").turn(7, "55512")
    assert (game.room.phase, game.room.throw.rolls_left) == (Phase.READY, 3)
    [played] = game.turn(None, "55534").turn(None, "12345").room.history
    assert (played.cards_taken, played.tiles[0][1]) == ({"A": (7,), "B": (1,)}, "A")


def test_option_cubes_wrap():
    game = Game([3], [3], cubes_wrap=True).lay(3).roll("61345").play(Nudge, 0, 1).play(Nudge, 1, -1)
    assert game.room.throw.dice[:2] == (1, 6)


def test_option_the_earlier_marker_wins():
    game = Game([4], [5], earlier_wins=True).turn(4, "33312").turn(5, "33365")
    assert game.room.history[0].ranking == ("A", "B")
