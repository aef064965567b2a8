"""Cards move, without betraying an owner or keeping anyone waiting."""

from random import Random
from unittest import mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.games.dixit.entries import Give, LayOut
from dixitdesk.ui.dixit.face_down import FaceDownCards
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.card_motion import MovingBacks
from dixitdesk.ui.pieces.spreads import Fan, Rows
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.scene import Scene
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, NAMES


@pytest.fixture
def moving(launch, monkeypatch):
    """Starts a game in which motion waits for `advance`."""

    def start(players=4, **arguments):
        app = launch(animations=True, **arguments)
        dixit.start(app, NAMES[:players])
        return app

    def play(timeline):
        original(timeline)
        if timeline.state() is Timeline.State.Running:
            timeline.pause()

    original = Timeline.play
    monkeypatch.setattr(Timeline, "play", play)
    return start


@pytest.fixture
def sounds(monkeypatch):
    """The cues that scenes ask for."""
    heard, build = [], Scene.__init__

    def listen(scene, *arguments):
        build(scene, *arguments)
        scene.sound_requested.connect(heard.append)

    monkeypatch.setattr(Scene, "__init__", listen)
    return heard


def under_way(app):
    return [each for each in app.page.scene.findChildren(Timeline) if each.state() is Timeline.State.Paused]


def advance(app, milliseconds=10_000):
    for timeline in under_way(app):
        timeline.resume()
        timeline.setCurrentTime(timeline.currentTime() + milliseconds)
        if timeline.state() is Timeline.State.Running:
            timeline.pause()
    app.settle()


def picture(widget):
    return widget.grab().toImage()


def give_without_the_window(app, pick=0):
    session = app.page.session
    session.play(
        any_legal_move(session.snapshot().match.game, view(app, view(app).storyteller), Random(pick))
    )
    while waiting := view(app).waiting_for:
        hand, count = view(app, waiting[pick]).own.hand, view(app).seating.cards_from(waiting[pick])
        session.play(Give(waiting[pick], tuple(hand[-count:] if pick else hand[:count])))
    app.settle()


@pytest.mark.parametrize("players", [3, 12])
def test_the_shuffle_looks_the_same_whoever_gave_which_card(moving, tmp_path, players):
    films, tables = [], []
    for pick in (0, -1):
        app = moving(players, home=tmp_path / str(pick))
        give_without_the_window(app, pick)
        app.press(gold(app))
        [rows], film = app.all(Rows), []
        while all((card._turned_up or 0) < 0.5 for card in rows.cards):
            film.append(picture(rows))
            advance(app, 70)
        films.append(film)
        advance(app)
        tables.append(picture(rows))
    assert tables[0] != tables[1]
    assert films[0] == films[1]
    assert sum(one != other for one, other in zip(films[0], films[0][1:], strict=False)) > 10


def test_the_cards_turn_over_together(moving, sounds):
    app, turns = moving(), []
    give_without_the_window(app)
    app.press(gold(app))
    sounds.clear()
    while under_way(app):
        advance(app, 70)
        turns.append({card._turned_up for card in cards(app)})
    assert all(len(each) == 1 for each in turns)
    assert (turns[0], turns[-1]) == ({None}, {1})
    assert sounds == [Cue.SHUFFLE, Cue.FLIP]


def test_a_voter_need_not_wait_for_the_shuffle_and_finds_the_cards_at_rest(moving, sounds):
    app = moving()
    give_without_the_window(app)
    app.press(gold(app))
    sounds.clear()
    app.press(dixit.tile(app, view(app).waiting_for[0]))
    app.press("Back")
    assert {card._turned_up for card in cards(app)} == {1}
    assert not app.all(MovingBacks)
    assert sounds == [Cue.FLIP]


def test_a_card_can_be_chosen_during_the_deal_which_then_ends(moving):
    app = moving()
    dixit.step_up(app, view(app).storyteller)
    advance(app, 250)
    assert app.all(MovingBacks)
    app.press(last := cards(app)[-1])
    assert last.isChecked() and not app.all(MovingBacks)
    assert {card._turned_up for card in cards(app)} == {1}


def test_a_hand_is_dealt_once_and_then_only_its_new_card(app, random):
    dixit.start(app)
    teller = view(app).storyteller
    with mock.patch.object(Fan, "deal", autospec=True) as deal:
        dixit.step_up(app, teller)
        app.key(ESCAPE)
        app.key(ESCAPE)
        dixit.step_up(app, teller)
        assert [len(call.args[1]) for call in deal.call_args_list] == [6]
        app.key(ESCAPE)
        app.key(ESCAPE)
        before = set(view(app, teller).own.hand)
        dixit.play_turn(app, random)
        app.page.session.play(*(offer.move for offer in app.page.controller.presenter().offers[:1]))
        dixit.tell(app)
        dixit.step_up(app, teller)
        assert {card.card.id for card in deal.call_args.args[1]} == set(view(app, teller).own.hand) - before
        assert len(deal.call_args.args[1]) == 1


def test_nothing_sounds_while_a_player_chooses(moving, sounds):
    app = moving()
    dixit.step_up(app, view(app).storyteller)
    for card in cards(app):
        app.press(card)
        advance(app)
    assert sounds == [Cue.DEAL]
    app.press(gold(app))
    advance(app)
    assert sounds == [Cue.DEAL]


def test_a_given_card_flies_from_its_rabbit_to_the_table(moving):
    app = moving()
    dixit.tell(app)
    last = view(app).waiting_for[-1]
    for player in view(app).waiting_for:
        dixit.give(app, player)
    [table] = app.all(FaceDownCards)
    empty = picture(table)
    advance(app, 16)
    [layer] = app.all(MovingBacks)
    tile = dixit.tile(app, last)
    [pose] = layer._poses
    assert tile.rect().contains(tile.mapFromGlobal(layer.mapToGlobal(pose.centre.toPoint())))
    advance(app)
    assert picture(table) != empty and not app.all(MovingBacks)


def test_reduced_motion_shows_at_once_what_motion_ends_with(moving, tmp_path):
    shown = []
    for animations in (True, False):
        app = moving(home=tmp_path / str(animations))
        app.context.settings.change(animations=animations)
        give_without_the_window(app)
        for kind in (FaceDownCards, Rows):
            assert bool(under_way(app)) == animations
            advance(app)
            shown.append(picture(*app.all(kind)))
            if kind is FaceDownCards:
                app.page.session.play(LayOut())
                app.settle()
    assert shown[:2] == shown[2:]


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
def test_the_card_pointed_at_comes_to_the_front_and_keeps_its_place_in_the_reading_order(app, by):
    dixit.start(app)
    dixit.step_up(app, view(app).storyteller)
    [fan], order, window = app.all(Fan), app.all(CardButton), app.window.windowHandle()
    card, neighbour = order[1:3]
    if by == "pointer":
        QTest.mouseMove(window, app.spot(card))
    else:
        QTest.keyClick(window, Qt.Key.Key_Right)
    app.settle()
    # Where the neighbour overlaps it, hiding the neighbour changes nothing.
    spot = ((card.pose.centre + neighbour.pose.centre) / 2).toPoint()
    assert fan.childAt(spot) is neighbour
    shown = picture(fan).pixel(spot)
    neighbour.set_turned_up(None)
    assert picture(fan).pixel(spot) == shown
    assert app.all(CardButton) == order
