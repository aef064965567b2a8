"""A walk over every screen and dialog, with the longest names, in every language, size and theme.

With `EVERY_ROOM=1` each language is checked at every size, which takes three times as long.
"""

import os
from itertools import product
from unittest import mock

import pytest
from PySide6.QtCore import QEvent, QObject, Qt

from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import Text, paint_text
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT, THEME
from dixitdesk.ui.kit.themed_window import Appearance
from dixitdesk.ui.pieces.track import apart
from dixitdesk.ui.shell.page_stack import Layer, Page
from dixitdesk.ui.table.scene import Scene
from tests.support.audit import contrast_faults, layout_faults
from tests.support.drivers import LONG_CLUE, LONG_NAMES
from tests.ui.tours import TOURS

SMALLEST, SMALLEST_TELEVISION, LARGEST = (1024, 640), (1280, 720), (3840, 2160)
# Size, text scale, large screen. Contrast is checked in a language's last room.
SMALL = [(SMALLEST, 2, False), (SMALLEST, 1, False)]
TELEVISION = [(SMALLEST_TELEVISION, 2, True), (SMALLEST_TELEVISION, 1, True)]
LARGE = [(LARGEST, 1, True), (LARGEST, 2, False), (LARGEST, 1, False)]
# Each language takes one theme and a share of the rooms. The two with the longer texts take the tight ones.
SHARES = {"en": (HIGH_CONTRAST, [*LARGE[1:], SMALL[1]]), "fr": (LIGHT, SMALL), "nl": (DARK, TELEVISION)}
if os.environ.get("EVERY_ROOM"):
    SHARES = {code: (theme, LARGE + TELEVISION + SMALL) for code, (theme, _) in SHARES.items()}
PLANNED_TOURS = [tour for tour in TOURS if tour != "explorer"]


class Unseen(QObject):
    """Painting a 4K window that nobody looks at would take most of the time."""

    def eventFilter(self, watched, event):
        return event.type() in (QEvent.Type.UpdateRequest, QEvent.Type.Expose)


def put(app, size, scale, large, theme):
    window = app.window
    # Both at once, since each alone would lay the whole screen out.
    with mock.patch.object(window, "_measure"):
        window.resize(*size)
        window.set_appearance(Appearance(theme, scale, large))
        app.settle()
    window._measure()
    app.settle()


def faults_here(app, language):
    window, (theme, rooms) = app.window, SHARES[language]
    for room in rooms:
        put(app, *room, theme)
        yield from ((*fault, room) for fault in layout_faults(window, window.top))
    yield from contrast_faults(window, window.top)


def walk(app, tour, language):
    """Gives the kinds of screen that it met."""
    faults, met = {}, set()
    app.window.windowHandle().installEventFilter(unseen := Unseen())
    app.window.installEventFilter(unseen)
    for screen in TOURS[tour](app, LONG_NAMES, LONG_CLUE):
        met |= {type(each) for kind in (Layer, Scene) for each in app.window.findChildren(kind)}
        for kind, what, *room in faults_here(app, language):
            faults.setdefault((screen, kind, what[:60]), []).extend(room)
    assert not faults, "\n".join(f"{fault} {rooms}" for fault, rooms in faults.items())
    return met


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_kind_of_screen_in_english(launch, tmp_path):
    met = set()
    for tour in PLANNED_TOURS:
        met |= walk(launch(home=tmp_path / tour), tour, "en")
    kinds = {
        kind
        for base in (Layer, Scene)
        for kind in descendants(base)
        if kind.__module__.startswith("dixitdesk")
    }
    missed = [kind.__name__ for kind in kinds if not any(issubclass(each, kind) for each in met)]
    assert not missed, f"add a stop for {missed} to a tour in tests/ui/tours"


# The explorer's finds are many and mostly the tours' own, so it keeps to the longest language.
@pytest.mark.parametrize(
    ("tour", "language"), [*product(PLANNED_TOURS, sorted({*LANGUAGE_NAMES} - {"en"})), ("explorer", "fr")]
)
def test_every_screen(launch, tour, language):
    assert walk(launch(language=language), tour, language)


class Faulty(Page):
    def build(self):
        def scribble(painter, box):
            paint_text(painter, box, "far too many words for so small a box")
            paint_text(painter, box.translated(box.width() * 0.6, 0), "astray")
            paint_text(painter, box, "faint", colour=THEME.raised)

        tiny, mute, aloof = FixedPicture(scribble, 4, 1.5), PushButton("", None), PushButton("aloof", None)
        aloof.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        aloof.setMaximumHeight(30)
        return column(Text("fine"), tiny, mute, aloof)


def test_the_audit_finds_each_kind_of_fault(app):
    app.window.push(Faulty())
    found = {kind.split()[0] for kind, *_ in faults_here(app, "nl")}
    assert found == {"cut", "clipped", "overlapping", "contrast", "unnamed", "small", "out"}


@pytest.mark.parametrize(
    ("wanted", "places"),
    [([10, 50], [10, 50]), ([50, 50, 50], [40, 50, 60]), ([0, 0, 5], [0, 10, 20]), ([100, 100], [90, 100])],
)
def test_rabbits_on_one_space_step_aside(wanted, places):
    assert apart(wanted, 10, 0, 100) == places
