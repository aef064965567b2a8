"""A walk over every screen: no text is cut, and every control is named, large enough and in the window."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollArea

from dixitdesk.ui.kit import text
from dixitdesk.ui.pieces.track import apart
from tests.ui.hands import NAMES
from tests.ui.tour import CLUES, TOURS

LONG_NAMES = [f"{first}-Charlotte van Beek"[:24] for first in ("Marie", "Annie", "Julie", "Lucie", "Sofie")]
LONG_CLUE = ("It was the best of evenings, " * 5)[:120]


def scrolls(widget):
    return widget is not None and (isinstance(widget, QScrollArea) or scrolls(widget.parentWidget()))


TABLES = {
    "fr": ("fr", (1024, 640), LONG_NAMES, LONG_CLUE),
    "nl": ("nl", (1024, 640), NAMES[:5], CLUES["nl"]),
    "en": ("en", (1920, 1080), LONG_NAMES[:3], LONG_CLUE),
}
WALKS = {f"{tour}-{name}": (tour, *table) for tour in TOURS for name, table in TABLES.items()}
WALKS |= {
    f"{tour}-twelve": (tour, "fr", (1280, 720), NAMES, CLUES["fr"]) for tour in ("rule-sets", "real-cards")
}


@pytest.mark.parametrize(("tour", "language", "size", "names", "clue"), WALKS.values(), ids=WALKS)
def test_every_screen(launch, monkeypatch, tour, language, size, names, clue):
    app, painted, faults = launch(language=language, size=size), [], set()
    # All along, because some text is painted only once, into a cached picture.
    monkeypatch.setattr(text, "observers", [painted.append])
    for screen in TOURS[tour](app, names, clue):
        app.settle()
        app.window.grab()
        assert painted
        faults |= {(screen, "cut", each.text) for each in painted if not each.whole}
        painted.clear()
        for control in app.all(QAbstractButton) + app.all(QLineEdit):
            box = QRect(control.mapTo(app.window, QPoint()), control.size())
            checks = {
                "unnamed": not control.accessibleName(),
                "small": min(box.width(), box.height()) < 44,
                "outside": not (scrolls(control) or app.window.rect().contains(box)),
                "no focus": control.focusPolicy() == Qt.FocusPolicy.NoFocus,
            }
            faults |= {(screen, fault, control.accessibleName()) for fault, found in checks.items() if found}
    assert not faults, "\n".join(map(str, sorted(faults)))


@pytest.mark.parametrize(
    ("wanted", "places"),
    [([10, 50], [10, 50]), ([50, 50, 50], [40, 50, 60]), ([0, 0, 5], [0, 10, 20]), ([100, 100], [90, 100])],
)
def test_rabbits_on_one_space_step_aside(wanted, places):
    assert apart(wanted, 10, 0, 100) == places
