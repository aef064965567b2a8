import math
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dixitdesk.games.pasha.entries import LayCard, Nudge
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.themed_window import ThemedWindow
from dixitdesk.ui.pasha.throw_seed import throw_seed
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.motion import Throwing
from dixitdesk.ui.pieces.dice.pose import CORNERS, NORMALS, ROUNDING, dot, matrix_of, seen
from dixitdesk.ui.pieces.dice.roll import planner_for
from dixitdesk.ui.pieces.dice.tray import DiceTray
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import Game, pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import view
from tests.support.drivers import NAMES

ALL = (0, 1, 2, 3, 4)
# As in a 1080p window, in the smallest one, and in a narrow one.
LAYOUTS = [
    TrayLayout(QRectF(0, 0, width, height), em, em * 2.75, 5, ledge=True)
    for width, height, em in ((620, 450, 27), (282, 117, 18), (440, 600, 18))
]


def upward(pose, face):
    return dot(matrix_of(pose.rotation)[2], NORMALS[face])


def footprint(layout, pose):
    """The box on the screen around the part of the die that touches the felt."""
    rows = matrix_of(pose.rotation)
    spots = [seen((pose.x + dot(rows[0], corner), pose.y + dot(rows[1], corner), 0)) for corner in CORNERS]
    xs, ys, _ = zip(*spots, strict=True)
    box = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return layout.transform.mapRect(box.adjusted(-ROUNDING, -ROUNDING, ROUNDING, ROUNDING))


def test_over_500_seeds_the_dice_come_to_rest_apart_inside_and_on_the_rolled_faces():
    for seed in range(500):
        chance = Random(seed)
        rolled = tuple(sorted(chance.sample(ALL, 1 + seed % 5)))
        faces = [chance.randint(1, 6) for _ in ALL]
        planner, layout = planner_for(seed, 5, rolled), LAYOUTS[seed % 3]
        paths = planner.finish()
        resting = [layout.at_rest(die, paths.at_rest(die, faces[die])) for die in ALL]
        for die in rolled:
            # Two frames before its end the tumble already shows the resting die: nothing snaps into place.
            last = Throwing(planner, rolled, {}, progress=0.98).pose(layout, die, faces[die])
            assert upward(last, faces[die]) > 0.99, seed
            assert math.dist(last[:3], resting[die][:3]) < 0.1, seed
        for pose, face in zip(resting, faces, strict=True):
            assert upward(pose, face) == pytest.approx(1), seed
            assert layout.felt.adjusted(-2, -2, 2, 2).contains(footprint(layout, pose)), seed
        assert all(math.dist(a[:2], b[:2]) > math.sqrt(2) for a, b in combinations(resting, 2)), seed
        assert all(resting[a].x <= resting[b].x for a, b in pairwise(rolled)), seed


@pytest.fixture
def show(styled, qtbot, monkeypatch):
    """Shows a tray in a window of its own."""
    monkeypatch.setattr(Timeline, "enabled", True)
    monkeypatch.setattr(Button, "_last_key", 0)
    windows = []

    def tray_of(*faces, seed=7):
        dice = [DieButton(str(face), face) for face in faces]
        for die in dice:
            die.setCheckable(True)
        windows.append(window := ThemedWindow())
        qtbot.addWidget(window)
        window.setCentralWidget(tray := DiceTray(dice, seed, "Keep some"))
        window.resize(620, 450)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        return tray

    return tray_of


def finish(tray):
    for _ in range(2):
        for timeline in tray.findChildren(Timeline):
            timeline.skip()


def throw(tray, dice=ALL):
    timeline = Timeline(tray, tray.tumble(dice))
    tray.skip_requested.connect(timeline.skip)
    return timeline


def poses(tray):
    return [die.pose for die in tray.shown]


def count(signal):
    heard = []
    signal.connect(lambda: heard.append(True))
    return heard


def test_a_throw_starts_in_the_cup_knocks_and_ends_as_a_resumed_game_shows_it(show):
    tray = show(3, 4, 2, 4, 2)
    knocks, timeline = count(tray.knocked), throw(tray)
    assert tray.shown == []
    assert timeline.duration() < 2000
    for now in range(0, timeline.duration() + 16, 16):
        timeline.setCurrentTime(now)
    assert len(knocks) >= 3
    assert [pose.top_face for pose in poses(tray)] == [3, 4, 2, 4, 2]
    planner_for.cache_clear()
    assert poses(tray) == poses(show(3, 4, 2, 4, 2)) != poses(show(3, 4, 2, 4, 2, seed=8))


