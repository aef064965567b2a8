from collections import Counter
from contextlib import closing

import pytest

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.games.dixit.entries import PileShuffled, TableShuffled
from dixitdesk.games.dixit.fresh_cards import freshest_first, with_fresh_cards_on_top
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import export_game
from dixitdesk.storage.seen_cards import card_ages
from dixitdesk.ui.decks import mixing
from dixitdesk.ui.shell.open_game import open_game_file, start_game
from tests.storage.games import saved_game

CARDS = tuple(built_in_deck().cards)


def cards_in(match, kind=TableShuffled):
    return [card for entry in match.log if isinstance(entry, kind) for card in entry.cards]


@pytest.fixture
def game_store(folders):
    with closing(GameStore.open(folders.games)) as game_store:
        yield game_store


def test_only_cards_that_lay_face_up_count_and_damage_is_passed_over(game_store):
    older, newer = saved_game(30, seed=1), saved_game(12, seed=2)
    # The last has cards in hands and face down, but has shown none.
    for saved in (older, newer, saved_game(2, seed=3)):
        game_store.add(saved)
    game_store._connection.execute("""INSERT INTO entries VALUES (3, 99, '{"kind":"table-shuffled","c')""")
    ages = dict.fromkeys(cards_in(older.match), 2) | dict.fromkeys(cards_in(newer.match), 1)
    assert (card_ages(game_store), set(ages.values())) == (ages, {1, 2})
    assert freshest_first("abcd", {"a": 0, "c": 7}) == list("bdca")


def test_the_newest_cards_go_to_no_seat_more_than_to_another():
    ages, holders = dict.fromkeys(CARDS[6:], 0), Counter()
    for seed in range(150):
        match = with_fresh_cards_on_top(saved_game(seed=seed, tells=1).match, ages)
        assert set(CARDS[:6]) <= set(cards_in(match, PileShuffled)[: 3 * 7 + 2 * 5])
        holders.update(
            seat for seat in match.players for card in match.view(seat).own.hand if card not in ages
        )
    assert (len(holders), max(holders.values()) < 1.3 * min(holders.values())) == (3, True)


def test_a_rematch_deals_unseen_cards_but_a_file_keeps_its_own(app, tmp_path, monkeypatch):
    start_game(app.context, finished := saved_game(1000, tells=2))
    seen = set(cards_in(finished.match))
    app.page.rematch(app.page.rematch_options)
    pile = cards_in(app.page.session.snapshot().match, PileShuffled)
    assert (len(seen), seen & set(pile[: 3 * 7 + 5 * 5]), len(pile)) == (30, set(), 84)

    export_game(unplayed := saved_game(seed=5, tells=2), tmp_path / "game.json")
    open_game_file(app.context, tmp_path / "game.json")
    assert app.page.session.snapshot().match.log == unplayed.match.log

    monkeypatch.setattr(mixing, "MOST_CARDS_IN_A_GAME", 54)
    assert set(mixing.cards_for_game(app.context, [built_in_deck()])) == set(CARDS) - seen
