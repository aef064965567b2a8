"""Pasha's palace, its stakes and its explanations, in the window."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.entries import LayCard, Place, Roll, TypeFaces
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import MISS, Row, Square
from dixitdesk.storage.saved_game import seat_ids
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.pasha.palace import art
from dixitdesk.ui.pasha.palace.callout import Callout
from dixitdesk.ui.pasha.palace.flight import FlyingPrize
from dixitdesk.ui.pasha.palace.markers import perches
from dixitdesk.ui.pasha.palace.places import PalacePlaces
from dixitdesk.ui.pasha.palace.tiles import ColumnTiles
from dixitdesk.ui.pasha.stakes import StakedCard
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import BOX, pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE, LONG_NAMES, NAMES


@pytest.fixture
def table(app):
    start_game(app.context, pasha_game(NAMES[:2], real_dice=seat_ids(2)))
    app.settle()
    return app


def roll(app, faces):
    """Lays the highest card in the hand, and gives the player."""
    session, player = app.page.session, view(app).player
    session.play(LayCard(player, view(app, player).hand[-1]))
    session.play(Roll(player, ALL_DICE))
    session.play(TypeFaces(player, tuple(faces)))
    app.settle()
    return player


def place(app):
    app.page.session.play(Place(view(app).player))
    app.settle()


def test_the_stakes_count_the_dice_as_they_lie(table):
    column = view(table).tiles[0].column
    first = roll(table, [column] * 4 + [column % 6 + 1])
    place(table)
    assert [each.taker for each in (*table.all(StakedCard), *table.all(ColumnTiles))] == [first, first]
    second = roll(table, [column] * 5)
    best, other = table.all(StakedCard)
    assert (best.taker, other.taker, table.all(ColumnTiles)[0].taker) == (second, first, second)
    assert best.accessibleName() == f"card {best.value}: for {table.page.controller.people[second].name}"


def test_a_pressed_piece_explains_itself_until_the_next_press(table):
    def shown():
        return [
            text.text() for each in table.window.findChildren(Callout) for text in each.findChildren(Text)
        ]

    roll(table, (1, 1, 2, 3, 4))
    (tile,), (card,) = table.all(ColumnTiles), table.all(StakedCard)
    table.press(tile)
    assert f"column {view(table).tiles[0].column} wins 2 cubes" in shown()[0]
    table.press(card)
    assert shown() == [card.accessibleDescription()]
    table.press(card)
    assert not shown()
    table.press(card)
    table.key(ESCAPE)
    assert not shown()
    assert table.window.overlay is None
    table.press(card)
    place(table)
    assert not shown()


def test_a_caption_describes_the_chosen_card_only(table):
    hand = pasha.see_hand(table)
    captions = {card.accessibleDescription() for card in hand}
    assert len(captions) > 1
    assert not captions & {text.text() for text in table.all(Text)}
    for card in hand:
        table.press(card)
        assert captions & {text.text() for text in table.all(Text)} == {card.accessibleDescription()}


def test_every_prize_flies_and_skipping_leaves_none_in_the_air(table):
    roll(table, [view(table).tiles[0].column] * 5)
    place(table)
    roll(table, (1, 2, 3, 4, 6))
    table.context.settings.change(animations=True)
    place(table)
    scene = table.page.scene
    flights = scene.findChildren(FlyingPrize)
    scene.timeline.setCurrentTime(400)
    assert [each.isVisible() for each in flights] == [True, True, False]
    table.press(gold(table))
    assert not scene.is_animating
    assert not any(each.isVisible() for each in flights)


@pytest.mark.parametrize("square", [MISS, Square(Row.FIVE, 6)])
@pytest.mark.parametrize("count", [2, 5, 10])
def test_the_strongest_of_a_stack_stands_highest_and_all_are_on_the_board(square, count):
    places = PalacePlaces.within(QRectF(0, 0, 600, 480))
    stack = perches(places, square, count)
    assert all(upper.feet.y() < lower.feet.y() for upper, lower in combinations(stack, 2))
    assert all(places.frame.contains(perch.feet) for perch in stack)


def test_every_prize_has_a_picture_of_its_own():
    cards, tiles = {*map(art.card_picture, BOX.cards)}, {*map(art.tile_picture, BOX.tiles)}
    assert (len(cards), len(tiles)) == (7, 3)
    corrected = {art.card_picture(-20), art.card_picture(6), art.tile_picture(Tile("A", 1, points=20))}
    assert corrected <= cards | tiles
    assert all(path.is_file() for path in cards | tiles)
    assert sum(path.stat().st_size for path in art.FOLDER.iterdir()) < 2_000_000


@pytest.mark.parametrize(
    ("size", "settings"),
    [((1024, 640), {}), ((1024, 640), {"text_percent": 200}), ((1280, 720), {"large_screen": True})],
)
def test_the_goal_and_the_gold_button_stay_in_sight_for_a_whole_round(launch, size, settings):
    def check():
        for part in (app.page.scene.goal, gold(app)):
            assert part.visibleRegion().boundingRect().height() >= part.height() * 0.9, view(app).phase
        if not settings:
            assert app.page.scene.height() <= app.window.height()

    app = launch(size=size, language="fr")
    app.context.settings.change(**settings)
    start_game(app.context, pasha_game(LONG_NAMES[:5] if not settings else NAMES[:5]))
    while view(app).queue:
        app.press(pasha.see_hand(app)[-1])
        check()
        for _ in ("lay", "roll"):
            app.press(gold(app))
            check()
        place(app)
    assert gold(app).visibleRegion().boundingRect() == gold(app).rect()
