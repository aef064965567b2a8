"""The app's own voice and sounds."""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible

from dixitdesk.language import language_of
from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.ui.accessibility.old_orca import OldOrca
from dixitdesk.ui.kit import screen_reader
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.sound import speaker
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.sound.speaker import Speaker
from tests.games.pasha.playing import pasha_game
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, NAMES, KeyboardDriver


def said(orders):
    return "\n".join(order[1] for order in orders if order[0] == "say")


def titles(app, player):
    return [app.context.data.deck_store.card(card).title["en"] for card in view(app, player).own.hand]


def test_nothing_is_said_or_played_with_speech_and_effects_off(launch, orders, random):
    app = launch(sounds=False)
    dixit.start(app)
    dixit.play_turn(app, random)
    assert {order[0] for order in orders} <= {"stop_speaking"}


def test_f6_starts_the_voice_which_says_what_has_the_focus(app, orders):
    app.key(Qt.Key.Key_F6)
    app.key(Qt.Key.Key_Tab)
    assert "Speech is on" in said(orders)
    assert orders[-1] == ("say", "New game of Pasha. Dice and daring. 2 to 5 players", "en")


def test_a_hand_is_spoken_only_to_someone_who_said_that_they_wear_headphones(launch, orders):
    app = launch(KeyboardDriver, speech=True)
    start_game(app.context, saved_game(first_storyteller="p1"))
    hand = titles(app, "p1")
    app.press(gold(app))
    for card in cards(app):
        app.press(card)
    app.type("Hush hush")
    app.press("Enlarge")
    app.key(Qt.Key.Key_Right)
    app.key(Qt.Key.Key_F5)
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.key(Qt.Key.Key_F5)
    assert "only if you say that you wear headphones" in said(orders)
    assert not [secret for secret in (*hand, "Hush hush") if secret in said(orders)]
    app.press("I am wearing headphones")
    app.press(gold(app))
    app.press(cards(app)[1])
    assert f"Card 2: {hand[1]}" in said(orders)
    orders.clear()
    app.press(gold(app))
    assert ("stop_speaking",) in orders
    orders.clear()
    dixit.give(app, "p3")
    assert not [title for title in titles(app, "p3") if title in said(orders)]


def test_each_player_hears_their_own_language_and_only_if_they_want_speech(launch, orders):
    app = launch(language="fr")
    app.context.settings.store(
        app.context.settings.current.with_player_accessibility("Daan", PlayerAccessibility(speech=True))
    )
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.settle()
    assert not said(orders)
    dixit.tell(app)
    assert orders[-1] == ("say", "Ik ben het, laat maar zien", "nl")
    orders.clear()
    dixit.someone_else(app)
    assert {order[2] for order in orders if order[0] == "say"} == {"fr"}


def activate_accessibility(monkeypatch, platform):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize("client", ["touch keyboard", "NVDA", "Narrator"])
def test_on_windows_only_a_screen_reader_brings_the_reminder(app, monkeypatch, client):
    def system_parameter(action, _, flag, __):
        flag.contents.value = action == 0x46 and client == "NVDA"

    windows = Mock(SystemParametersInfoW=system_parameter)
    windows.OpenMutexW.return_value = 7 if client == "Narrator" else None
    activate_accessibility(monkeypatch, "win32")
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: windows, raising=False)
    start_game(app.context, saved_game(first_storyteller="p1"))
    assert ("put your headphones on" in app.window.last_announcement[0]) == (client != "touch keyboard")
    assert windows.CloseHandle.called == (client == "Narrator")


def test_the_curtain_reminds_a_screen_readers_user_of_headphones(app, monkeypatch):
    activate_accessibility(monkeypatch, "linux")
    start_game(app.context, saved_game(first_storyteller="p1"))
    assert "put your headphones on" in app.window.last_announcement[0]


@pytest.mark.parametrize("old", [True, False])
def test_only_an_old_orca_gets_announcements_as_the_windows_name_and_no_secret_stays(app, monkeypatch, old):
    activate_accessibility(monkeypatch, "linux")
    app.window.findChild(OldOrca)._is_installed = old
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.press(gold(app))
    app.press("Enlarge")
    app.window.findChild(OldOrca)._rename()
    assert (titles(app, "p1")[0] in app.window.accessibleName()) == old
    app.window.conceal()
    assert titles(app, "p1")[0] not in app.window.accessibleName()


def test_votes_and_points_are_announced(app, random):
    heard = []
    app.window.announced.connect(lambda words, _: heard.append(words))
    dixit.start(app)
    dixit.play_turn(app, random)
    turn = view(app).history[0]
    for voter, [number] in turn.ballots.votes.items():
        [line] = [line for line in heard[-1].splitlines() if line.startswith(f"Card {number}:")]
        assert app.page.controller.people[voter].name in line.split("chosen by")[1]
    [line] = [line for line in heard[-1].splitlines() if line.startswith("Zoé, ")]
    assert f"{turn.tally.points['p1']} point" in line


def test_a_die_says_its_face_and_whether_it_is_kept_and_the_roll_has_its_sound(launch, orders):
    app = launch(sounds=True)
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    app.press(gold(app))
    app.press(die := next(each for each in pasha.dice(app) if not each.isChecked()))
    assert die.accessibleName() == f"Die {pasha.dice(app).index(die) + 1}: {die.face}, kept"
    app.press("Use a cube")
    assert orders.count(("play", Cue.DICE)) == 1


def test_a_name_that_looks_like_markup_is_not_given_to_the_engine_as_such(app, orders):
    app.context.speaker.say('<break time="9s"/>', language_of("en"))
    assert "<" not in said(orders)


WITHOUT_ADDONS = """
import runpy, sys
sys.modules["PySide6.QtTextToSpeech"] = sys.modules["PySide6.QtMultimedia"] = None
runpy.run_module("dixitdesk.ui.sound.process", run_name="__main__")
"""


@pytest.mark.parametrize("command", [[sys.executable, "-c", WITHOUT_ADDONS], ["no-such-program"]])
def test_the_real_process_reports_what_it_lacks_once(qtbot, monkeypatch, command):
    monkeypatch.setattr(speaker, "COMMAND", command)
    parent, unavailable = QObject(), []
    voice = Speaker(parent)
    voice.unavailable.connect(unavailable.append)
    for _ in range(2):
        voice.say("Hello", language_of("en"))
    qtbot.waitUntil(lambda: bool(unavailable), timeout=60_000)
    voice.play(Cue.CHIME)
    qtbot.waitUntil(lambda: len(unavailable) > 1, timeout=60_000)
    voice.close()
    assert unavailable == ["no-speech", "no-sound"]


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="the advice names Debian's packages")
def test_without_an_engine_the_app_says_what_to_install_and_goes_on(app):
    app.context.speaker.unavailable.emit("no-speech")
    assert "sudo apt install speech-dispatcher" in app.window.overlay.message
    app.press("OK")
    dixit.start(app)
    assert view(app).turn_number == 1
