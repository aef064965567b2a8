"""Work that is saved or put off for speed, and that must change nothing on screen."""

import subprocess
import sys
from unittest import mock

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QImage, QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.dixit.face_down import FaceDownCards
from dixitdesk.ui.kit import paint_cache
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.paint_cache import forget_scenery
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.palace.purses import PursePlate
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pieces import rabbit
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.pieces.stage import SpotlitRabbit
from dixitdesk.ui.screens.game_tile import CoverPicture
from tests.support import dixit_steps, pasha_steps
from tests.support.dixit_steps import gold, view

TELEVISION = (3840, 2160)


def pixels(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits(), dtype=int)


def spy(kind, method):
    return mock.patch.object(kind, method, autospec=True, side_effect=getattr(kind, method))


@pytest.fixture(autouse=True)
def nothing_kept(styled):
    forget_scenery()
    QPixmapCache.clear()
    QPixmapCache.setCacheLimit(10_240)


@pytest.mark.parametrize("size", [(1024, 640), TELEVISION])
def test_a_new_roll_does_not_paint_the_board_again(launch, size):
    app = launch(size=size)
    pasha_steps.start(app)
    pasha_steps.lay(app)
    app.press(gold(app))
    app.window.grab()
    with spy(Board, "_paint_board") as painted:
        app.press(gold(app))
        app.window.grab()
    assert view(app).throw.rolls_made == 2
    assert not painted.called


def stale_pixels(window, tolerance=24):
    """How many pixels on the screen differ from what a whole repaint would show."""
    QApplication.processEvents()
    QApplication.processEvents()
    shown = (
        window.screen().grabWindow(window.winId()).toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    )
    return int((abs(np.array(shown.constBits(), dtype=int) - pixels(window)) > tolerance).sum())


def play_out(window):
    """Gives the stale pixels after every few frames of the animations, and at their end."""
    while running := [
        each for each in window.findChildren(Timeline) if each.state() != Timeline.State.Stopped
    ]:
        for timeline in running:
            timeline.setPaused(True)
            timeline.setCurrentTime(timeline.currentTime() + 230)
        # One that has just begun must not move on between the two pictures.
        for timeline in window.findChildren(Timeline):
            if timeline.state() == Timeline.State.Running:
                timeline.pause()
        yield stale_pixels(window)
    yield stale_pixels(window)


def test_repainting_only_what_changed_leaves_nothing_stale(launch):
    app, stale = launch(size=(1024, 640), animations=True), []
    pasha_steps.start(app)
    for _ in range(2):
        pasha_steps.lay(app)
        for press in (
            lambda: app.press(gold(app)),
            lambda: app.all(DieButton)[0].toggle(),
            lambda: app.press(next(each for each in app.all() if "Reroll" in each.accessibleName())),
            lambda: app.press("Use a cube"),
            lambda: app.press(
                next(each for each in app.all() if "nudge" in each.objectName() and each.isEnabled())
            ),
            lambda: app.press("Done with cubes"),
        ):
            press()
            stale += play_out(app.window)
        app.press("Place my marker")
    assert len(stale) > 30
    assert {frame: count for frame, count in enumerate(stale) if count} == {}


@pytest.mark.parametrize("text_percent", [100, 200])
def test_a_show_of_hands_leaves_no_stale_word_or_token(launch, text_percent):
    app, stale = launch(size=(1024, 640), language="fr", text_percent=text_percent), []
    dixit_steps.start(app)
    dixit_steps.tell(app)
    dixit_steps.give_all(app)
    dixit_steps.lay_out(app)
    app.page.controller.auto_step.hold()

    def choose(cards):
        stale.append(stale_pixels(app.window))
        return cards[0]

    dixit_steps.show_hands(app, choose)
    stale.append(stale_pixels(app.window))
    app.page.controller.hands.correct(view(app).chosen[0])
    assert [*stale, stale_pixels(app.window)] == [0] * 5


def test_a_die_glows_whole_under_the_pointer_and_drops_its_focus_ring(launch):
    app = launch(size=(1024, 640))
    pasha_steps.start(app)
    pasha_steps.lay(app)
    app.press(gold(app))
    first, second, *_ = app.all(DieButton)
    plain = pixels(app.window)
    QTest.mouseMove(app.window.windowHandle(), first.mapTo(app.window, first.rect().center()))
    assert (pixels(app.window) != plain).any() and stale_pixels(app.window, tolerance=4) == 0
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Shift)
    tray = first.parentWidget()
    for die in (first, second):
        area = die.geometry()
        unfocused = tray.grab(area).toImage()
        die.setFocus()
        assert stale_pixels(app.window) == 0
        assert tray.grab(area).toImage() != unfocused
    gold(app).setFocus()
    assert stale_pixels(app.window) == 0


