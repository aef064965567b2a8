"""Each game here was scored step by step, apart from the code. In "b>a", b votes for a's card."""

from random import Random

import pytest

from dixitdesk.engine.contract import ROOM
from dixitdesk.engine.early_end import EndNow
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import NextTurn, Settle
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.medals import Contest, Emblem, award_medals
from dixitdesk.games.pasha import entries, options
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.game import ALL_DICE, PASHA
from dixitdesk.games.registry import listing_of
from dixitdesk.language import language_of
from dixitdesk.people import Person, Rabbit
from dixitdesk.session.medals import medals_of
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.saved_game import SavedGame

ENGLISH = language_of("en")


def turn(owners, votes, trap=None):
    cast = (vote.split(">") for vote in votes.split())
    numbers = {
        voter: tuple(int(each) if each.isdigit() else owners.index(each) + 1 for each in chosen)
        for voter, chosen in cast
    }
    return Ballots(tuple(owners), numbers, trap)


def dixit(rules, players, *turns):
    log = [entry for ballots in turns for entry in (Settle(ballots), NextTurn())]
    return Match.replay(
        DIXIT, Options(rules=rules, real_cards=84, first_storyteller="a"), players, [*log, EndNow()]
    )


def medals(match, bots=None, noted=()):
    people = {each: Person(each, Rabbit.STAR, bot=(bots or {}).get(each)) for each in match.players}
    given = medals_of(SavedGame(match, people), noted, ENGLISH)
    return [(medal.title, "".join(sorted(medal.holders)), medal.reason) for medal in given]


def leaders(match):
    """Of every contest, also those that are not awarded."""
    contests = listing_of(match.game.id).contests(match.view(ROOM), {}, ENGLISH)
    alone = (medal for each in contests for medal in award_medals([each], match.players))
    return {medal.title: ("".join(medal.holders), medal.reason) for medal in alone}


CLASSIC = dixit(
    "classic",
    "abcd",
    turn("abcd", "b>a c>b d>b"),
    turn("abcd", "a>b c>b d>a"),
    turn("abcd", "a>c b>c d>c"),
    turn("abcd", "a>b b>c c>b"),
    turn("abcd", "b>a c>d d>b"),
)


def test_classic_rules_and_the_last_two_get_a_medal_as_well():
    assert CLASSIC.scores == {"a": 14, "b": 18, "c": 6, "d": 3}
    assert medals(CLASSIC) == [
        ("Best storyteller", "a", "2 clues just right"),
        ("Best bluffer", "b", "Lured 5 votes"),
        ("Sharpest eye", "b", "Found 3 cards"),
        ("Kindred spirits", "ab", "Found each other’s card 3 times"),
        ("Most mysterious", "d", "1 clue that nobody solved"),
        ("Great minds", "ac", "Chose the same card 2 times"),
    ]


def test_the_spare_medals_that_nobody_needed():
    spare = {
        "Detective": ("b", "Found 2 cards that the rest missed"),
        "On a roll": ("ab", "Found 2 cards in a row"),
        "Clear as day": ("c", "1 clue that everyone solved"),
        "Biggest leap": ("b", "5 points in one turn"),
    }
    assert leaders(CLASSIC).items() >= spare.items()


def test_nobody_is_called_the_best_at_what_a_computer_did_better():
    titles = [title for title, _, _ in medals(CLASSIC, {"b": "easy"})]
    assert titles == ["Best storyteller", "Most mysterious", "Great minds"]


def test_a_stand_ins_turns_do_not_count():
    assert medals(CLASSIC, noted=[("b", 0), ("b", 4)])[1:4] == [
        ("Best bluffer", "b", "Lured 2 votes"),
        ("Sharpest eye", "a", "Found 2 cards"),
        ("Kindred spirits", "bc", "Found each other’s card 2 times"),
    ]


