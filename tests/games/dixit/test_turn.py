from collections import Counter

import pytest

from dixitdesk.engine.errors import BadSetup, IllegalMove
from dixitdesk.games.dixit.entries import Give, LayOut, NextTurn, PileShuffled, Reveal, TakeBack, Tell, Vote
from dixitdesk.games.dixit.state import Phase
from tests.games.dixit.playing import Game


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.code


def test_three_players_hold_seven_and_give_two_and_no_card_is_in_two_hands():
    game = Game(3)
    for _ in range(5):
        hands = [card for player in "ABC" for card in game.own(player).hand]
        assert len(hands) == len(set(hands)) == 21
        assert len(game.turn().room.history[-1].cards) == 5


def test_a_played_card_leaves_the_hand_and_the_hand_is_refilled_at_the_reveal():
    game = Game()
    card = game.own("A").hand[0]
    assert card not in game.lay_out().own("A").hand
    assert len(game.own("A").hand) == 5
    game.play(*(Vote(voter, (game.number_of("A"),)) for voter in "BCD"), Reveal())
    assert card not in game.own("A").hand
    assert len(game.own("A").hand) == 6


def test_the_next_seat_tells_and_lots_can_pick_anyone_first():
    assert Game(first_storyteller="D").turn().play(NextTurn()).room.storyteller == "A"
    assert {Game(seed=seed, first_storyteller=None).room.storyteller for seed in range(40)} == set("ABCD")


def test_a_place_on_the_table_says_nothing_of_its_owner():
    games = [Game(seed=seed).lay_out() for seed in range(800)]
    for owner in "ABCD":
        places = Counter(game.number_of(owner) for game in games)
        assert all(150 < places[number] < 250 for number in (1, 2, 3, 4))


def test_the_order_of_giving_does_not_reach_the_table():
    tables = [Game().tell().give(*order).play(LayOut()).room.table for order in ("BCD", "DBC")]
    assert tables[0] == tables[1]


def test_illegal_moves_while_telling():
    game = Game()
    mine, theirs = game.own("A").hand[0], game.own("B").hand[0]
    assert refusal(game, Tell("B", theirs)) == "not-storyteller"
    assert refusal(game, Tell("A", theirs)) == "not-in-hand"
    assert refusal(game, Tell("Z", mine)) == "unknown-player"
    assert refusal(game, Tell("A", mine, "x" * 121)) == "clue-too-long"
    assert refusal(game, Give("B", (theirs,))) == "wrong-phase"
    assert refusal(game, PileShuffled(())) == "not-a-move"


def test_illegal_moves_while_giving():
    game = Game(3).tell().give("B")
    card = game.own("C").hand[0]
    assert refusal(game, Give("B", game.own("B").hand[:2])) == "already-chosen"
    assert refusal(game, Give("A", game.own("A").hand[:2])) == "already-chosen"
    assert refusal(game, Give("C", (card,))) == "card-count"
    assert refusal(game, Give("C", (card, card))) == "card-count"
    assert refusal(game, LayOut()) == "still-waiting"


def test_illegal_moves_while_voting():
    game = Game().lay_out()
    told = game.number_of("A")
    assert refusal(game, Vote("A", (game.number_of("B"),))) == "storyteller-votes"
    assert refusal(game, Vote("B", (game.number_of("B"),))) == "own-card"
    assert refusal(game, Vote("B", (0,))) == refusal(game, Vote("B", (5,))) == "no-such-number"
    assert refusal(game, Vote("B", ())) == "vote-count"
    assert refusal(game.play(Vote("B", (told,))), Vote("B", (told,))) == "already-chosen"
    assert refusal(game, Reveal()) == "still-waiting"


def test_the_last_giver_and_the_last_voter_can_still_take_back():
    game = Game().tell()
    hand = set(game.own("D").hand)
    game.give().play(TakeBack("D"))
    assert (set(game.own("D").hand), game.room.waiting_for) == (hand, ("D",))
    game.give().play(LayOut())
    game.play(*(Vote(voter, (game.number_of("A"),)) for voter in "BCD"), TakeBack("D"))
    assert (game.own("D").vote, game.room.waiting_for) == ((), ("D",))


def test_taking_back_the_clue_returns_every_card():
    game = Game()
    hands = {player: set(game.own(player).hand) for player in "ABCD"}
    game.tell("Oops").give("B").play(TakeBack("A"))
    assert (game.room.phase, game.room.clue) == (Phase.TELL, "")
    assert {player: set(game.own(player).hand) for player in "ABCD"} == hands


def test_taking_back_never_crosses_a_laying_out_or_a_reveal():
    assert refusal(Game().lay_out(), TakeBack("B")) == "nothing-to-take-back"
    assert refusal(Game().lay_out(), TakeBack("A")) == "nothing-to-take-back"
    assert refusal(Game().turn(), TakeBack("B")) == "nothing-to-take-back"


@pytest.mark.parametrize(("players", "needed"), [(3, 26), (4, 28), (5, 35), (6, 42), (8, 56)])
def test_a_deck_must_fill_every_hand_and_one_turn(players, needed):
    assert Game(players, needed).room.phase is Phase.TELL
    with pytest.raises(BadSetup) as caught:
        Game(players, needed - 1)
    assert (caught.value.code, caught.value.values["needed"]) == ("deck-too-small", needed)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"players": 2}, "player-count"),
        ({"players": 9}, "player-count"),
        ({"target": 0}, "option-range"),
        ({"tells": 0}, "option-range"),
        ({"rules": "chess"}, "unknown-rules"),
        ({"first_storyteller": "Z"}, "unknown-player"),
    ],
)
def test_bad_set_ups(arguments, code):
    with pytest.raises(BadSetup) as caught:
        Game(**arguments)
    assert caught.value.code == code
