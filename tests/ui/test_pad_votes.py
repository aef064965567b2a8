"""Voting at once and in secret, with a virtual pad each."""

import gc
import weakref

import pytest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.state import Phase
from dixitdesk.ui.dixit.voting.pads import buttons_for_cards
from dixitdesk.ui.pads.buttons import PadButton
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.controller import Mode
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import view
from tests.support.drivers import NAMES
from tests.support.virtual_pads import PLAYSTATION, PadDriver, open_the_vote, take_pads


@pytest.fixture
def app(launch):
    app = launch(PadDriver)
    # Painting would take most of the time.
    app.window.setUpdatesEnabled(False)
    yield app
    app.pads.unplug_all()


def begin(app, players, pads, **options):
    """Ends with the vote open. Gives the pads by player."""
    plugged = [app.pad, *(app.pads.plug() for _ in range(pads - 1))]
    app.pad.press(PadButton.LEFT_STICK)
    open_the_vote(app, NAMES[:players], **options)
    app.press("Vote with the pads")
    return take_pads(app, plugged)


def allowed(app, player):
    own = view(app, player).own
    return [number for number in range(1, len(view(app).table) + 1) if number not in own.barred]


def press_card(pad, number, **when):
    pad.press(buttons_for_cards(pad.make)[number - 1], **when)


def vote_of(app, player):
    return view(app, player).own.vote


def test_a_whole_game_with_a_pad_each(app, random):
    free, pads = [app.pad, app.pads.plug(PLAYSTATION), app.pads.plug()], {}
    start_game(app.context, dixit.new_game(3, target=8))
    while view(app).outcome is None:
        app.pad = pads.get(view(app).storyteller, app.pad)
        dixit.tell(app)
        for _ in view(app).waiting_for:
            player = app.page.controller.active_player or view(app).waiting_for[0]
            app.pad = pads.get(player, app.pad)
            dixit.give(app, player)
        dixit.lay_out(app)
        app.pad.press(PadButton.Y)
        pads |= take_pads(app, [pad for pad in free if pad not in pads.values()])
        votes = {player: (random.choice(allowed(app, player)),) for player in view(app).waiting_for}
        for player, (number,) in votes.items():
            press_card(pads[player], number)
        dixit.end_pause(app)
        assert view(app).history[-1].ballots.votes == votes
        app.pad.press(PadButton.Y)
    assert (len(pads), app.page.controller.at_podium) == (3, True)


def test_the_screen_tells_only_who_has_voted(app):
    def shown():
        app.settle()
        return app.window.grab().toImage(), app.heard(), app.window.last_announcement

    pad = begin(app, 4, 3)["p2"]
    app.window.setUpdatesEnabled(True)
    before, [tap] = shown(), pad.rumbles
    for number in (*view(app, "p2").own.barred, 5):
        press_card(pad, number)
    pad.set_axis(0, 32000)
    assert (shown() == before, vote_of(app, "p2")) == (True, ())
    assert pad.rumbles[1] == pad.rumbles[2] != tap
    first, second, _ = allowed(app, "p2")
    press_card(pad, first)
    voted = shown()
    assert "Daan, Has voted" in voted[1]
    press_card(pad, second)
    press_card(pad, *view(app, "p2").own.barred)
    assert (shown() == voted, vote_of(app, "p2"), pad.rumbles[3:5]) == (True, (second,), [tap, tap])


def test_a_double_press_on_taking_a_pad_is_no_vote(app):
    pad = begin(app, 3, 2)["p3"]
    pad.press(PadButton.A, after=200)
    assert (view(app).chosen, len(pad.rumbles)) == ((), 1)


def test_two_votes_among_twelve_cards(app):
    pad, votes = begin(app, 12, 2, rules="odyssey")["p2"], []
    numbers = allowed(app, "p2")
    for number in numbers:
        press_card(pad, number)
        assert number in vote_of(app, "p2")
    for number in (numbers[0], numbers[0], numbers[1], numbers[2]):
        press_card(pad, number, after=200)
        votes.append(set(vote_of(app, "p2")))
    assert votes == [{numbers[-1], numbers[0]}, {numbers[0]}, {*numbers[:2]}, {numbers[2]}]


