import pytest

from dixitdesk.bots.dixit import lexicon, meaning
from dixitdesk.bots.dixit.card_clues import gist_of
from dixitdesk.bots.dixit.emoji import emoji_in
from dixitdesk.bots.dixit.names import things_by_name
from dixitdesk.bots.dixit.reading import reading_of
from dixitdesk.language import LANGUAGE_NAMES
from tests.benchmarks.dixit import chance_first, clue_set
from tests.bots.test_meaning import ALBUM, CARDS, DECK, own_card


def test_every_name_calls_to_mind_words_that_the_tables_know():
    things = {thing for things in things_by_name().values() for thing in things}
    assert {thing for thing in things if not lexicon.table_of("en").zipf(thing)} == set()
    assert "" not in things_by_name()


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
@pytest.mark.parametrize("kind", ["names", "emoji"])
def test_most_names_and_emoji_find_their_card(kind, language):
    pairs = clue_set(f"tuning-{kind}")[language][::7]
    assert sum(chance_first(clue, language, CARDS[card], DECK) for card, clue in pairs) / len(pairs) > 0.8


@pytest.mark.parametrize(
    ("language", "clue", "thing"),
    [
        ("en", "mulan", "sword"),
        ("en", "just like WALL·E", "robot"),
        ("en", "Gulliver’s travels", "giant"),
        ("fr", "l'ile au tresor", "pirate"),
        ("fr", "Pinochio", "puppet"),
        ("nl", "Een dagje Efteling", "fairytale"),
        ("en", "a film like Up", "balloons"),
    ],
)
def test_a_name_is_found_as_people_type_it(language, clue, thing):
    assert thing in reading_of(clue, language).things


@pytest.mark.parametrize("clue", ["Lost in the woods", "get up and go", "a wall"])
def test_ordinary_words_are_not_taken_for_titles(clue):
    assert reading_of(clue, "en").things == ()


@pytest.mark.parametrize("name", ["Mulan", "mulan", "Milun"])
def test_a_name_is_not_mended_into_another_word(name):
    words = lexicon.read(name, "nl", reading_of(name, "nl").names)
    assert [word.spelling for word in words] == [name.lower()]


@pytest.mark.parametrize(
    ("clue", "names"),
    [
        ("👍🏽", ["thumbs up"]),
        ("so ❤️❤", ["red heart"]),
        ("🏴‍☠️", ["pirate flag"]),
        ("🐌\u200d🚀", ["snail", "rocket"]),
        ("“Why…?” – 月", []),
    ],
)
def test_emoji_are_read_by_their_names(clue, names):
    assert [emoji.name for emoji in emoji_in(clue, "en")] == names


def test_names_and_emoji_work_on_an_own_deck():
    assert meaning.ranking("Lassie", "fr", ALBUM)[0].id == "own-dog"
    assert meaning.ranking("🎂", "nl", ALBUM)[0].id == "own-cake"


def test_only_words_without_any_meaning_are_unknown():
    clue = "Mulan, Zorglub et 3 papillons 🦋 en soltiude"
    assert meaning.unknown_words(clue, "fr", []) == ["Zorglub"]
    hand = [own_card("own-1", "Le chat Zorglub")]
    assert meaning.unknown_words(clue, "fr", hand) == []


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_every_card_has_one_short_gist(language):
    assert all(0 < len(gist_of(card, language)) <= 60 for card in CARDS)