def test_a_curtain_that_waits_warms_up_the_table_and_the_next_portraits(launch, qtbot):
    app = launch(size=(1920, 1080))
    with spy(SpotlitRabbit, "prepare") as prepared, spy(Board, "_paint_board") as painted:
        pasha_steps.start(app)
        qtbot.waitUntil(lambda: prepared.call_count >= len(view(app).players))
        # Once for a turn, and once for the end of a round.
        assert painted.call_count == 2
    assert not app.window.findChildren(Board) and not app.window.findChildren(PointCard)


def test_the_board_outlasts_the_other_pixmaps_but_not_its_game(app):
    pasha_steps.start(app)
    pasha_steps.lay(app)
    app.window.grab()
    QPixmapCache.clear()
    with spy(Board, "_paint_board") as painted:
        app.press(gold(app))
        app.window.grab()
    assert not painted.called
    app.window.pop(to_home=True)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not paint_cache._scenery


def test_small_rabbits_outlast_the_other_pixmaps(app):
    tile = PlayerTile(Person("Zoé", Rabbit.STAR), "", None, awaited=False, shape=Shape.LYING)
    tile.setParent(app.window)
    tile.resize(240, 80)
    first = pixels(tile)
    QPixmapCache.clear()
    with mock.patch.object(rabbit, "_drawing") as drawn:
        assert np.array_equal(pixels(tile), first)
    assert not drawn.called


def test_kept_places_at_the_table_follow_the_game(app):
    pasha_steps.start(app)
    for _ in range(3):
        pasha_steps.lay(app)
        app.press(gold(app))
        app.press("Use a cube")
        app.press(next(each for each in app.all() if "nudge" in each.objectName() and each.isEnabled()))
        kept = [pixels(stake) for stake in app.all(PursePlate)]
        QPixmapCache.clear()
        assert kept and all(map(np.array_equal, kept, map(pixels, app.all(PursePlate))))
        app.press("Place my marker")
        while not view(app).queue:
            app.press(gold(app))


def test_the_covers_are_painted_once_their_pictures_are_decoded(launch, qtbot):
    covers = launch().all(CoverPicture)
    assert len(covers) == 2
    qtbot.waitUntil(lambda: not any(cover._cache._pixmap.isNull() for cover in covers))


def test_a_launch_imports_no_game_and_no_heavy_library():
    code = "import sys, dixitdesk.ui.app.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    unwanted = (
        "dixitdesk.games.dixit",
        "dixitdesk.games.pasha",
        "dixitdesk.phones",
        "PySide6.QtNetwork",
        "numpy",
        "PIL",
        "aiohttp",
    )
    assert [name for name in loaded.split() if name.startswith(unwanted)] == []


def test_a_launch_defines_its_records_as_structs():
    """A dataclass takes most of a millisecond to define. A card needs its fields that do not compare."""
    code = """
import dataclasses, gc, dixitdesk.ui.app.main
classes = [each for each in gc.get_objects() if isinstance(each, type) and "dixitdesk" in repr(each)]
print(*sorted(each.__name__ for each in classes if dataclasses.is_dataclass(each)))
"""
    found = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert found.split() == ["Card"]


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_the_cards_keep_their_size_when_the_last_vote_is_in(launch, random, size):
    app, sizes = launch(size=size), []
    dixit_steps.start(app)
    dixit_steps.tell(app)
    dixit_steps.give_all(app)
    dixit_steps.lay_out(app)
    for player in view(app).waiting_for:
        dixit_steps.vote(app, player, random.choice)
        sizes.append(dixit_steps.cards(app)[0].size().toTuple())
    assert sizes == sizes[:1] * 3


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1920, 1080)])
def test_the_table_keeps_its_size_when_the_last_card_is_given(launch, size):
    app, sizes = launch(size=size), []
    dixit_steps.start(app)
    dixit_steps.tell(app)
    for player in view(app).waiting_for:
        dixit_steps.give(app, player)
        app.page.controller.show_public()
        sizes.append(app.all(FaceDownCards)[0].size().toTuple())
    assert sizes == sizes[:1] * 3
