"""What a phone may do, and what it is shown meanwhile."""

from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.entries import Abandon, Give, LayOut, Reveal, TakeBack, Tell, Vote
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.pasha.options import Variants
from dixitdesk.storage.errors import StorageError
from tests.games.pasha.playing import pasha_game
from tests.storage.games import some_move
from tests.support.fake_table import dixit_game


@pytest.fixture
def table(open_table):
    return open_table(dixit_game())


def hand(table, player):
    return table.session.view(player).own.hand


def play_until(table, condition):
    while not condition(table.view):
        table.session.play(some_move(table.session.snapshot().match))


def tell(table):
    table.session.play(Tell("p1", hand(table, "p1")[0], "a clue"))


GAMES = {
    "three": dixit_game(3, target=6),
    "first-edition": dixit_game(4, rules="first-edition", target=6, tie="decide"),
    "odyssey": dixit_game(12, rules="odyssey", target=3),
    "party": dixit_game(6, rules="party", target=4),
    "team": dixit_game(6, rules="team", target=4),
    "real": dixit_game(7, rules="odyssey", real_cards=84, target=4),
    "real-party": dixit_game(6, rules="party", real_cards=84, target=4),
    "real-team": dixit_game(6, rules="team", real_cards=84, target=4),
    "pasha": pasha_game(["Zoé", "Daan"], real_dice=("p2",), variants=Variants(cube_buys_roll=True)),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_needs_the_computer_only_for_the_owners_of_real_cards(
    phone_network, open_table, random, name
):
    table = open_table(GAMES[name])
    phones = phone_network.seat_all(table)
    while not table.podium:
        if table.view.phase is Phase.CLAIM:
            table.session.play(some_move(table.session.snapshot().match))
        awaited = [player for player in table.session.awaited if player]
        assert phones[random.choice(awaited or list(phones))].take_turn(random)
    winner = table.session.people[table.view.outcome.winners[0]].name
    assert all(winner in phone.scene["headline"] for phone in phones.values())


def test_a_move_sent_twice_counts_once_even_across_a_restart(phone_network, open_table):
    table = open_table(pasha_game(["Zoé", "Daan"]))
    player = table.view.player
    phone = phone_network.seat(table, player)
    phone.take_turn(Random(0))
    phone.press("Roll the dice")
    # The rules would allow it again.
    moment, reroll = phone.page["moment"], {"kind": "roll", "player": player, "dice": [0]}
    assert [phone.play(moment, **reroll) for _ in range(2)] == ["done", "too-late"]
    table.close()
    again = open_table(table.session.game_id)
    assert phone_network.phone(again, phone.token).play(moment, **reroll) == "too-late"
    assert again.view.throw.rolls_made == 2


def test_others_choosing_at_once_leave_a_move_good(phone_network, table):
    tell(table)
    phone = phone_network.seat(table, "p2")
    moment = phone.page["moment"]
    for move in (Give("p3", hand(table, "p3")[:1]), TakeBack("p3"), Give("p4", hand(table, "p4")[:1])):
        table.session.play(move)
    assert phone.play(moment, kind="give", player="p2", cards=hand(table, "p2")[:1]) == "done"


def test_a_card_for_a_clue_that_was_taken_back_is_refused(phone_network, table):
    tell(table)
    phone = phone_network.seat(table, "p2")
    moment = phone.page["moment"]
    table.session.play(TakeBack("p1"))
    tell(table)
    assert phone.play(moment, kind="give", player="p2", cards=hand(table, "p2")[:1]) == "too-late"
    assert table.view.chosen == ("p1",)


def test_no_move_but_the_seats_own(phone_network, table):
    tell(table)
    phone, before = phone_network.seat(table, "p2"), table.session.moves_made
    for move in (
        {"kind": "give", "player": "p3", "cards": hand(table, "p3")[:1]},
        {"kind": "take-back", "player": "p1"},
        {"kind": "leave", "player": "p2"},
        {"kind": "abandon"},
        {"kind": "lay-out"},
        {"kind": "storyteller-drawn", "player": "p2"},
    ):
        assert phone.play(**move) == "not-yours"
    assert phone.ask(kind="podium") == "not-yours"
    # Nor does a refusal tell a card in another hand from one that does not exist.
    for card in (hand(table, "p3")[0], "../../settings"):
        assert phone.play(kind="give", player="p2", cards=[card]) == "not-in-hand"
    assert phone.heard[-1] == phone.heard[-2]
    assert table.session.moves_made == before


def test_a_refusal_names_the_player_in_the_phones_language(phone_network, table):
    play_until(table, lambda view: view.phase is Phase.VOTE)
    phone = phone_network.seat(table, "p2", languages=["nl"])
    assert phone.play(kind="vote", player="p2", numbers=table.session.view("p2").own.barred) == "own-card"
    assert "Daan" in phone.heard[-1]
    assert "eigen kaart" in phone.heard[-1]


def test_a_clue_is_tidied_and_has_a_limit(phone_network, table):
    phone, move = (
        phone_network.seat(table, "p1"),
        {"kind": "tell", "player": "p1", "card": hand(table, "p1")[0]},
    )
    assert phone.play(**move, clue="x" * 121) == "clue-too-long"
    assert phone.play(**move, clue=" <b>e\u0301te\u0301</b>\n\u202e{0} ") == "done"
    assert table.view.clue == "<b>été</b> {0}"


def test_a_move_that_cannot_be_saved_is_not_made(phone_network, table, game_store, monkeypatch):
    def refuse(*_, **__):
        raise StorageError(Code.DISK_FULL, game_store.path)

    phone = phone_network.seat(table, "p1")
    monkeypatch.setattr(game_store, "update", refuse)
    assert phone.play(kind="tell", player="p1", card=hand(table, "p1")[0]) == "not-saved"
    assert table.view.phase is Phase.TELL
    assert str(game_store.path) not in phone.heard[-1]


def test_the_tables_step_waits_for_whoever_is_at_the_computer(phone_network, table):
    play_until(table, lambda view: view.phase is Phase.GIVE and not view.waiting_for)
    phone = phone_network.seat(table, "p2")
    table.idle = False
    assert phone.play(kind="lay-out") == "not-yours"
    assert phone.captions == ["Take back my choice", "Someone is using the computer…"]
    table.idle = True
    table.host.publish()
    assert phone.press("Turn the cards over") == "done"
    assert table.view.phase is Phase.VOTE


def test_a_phone_does_not_spoil_the_reveal(phone_network, open_table):
    table = open_table(dixit_game(target=2))
    table.endings = 0
    play_until(table, lambda view: view.phase is Phase.GIVE and not view.waiting_for)
    table.session.play(LayOut())
    [told] = [n for n, card in enumerate(table.view.table, 1) if card in table.session.view("p1").own.played]
    for voter in table.view.waiting_for:
        table.session.play(Vote(voter, (told,)))
    phone = phone_network.seat(table, "p2")
    table.session.play(Reveal())
    assert (phone.scene["headline"], phone.scene["notes"], phone.captions) == (
        "Look at the big screen!",
        [],
        [],
    )
    assert "2 points" not in "".join(phone.heard)
    table.endings = 1
    table.host.publish()
    assert phone.scene["notes"] == ["+2 clue too easy", f"The storyteller’s card was number {told}."]
    assert (phone.scene["me"]["score"], phone.captions) == ("2 points", ["And the winner is…"])
    phone.press("And the winner is…")
    assert phone.scene["headline"] == "Daan, Mamie and Lotte win!"


def test_a_phone_does_not_spoil_the_end_of_a_round(phone_network, open_table):
    table = open_table(pasha_game(["Zoé", "Daan"]))
    table.endings = 0
    phone = phone_network.seat(table, "p1")
    play_until(table, lambda view: view.history)
    assert any(table.view.scores.values())
    assert {player["score"] for player in phone.scene["players"]} == {"0 points"}
    assert (phone.scene["headline"], phone.captions) == ("Look at the big screen!", [])


@pytest.mark.parametrize("blank", ["", "\u200b", "\u200c \u200d", "\u00ad", "\u3164", "\u2800", "\ufe0f"])
def test_a_clue_that_shows_nothing_is_no_clue(phone_network, open_table, table, blank):
    move = {"kind": "tell", "player": "p1", "card": hand(table, "p1")[0]}
    assert phone_network.seat(table, "p1").play(**move, clue=blank) == "done"
    assert table.view.clue == ""
    game = dixit_game()
    game.people["p4"] = replace(game.people["p4"], bot="easy")
    with_computer = open_table(game)
    phone = phone_network.seat(with_computer, "p1")
    assert phone.play(**move, clue=blank) == "no-clue"
    assert phone.play(**move, clue="👩\u200d🚀") == "done"
    assert with_computer.view.clue == "👩\u200d🚀"


def test_a_saved_game_with_a_blank_clue_still_replays(open_table, table):
    table.session.play(Tell("p1", hand(table, "p1")[0], "\u200d\u3164"))
    table.close()
    assert open_table(table.session.game_id).view.phase is Phase.GIVE


@pytest.mark.parametrize(
    ("move", "news"),
    [
        (TakeBack("p1"), "Zoé took back the clue. Everyone has their cards back."),
        (Abandon(), "That turn was called off."),
    ],
)
def test_a_phone_is_told_why_the_clue_has_gone(phone_network, table, move, news):
    phone = phone_network.seat(table, "p2")
    tell(table)
    table.session.play(move)
    assert phone.scene["news"] == news
    tell(table)
    assert phone.scene["news"] == ""