@pytest.mark.parametrize("by_key", [False, True])
def test_a_press_skips_the_throw_in_silence_and_only_the_next_one_acts(show, by_key):
    tray = show(3, 4, 2, 4, 2)
    die, window = tray.dice[0], tray.window().windowHandle()
    knocks, timeline = count(tray.knocked), throw(tray)
    die.setFocus()

    def press():
        if by_key:
            QTest.keyClick(window, Qt.Key.Key_Space)
        else:
            QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=die.geometry().center())

    press()
    assert (timeline.done, die.isChecked(), knocks) == (True, False, [])
    press()
    assert die.isChecked()


def test_repainting_only_what_moved_leaves_no_trace(show):
    tray = show(3, 4, 2, 4, 2)
    window = tray.window()

    def play_and_compare(timeline):
        timeline.stop()
        for now in range(0, timeline.duration() + 70, 70):
            timeline.setCurrentTime(now)
            QApplication.processEvents()
            on_screen = window.screen().grabWindow(window.winId()).toImage()
            afresh = window.grab().toImage().convertToFormat(on_screen.format())
            pixels = [np.frombuffer(each.constBits(), np.uint8).astype(int) for each in (on_screen, afresh)]
            assert (abs(pixels[0] - pixels[1]) > 40).sum() < 50, now

    play_and_compare(throw(tray))
    tray.dice[2].face, tray.dice[2].highlighted = 3, True
    tray.set_throw(7, "Keep some")
    knocks = count(tray.knocked)
    play_and_compare(tray._move)
    assert len(knocks) == 1
    tray.dice[0].toggle()
    play_and_compare(tray._move)


def test_a_click_anywhere_on_a_top_face_reaches_that_die(show):
    tray = show(3, 4, 2, 4, 2)
    for seed in range(25):
        tray.set_throw(seed, "Keep some")
        QApplication.processEvents()
        finish(tray)
        for die, pose in zip(tray.dice, poses(tray), strict=True):
            for across, away in ((-0.3, -0.3), (-0.3, 0.3), (0.3, -0.3), (0.3, 0.3)):
                spot = tray.measure().transform.map(QPointF(*seen((pose.x + across, pose.y + away, 1))[:2]))
                assert tray.childAt(spot) is die, seed


def test_a_kept_die_goes_to_the_ledge_and_back_to_where_it_lay(show):
    tray = show(3, 4, 2, 4, 2)
    before, die = poses(tray), tray.dice[1]
    die.toggle()
    assert tray.shown[1].pose[:3] == before[1][:3]
    finish(tray)
    assert tray.measure().ledge.contains(die.geometry().center())
    die.toggle()
    finish(tray)
    assert poses(tray) == before


def test_a_cube_turns_a_die_where_it_lies_and_five_of_a_kind_is_celebrated_once(show):
    tray = show(4, 4, 4, 4, 3)
    cheers, before = count(tray.celebrated), poses(tray)
    tray.dice[4].face, tray.dice[4].highlighted = 4, True
    tray.set_throw(7, "Keep some")
    assert (tray.shown[4].pose.top_face, cheers) == (3, [])
    # The scene shows the same dice again whenever anything else changes.
    tray.set_throw(7, "Keep some")
    tray.dice[0].toggle()
    finish(tray)
    assert (tray.shown[4].pose.top_face, tray.shown[4].pose[:3]) == (4, before[4][:3])
    tray.set_throw(7, "Keep some")
    finish(tray)
    assert len(cheers) == 1


@pytest.mark.parametrize(("faces", "cheered"), [((6, 6, 6, 6, 6), 1), ((6, 6, 6, 6, 5), 0)])
def test_without_animations_the_dice_lie_at_rest_at_once(show, faces, cheered):
    tray = show(*faces)
    Timeline.enabled, cheers = False, count(tray.celebrated)
    throw(tray).play()
    assert [die.resting for die in tray.shown] == [True] * 5
    assert len(cheers) == cheered


def test_pressing_the_cup_rolls_and_the_resumed_game_shows_the_same_dice(app):
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    app.press("Dice cup")
    (tray,) = app.all(DiceTray)
    thrown = poses(tray)
    assert tuple(pose.top_face for pose in thrown) == view(app).throw.dice
    planner_for.cache_clear()
    start_game(app.context, app.page.session.snapshot())
    (resumed,) = app.all(DiceTray)
    assert resumed is not tray
    assert poses(resumed) == thrown


def test_a_cube_does_not_scatter_the_dice_but_a_reroll_does():
    game = Game([1], [1], cubes_wrap=True).play(LayCard, 1).roll("66123")
    seed = throw_seed(game.room)
    assert throw_seed(game.play(Nudge, 0, 1).room) == seed
    assert throw_seed(game.roll("1", (2,)).room) != seed


def test_the_tray_stays_in_place_while_dice_are_picked(app):
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    app.press("Dice cup")
    (tray,) = app.all(DiceTray)
    before = tray.geometry()
    for die in tray.dice:
        app.press(die)
        assert tray.geometry() == before
