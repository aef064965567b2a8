"""The paintings behind the pages."""

from unittest import mock

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QColor

from dixitdesk.assets import RESOURCES
from dixitdesk.ui.kit.theme import DARK, LIGHT, Tone
from dixitdesk.ui.pieces import backdrop
from tests.support import dixit_steps


def luminance(colours):
    parts = np.asarray(colours, dtype=np.float32) / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def background(app):
    """The window's own painting, without its page."""
    app.page.hide()
    picture = app.window.grab().toImage()
    app.page.show()
    return picture


@pytest.mark.parametrize("width", [1920, 3840])
@pytest.mark.parametrize(("name", "theme"), [("table-night", DARK), ("table-day", LIGHT), ("curtain", DARK)])
def test_words_and_outlines_stand_out_anywhere_on_a_painting(name, theme, width):
    with Image.open(RESOURCES / "world" / f"{name}-{width}.jpg") as picture:
        extremes = np.percentile(luminance(picture.reduce(width // 960)), (0, 100)) + 0.05
    for part, least in {
        **{tone.value: 4.5 for tone in Tone if tone is not Tone.INK},
        "outline": 3,
        "focus": 3,
    }.items():
        ratios = extremes / (luminance(QColor(getattr(theme, part)).getRgb()[:3]) + 0.05)
        assert np.maximum(ratios, 1 / ratios).min() >= least, part


@pytest.mark.parametrize("size", [(1024, 640), (2560, 700), (920, 1400)])
def test_the_painting_reaches_every_corner_of_any_window(launch, size):
    picture = background(launch(size=size, theme="light"))
    corners = {picture.pixelColor(x, y).name() for x in (0, size[0] - 1) for y in (0, size[1] - 1)}
    assert len(corners) == 4 and LIGHT.table_edge not in corners


def test_high_contrast_stays_plain(launch):
    picture = background(launch(theme="high-contrast"))
    assert {picture.pixel(x, y) for x in range(0, 1024, 50) for y in range(0, 640, 50)} == {0xFF000000}


def test_a_new_scene_decodes_no_painting_again(app):
    dixit_steps.start(app)
    dixit_steps.tell(app)
    with mock.patch.object(backdrop, "_decode", wraps=backdrop._decode) as reader:
        dixit_steps.give_all(app)
        app.window.grab()
        assert not reader.called
        app.window.pop(to_home=True)
        app.window.resize(1100, 700)
        app.window.grab()
        assert reader.called
