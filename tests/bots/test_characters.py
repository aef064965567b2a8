from random import Random
from statistics import fmean

import pytest

from dixitdesk.bots.characters import CHARACTERS, character_of, new_computer
from dixitdesk.bots.context import BotContext
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Give, LayOut, Reveal, Tell, Vote
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import seat_ids
from dixitdesk.ui.dixit.bots.thoughts import thoughts_on
from tests.bots.test_meaning import CARDS

NAMED = {character.name: character for character in CHARACTERS}


def dealt(seed, players=4, rules="classic"):
    options = Options(rules=rules, cards=tuple(built_in_deck().cards), first_storyteller="p1")
    return Match.begin(DIXIT, options, seat_ids(players), Random(seed))


def move_of(name, match, player, seed=0, language="en"):
    bot = bot_of_kind("dixit", "normal", BotContext(language, character=NAMED[name]))
    return bot(DIXIT, match.view(player), Random(seed))


def voting_on(clue, match):
    random = Random(0)
    match = match.play(Tell("p1", match.view("p1").own.hand[0], clue), random)
    for player in match.players[1:]:
        match = match.play(Give(player, match.view(player).own.hand[:1]), random)
    return match.play(LayOut(), random)


def test_a_character_goes_by_name_and_then_by_rabbit():
    assert {character.rabbit for character in CHARACTERS} == set(Rabbit)
    nova = new_computer(["PIXEL"])
    assert (nova.name, nova.rabbit) == ("Nova", Rabbit.STAR)
    assert character_of(Person("nova", Rabbit.RING, bot="easy")) == NAMED["Nova"]
    assert character_of(Person("Robbie", Rabbit.STAR, bot="easy")) == NAMED["Nova"]


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_a_taste_shows_in_the_clues(language):
    def length(name):
        return fmean(len(move_of(name, dealt(seed), "p1", seed, language).clue) for seed in range(5))

    assert length("Nova") > 1.5 * length("Pixel")


def test_a_bold_computer_stakes_all_on_one_vote_where_a_careful_one_hedges():
    match = voting_on("zzzz", dealt(1, 8, "odyssey"))
    assert [len(move_of(name, match, "p2").numbers) for name in ("Zigzag", "Pixel")] == [1, 2]


@pytest.mark.parametrize("has_reason", [True, False])
def test_a_computer_gives_its_reason_or_says_nothing(has_reason):
    match = dealt(1)
    card = CARDS[match.view("p1").own.hand[0]]
    match = voting_on(card.id.split("-")[0] if has_reason else "zzzz", match)
    number = match.view(None).table.index(card.id) + 1
    for player in match.players[1:]:
        match = match.play(Vote(player, (number,)), Random(0))
    turn = match.play(Reveal(), Random(0)).view(None).history[0]
    thoughts = thoughts_on(Language("en"), turn, {"p2": new_computer([])}, CARDS.__getitem__)
    assert [(each.number, each.line[:7]) for each in thoughts] == [(number, "Pixel: ")] * has_reason
