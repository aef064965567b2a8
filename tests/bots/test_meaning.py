import unicodedata
from pathlib import Path

import pytest

from dixitdesk.bots.dixit import card_clues, lexicon, meaning
from dixitdesk.bots.dixit.spelling import words_of
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.games.dixit.entries import LONGEST_CLUE
from dixitdesk.language import LANGUAGE_NAMES
from tests.benchmarks.dixit import chance_first, clue_set

CARDS = built_in_deck().cards
DECK = list(CARDS.values())


def own_card(name, description):
    words = {
        "title": dict.fromkeys(LANGUAGE_NAMES, ""),
        "description": dict.fromkeys(LANGUAGE_NAMES, description),
    }
    return Card(name, Path(name), lambda _: words)


ALBUM = [
    own_card("own-beach", "Les enfants font un château de sable sur la plage"),
    own_card("own-cake", "Mamie Zoé souffle les bougies de son gâteau"),
    own_card("own-dog", "Notre chien dort dans son panier"),
    own_card("own-ski", "Papa fait du ski dans la neige"),
    own_card("own-blank", ""),
]


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_every_card_has_eight_short_clues_that_guessing_cannot_look_up(language):
    assert card_clues.card_clues_in(language).keys() == CARDS.keys()
    for card in DECK:
        known = card_clues.card_clues_of(card.id, language)
        clues = {tuple(words_of(clue)) for clue in known.clues}
        assert len(clues) >= 8 and len(known.associations) >= 25, card.id
        assert max(map(len, known.clues)) <= LONGEST_CLUE / 2
        assert not clues & {tuple(words_of(text)) for text in (*known.associations, card.title[language])}


def test_guessing_is_the_same_without_the_clues(monkeypatch):
    clue = card_clues.card_clues_of("egg-sun", "en").clues[0]
    before = meaning.fits(clue, "en", DECK)
    forgetful = {
        card: card_clues.CardClues((), known.associations)
        for card, known in card_clues.card_clues_in("en").items()
    }
    monkeypatch.setattr(card_clues, "card_clues_in", lambda _: forgetful)
    assert card_clues.card_clues_of("egg-sun", "en").clues == ()
    assert meaning.fits(clue, "en", DECK) == before


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_the_tables_know_every_word_of_the_cards(language):
    """A failure here means that the tables must be distilled again."""
    texts = [*card_clues.themes_in(language)]
    for card in DECK:
        texts += [
            card.title[language],
            card.description[language],
            *card_clues.card_clues_of(card.id, language).associations,
        ]
    words = {word for text in texts for word in words_of(text) if word.isalpha()}
    assert {word for word in words if not lexicon.table_of(language).zipf(word)} == set()


def test_the_tables_are_small_and_credited():
    assert sum(path.stat().st_size for path in lexicon.FOLDER.iterdir()) < 30_000_000
    assert "Attribution-ShareAlike" in (lexicon.FOLDER / "NOTICE.txt").read_text("utf-8")


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_most_tuning_clues_find_their_card(language):
    pairs = clue_set("tuning")[language]
    assert sum(chance_first(clue, language, CARDS[card], DECK) for card, clue in pairs) / len(pairs) > 0.8


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "BUTERFLIES", ["butterflies"]),
        ("en", "snowier", ["snowy"]),
        ("en", "moonfisher", ["moon", "fisher"]),
        ("fr", "L'ŒUF", ["oeuf"]),
        ("fr", unicodedata.normalize("NFD", "Liberté"), ["liberte"]),
        ("fr", "soltiude", ["solitude"]),
        ("fr", "papillonnaient", ["papillon"]),
        ("nl", "eenzaamhied", ["eenzaamheid"]),
        ("nl", "slakjes", ["slak"]),
        ("nl", "ruimtetuinman", ["ruimte", "tuinman"]),
        ("nl", "vrijheidsballon", ["vrijheid", "ballon"]),
        ("nl", "sneeuwpoppenvakantie", ["sneeuw", "poppen", "vakantie"]),
        ("nl", "ĳs\u00adberg", ["ijsberg"]),
    ],
)
def test_words_are_read_as_they_were_meant(language, typed, meant):
    assert [word.spelling for word in lexicon.read(typed, language)] == meant


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("A very shy guest", "chameleon-party"),
        ("la boule de neige fond", "snowman-beach"),
        ("hij speelt vals", "race-snails"),
    ],
)
def test_a_clue_is_understood_at_a_table_of_any_language(clue, card):
    others = [CARDS[name] for name in (card, "crown-nest", "key-rain", "well-sky", "train-sky")]
    assert {meaning.ranking(clue, language, others)[0].id for language in LANGUAGE_NAMES} == {card}


def test_the_tables_language_settles_a_word_that_two_languages_have():
    cards = [
        own_card("own-bread", "a baker with loaves"),
        own_card("own-ache", "a man with a toothache, hurting"),
    ]
    assert [meaning.ranking("pain", language, cards)[0].id for language in ("fr", "en")] == [
        "own-bread",
        "own-ache",
    ]


@pytest.mark.parametrize("clue", ["", "?!", "x" * 120, "月", "1789"])
def test_a_clue_without_meaning_favours_no_card(clue):
    assert len(set(meaning.fits(clue, "en", DECK[:5]))) == 1
    assert meaning.link_between(clue, "en", DECK[0]) is None


@pytest.mark.parametrize(
    ("language", "clue", "card"),
    [
        ("fr", "anniversaire", "own-cake"),
        ("fr", "zoe", "own-cake"),
        ("en", "winter sports", "own-ski"),
        ("nl", "een slapend huisdier", "own-dog"),
    ],
)
def test_an_own_deck_is_read_from_its_descriptions(language, clue, card):
    assert meaning.ranking(clue, language, ALBUM)[0].id == card


def test_an_edited_description_counts_at_once():
    [before], [after] = (
        meaning.fits("ocean", "en", [own_card("own-1", text)]) for text in ("a desk", "the sea")
    )
    assert after > before + 1


def test_the_link_names_what_the_card_and_the_clue_share():
    link = meaning.link_between
    assert link("Waiting for a kiss", "en", CARDS["well-sky"]) == ("kiss", False)
    assert link("a puppy", "fr", ALBUM[2]) == ("chien", False)
    assert link("HEIMWEE", "nl", CARDS["balloon-anchor"]) == ("heimwee", True)
    assert link("🎩", "fr", CARDS["rabbit-hat"]) == ("chapeau", False)
    assert link("a puppy", "fr", ALBUM[-1]) is None
    assert link("There must be some mistake", "en", CARDS["snail-lighthouse"]) is None
