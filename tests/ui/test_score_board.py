"""The score board: its stones, where the rabbits stand, and the hop at the end of a turn."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from dixitdesk.language import language_of
from dixitdesk.people import Mood, Person, Rabbit
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT
from dixitdesk.ui.kit.themed_window import Appearance
from dixitdesk.ui.pieces.score_board.hops import HopRoute
from dixitdesk.ui.pieces.score_board.picture import BoardPicture
from dixitdesk.ui.pieces.score_board.placement import RabbitSpot, place_rabbits
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.score_board.stone_path import StonePath
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.hop_show import HopCover
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.scoreboard import Scoreboard
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support.audit import contrast_faults, layout_faults
from tests.support.drivers import ESCAPE, LONG_NAMES, NAMES
from tests.ui.test_screens import Desktop, second_screen

STAGE = QRectF(0, 0, 1920, 1080)


def scores_of(totals, target=30, before=None, names=NAMES):
    people = {name: Person(name, rabbit) for name, rabbit, _ in zip(names, Rabbit, totals, strict=False)}
    earlier = before and dict(zip(people, before, strict=True))
    return BoardScores(people, dict(zip(people, totals, strict=True)), target, earlier)


@pytest.mark.parametrize(
    ("totals", "target", "ends"),
    [([0, 0], 30, (0, 30)), ([33, 2], 30, (0, 33)), ([0, 0], 1, (0, 1)), ([-3, 4], None, (-5, 25))],
)
def test_a_short_path_has_a_stone_for_each_point(totals, target, ends):
    assert StonePath(scores_of(totals, target), STAGE).numbers == tuple(range(ends[0], ends[1] + 1))


@pytest.mark.parametrize("target", [None, 47, 999])
def test_a_long_path_keeps_a_stone_for_each_rabbit_and_the_target(target):
    totals, before = [-12, 7, 131], [-9, 3, 126]
    numbers = StonePath(scores_of(totals, target, before), STAGE).numbers
    assert (len(numbers), {*totals, *before, target or 0} - set(numbers)) == (31, set())


def test_leaders_are_crowned_and_the_others_cheer_or_sulk():
    scores = scores_of([9, 5, 4, 2], before=[9, 2, 4, 3])
    assert [*map(scores.mood, scores.people)] == [Mood.CROWNED, Mood.CHEERING, Mood.SULKING, Mood.SULKING]
    assert {*map(scores_of([3, 3]).mood, NAMES[:2])} == {Mood.WAITING}


@pytest.mark.parametrize(
    ("totals", "headline"),
    [
        ([0, 0, 0], "Everyone is at the start"),
        ([3, 3, 3], "It is neck and neck!"),
        ([0, -2, -1], "Zoé is in the lead!"),
        ([3, 3, 1], "Zoé and Daan are in the lead!"),
    ],
)
def test_the_headline_names_who_leads(totals, headline):
    assert scores_of(totals).headline(language_of("en")) == headline


def share_covered(box, cover):
    common = box & cover
    return common.width() * common.height() / (box.width() * box.height())


@pytest.mark.parametrize("players", [3, 6, 12])
def test_no_rabbit_hides_a_total_the_target_or_another_rabbit(players):
    random = Random(players)
    for lowest in range(31):
        for spread in (0, 3, 8):
            scores = scores_of([lowest + random.randint(0, spread) for _ in range(players)])
            path = StonePath(scores, STAGE)
            bodies = [spot.body for spot in place_rabbits(scores, path, STAGE, []).values()]
            numbers = [path.number_box(number) for number in {*scores.totals.values(), 30}]
            assert max(share_covered(box, body) for box in numbers for body in bodies) < 0.05, scores.totals
            for pair in combinations(bodies, 2):
                behind, in_front = sorted(pair, key=QRectF.bottom)
                assert share_covered(behind, in_front) < 0.6, scores.totals


@pytest.mark.parametrize(("before", "after", "stones"), [(2, 5, [3, 4, 5]), (1, -2, [0, -1, -2])])
def test_a_rabbit_lands_on_each_stone_and_faces_where_it_goes(before, after, stones):
    scores = scores_of([after, 9], None, [before, 9])
    path = StonePath(scores, STAGE)
    route = HopRoute(scores, NAMES[0], path, *(RabbitSpot(path.foothold(at), 200) for at in (before, after)))
    assert [route.pose_at(beat).spot.foot for beat in (1, 2, 3)] == [*map(path.foothold, stones)]
    pose = route.pose_at(0.4)
    assert (pose.mood, pose.facing_left, pose.lift > 0) == (Mood.HOPPING, after < before, True)


@pytest.mark.parametrize(
    ("size", "appearance"),
    [
        ((1024, 640), Appearance(DARK, 2)),
        ((1280, 720), Appearance(HIGH_CONTRAST, large=True)),
        ((1024, 640), Appearance(LIGHT)),
        ((2560, 700), Appearance(DARK)),
    ],
)
def test_twelve_long_names_leave_the_whole_path_in_sight(app, size, appearance):
    window, scores = app.window, scores_of(range(-2, 34, 3), before=range(12), names=LONG_NAMES)
    window.resize(*size)
    window.open_overlay(overlay := Scoreboard(language_of("fr"), scores, []))
    window.set_appearance(appearance)
    app.settle()
    assert not [*layout_faults(window, overlay), *contrast_faults(window, overlay)]
    path = window.findChild(BoardPicture).path
    for number in path.numbers:
        middle = path.number_box(number).center().toPoint()
        assert window.childAt(middle) is overlay.content.content, number


def at_the_hop(app):
    """Gives the paused timeline of a reveal, in the middle of the rabbits' hop."""
    start_game(app.context, saved_game())
    dixit.play_the_rest(
        app, Random(1), lambda view: view.table and not view.waiting_for and view.phase.name == "VOTE"
    )
    app.context.settings.change(animations=True)
    dixit.gold(app).click()
    app.page.controller.redraw_now()
    timeline = app.page.scene.timeline
    timeline.pause()
    timeline.setCurrentTime(timeline.duration() - 1200)
    app.settle()
    return timeline


