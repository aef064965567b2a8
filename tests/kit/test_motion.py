"""`Timeline` and `fade`. The tests set the time themselves, and never wait for it."""

import pytest
import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.motion import Step, Timeline, call, eased, fade

RUNNING, STOPPED = Timeline.State.Running, Timeline.State.Stopped


@pytest.fixture
def parent(qapp, monkeypatch):
    monkeypatch.setattr(Timeline, "enabled", True)
    parent = QObject()
    yield parent
    if shiboken6.isValid(parent):
        shiboken6.delete(parent)


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def timeline(parent, drawn):
    """100 ms of "a", a call, a pause of 50 ms, and 200 ms of "b"."""
    return Timeline(
        parent,
        Step(100, lambda progress: drawn.append(("a", progress))),
        call(lambda: drawn.append("call")),
        Step(50),
        Step(200, lambda progress: drawn.append(("b", progress))),
    )


def test_nothing_is_drawn_before_it_plays(timeline, drawn):
    assert (timeline.duration(), timeline.done, drawn) == (350, False, [])


def test_steps_play_in_order_each_with_its_own_progress(timeline, drawn):
    timeline.play()
    for now in (25, 100, 125, 200):
        timeline.setCurrentTime(now)
    assert drawn == [("a", 0), ("a", 0.25), ("a", 1), "call", ("b", 0.25)]
    assert (timeline.done, timeline.state()) == (False, RUNNING)
    timeline.setCurrentTime(350)
    assert (drawn[-1], timeline.done, timeline.state()) == (("b", 1), True, STOPPED)


def test_a_slow_frame_still_finishes_every_step_that_it_passes(timeline, drawn):
    timeline.play()
    timeline.setCurrentTime(250)
    assert drawn == [("a", 0), ("a", 1), "call", ("b", 0.5)]


def test_skipping_finishes_each_remaining_step_once(timeline, drawn):
    timeline.play()
    timeline.setCurrentTime(50)
    timeline.skip()
    timeline.skip()
    assert drawn == [("a", 0), ("a", 0.5), ("a", 1), "call", ("b", 1)]
    assert (timeline.done, timeline.state()) == (True, STOPPED)


def test_with_animations_off_it_ends_at_once(timeline, drawn, monkeypatch):
    monkeypatch.setattr(Timeline, "enabled", False)
    timeline.play()
    assert drawn == [("a", 1), "call", ("b", 1)]
    assert (timeline.done, timeline.state()) == (True, STOPPED)


def test_a_step_may_skip_its_own_timeline(parent, drawn):
    timeline = Timeline(parent, Step(10), call(lambda: timeline.skip()), Step(100, drawn.append))
    timeline.play()
    timeline.setCurrentTime(20)
    assert (drawn, timeline.done) == ([1], True)


def test_steps_that_take_no_time_run_when_it_plays(parent, drawn):
    timeline = Timeline(parent, call(lambda: drawn.append(1)), call(lambda: drawn.append(2)))
    timeline.play()
    assert (drawn, timeline.done, timeline.state()) == ([1, 2], True, STOPPED)


def test_it_ends_with_its_parent_and_draws_no_more(timeline, parent, drawn):
    timeline.play()
    shiboken6.delete(parent)
    assert not shiboken6.isValid(timeline)
    assert drawn == [("a", 0)]


def test_easing_slows_down_toward_the_end():
    assert [eased(progress) for progress in (0, 0.5, 1)] == [0, 0.875, 1]


def test_a_faded_widget_is_not_hidden_and_ends_without_the_effect(qapp):
    widget = QWidget(window := QWidget())
    fade(widget, 0)
    effect = widget.graphicsEffect()
    assert (effect.opacity(), effect.isEnabled(), widget.isVisibleTo(window)) == (0, True, True)
    fade(widget, 1)
    assert widget.graphicsEffect() is effect
    assert not effect.isEnabled()
