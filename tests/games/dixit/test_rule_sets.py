from dixitdesk.games.dixit.entries import Give, LayOut, Reveal, TakeBack, Tell, Vote
from dixitdesk.games.dixit.options import TieRule
from tests.games.dixit.playing import Game
from tests.games.dixit.test_turn import refusal


def party_turn(game):
    game.lay_out()
    for voter in game.room.players:
        game.play(Vote(voter, (1,), 2 if voter == game.room.storyteller else None))
    return game.play(Reveal())


def test_odyssey_reshuffles_twelve_hands_from_84_cards_until_the_target():
    game = Game(12, rules="odyssey")
    while game.match.outcome is None:
        assert [len(game.own(player).hand) for player in game.room.players] == [6] * 12
        game.turn()
    assert (game.match.outcome.reason, len(game.room.history)) == ("target", 10)


def test_odyssey_allows_two_different_votes_only_from_seven():
    for players, votes in ((6, "AC"), (7, "AA"), (7, "ACD")):
        game = Game(players, rules="odyssey").lay_out()
        assert refusal(game, Vote("B", tuple(map(game.number_of, votes)))) == "vote-count"


def test_at_a_party_the_clue_comes_before_any_hand_is_seen_and_then_stands():
    game = Game(6, rules="party")
    assert game.own("A").hand == ()
    assert refusal(game, Tell("A", "<1>")) == "card-count"
    game.tell("Blind").give("A").play(TakeBack("A"))
    assert (game.room.clue, len(game.own("A").hand), len(game.room.waiting_for)) == ("Blind", 5, 6)


def test_at_a_party_only_the_storyteller_traps_and_must():
    game = Game(6, rules="party").lay_out()
    assert refusal(game, Vote("A", (1,))) == "missing-trap"
    assert refusal(game, Vote("B", (1,), 2)) == "no-trap"
    assert game.play(Vote("B", (game.number_of("B"),))).room.chosen == ("B",)


def test_at_a_party_hands_are_refilled_and_passed_to_the_next_seat():
    game = Game(6, rules="party")
    kept = Game(6, rules="party").lay_out().own("F").hand
    hand = party_turn(game).tell().own("A").hand
    assert (hand[:4], len(hand)) == (kept, 5)


def test_either_partner_gives_and_the_other_votes():
    game = Game(6, rules="team").tell()
    assert (len(game.own("B").hand), game.room.waiting_for) == (4, ("B", "C", "D", "E", "F"))
    game.give("E", "C")
    assert game.room.waiting_for == ("D",)
    assert refusal(game, Give("B", game.own("B").hand[:1])) == "already-chosen"
    game.give("D").play(LayOut())
    assert (game.room.waiting_for, game.own("B").barred) == (("B", "F"), (game.number_of("E"),))
    assert refusal(game, Vote("B", (game.number_of("E"),))) == "own-card"
    assert refusal(game, Vote("D", (game.number_of("C"),))) == "no-vote"


def test_one_team_in_the_lead_is_no_tie():
    game = Game(6, rules="team", target=4, tie=TieRule.DECIDE).turn("E>A F>D")
    assert game.match.outcome.winners == ("A", "D")
