"""The scene that lasts through Pasha's turns."""

from PySide6.QtCore import Qt

from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pasha.wording import square_name
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.turn_timer import TurnTimer
from tests.games.pasha.playing import pasha_game
from tests.support import pasha_steps as pasha
from tests.support.audit import layout_faults
from tests.support.dixit_steps import gold
from tests.support.drivers import NAMES


def test_one_scene_serves_every_turn_and_keeps_nothing_of_a_hand(launch):
    app = launch(thinking_seconds=30)
    start_game(app.context, pasha_game(NAMES[:2]))
    hand = pasha.see_hand(app)
    scene = app.page.scene
    app.press(hand[0])
    assert len(scene.findChildren(TurnTimer)) == 1
    app.key(Qt.Key.Key_Escape)
    assert not (scene.findChildren(PointCard) or scene.findChildren(TurnTimer) or scene.goal.text())
    app.key(Qt.Key.Key_Escape)
    pasha.play_round(app)
    app.press(gold(app))
    pasha.see_hand(app)
    assert app.page.scene is scene
    assert not scene.stakes.cards


def test_large_text_fits_after_a_curtain_and_the_coach_shows_one_page_at_a_time(launch):
    app = launch(text_percent=200)
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.play_turn(app)
    pasha.see_hand(app)
    assert not list(layout_faults(app.window, app.page))
    pasha.lay(app)
    app.press(gold(app))
    app.press("Coach")
    assert not app.all(Board)
    app.press("Board")
    assert not list(layout_faults(app.window, app.window.top))
    app.press(square_name(app.context.language, Square(Row.FIVE, 6)))
    assert not app.all(Board)
    assert app.window.overlay.tip.square == Square(Row.FIVE, 6)
