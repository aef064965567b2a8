"""All that reaches a seat, checked for what the other seats hide."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Give, LayOut, TableShuffled, Tell, Vote
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.pasha.entries import Dealt
from dixitdesk.session.game import GameSession
from dixitdesk.storage.game_store import GameStore
from tests.games.pasha.playing import pasha_game
from tests.phones.test_moves import GAMES, play_until
from tests.storage.games import some_move
from tests.support.fake_table import FakeTable, dixit_game


def cards_in(text):
    """Those that it names by id, title or description."""
    return {
        card.id
        for card in built_in_deck().cards.values()
        if any(words in text for words in (f'"{card.id}"', f': {card.title["en"]}"', card.description["en"]))
    }


@pytest.mark.parametrize("name", ["three", "party", "team"])
def test_a_seat_only_ever_hears_of_its_own_cards_and_those_on_the_table(
    phone_network, open_table, random, name
):
    table = open_table(GAMES[name])
    phones = phone_network.seat_all(table)
    named, addresses = set(), {player: set() for player in phones}
    while not table.view.outcome:
        for player, phone in phones.items():
            text, own = "".join(phone.catch_up().heard), table.session.view(player).own
            revealed = table.view.revealed.cards if table.view.revealed else ()
            assert cards_in(text) <= {*own.hand, *table.view.table, *revealed}
            assert not [other for other in phones.values() if other is not phone and other.token in text]
            named |= cards_in(text)
            addresses[player] |= set(re.findall(r"/pictures/([^\"]*)", text))
            phone.heard.clear()
        phones[random.choice([each for each in table.session.awaited if each] or list(phones))].take_turn(
            random
        )
    assert len(named) > 20
    everyones = [address for each in addresses.values() for address in each]
    assert len(set(everyones)) == len(everyones)
    assert all(re.fullmatch("[0-9a-f]{32}", address) for address in everyones)


class Dealer(Random):
    """Lays the cards out in the same order, whoever gave them."""

    def sample(self, cards, count):
        return sorted(cards)[:count]


@pytest.fixture
def overheard(phone_network, folders):
    """What the second seat is sent, byte for byte, while a script plays the others. It keeps its token."""
    keys, tokens = {}, []

    def listen(saved, script):
        game_store = GameStore.in_memory(folders.games)
        table = FakeTable(GameSession.open(game_store, saved, Dealer(0)))
        phone_network.fake_tables.append(table)
        if not keys:
            tokens.append(table.seat_tokens.issue("p2"))
            keys.update(table.seat_tokens.config.keys)
        table.seat_tokens.config.keys.update(keys)
        phone = phone_network.phone(table, *tokens)
        for move in script(table.session):
            table.session.play(move)
            phone.catch_up()
        game_store.close()
        return phone.heard

    return listen


def redealt(saved, entry):
    match = saved.match
    return replace(saved, match=Match.replay(match.game, match.options, match.players, [entry]))


def test_other_hands_owners_and_votes_change_not_one_byte(overheard):
    saved = dixit_game(5)
    [shuffle] = saved.match.log
    hands = {player: saved.match.view(player).own.hand for player in saved.people}
    # The storyteller and the next three pass their hands round, and their last cards come from the pile.
    swaps = {}
    for giver, taker in zip(("p1", "p3", "p4", "p5"), ("p3", "p4", "p5", "p1"), strict=True):
        swaps |= dict(zip(hands[giver], hands[taker], strict=True))
    spare = shuffle.cards[-1]
    swaps |= {spare: swaps[hands["p1"][-1]], hands["p1"][-1]: spare}
    other = redealt(saved, type(shuffle)(tuple(swaps.get(card, card) for card in shuffle.cards)))
    owners = []

    def script(which):
        def moves(session):
            yield Tell("p1", session.view("p1").own.hand[0], "the same clue")
            for player in ("p3", "p2", "p5", "p4"):
                yield Give(player, session.view(player).own.hand[:1])
            yield LayOut()
            assert isinstance(session.snapshot().match.log[-1], TableShuffled)
            owners.append([session.view(player).own.played for player in session.seated])
            for player in ("p4", "p3", "p5"):
                allowed = [number for number in range(1, 6) if number not in session.view(player).own.barred]
                yield Vote(player, (allowed[which],))
            assert session.view(None).phase is Phase.VOTE

        return moves

    first, second = overheard(saved, script(0)), overheard(other, script(-1))
    assert owners[0] != owners[1]
    assert [json.loads(message)["kind"] for message in first].count("page") == 10
    assert first == second


@pytest.mark.parametrize("name", ["three", "party", "team"])
def test_the_reveal_waits_for_the_big_screen_and_names_only_the_cards_that_were_played(
    phone_network, open_table, name
):
    table = open_table(GAMES[name])
    table.endings = 0
    phone = phone_network.seat(table, "p2")
    play_until(table, lambda view: view.revealed)
    scenes = [json.loads(message).get("scene", {}) for message in phone.catch_up().heard]
    assert not [scene for scene in scenes if scene.get("reveal") or scene.get("result")]
    table.endings = 1
    table.host.publish()
    assert phone.scene["reveal"]
    assert cards_in(phone.heard[-1]) == set(table.view.revealed.cards)


@pytest.mark.parametrize("game", [dixit_game(target=1), pasha_game(["Zoé", "Daan"])], ids=["dixit", "pasha"])
def test_the_ranking_waits_for_the_podium(phone_network, open_table, game):
    table = open_table(game)
    phone = phone_network.seat(table, "p2")
    play_until(table, lambda view: view.outcome)
    assert '"ranking":[{' not in "".join(phone.catch_up().heard)
    table.show_podium()
    assert '"ranking":[{' in phone.catch_up().heard[-1]


def test_another_pasha_hand_changes_not_one_byte(overheard):
    saved = pasha_game(["Zoé", "Daan"])
    [deal] = saved.match.log

    def dealt(*cards):
        return redealt(saved, Dealt("p1", {**deal.cards, "p1": cards}, deal.tiles))

    def script(session):
        while session.view(None).queue:
            yield some_move(session.snapshot().match)

    first = overheard(dealt(-1, 1, 2, -1, -1, 3, 4, 5, 7), script)
    assert len(first) > 5
    assert first == overheard(dealt(-1, 5, 7, -1, -1, 3, 4, 1, 2), script)
