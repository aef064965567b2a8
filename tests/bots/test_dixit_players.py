import io
import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from dixitdesk.bots.context import BotContext
from dixitdesk.bots.dixit.card_clues import card_clues_of, themes_in
from dixitdesk.bots.dixit.telling import clues_for
from dixitdesk.bots.players import bot_of_kind, levels_of
from dixitdesk.bots.simulation import play_out
from dixitdesk.cli import main
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.rule_sets import RULE_SETS
from dixitdesk.games.dixit.scoring import Verdict
from dixitdesk.storage.saved_game import seat_ids
from tests.bots.test_meaning import ALBUM, CARDS, own_card
from tests.games.dixit.playing import Game

LEVELS = levels_of("dixit")
REQUEST = {"clue": "Liberté", "lang": "fr", "cards": ["egg-sun", "carousel-escape", "key-rain"]}


def history_of(players, bot_context, cards=tuple(CARDS), **options):
    seats, random = seat_ids(players), Random(1)
    bots = {seat: bot_of_kind("dixit", LEVELS[number % 3], bot_context) for number, seat in enumerate(seats)}
    match = Match.begin(DIXIT, Options(cards=cards, **options), seats, random)
    return play_out(match, bots, random).view(None).history


def told_card(turn):
    return turn.cards[turn.told_number - 1]


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("size", "language"), [("fewest_players", "fr"), ("most_players", "nl")])
def test_they_play_every_rule_set_in_the_tables_language(rules, size, language):
    players = getattr(RULE_SETS[rules], size)
    history = history_of(players, BotContext(language), rules=rules, tells=1)
    assert len({turn.clue for turn in history}) == len(history) == players
    for turn in history:
        cards = CARDS if rules == "party" else [told_card(turn)]
        assert any(turn.clue in card_clues_of(card, language).clues for card in cards)


def test_a_long_game_with_few_cards_repeats_no_clue_and_mostly_tells_well():
    history = history_of(4, BotContext(), cards=tuple(CARDS)[:28], tells=60)
    assert len({turn.clue for turn in history}) == len(history) == 240 > 28 * 8
    assert sum(turn.tally.verdict is Verdict.SOME_FOUND for turn in history) > len(history) * 0.45


def test_a_higher_level_gives_the_fitting_card_more_often():
    game = Game()
    view = game.play(Tell("A", game.own("A").hand[0], "a shy guest")).match.view("B")
    hand = ("crown-nest", "key-rain", "chameleon-party", "well-sky", "train-sky", "egg-sun")
    view, random = replace(view, own=replace(view.own, hand=hand)), Random(1)
    easy, normal, expert = (
        sum(
            bot_of_kind("dixit", level)(DIXIT, view, random).cards == ("chameleon-party",) for _ in range(200)
        )
        for level in LEVELS
    )
    assert 200 / 6 < easy < normal < expert and expert > 190


def test_with_two_votes_they_stake_one_only_when_sure():
    view = Game(7, rules="odyssey").lay_out().match.view("B")
    table = ("crown-nest", "key-rain", "chameleon-party", "well-sky", "train-sky", "egg-sun", "eye-lake")
    view = replace(view, table=table, own=replace(view.own, barred=(1,)))
    sure, unsure = (
        bot_of_kind("dixit", "expert")(DIXIT, replace(view, clue=clue), Random(1))
        for clue in ("wallflower", "?")
    )
    assert sure.numbers == (3,) and len(unsure.numbers) == 2


@pytest.mark.parametrize("description", ["", "Notre chien dort dans son panier"])
def test_they_play_an_own_deck_with_or_without_descriptions(description):
    cards = {f"own-{number}": own_card(f"own-{number}", description) for number in range(30)}
    history = history_of(4, BotContext("nl", cards.__getitem__), cards=tuple(cards), tells=2)
    assert len({turn.clue for turn in history}) == 8
    assert not description or all(turn.clue in themes_in("nl") for turn in history)


def test_ideas_for_an_own_card_follow_its_description():
    assert "Winter" in clues_for(ALBUM[3], Game().room, "en")
    assert clues_for(ALBUM[-1], Game().room, "en") == []


def test_simulate_takes_them_and_repeats_itself(cli):
    arguments = ("simulate", "dixit", "--players", 4, "--seed", 3, "--bots", "easy,normal,expert,random")
    [first], [second] = cli(*arguments), cli(*arguments)
    assert sum(first["wins"]) == 1
    assert (first["wins"], first["moves"]) == (second["wins"], second["moves"])


def test_nothing_loads_until_one_of_them_plays():
    program = """
import sys
from dixitdesk.bots.dixit import card_clues
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.cli import main
import dixitdesk.ui.app.main
bot_of_kind("dixit", "expert")
main(["simulate", "dixit", "--players", "3"])
assert "numpy" not in sys.modules and not card_clues.card_clues_in.cache_info().currsize
main(["simulate", "dixit", "--players", "3", "--bots", "easy,easy,easy"])
assert "numpy" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_guess_ranks_each_line_however_it_was_typed(cli, encoding):
    requests = [REQUEST, REQUEST | {"clue": " LIBERTE ", "lang": "FR-be", "cards": REQUEST["cards"][::-1]}]
    text = "".join(json.dumps(request, ensure_ascii=False) + "\r\n\r\n" for request in requests)
    first, second = cli("guess", stdin=text.encode(encoding))
    assert first == second
    assert first["ranking"][0] == "carousel-escape" and sorted(first["ranking"]) == sorted(REQUEST["cards"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (json.dumps(REQUEST | {"lang": "de"}), "no language “de”"),
        (json.dumps(REQUEST | {"cards": ["teapot"]}), "no card “teapot”"),
        (json.dumps(REQUEST | {"cards": ["egg-sun", "key-rain", "key-rain"]}), "“key-rain” is listed twice"),
        (json.dumps(REQUEST | {"clue": " "}), "clue is empty"),
        (json.dumps(REQUEST | {"clue": "a " * 501}), "at most 1000"),
        (json.dumps({"clue": "x", "lang": "en"}), "cards"),
        ("hello", "expected form"),
        pytest.param("x" * 200_000, "at most 100000", id="long"),
    ],
)
def test_guess_names_the_bad_line(line, cause, capsys, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{json.dumps(REQUEST)}\n{line}\n".encode()))
    )
    assert main(["guess"]) == 2
    answers, complaint = capsys.readouterr()
    assert len(answers.splitlines()) == len(complaint.splitlines()) == 1
    assert "Line 2: " in complaint and cause in complaint
