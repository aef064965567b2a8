"""`Flow`, with widgets whose sizes do not depend on a font."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.ui.kit.flow import ACROSS, BACKWARDS, DOWN, FlowWidget, update_height

GAP = 10


class Block(QWidget):
    def __init__(self, least=100, preferred=None, tall=20, *, fixed=False):
        super().__init__()
        self.least, self.preferred, self.tall = least, preferred or least, tall
        if fixed:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self):
        return QSize(self.least, self.tall)

    def sizeHint(self):
        return QSize(self.preferred, self.tall)


class Paragraph(Block):
    """Like wrapped text, it keeps its area. It counts how often it is measured."""

    area, measured = 6000, 0

    def heightForWidth(self, width):
        self.measured += 1
        return self.area // width


def box(direction, *items, margin=0, width=None, least=None):
    """An item is a widget, or a widget or None with its share."""
    widget = FlowWidget(direction)
    widget.flow.set_metrics(GAP, QMargins(margin, margin, margin, margin), width, least)
    for item in items:
        widget.flow.append(*(item if isinstance(item, tuple) else (item,)))
    return widget


def blocks(count):
    return [Block(fixed=True) for _ in range(count)]


def rects(widgets):
    return [widget.geometry().getRect() for widget in widgets]


def widths(widgets):
    return [widget.width() for widget in widgets]


def settle():
    """Each level of nesting passes a change up in one posted event, and lays out in another."""
    for _ in range(6):
        QCoreApplication.sendPostedEvents()


@pytest.fixture
def show(qtbot):
    """Shows a box at a size of the test's choosing, which a top-level window might not accept."""
    window = QWidget()
    qtbot.addWidget(window)
    window.show()

    def show(widget, width, height=None):
        widget.setParent(window)
        widget.resize(width, height or widget.heightForWidth(width))
        widget.show()
        settle()
        return widget

    return show


def test_a_row_wraps_at_the_pixel_where_it_stops_fitting(show):
    three = blocks(3)
    row = show(box(ACROSS, *three), 320)
    assert rects(three) == [(0, 0, 100, 20), (110, 0, 100, 20), (220, 0, 100, 20)]
    show(row, 319)
    assert rects(three) == [(54, 0, 100, 20), (164, 0, 100, 20), (109, 30, 100, 20)]


def test_wrapped_lines_are_about_equally_full(show):
    six = blocks(6)
    show(box(ACROSS, *six), 540)
    assert [each.y() for each in six] == [0, 0, 0, 30, 30, 30]


def test_evening_out_never_adds_a_line(show):
    uneven = [Block(width) for width in (30, 30, 30, 200)]
    show(box(ACROSS, *uneven), 200)
    assert [each.y() for each in uneven] == [0, 0, 0, 30]


@pytest.mark.parametrize(("at_start", "lefts"), [(False, [0, 110, 0]), (True, [40, 150, 150])])
def test_a_stretch_at_one_end_aligns_every_line(show, at_start, lefts):
    three = blocks(3)
    show(box(ACROSS, *([(None, 1), *three] if at_start else [*three, (None, 1)])), 250)
    assert [each.x() for each in three] == lefts


def test_a_widget_wider_than_the_row_is_squeezed_into_it(show):
    show(box(ACROSS, wide := Block(500)), 200)
    assert rects([wide]) == [(0, 0, 200, 20)]


def test_a_row_can_be_reversed(show):
    two = blocks(2)
    show(box(ACROSS, *two), 210).flow.set_direction(BACKWARDS)
    settle()
    assert [each.x() for each in two] == [110, 0]


def test_shares_divide_what_the_others_do_not_prefer(show):
    items = Block(20, 80), Block(10), Block(10)
    show(box(ACROSS, items[0], (items[1], 1), (items[2], 3)), 500)
    assert widths(items) == [80, 100, 300]


def test_a_minimum_outweighs_a_share(show):
    items = Block(10), Block(250)
    show(box(ACROSS, (items[0], 3), (items[1], 1)), 410)
    assert widths(items) == [150, 250]


@pytest.mark.parametrize("capped_first", [True, False])
@pytest.mark.parametrize("least", [10, 150])
def test_what_a_capped_widget_leaves_of_its_share_goes_to_the_others(show, capped_first, least):
    capped, free = Block(50, fixed=True), Block(least)
    items = [(capped, 1), (free, 1)]
    show(box(ACROSS, *(items if capped_first else items[::-1])), 410)
    assert widths([capped, free]) == [50, 350]


def test_preferred_widths_shrink_in_proportion_before_a_row_wraps(show):
    items = Block(50, 150), Block(50, 250)
    show(box(ACROSS, *items), 260)
    assert rects(items) == [(0, 0, 100, 20), (110, 0, 150, 20)]