def test_a_second_press_sets_the_trap_and_a_third_starts_again(app):
    pad, states = begin(app, 6, 2, rules="party")["p1"], []
    for number in (1, 2, 3, 4):
        press_card(pad, number)
        states.append(("p1" in view(app).chosen, "Zoé, Now the trap" in app.heard()))
    assert states == [(False, True), (True, False)] * 2
    dixit.play_the_rest(app, app.context.random, until=lambda view: view.history)
    ballots = view(app).history[0].ballots
    assert (ballots.votes["p1"], ballots.trap) == ((3,), 4)


def test_one_pad_does_for_a_team_and_refuses_its_card(app):
    voter, pad = next(iter(begin(app, 6, 2, rules="team").items()))
    partner = view(app).seating.partners[voter]
    app.context.pads.connected[0].player = app.page.controller.people[partner].name
    press_card(pad, view(app, voter).own.barred[0])
    assert view(app).chosen == ()
    press_card(pad, number := allowed(app, voter)[0])
    assert vote_of(app, voter) == (number,)


def test_a_pad_that_drops_out_loses_no_vote_and_is_taken_again(app):
    pads = begin(app, 4, 3)
    press_card(pads["p2"], number := allowed(app, "p2")[0])
    pads["p2"].unplug()
    pads["p3"].unplug()
    again = take_pads(app, [app.pads.plug()])
    press_card(again["p3"], allowed(app, "p3")[0])
    assert (vote_of(app, "p2"), view(app).waiting_for) == ((number,), ("p4",))


def test_those_without_a_pad_vote_afterwards_in_the_usual_way(app, random):
    pad = begin(app, 4, 2)["p2"]
    app.pad.press(PadButton.START)
    app.pad.press(PadButton.B)
    app.press("Swap pads")
    pad.press(PadButton.A)
    pad.press(PadButton.B)
    pad.press(PadButton.B)
    press_card(pad, allowed(app, "p2")[0])
    assert app.page.pad_vote.clock.isActive()
    app.page.pad_vote.clock.timeout.emit()
    assert app.page.controller.hands.voters == ["p3", "p4"]
    dixit.vote_all(app, random.choice)
    app.pad.press(PadButton.Y)
    assert view(app).phase is Phase.SCORED


def test_a_game_that_is_left_lets_go_of_the_pads(app):
    begin(app, 3, 2)
    vote = weakref.ref(app.page.pad_vote)
    app.window.pop(to_home=True)
    app.press("Settings")
    gc.collect()
    assert (vote(), len(app.window.pages)) == (None, 2)


def test_pads_that_nobody_wants_change_nothing(app):
    app.pads.plug()
    open_the_vote(app, NAMES[:4])
    assert "Vote with the pads" not in app.heard()
    app.pad.press(PadButton.LEFT_STICK)
    app.press("Without pads")
    session = app.page.session
    while not (view(app).history and view(app).phase is Phase.VOTE):
        session.play(any_legal_move(DIXIT, view(app, session.awaited[0]), app.context.random))
    assert "Vote with the pads" not in app.heard()


def test_only_their_own_pad_shows_and_works_a_players_hand(app):
    own, other = app.pad, app.pads.plug()
    start_game(app.context, dixit.new_game(3, NAMES[:3], first_storyteller="p1"))
    controller, (first, second) = app.page.controller, app.context.pads.connected
    first.player, second.player = NAMES[:2]
    controller.ask("p1")
    app.settle()
    other.press(PadButton.Y)
    assert (controller.mode, len(other.rumbles)) == (Mode.CURTAIN, 1)
    own.press(PadButton.Y)
    focused = app.window.focusWidget()
    for button in (PadButton.RIGHT, PadButton.A, PadButton.START):
        other.press(button)
    assert (controller.mode, app.window.focusWidget(), app.window.overlay) == (Mode.SECRET, focused, None)
    own.unplug()
    other.press(PadButton.RIGHT)
    assert app.window.focusWidget() is not focused
