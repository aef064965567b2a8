"""Themes, text size, the one-card view, and colours that everyone can tell apart."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dixitdesk.people import Rabbit
from dixitdesk.storage.accessibility import ThemeName
from dixitdesk.ui.accessibility import controller
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT, RABBIT_COLOURS, em
from dixitdesk.ui.pieces.magnifier import Magnifier
from dixitdesk.ui.pieces.rabbit import paint_token
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.turn_timer import TurnTimer
from tests.games.pasha.playing import pasha_game
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.audit import contrast
from tests.support.computer_steps import play_alone_until, set_up_with_computers
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, NAMES

THEMES = {ThemeName.DARK: DARK, ThemeName.LIGHT: LIGHT, ThemeName.HIGH_CONTRAST: HIGH_CONTRAST}
# On linear light, at full severity: Machado, Oliveira and Fernandes, 2009.
SIGHTS = {
    "greyscale": (0.2126, 0.7152, 0.0722) * 3,
    "protanopia": (
        0.152286,
        1.052583,
        -0.204868,
        0.114503,
        0.786281,
        0.099216,
        -0.003882,
        -0.048116,
        1.051998,
    ),
    "deuteranopia": (
        0.367322,
        0.860646,
        -0.227968,
        0.280085,
        0.672501,
        0.047413,
        -0.01182,
        0.04294,
        0.968881,
    ),
    "tritanopia": (1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039),
}
CONTROL = Qt.KeyboardModifier.ControlModifier


def to_the_vote(app):
    dixit.start(app)
    dixit.tell(app)
    dixit.give_all(app)
    dixit.lay_out(app)


def test_the_theme_and_motion_follow_the_system_until_a_theme_is_chosen(launch, qapp, monkeypatch):
    app = launch(animations=True)
    assert (app.window.appearance.theme, Timeline.enabled) == (DARK, True)
    monkeypatch.setattr(type(qapp.styleHints()), "colorScheme", lambda _: Qt.ColorScheme.Light)
    monkeypatch.setattr(controller, "system_reduces_motion", lambda: True)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert (app.window.appearance.theme, Timeline.enabled) == (LIGHT, False)
    app.context.settings.change(theme=ThemeName.DARK)
    assert app.window.appearance.theme is DARK


def test_a_players_own_text_and_theme_apply_while_they_have_the_controls(app):
    start_game(app.context, saved_game(first_storyteller="p2"))
    app.key(Qt.Key.Key_F7)
    for caption in ("Daan", "150%", "Light", "Back"):
        app.press(caption)
    # The table's screen takes the largest text of anyone seated.
    assert (em(app.window), app.window.appearance.theme) == (27, DARK)
    app.press("Back")
    assert (em(app.window), app.window.appearance.theme) == (27, LIGHT)
    app.key(Qt.Key.Key_Plus, CONTROL)
    assert (
        app.context.settings.current.player_accessibility("DAAN").text_percent,
        app.context.settings.current.text_percent,
    ) == (175, 100)
    dixit.tell(app)
    assert (em(app.window), app.window.appearance.theme) == (18, DARK)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_controls_outline_stands_out_from_whatever_it_lies_on(theme):
    grounds = (theme.table_centre, theme.table_edge, theme.panel, theme.well, theme.raised)
    assert min(contrast(line, ground) for line in (theme.outline, theme.accent) for ground in grounds) >= 3


@pytest.mark.parametrize("theme", THEMES)
def test_the_focus_ring_shows_on_every_kind_of_button(launch, monkeypatch, theme):
    app, kinds = launch(theme=theme), set()
    monkeypatch.setattr(Keyboard, "in_use", True)

    def look():
        for button in app.all(Button):
            if not button.isEnabled() or (type(button), app.window.top.__class__) in kinds:
                continue
            kinds.add((type(button), app.window.top.__class__))
            box = button.rect().translated(button.mapTo(app.window, QPoint()))
            Keyboard.in_use = False
            button.setFocus()
            without = app.window.grab(box).toImage()
            Keyboard.in_use = True
            ringed, y = app.window.grab(box).toImage(), box.height() // 2
            ratios = [contrast(without.pixel(x, y), ringed.pixel(x, y)) for x in range(box.width() // 2)]
            assert sum(ratio >= 3 for ratio in ratios) >= 2, button.accessibleName()

    look()
    start_game(app.context, saved_game())
    look()
    app.press(gold(app))
    look()
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    app.press(gold(app))
    look()
    app.press("Coach")
    look()
    assert len(kinds) > 9


@pytest.mark.parametrize("sight", SIGHTS)
def test_twelve_symbols_differ_without_their_colours(styled, sight):
    matrix = SIGHTS[sight]

    def seen(rabbit):
        """Which pixels of a token of 24 pixels, the smallest that is painted, look dark."""
        image = QImage(24, 24, QImage.Format.Format_RGBX8888)
        image.fill(QColor(RABBIT_COLOURS[rabbit]))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_token(painter, QRectF(0, 0, 24, 24), rabbit)
        linear = Image.frombytes("RGBX", (24, 24), bytes(image.constBits())).convert("RGB")
        linear = linear.point(lambda value: round(255 * (value / 255) ** 2.2))
        rows = [(*matrix[start : start + 3], 0) for start in (0, 3, 6)]
        light = linear.convert("RGB", sum(rows, ())).convert("L", (0.2126, 0.7152, 0.0722, 0))
        darkest, lightest = light.getextrema()
        assert (lightest / 255 + 0.05) / (darkest / 255 + 0.05) >= 4.5
        return light.point(lambda value: 255 * (value < lightest / 3))

    shapes = {rabbit: seen(rabbit) for rabbit in Rabbit}
    for one, other in combinations(Rabbit, 2):
        differing = ImageStat.Stat(ImageChops.difference(shapes[one], shapes[other])).sum[0] / 255
        assert differing >= 12, (one, other)


def test_a_vote_is_cast_one_card_at_a_time_with_zoom(launch):
    app = launch(text_percent=200)
    to_the_vote(app)
    app.context.settings.change(one_card=True)
    voter = view(app).waiting_for[0]
    dixit.step_up(app, voter)
    [own] = view(app, voter).own.barred
    while app.window.overlay.index + 1 != own:
        app.key(Qt.Key.Key_Right)
    assert "Yours" in app.heard()
    assert "Choose this card" not in app.heard()
    app.key(Qt.Key.Key_Right)
    [picture] = app.all(Magnifier)
    assert picture.height() > 0.95 * app.window.height()
    for _ in range(5):
        app.key(Qt.Key.Key_Plus)
    assert (picture.zoom, "400%" in app.heard()) == (4, True)
    app.key(Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert picture.place.y() > 0.5
    number = app.window.overlay.index + 1
    app.key(Qt.Key.Key_Return)
    app.key(Qt.Key.Key_Return)
    assert view(app, voter).own.vote == (number,)


def test_enter_on_a_zoomed_picture_goes_through_all_of_it(app):
    to_the_vote(app)
    app.press(cards(app)[0])
    for _ in range(4):
        app.press("Zoom in")
    [picture], places = app.all(Magnifier), set()
    picture.setFocus()
    for _ in range(20):
        app.key(Qt.Key.Key_Return)
        places.add(picture.place.toTuple())
    assert {(0, 0), (1, 0), (0, 1), (1, 1)} < places


def test_the_parade_gives_every_card_the_same_time_and_reads_it_out(launch, orders):
    app = launch(speech=True)
    to_the_vote(app)
    app.press("One by one")
    parade, times = app.window.overlay, []
    for card in view(app).table:
        assert any(
            app.context.data.deck_store.card(card).description["en"] in order[1]
            for order in orders
            if order[1:]
        )
        times.append(parade.clock.interval())
        parade.clock.timeout.emit()
        app.settle()
    assert (len(set(times)), app.window.overlay) == (1, None)
    assert times[0] > 15_000


def test_one_key_lists_pashas_dice_ranking_and_scores(app):
    start_game(app.context, pasha_game(NAMES[:2]))
    first = app.page.controller.people[view(app).player].name
    pasha.play_turn(app)
    pasha.lay(app)
    app.press(gold(app))
    app.key(Qt.Key.Key_F4)
    lines = app.window.overlay.accessibleName().splitlines()
    assert lines[1] == ", ".join(map(str, view(app).throw.dice))
    assert (lines[2].startswith(f"1. {first}, "), lines[3]) == (True, "Scores")


def test_there_is_no_timer_unless_asked_for_and_it_never_moves_for_anyone(app):
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.press(gold(app))
    assert not app.all(TurnTimer)
    app.context.settings.change(thinking_seconds=2)
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.press(gold(app))
    [timer], moves = app.all(TurnTimer), app.page.session.moves_made
    assert timer.text() == "0:02"
    timer.clock.stop()
    for _ in range(2):
        timer.clock.timeout.emit()
    assert (timer.text(), app.page.session.moves_made, bool(cards(app))) == ("Time to choose!", moves, True)


def test_the_focus_moves_on_when_larger_text_hides_its_control(app):
    set_up_with_computers(app, NAMES[:1], 2)
    app.press(gold(app))
    play_alone_until(app, lambda now: "p1" in now.waiting_for)
    app.press(track := app.find("Score track"))
    app.context.settings.change(text_percent=200)
    app.key(ESCAPE)
    assert not track.isVisible()
    assert app.window.focusWidget().isVisible()
