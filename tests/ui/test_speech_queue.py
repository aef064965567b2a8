"""The choice of a speech engine, and the queue of lines that it is given."""

import itertools

import pytest
from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from dixitdesk.ui.sound import process

speech = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
Real, State = speech.QTextToSpeech, speech.QTextToSpeech.State


class LateEngine(QObject):
    """As WinRT and Darwin: it reports a start only later, and a new line replaces the present one."""

    State, BoundaryHint = State, Real.BoundaryHint
    stateChanged, aboutToSynthesize = Signal(object), Signal()
    names, broken, confirms_a_stop = ("winrt",), (), True

    def __init__(self, name, parent):
        super().__init__(parent)
        self.name, self.finished, self._text, self._locale = name, [], None, QLocale("en")
        self._state = State.Error if name in self.broken else State.Ready
        self._step = QTimer(self, singleShot=True, interval=5, timeout=self._advance)
        self._started = False

    @classmethod
    def availableEngines(cls):
        return list(cls.names)

    def availableLocales(self):
        return [QLocale("fr_CA"), QLocale("fr_BE"), QLocale("en")]

    def locale(self):
        return self._locale

    def setLocale(self, locale):
        self._locale = locale

    def state(self):
        return self._state

    def say(self, text):
        self._text, self._started = text, False
        if text.strip("."):
            self._step.start()

    enqueue = say

    def stop(self, _):
        self._step.stop()
        if self.confirms_a_stop:
            QTimer.singleShot(1, self, lambda: self._enter(State.Ready))

    def _advance(self):
        if self._started:
            self.finished.append((self._text, self._locale.name()))
            self._enter(State.Ready)
        else:
            self._started = True
            self._step.start()
            self._enter(State.Speaking)

    def _enter(self, state):
        if state != self._state:
            self._state = state
            self.stateChanged.emit(state)


@pytest.fixture
def reports(monkeypatch):
    monkeypatch.setattr(process, "report", (reports := []).append)
    return reports


@pytest.fixture
def voice(monkeypatch, qapp, reports):
    monkeypatch.setattr(speech, "QTextToSpeech", LateEngine)
    return process.Voice()


@pytest.mark.parametrize("names", list(itertools.permutations(["mock", "sapi", "winrt"])))
@pytest.mark.parametrize(("broken", "chosen"), [((), "winrt"), (("winrt",), "sapi")])
def test_the_engine_does_not_depend_on_qts_order(voice, qtbot, reports, monkeypatch, names, broken, chosen):
    monkeypatch.setattr(LateEngine, "names", names)
    monkeypatch.setattr(LateEngine, "broken", broken)
    voice.say("Hello", "en")
    qtbot.waitUntil(lambda: "silent" in reports)
    assert [each.name for each in voice.findChildren(LateEngine) if each.finished] == [chosen]


def test_lines_sent_back_to_back_are_all_finished_each_in_its_language(voice, qtbot, reports):
    for text, language in (("One", "en"), ("Deux", "fr"), ("Three", "en")):
        voice.say(text, language)
    qtbot.waitUntil(lambda: "silent" in reports)
    assert voice.findChild(LateEngine).finished == [("One", "en_US"), ("Deux", "fr_BE"), ("Three", "en_US")]
    assert reports == ["speaking", "silent"]


@pytest.mark.parametrize("confirms", [True, False])
@pytest.mark.parametrize("started", [True, False])
def test_a_hush_drops_what_came_before_and_nothing_after(voice, qtbot, reports, confirms, started):
    voice.say("Secret", "en")
    voice.say("Another secret", "en")
    engine = voice.findChild(LateEngine)
    engine.confirms_a_stop = confirms
    if started:
        engine._advance()
    voice.stop_speaking()
    voice.say("One", "en")
    voice.say("Two", "en")
    qtbot.waitUntil(lambda: "silent" in reports)
    assert [text for text, _ in engine.finished] == ["One", "Two"]


def test_a_missing_voice_or_engine_is_reported_without_a_word(voice, reports, monkeypatch):
    voice.check("fr")
    assert reports == []
    voice.check("nl")
    monkeypatch.setattr(LateEngine, "names", ())
    process.Voice().check("en")
    assert (reports, voice.findChild(LateEngine).finished) == (["no-voice", "no-speech"], [])


def test_a_line_that_never_starts_does_not_block_the_next(voice, qtbot, reports, monkeypatch):
    monkeypatch.setattr(process, "_START_TIMEOUT_MS", 200)
    voice.say("...", "en")
    voice.say("Hello", "en")
    qtbot.waitUntil(lambda: "silent" in reports)
    assert voice.findChild(LateEngine).finished == [("Hello", "en_US")]


def test_qts_mock_engine_says_every_word(qtbot, reports, monkeypatch):
    engine, words = Real("mock"), []
    engine.sayingWord.connect(lambda word, *_: words.append(word))
    monkeypatch.setattr(process, "start_engine", lambda _: engine)
    voice = process.Voice()
    voice.say("One two", "en")
    voice.say("three", "en")
    qtbot.waitUntil(lambda: "silent" in reports)
    assert words == ["One", "two", "three"]
