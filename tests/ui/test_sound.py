"""Effects and music: the files, what is played when, and the settings."""

import sys
import wave
from unittest.mock import Mock

import numpy as np
import pytest
from PySide6.QtCore import QObject, Qt

from dixitdesk.language import language_of
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.kit.motion import Step, Timeline, call
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.sound import player, process, speaker
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.sound.loop import Loop
from dixitdesk.ui.sound.speaker import Speaker
from tests.storage.games import saved_game
from tests.support.dixit_steps import cards, gold
from tests.support.drivers import KeyboardDriver
from tests.ui.test_hearing import WITHOUT_ADDONS, said

MUTE = Qt.Key.Key_F9
TAKES = [take for cue in Cue for take in cue.takes]


def played(orders):
    return [order[1] for order in orders if order[0] == "play"]


def read(name):
    with wave.open(str(player.FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768, file.getframerate()


@pytest.mark.parametrize("name", [*TAKES, "music"])
def test_a_file_is_audible_and_neither_clips_nor_hisses(name):
    samples, rate = read(name)
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert np.abs(samples).max() < 0.71
    assert -29 < 20 * np.log10(samples.std()) < -19
    assert power[np.fft.rfftfreq(len(samples), 1 / rate) > 5000].sum() < 0.01 * power.sum()


@pytest.mark.parametrize("name", TAKES)
def test_an_effect_is_short_and_has_no_click_at_either_end(name):
    samples, rate = read(name)
    assert len(samples) / rate < 3
    assert np.abs(samples[[0, -1]]).max() < 0.0002


def test_the_folder_holds_only_what_is_played_and_fits_in_two_megabytes():
    sizes = {path.stem: path.stat().st_size for path in player.FOLDER.glob("*.wav")}
    assert sizes.keys() == {*TAKES, "music"}
    assert sum(sizes.values()) < 2_000_000


def test_the_music_is_as_smooth_at_its_seam_as_around_it():
    samples, _ = read("music")
    kinks = np.abs(np.diff(np.roll(samples, 200)[:400], 3))
    assert kinks[197:200].max() <= np.delete(kinks, range(197, 200)).max()


@pytest.mark.parametrize(
    ("stored", "effects"), [("", True), (', "sounds": false', False), (', "sounds_volume": 900', True)]
)
def test_effects_are_on_unless_stored_as_off_and_music_is_off(tmp_path, stored, effects):
    (path := tmp_path / "settings.json").write_text(f'{{"version": 1{stored}}}')
    settings = load_settings(path)
    assert (settings.plays_effects, settings.plays_music, settings.sounds_volume) == (effects, False, 80)


def test_a_skipped_timeline_makes_one_sound(app, orders):
    cues = (Cue.FLIP, Cue.SUSPENSE, Cue.REVEAL, Cue.POINTS, Cue.HOP, Cue.HOP)
    steps = [step for cue in cues for step in (Step(500), call(lambda cue=cue: app.context.play_sound(cue)))]
    Timeline(app.window, *steps).skip()
    app.settle()
    app.context.play_sound(Cue.HOP)
    app.settle()
    assert orders == [("play", Cue.REVEAL), ("play", Cue.HOP)]


def test_nothing_sounds_for_a_secret_choice(app, orders):
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.press(gold(app))
    orders.clear()
    for card in cards(app):
        app.press(card)
        app.context.play_sound(Cue.PLACE)
    app.settle()
    assert not played(orders)


@pytest.mark.parametrize("silence", [{"sounds": False}, {"muted": True}])
def test_the_chime_to_look_again_needs_no_effects(launch, orders, silence):
    app = launch(look_away=True, **silence)
    start_game(app.context, saved_game())
    app.press(gold(app))
    app.press(cards(app)[0])
    app.press(gold(app))
    assert played(orders) == [Cue.CHIME]


@pytest.fixture
def volumes(monkeypatch):
    given = []
    monkeypatch.setattr(Speaker, "set_volumes", lambda _, *percents: given.append(percents))
    return given


def test_the_mute_key_silences_effects_and_music_but_not_speech(launch, orders, volumes):
    app = launch(speech=True, music=True)
    app.key(MUTE)
    app.context.play_sound(Cue.DICE)
    app.settle()
    assert (played(orders), volumes[-1]) == ([], (80, 0))
    assert "Effects and music are muted." in said(orders)
    app.key(MUTE)
    app.settle()
    assert (played(orders), volumes[-1]) == ([Cue.POINTS], (80, 60))
    app.key(Qt.Key.Key_F1)
    assert "F9, Mute effects and music" in app.heard()


def test_a_command_that_was_given_the_mute_key_keeps_it(launch):
    app = launch(keys={"comfort": "F9"})
    app.key(MUTE)
    assert not app.find("Mute effects and music").isChecked()


def test_the_settings_work_by_keyboard_and_are_stored(launch, orders, volumes, folders):
    app = launch(KeyboardDriver)
    app.key(Qt.Key.Key_F7)
    app.press("Music")
    assert orders[-1] == ("check",)
    for name in ("music_volume-20", "sounds_volume-100"):
        [choice] = [button for button in app.all() if button.objectName() == name]
        assert choice.accessibleDescription().startswith("Volume of the")
        app.press(choice)
    assert (played(orders), volumes[-1]) == ([Cue.POINTS], (100, 20))
    app.press("Sound effects")
    app.key(MUTE)
    assert app.find("Mute effects and music").isChecked()
    stored = load_settings(folders.settings)
    assert (stored.sounds, stored.music, stored.music_volume, stored.muted) == (False, True, 20, True)


@pytest.mark.parametrize(
    "command",
    [[sys.executable, "-c", WITHOUT_ADDONS], [sys.executable, "-c", "exit(1)"], ["no-such-program"]],
)
def test_missing_sound_is_reported_only_to_someone_who_asked_for_it(qtbot, monkeypatch, command):
    monkeypatch.setattr(speaker, "COMMAND", command)
    parent, unavailable = QObject(), []
    client = Speaker(parent)
    client.unavailable.connect(unavailable.append)
    client.set_volumes(80, 60)
    client.prepare()
    client.play_if_possible(Cue.DEAL)
    # The process answers in order, so by this answer it has dealt with the rest.
    client.say("Hello", language_of("en"))
    qtbot.waitUntil(lambda: bool(unavailable), timeout=60_000)
    assert unavailable == ["no-speech"]
    client.check_output()
    qtbot.waitUntil(lambda: len(unavailable) > 1, timeout=60_000)
    client.close()
    assert unavailable == ["no-speech", "no-sound"]


@pytest.fixture
def sounds(qapp, monkeypatch):
    """Stand-ins for each `Clip`, which is also its own sink, by name."""
    loaded = {}

    def load(name, _):
        sound = loaded[name] = Mock()
        sound.setVolume(0)
        sound.loop.return_value = sound
        sound.volume = lambda: float(sound.setVolume.call_args.args[0])
        return sound

    monkeypatch.delenv("DIXITDESK_MUTE")
    monkeypatch.setattr(player, "has_output", lambda: True)
    monkeypatch.setattr(player, "load_sound", load)
    return loaded


def test_a_cue_does_not_pile_up_on_itself(sounds, monkeypatch):
    monkeypatch.setattr(player, "time", Mock(monotonic=Mock(side_effect=[0, 0.016, 0.033, 0.2])))
    cues = player.CuePlayer()
    for _ in range(4):
        cues.play(Cue.HOP)
    assert sounds["hop"].play.call_count == 2


def test_quick_knocks_overlap_and_differ(sounds, monkeypatch):
    monkeypatch.setattr(player, "time", Mock(monotonic=Mock(side_effect=[0, 0.016, 0.033, 0.05, 0.2])))
    cues = player.CuePlayer()
    for _ in range(5):
        cues.play(Cue.KNOCK)
    assert [sounds[take].play.call_count for take in Cue.KNOCK.takes] == [2, 1, 1, 1]
    assert len({read(take)[0].tobytes() for take in Cue.KNOCK.takes}) == 4


def test_the_variable_that_tests_set_keeps_the_audio_device_closed(sounds, monkeypatch):
    monkeypatch.setenv("DIXITDESK_MUTE", "1")
    player.CuePlayer().play(Cue.FANFARE)
    player.MusicPlayer().set_volume(60)
    assert not sounds


def test_a_loop_runs_on_from_its_end_to_its_start():
    parent = QObject()
    loop = Loop(b"abcde", parent)
    loop.open(Loop.OpenModeFlag.ReadOnly | Loop.OpenModeFlag.Unbuffered)
    assert [loop.read(3).data() for _ in range(4)] == [b"abc", b"dea", b"bcd", b"eab"]


def test_music_yields_to_speech_and_stops_when_turned_off(sounds, qtbot, monkeypatch):
    monkeypatch.setattr(process, "start_engine", lambda _: Mock())
    monkeypatch.setattr(process, "_choose_voice", Mock())
    reader = process.CommandReader()
    for line, gain in (
        ('["volumes", 80, 100]', 1),
        ('["say", "Hello", "en"]', 0.15),
        ('["hush"]', 1),
        ('["volumes", 80, 0]', 0),
    ):
        reader.line_read.emit(line)
        qtbot.waitUntil(lambda gain=gain: sounds["music"].volume() == pytest.approx(gain))
    qtbot.waitUntil(lambda: sounds["music"].reset.called)
    assert sounds["music"].loop.call_count == 1