@pytest.mark.parametrize("rules", ["classic", "first-edition"])
def test_three_players_give_two_cards_and_one_way_is_no_understanding(rules):
    match = dixit(rules, "abc", turn("abbcc", "b>a c>3"), turn("baacc", "a>5 c>b"), turn("caabb", "a>c b>2"))
    assert medals(match) == [
        ("Best storyteller", "abc", "1 clue just right"),
        ("Best bluffer", "abc", "Lured 1 vote"),
        ("Sharpest eye", "abc", "Found 1 card"),
    ]


def test_odyssey_counts_second_votes_and_those_beyond_the_cap():
    match = dixit("odyssey", "abcdefg", turn("abcdefg", "b>a c>ab d>b e>b f>bc g>b"))
    assert medals(match) == [
        ("Best storyteller", "a", "1 clue just right"),
        ("Best bluffer", "b", "Lured 5 votes"),
        ("Sharpest eye", "bc", "Found 1 card"),
    ]


def test_in_teams_the_partner_who_did_it_gets_the_medal():
    match = dixit("team", "abcdef", turn("adbc", "e>a f>d"), turn("beac", "d>c f>b"))
    assert medals(match) == [
        ("Best storyteller", "ab", "1 clue just right"),
        ("Best bluffer", "cd", "Lured 1 vote"),
        ("Sharpest eye", "ef", "Found 1 card"),
    ]


def test_a_party():
    turns = turn("", "a>1 b>1 c>1 d>2 e>2 f>3", trap=2), turn("", "a>1 b>1 c>5 d>5 e>4 f>3", trap=4)
    assert medals(dixit("party", "abcdef", *turns)) == [
        ("Mind reader", "abc", "Scored in 2 turns"),
        ("Best trap", "a", "Caught 2 votes"),
        ("Kindred spirits", "ab", "Chose the same card 2 times"),
        ("Free spirit", "f", "2 choices that nobody else made"),
    ]


@pytest.mark.parametrize(
    ("throw", "words"),
    [
        ((2, 2, 2, 2, 2), "5 dice showing 2"),
        ((2, 2, 2, 5, 5), "A full house, with three 2s"),
        ((6, 6, 2, 2, 1), "Two pairs, with two 6s"),
    ],
)
def test_pasha(throw, words):
    """a takes 7 and b −1, so b is 8 behind. Then b takes 5, and a −1 and a tile with two cubes: 13 to 9."""
    rounds = [
        {"a": (7, throw), "b": (-1, (4, 4, 1, 2, 3))},
        {"a": (-1, (1, 1, 2, 3, 4)), "b": (5, (6, 6, 1, 2, 3))},
    ]
    cards = {"a": (7, -1, 1, -1, -1, 2, 3, 4, 5), "b": (-1, 5, 1, -1, -1, 2, 3, 4, 7)}
    table = options.Options(real_dice=("a", "b"), components=data_file(FILE_NAME, parse_components))
    match = Match.replay(PASHA, table, "ab", [entries.Dealt("a", cards, tuple(range(9)))])
    for turns, last in zip(rounds, (entries.NextRound(), EndNow()), strict=True):
        for _ in turns:
            card, dice = turns[who := match.awaited[0]]
            moves = entries.LayCard(who, card), entries.Roll(who, ALL_DICE), entries.TypeFaces(who, dice)
            for move in (*moves, entries.Place(who)):
                match = match.play(move, Random())
        match = match.play(last, Random())
    assert match.scores == {"a": 13, "b": 9}
    assert medals(match) == [
        ("Best throw", "a", words),
        ("Best comeback", "b", "Made up 4 points on the lead"),
    ]
    spare = {
        "Top of the board": ("ab", "Won 1 round"),
        "Treasure hunter": ("a", "Took 1 tile"),
        "Best saver": ("a", "Kept 7 cubes"),
        "Brave in the storm": ("ab", "Weathered 1 minus card"),
    }
    assert leaders(match).items() >= spare.items()


@pytest.mark.parametrize("counts", [{}, {"a": 0}, dict.fromkeys("abcd", 2)])
def test_no_medal_is_invented(counts):
    assert award_medals([Contest(Emblem.EYE, "", counts, str)], "abcd") == []