def test_the_hop_fills_the_window_and_gives_the_result_back_by_itself(app):
    timeline, sounds = at_the_hop(app), []
    app.page.scene.sound_requested.connect(sounds.append)
    picture = app.window.findChild(BoardPicture)
    assert (picture.geometry(), picture.isVisible()) == (app.window.rect(), True)
    assert Mood.HOPPING in {pose.mood for pose in picture.poses.values()}
    for left in range(1200, -1, -50):
        timeline.setCurrentTime(timeline.duration() - left)
    app.settle()
    app.settle()
    assert (sounds, app.window.findChildren(BoardPicture)) == ([Cue.CHEER], [])
    assert dixit.gold(app).accessibleName() == "Next turn"


@pytest.mark.parametrize("by_key", [False, True])
def test_a_click_anywhere_or_enter_skips_the_hop_and_nothing_more(app, by_key):
    at_the_hop(app)
    assert app.window.findChild(HopCover).isVisible()
    if by_key:
        app.key(Qt.Key.Key_Return)
    else:
        QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(500, 300))
    assert dixit.gold(app).accessibleName() == "Next turn"
    assert (app.window.findChild(HopCover), app.window.overlay) == (None, None)


def test_leaving_the_table_takes_the_hop_away(app):
    at_the_hop(app)
    app.window.pop(to_home=True)
    app.settle()
    assert not [each for each in app.window.findChildren(BoardPicture) if each.isVisible()]
    assert app.window.findChild(HopCover) is None


def test_the_board_shows_the_gains_at_rest_after_a_turn(app):
    at_the_hop(app)
    app.key(Qt.Key.Key_F4)
    app.settle()
    [picture] = [each for each in app.window.findChildren(BoardPicture) if each.isVisible()]
    assert not {pose.mood for pose in picture.poses.values()} & {Mood.WAITING, Mood.HOPPING}
    app.key(ESCAPE)
    app.settle()
    assert not app.window.findChildren(BoardPicture)


def test_the_television_has_the_hop_too_out_to_its_edges(app, monkeypatch, qapp):
    Desktop(monkeypatch, qapp.primaryScreen()).connect(app, "laptop", "tv")
    app.press("Use it")
    at_the_hop(app)
    television = second_screen(app)
    timeline = television.findChild(Scene).timeline
    timeline.pause()
    timeline.setCurrentTime(timeline.duration() - 1200)
    picture = television.findChild(BoardPicture)
    assert picture.visibleRegion().boundingRect() == television.rect() != television.contentsRect()


def test_one_press_opens_the_board_and_takes_a_hand_off_the_screen(app):
    dixit.start(app)
    app.press(dixit.gold(app))
    assert dixit.cards(app)
    app.press("Scores")
    assert isinstance(app.window.overlay, Scoreboard)
    app.press("Back to the game")
    assert not dixit.cards(app)
