import re

import pytest
from PIL import Image

from dixitdesk.decks.deck import CARD_BACK, built_in_deck
from dixitdesk.language import LANGUAGE_NAMES

DECK = built_in_deck()


@pytest.mark.parametrize("card", DECK.cards.values(), ids=DECK.cards)
def test_a_card_has_a_picture_a_source_and_words_in_every_language(card, pytestconfig):
    with Image.open(card.image) as picture:
        assert picture.size == (1000, 1500)
    assert (
        pytestconfig.rootpath / "packaging/generators/cards/drawings" / f"{card.id.replace('-', '_')}.py"
    ).is_file()
    for code in LANGUAGE_NAMES:
        assert 3 < len(card.title[code]) < 45
        assert len(re.findall(r"[.!?]( |$)", card.description[code])) in (2, 3)
    assert "'" not in card.title["fr"] + card.description["fr"]


def test_the_deck_is_whole_and_light():
    assert len(DECK.cards) == 84
    assert sum(path.stat().st_size for path in CARD_BACK.parent.iterdir()) <= 25_000_000


def test_no_two_cards_share_a_title():
    for code in LANGUAGE_NAMES:
        assert len({card.title[code] for card in DECK.cards.values()}) == len(DECK.cards)