def test_without_shares_spare_width_goes_to_an_expanding_widget(show):
    items = Block(), Block()
    items[1].setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    show(box(ACROSS, *items), 410)
    assert widths(items) == [100, 300]


def test_a_column_divides_spare_height_by_shares(show):
    items = Block(), Block(), Block()
    show(box(DOWN, items[0], (items[1], 1), (items[2], 2)), 100, 170)
    assert rects(items) == [(0, 0, 100, 20), (0, 30, 100, 50), (0, 90, 100, 80)]


def test_a_column_without_shares_is_centred(show):
    show(box(DOWN, only := Block(fixed=True)), 200, 100)
    assert rects([only]) == [(50, 40, 100, 20)]


def test_height_for_width_counts_lines_gaps_and_margins(show):
    row = show(box(ACROSS, *blocks(3), margin=5), 330)
    assert [row.heightForWidth(width) for width in (330, 329, 219)] == [30, 60, 90]
    assert row.minimumSizeHint().width() == row.sizeHint().width() == 330


def test_height_for_width_passes_through_nested_boxes(show):
    column = show(box(DOWN, box(ACROSS, Block(fixed=True), (Paragraph(50), 1)), Block()), 210)
    assert [column.heightForWidth(width) for width in (410, 210, 150)] == [20 + 30, 60 + 30, 70 + 30]


def test_wrapped_text_is_never_squeezed(show):
    text, below = Paragraph(), Block()
    show(box(DOWN, text, below), 100, 40)
    assert rects([text, below]) == [(0, 0, 100, 60), (0, 70, 100, 20)]


def test_a_box_with_a_width_takes_no_more_and_wraps_only_below_its_least(show):
    inner, beside = box(DOWN, Block(10), width=200, least=80), Block(fixed=True)
    row = show(box(ACROSS, inner, beside), 600)
    assert inner.width() == 200
    show(row, 190)
    assert (inner.width(), beside.y()) == (80, 0)
    show(row, 189)
    assert beside.y() == 30


@pytest.mark.parametrize("direction", [ACROSS, DOWN])
def test_a_hidden_widget_takes_neither_space_nor_a_gap_until_it_returns(show, direction):
    first, middle, last = blocks(3)
    outer = show(box(direction, first, middle, last, (None, 1)), 400, 200)
    before = rects([middle, last])
    middle.hide()
    settle()
    assert rects([last]) == before[:1]
    assert outer.heightForWidth(400) == (20 if direction is ACROSS else 50)
    middle.show()
    settle()
    assert rects([middle, last]) == before


def test_an_empty_box_adds_no_gap_to_a_column(show):
    assert show(box(DOWN, Block(), box(ACROSS), Block()), 100).height() == 50


def test_a_changed_size_hint_reaches_the_outermost_box(show):
    text, below = Paragraph(), Block()
    outer = show(box(DOWN, box(DOWN, box(ACROSS, text)), below, (None, 1)), 200, 300)
    assert below.y() == 40
    text.area *= 2
    text.updateGeometry()
    settle()
    assert (text.height(), below.y(), outer.heightForWidth(200)) == (60, 70, 90)


def test_a_change_while_hidden_shows_when_the_box_returns(show):
    text, below = Paragraph(), Block()
    inner = box(DOWN, text)
    show(box(DOWN, inner, below, (None, 1)), 200, 300)
    inner.hide()
    settle()
    text.area *= 2
    text.updateGeometry()
    inner.show()
    settle()
    assert (text.height(), below.y()) == (60, 70)


def test_adding_and_deleting_a_widget_lays_the_box_out_again(show):
    first, second = blocks(2)
    column = show(box(DOWN, first), 100, 50)
    column.flow.append(second)
    settle()
    assert (first.y(), second.y()) == (0, 30)
    first.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    settle()
    assert (column.flow.count(), second.y()) == (1, 15)


def test_a_width_is_measured_once_until_something_changes(show):
    column = show(box(DOWN, text := Paragraph()), 200)
    before = text.measured
    assert column.flow.heightForWidth(200) == 30
    assert text.measured == before
    text.updateGeometry()
    column.flow.heightForWidth(200)
    assert text.measured == before + 1


def test_updating_a_height_lays_out_only_if_it_has_changed(show):
    text, neighbour, below = Paragraph(), Paragraph(), Block()
    show(box(DOWN, box(DOWN, text, neighbour), below, (None, 1)), 200, 300)
    before = neighbour.measured
    update_height(text)
    settle()
    assert (neighbour.measured, below.y()) == (before, 80)
    text.area *= 2
    update_height(text)
    settle()
    assert (text.height(), below.y()) == (60, 110)


def test_a_height_that_changes_only_at_another_width_is_not_forgotten(show):
    column = show(box(DOWN, text := Paragraph()), 200)
    assert column.heightForWidth(20) == 300
    text.area += 100
    update_height(text)
    assert (column.heightForWidth(200), column.heightForWidth(20)) == (30, 305)
