"""The table's controller and its bots, without a window."""

import threading
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.games.dixit.entries import Give, Tell
from dixitdesk.session import game as session_module
from dixitdesk.session.game import GameSession
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.dixit.controller import DixitController
from dixitdesk.ui.shell.settings_controller import SettingsController
from dixitdesk.ui.table.bot_scheduler import BotScheduler
from dixitdesk.ui.table.controller import Mode, PhoneState
from tests.support.fake_table import dixit_game


@pytest.fixture
def controller(qapp, folders):
    data = UserData(folders)
    controller = DixitController(
        GameSession.open(data.game_store, dixit_game(), Random(1)), SettingsController(data)
    )
    QCoreApplication.processEvents()
    yield controller
    data.game_store.close()


def heard(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls


def first_card(controller, player):
    return controller.session.view(player).own.hand[0]


def tell(controller):
    controller.play(Tell("p1", first_card(controller, "p1")))


def give(controller, player):
    controller.session.play(Give(player, (first_card(controller, player),)))


def test_moves_in_one_turn_of_the_event_loop_are_drawn_once_and_carry_no_secret(controller):
    redraws = heard(controller.redraw_requested)
    tell(controller)
    give(controller, "p3")
    assert redraws == []
    QCoreApplication.processEvents()
    [(event,)] = redraws
    assert event.entries == ((Tell, "p1"), (Give, "p3"))


def test_a_secret_is_concealed_before_any_redraw(controller):
    controller.show_choice("p1")
    concealed, redraws = heard(controller.concealed), heard(controller.redraw_requested)
    tell(controller)
    assert (len(concealed), redraws, controller.mode) == (1, [], Mode.CURTAIN)


def test_a_choice_outlasts_other_moves_but_not_a_phone_that_takes_the_seat(controller):
    tell(controller)
    controller.show_choice("p2")
    controller.drafts["p2"].cards.append(card := first_card(controller, "p2"))
    give(controller, "p3")
    assert (controller.mode, controller.drafts["p2"].cards) == (Mode.SECRET, [card])
    controller.set_phones({"p2": PhoneState.ASLEEP})
    assert (controller.mode, controller.active_player) == (Mode.CURTAIN, "p4")


def test_a_phone_that_falls_asleep_does_not_bring_a_curtain_back(controller):
    controller.set_phones({"p2": PhoneState.CONNECTED})
    assert (controller.mode, controller.active_player) == (Mode.CURTAIN, "p1")
    controller.show_public()
    controller.set_phones({"p2": PhoneState.ASLEEP})
    assert controller.mode is Mode.PUBLIC


def test_a_refused_move_changes_nothing_and_skips_what_would_follow(controller):
    refused, followed = heard(controller.move_refused), []
    controller.play(Give("p2", (first_card(controller, "p2"),)), lambda: followed.append(True))
    assert ([refusal.code for refusal, _ in refused], followed) == (["wrong-phase"], [])


def test_a_bot_thinks_off_the_windows_thread_and_an_outdated_answer_is_dropped(
    controller, qtbot, monkeypatch
):
    session, threads, may_answer = controller.session, [], threading.Event()

    def slow_bot(game, view, random):
        threads.append(threading.current_thread())
        may_answer.wait(30)
        return game.choices(view)[0]

    monkeypatch.setattr(session_module, "bot_of_kind", lambda *_: slow_bot)
    session.update_person("p2", replace(session.people["p2"], bot="easy"))
    scheduler = BotScheduler(controller, built_in_deck().cards.__getitem__, lambda: False)
    tell(controller)
    task = scheduler.task
    session.update_person("p2", replace(session.people["p2"], bot=None))
    with qtbot.waitSignal(task.destroyed):
        may_answer.set()
    assert threads and threading.main_thread() not in threads
    assert "p2" in controller.view.waiting_for
    session.update_person("p2", replace(session.people["p2"], bot="easy"))
    qtbot.waitUntil(lambda: "p2" in controller.view.chosen)
