from itertools import permutations

import pytest

from dixitdesk.bots.dixit.card_clues import card_clues_in, card_clues_of, themes_in
from dixitdesk.bots.dixit.clue_translations import clue_in
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import tidy_clue


@pytest.mark.parametrize(("source", "target"), list(permutations(LANGUAGE_NAMES, 2)))
def test_every_clue_of_the_app_has_a_translation_once_it_has_been_given(source, target):
    known = {clue for card in card_clues_in(target).values() for clue in card.clues}
    for card in card_clues_in(source):
        assert len(card_clues_of(card, source).clues) == len(card_clues_of(card, target).clues)
        assert {clue_in(target, tidy_clue(clue)) for clue in card_clues_of(card, source).clues} <= known
    themes = {clue_in(target, theme, from_computer=True) for theme in themes_in(source)}
    assert themes <= set(themes_in(target))


def test_a_translation_says_the_same():
    assert clue_in("nl", "Une nuit seulement") == "Voor één nachtje"
    assert clue_in("fr", "Who gave him permission?") == "Qui lui a permis\u00a0?"
    assert clue_in("nl", "Printemps", from_computer=True) == "Lente"


def test_a_persons_own_words_stay_as_they_are():
    assert [clue_in("fr", clue) for clue in ("Rust", "One night only!")] == ["Rust", "One night only!"]
