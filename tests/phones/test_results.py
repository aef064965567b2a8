"""How a turn and a game end on a phone."""

import re

import pytest

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.early_end import CallLastTurn
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import NextTurn, Settle, Tell
from dixitdesk.ui.kit.theme import RABBIT_COLOURS
from tests.games.pasha.playing import pasha_game
from tests.phones.browser import SIDEWAYS
from tests.phones.test_moves import GAMES, hand, play_until
from tests.phones.test_page import _FAULTS
from tests.support.fake_table import dixit_game

ENDING = {"dixit": dixit_game(target=1), "pasha": pasha_game(["Zoé", "Daan", "Mamie"])}
LONG_NAMES = [f"{letter}{'w' * 23}" for letter in "ABCDEFGHIJKL"]


def at_podium(table):
    play_until(table, lambda view: view.outcome)
    table.show_podium()


@pytest.mark.parametrize("game", [GAMES["three"], GAMES["party"], dixit_game(12, rules="odyssey")])
def test_the_reveal_shows_every_vote_and_every_point_once(phone_network, open_table, random, game):
    table = open_table(game)
    phones = phone_network.seat_all(table)
    while not table.view.revealed:
        phones[(table.view.waiting_for or ["p1"])[0]].take_turn(random)
    turn, people, reveal = table.view.revealed, table.session.people, phones["p2"].scene["reveal"]
    cards = reveal["cards"]
    assert cards[0]["card"]["value"] == (turn.told_number or turn.ballots.trap)
    assert {
        (voter["player"]["name"], each["card"]["value"]) for each in cards for voter in each["voters"]
    } == {(people[voter].name, number) for voter, vote in turn.ballots.votes.items() for number in vote}
    if turn.told_number:
        assert {each["card"]["value"]: each["owner"] for each in cards} == {
            number: people[owner].rabbit for number, owner in enumerate(turn.ballots.owners, 1)
        }
    earned = [points for card in cards for each in (card, *card["voters"]) for points in each["earned"]]
    assert sum(each.get("points", 0) for each in earned) == sum(turn.tally.points.values())
    assert sum(each["points"] for each in reveal["earned"]) == turn.tally.points["p2"]
    assert phone_network.get(table, cards[0]["card"]["picture"])[0] == 200


def test_real_cards_that_were_entered_by_owner_have_no_numbers(phone_network, open_table):
    table = open_table(dixit_game(3, real_cards=84))
    phone = phone_network.seat(table, "p2")
    table.session.play(
        Settle(Ballots(("p1", "p2", "p2", "p3", "p3"), {"p2": (1,), "p3": (2,)}, by_owner=True))
    )
    assert [each["card"].get("label") for each in phone.scene["reveal"]["cards"]] == [None] * 5
    assert "number" not in " ".join(phone.scene["notes"])


@pytest.mark.parametrize("name", ENDING)
def test_calling_the_last_turn_is_news_and_outdates_no_choice(phone_network, open_table, name):
    table = open_table(ENDING[name])
    phone = phone_network.seat(table, "p1")
    moment = phone.page["moment"]
    table.session.play(CallLastTurn())
    assert "last" in phone.scene["news"]
    assert phone.page["moment"] == moment


def test_an_idea_reaches_each_phone_in_its_own_language(phone_network, open_table):
    table = open_table(dixit_game())
    french = phone_network.seat(table, "p2", languages=["fr"])
    dutch = phone_network.seat(table, "p3", languages=["nl"])
    table.session.play(Tell("p1", hand(table, "p1")[0], "Third attempt"))
    assert "Troisième essai" in french.scene["headline"]
    play_until(table, lambda view: view.revealed)
    assert "Derde poging" in dutch.scene["reveal"]["clue"]


