"""The window opens as it was left. The offscreen platform's screen is smaller than any that it allows."""

from random import Random

import pytest
from PySide6.QtCore import QSize, Qt

from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.app.registry import SCREENS
from dixitdesk.ui.app.window import Window
from tests.support.drivers import MouseDriver

HEIGHT = 601


@pytest.fixture
def start(styled, folders, orders, qtbot):
    def start_app():
        window = Window(UserData(folders), SCREENS, Random(1))
        qtbot.addWidget(window, before_close_func=lambda window: window.context.data.game_store.close())
        window.open()
        window.activateWindow()
        (app := MouseDriver(window)).settle()
        return app

    return start_app


@pytest.fixture
def resized(start):
    app = start()
    app.window.resize(QSize(app.window.width(), HEIGHT))
    app.settle()
    return app


def test_the_size_is_remembered_without_touching_the_settings(resized, start, folders):
    folders.settings.write_text(edited := '// Mine\n{"version": 1, "theme": "purple"}')
    resized.window.close()
    assert (start().window.height(), folders.settings.read_text()) == (HEIGHT, edited)


def test_being_maximised_is_remembered_with_the_size_below_it(resized, start):
    resized.window.showMaximized()
    resized.window.close()
    app = start()
    assert app.window.isMaximized()
    app.window.showNormal()
    app.settle()
    assert app.window.height() == HEIGHT


def test_the_full_screen_is_not_remembered_as_a_size(resized, start):
    resized.key(Qt.Key.Key_F11)
    assert resized.window.isFullScreen()
    resized.window.close()
    window = start().window
    assert (window.isFullScreen(), window.height()) == (False, HEIGHT)


def test_leaving_a_remembered_large_screen_gives_the_earlier_size(resized, start):
    resized.key(Qt.Key.Key_F12)
    resized.window.close()
    app = start()
    assert app.window.isFullScreen()
    app.key(Qt.Key.Key_F12)
    assert (app.window.isFullScreen(), app.window.height()) == (False, HEIGHT)


def test_a_window_comes_back_from_a_screen_that_has_gone(resized, start):
    resized.window.setGeometry(5000, 3000, 3000, 2000)
    resized.window.close()
    window = start().window
    screen = window.screen().availableGeometry()
    assert screen.contains(window.geometry().center())
    assert window.height() <= screen.height()


@pytest.mark.parametrize("kept", [0, 5, 12, 30, 50])
def test_a_file_that_was_cut_short_is_harmless(resized, start, folders, kept):
    resized.window.close()
    folders.window_geometry.write_bytes(folders.window_geometry.read_bytes()[:kept])
    window = start().window
    assert window.screen().availableGeometry().contains(window.geometry().center())
    assert window.overlay is None


def test_a_size_that_cannot_be_saved_does_not_keep_the_window_open(start, folders):
    folders.window_geometry.mkdir(parents=True)
    assert start().window.close()
