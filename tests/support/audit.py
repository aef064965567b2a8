"""What is wrong with a screen as it stands, by the figures in docs/accessibility.md."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from unittest import mock

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QPainterStateGuard
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from dixitdesk.ui.kit import paint_cache, text
from dixitdesk.ui.kit.navigation import controls_in
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import inset, painted_widget
from dixitdesk.ui.kit.scrolling import Scroller, scrollers_around
from dixitdesk.ui.kit.theme import DISPLAY_FAMILY, HIGH_CONTRAST, em
from dixitdesk.ui.pieces import card
from dixitdesk.ui.table import rules_screen
from tests.support.sight import picture_box, sight_faults

CONTROLS = (QAbstractButton, QLineEdit, QAbstractSlider, QPlainTextEdit)
# Lettering in these is part of a picture, and is said in words beside it.
PICTURES = (Decoration, rules_screen._Plate)


@dataclass
class Words:
    text: str
    whole: bool
    colour: str
    widget: QWidget
    # From ascender to descender, in the widget.
    box: QRectF
    height: float


@cache
def luminance(rgb):
    linear = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(rgb).getRgbF()
    )
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=False))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@contextmanager
def words_painted():
    """Notes each text instead of painting it. Nothing comes from a cache, and no picture is decoded."""
    found = []

    def note(painter, painted):
        layout, widget = painted.layout, painted_widget()
        if not painted.text.strip() or isinstance(widget, PICTURES):
            return
        pixels = layout.font().pixelSize()
        above, below = (0.77, 0.27) if layout.font().family() == DISPLAY_FAMILY else (0.7, 0.17)
        box = QRectF()
        for line in map(layout.lineAt, range(layout.lineCount())):
            across, baseline = line.naturalTextRect(), line.y() + line.ascent()
            box |= QRectF(across.left(), baseline - above * pixels, across.width(), (above + below) * pixels)
        box = painter.transform().mapRect(box.translated(painted.origin))
        if isinstance(widget.parentWidget(), QAbstractItemView):
            # A table scrolls by itself, so a cell may be partly out of view.
            box &= QRectF(widget.rect())
            if box.isEmpty():
                return
        found.append(
            Words(painted.text, painted.whole, painted.colour, widget, box, (above + below) * pixels)
        )

    def afresh(picture, painter, widget, *_, **__):
        with QPainterStateGuard(painter):
            picture._paint(painter, QRectF(widget.rect()))

    with ExitStack() as patches:
        patches.enter_context(mock.patch.object(text, "draw", note))
        patches.enter_context(mock.patch.object(PaintCache, "draw", afresh))
        patches.enter_context(mock.patch.object(paint_cache, "is_for_a_widget", lambda _: False))
        patches.enter_context(mock.patch.object(card, "picture", lambda *_: QImage()))
        yield found


def ground_of(widget):
    """What it scrolls with."""
    return next(
        (
            each.content
            for each in scrollers_around(widget)
            if each.content.isAncestorOf(widget) or each.content is widget
        ),
        widget.window(),
    )


def box_in(ancestor, widget, box=None):
    return QRectF(widget.rect() if box is None else box).translated(widget.mapTo(ancestor, QPoint()))


def is_clipped(widget, box):
    ground, ancestor = ground_of(widget), widget
    while QRectF(ancestor.rect()).adjusted(-1, -1, 1, 1).contains(box_in(ancestor, widget, box)):
        if ancestor is ground:
            return False
        ancestor = ancestor.parentWidget()
    return True


def layout_faults(window, top):
    """Every part is painted, scrolled into view or not, onto a single pixel."""
    with words_painted() as found:
        for scroller in top.findChildren(Scroller):
            if scroller.isVisible():
                scroller.content.render(QImage(1, 1, QImage.Format.Format_ARGB32))
    assert found, "no text at all"
    all_words = list({(id(each.widget), each.text, each.box.getRect()): each for each in found}.values())
    yield from _text_faults(window, all_words)
    yield from _control_faults(window, top)
    yield from sight_faults(window, top, all_words)
    safe = QRectF(window.contentsRect())
    for scroller in top.findChildren(Scroller):
        if (
            scroller.isVisible()
            and not scrollers_around(scroller)
            and not safe.contains(box_in(window, scroller))
        ):
            yield "outside the safe area", ""


def _text_faults(window, all_words):
    least = (28 if window.appearance.large else 18) * window.height() / 1080
    for words in all_words:
        if not words.whole:
            yield "cut short", words.text
        if is_clipped(words.widget, words.box):
            yield "clipped", words.text
        if words.height < least - 0.01:
            yield "small text", words.text
    placed = [
        (ground := ground_of(each.widget), box_in(ground, each.widget, each.box), each) for each in all_words
    ]
    for (ground, box, words), (other_ground, other_box, other) in combinations(placed, 2):
        if ground is other_ground and box.adjusted(1, 1, -1, -1).intersects(other_box):
            yield "overlapping", f"{words.text} / {other.text}"


def _control_faults(window, top):
    reachable, least = controls_in(top), 64 if window.appearance.large else 44
    for control in top.findChildren(QWidget):
        if not (isinstance(control, CONTROLS) and control.isVisible()):
            continue
        if control.parentWidget().parentWidget().inherits("QPlainTextEdit"):
            continue
        name, ground = control.accessibleName(), ground_of(control)
        if not name:
            yield "unnamed", type(control).__name__
        if not (window.speaks and control.isEnabled()):
            continue
        if min(control.width(), control.height()) < least:
            yield "small target", name
        if control not in reachable:
            yield "out of the keyboard's reach", name
        # A card has room around it for its shadow and its number.
        if is_clipped(control, picture_box(control) or inset(QRectF(control.rect()), em(control, 0.2))):
            yield "clipped", name
        met = ground.childAt(control.mapTo(ground, control.rect().center()))
        if not isinstance(control, QAbstractSlider) and not (
            met and (met is control or control.isAncestorOf(met))
        ):
            yield "covered", name


def contrast_faults(window, top):
    """Each text's colour against the pixels that really lie behind it. A speck, such as a star, may pass."""
    least = 7 if window.appearance.theme is HIGH_CONTRAST else 4.5
    with words_painted() as found:
        picture = window.grab().toImage()
    for words in found:
        if not (top is words.widget or top.isAncestorOf(words.widget)):
            continue
        box = box_in(
            window, words.widget, words.box.intersected(QRectF(words.widget.visibleRegion().boundingRect()))
        )
        if box.isEmpty():
            continue
        spots = [
            (int(box.left() + box.width() * across / 8), int(box.top() + box.height() * down / 4))
            for across in range(1, 8)
            for down in range(1, 4)
        ]
        ratios = sorted(contrast(words.colour, picture.pixel(*spot)) for spot in spots)
        if ratios[1] < least:
            yield f"contrast {ratios[1]:.1f}", words.text