@pytest.mark.parametrize("name", ENDING)
def test_the_ranking_is_best_first_and_marks_the_phones_own_player(phone_network, open_table, name):
    table = open_table(ENDING[name])
    phone = phone_network.seat(table, "p2")
    at_podium(table)
    ranking, scores = phone.scene["ranking"], table.session.scores
    shown = [int(rank["player"]["score"].split()[0].replace("\u2212", "-")) for rank in ranking]
    assert shown == sorted(scores.values(), reverse=True)
    assert [rank["player"]["name"] for rank in ranking if rank.get("is_me")] == ["Daan"]
    winners = {table.session.people[winner].name for winner in table.view.outcome.winners}
    assert {rank["player"]["name"] for rank in ranking if rank["place"] == 1} == winners


def test_two_who_ask_together_start_one_rematch(phone_network, open_table):
    table = open_table(ENDING["dixit"])
    phones = [phone_network.seat(table, player) for player in ("p1", "p2")]
    at_podium(table)
    requests = [{"kind": "again", "moment": phone.catch_up().page["moment"]} for phone in phones]
    # The table gets to work only once both requests are in.
    phone_network.fake_tables.remove(table)
    for phone, request in zip(phones, requests, strict=True):
        phone_network.run(phone.socket.send_json(request))
    phone_network.until(lambda: table.mail.qsize() == 2)
    phone_network.fake_tables.append(table)
    table.settle()
    assert table.rematches == 1


def test_a_rematch_is_refused_wherever_it_is_not_offered(phone_network, open_table):
    table = open_table(ENDING["dixit"])
    phone, stranger = phone_network.seat(table, "p1"), phone_network.phone(table)

    def ask(asker):
        return asker.ask(kind="again", moment=phone.catch_up().page["moment"])

    assert ask(phone) == "not-yours"
    at_podium(table)
    assert ask(stranger) == "not-yours"
    assert phone.ask(kind="again", moment="0.1") == "too-late"
    table.idle = False
    assert (ask(phone), table.rematches) == ("not-yours", 0)
    table.idle, table.rematches = True, None
    assert (ask(phone), phone.captions) == ("not-yours", [])


def test_the_ribbons_have_the_tables_colours():
    style = (RESOURCES / "phones" / "results.css").read_text("utf-8")
    assert dict(re.findall(r'data-rabbit="(\w+)"\] { --colour: (#\w+)', style)) == RABBIT_COLOURS


@pytest.mark.browser
def test_a_result_stays_until_its_reader_goes_on_and_says_when_the_table_waits(sit):
    table, reader = sit(dixit_game(), "p3", lambda view: view.revealed)
    page = reader.page
    reader.tap(".reveal .card")
    table.session.play(NextTurn())
    reader.sees("Take your time")
    assert page.locator("dialog[open]").count() == 1
    reader.press("Close")
    reader.until(lambda: page.evaluate("history.state") is None)
    assert not page.locator(".my-turn").count()
    page.reload()
    reader.ready(".reveal")
    table.session.play(Tell("p2", hand(table, "p2")[0], "A new clue"))
    reader.sees("The table is waiting for you.")
    assert "waiting for you" in page.text_content("#crier")
    assert page.locator(".my-turn .reveal").count() == 1
    reader.press("Your turn!")
    reader.sees("A new clue")
    page.reload()
    reader.sees("A new clue")


@pytest.mark.browser
def test_whoever_takes_the_next_step_presses_only_once(sit):
    _, reader = sit(dixit_game(), "p2", lambda view: view.revealed)
    reader.press("Next turn")
    reader.sees("Daan, your turn to tell")


@pytest.mark.browser
@pytest.mark.parametrize("viewport", [{"width": 320, "height": 568}, SIDEWAYS])
def test_twelve_long_names_fit_and_the_button_stays_in_sight(sit, viewport):
    game = dixit_game(12, names=LONG_NAMES, rules="odyssey", target=1)
    table, reader = sit(game, "p2", lambda view: view.outcome, viewport=viewport, locale="nl")
    for piece in (".reveal", ".ranking"):
        reader.ready(piece)
        reader.until(lambda: reader.page.evaluate("[...document.images].every(each => each.complete)"))
        assert reader.page.evaluate(_FAULTS) == []
        box = reader.ready("#actions .gold").bounding_box()
        assert 0 < box["y"] <= viewport["height"] - box["height"]
        reader.confirm()
    reader.until(lambda: table.rematches)
