"""Whole games in WebKitGTK against the running app. pytest collects this file only when it is named."""

import os
import time
from contextlib import ExitStack

import pytest

from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.pasha.state import Phase as PashaPhase
from dixitdesk.ui.shell.open_game import resume_game, start_game
from tests.games.pasha.playing import pasha_game
from tests.phones.conftest import fake_tables, launch, open_window, orders, styled  # noqa: F401
from tests.platforms.programs import virtual_display
from tests.platforms.webdriver import open_browser
from tests.support.dixit_steps import gold
from tests.support.fake_table import TIMEOUT, dixit_game

KEPT = '.holder[aria-pressed="true"]'
GOLD = "#actions .gold:enabled"
# WebDriver has no log of errors, and can run nothing before the page's own scripts.
_WATCH = """() => {
    window.errors = [];
    // A picture may fail while the app restarts. It is fetched again, and `catch_up` waits for that.
    const isPicture = (event) => event.target instanceof HTMLImageElement;
    addEventListener("error", (e) => isPicture(e) || errors.push(e.message ?? e.target.outerHTML), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}"""
_SPOT = """(selector) => {
    const element = document.querySelector(`body:not(.busy, .guarded) ${selector}`);
    if (!element) return null;
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return element.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent)"
_PICTURES = "() => [...document.querySelectorAll('.card img')].map((each) => each.naturalWidth > 0)"
_ALL_LOADED = "() => [...document.images].every((each) => each.naturalWidth > 0)"
_FITS = "() => document.documentElement.scrollWidth <= document.documentElement.clientWidth"


class Phone:
    def __init__(self, browser, table, player):
        self.browser, self.table, self.player = browser, table, player

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while True:
            self.table.window.settle()
            if found := condition():
                return found
            assert time.monotonic() < deadline, self.browser.evaluate("() => document.body.innerText")
            time.sleep(0.04)

    def texts(self, selector):
        return self.browser.evaluate(_TEXTS, selector)

    def tap(self, selector):
        """Once it is there, nothing covers it, and the page takes taps."""
        self.browser.click(*self.until(lambda: self.browser.evaluate(_SPOT, selector)))

    def start_game(self, language):
        window = self.table.window
        self.browser.send("/url", url=window.host.invitation)
        self.browser.evaluate(_WATCH)
        self.tap(f'.chair[data-key="{window.host.people[self.player].name}"]')
        self.until(lambda: window.host.asking)
        window.let_in(self.player)
        self.until(lambda: self.texts("#me .rabbit"))
        self.tap('[data-key="language"]')
        self.tap(f"dialog [lang={language}]")
        self.until(lambda: self.texts(f"html[lang={language}] h1"))

    def reload(self):
        self.assert_no_errors()
        self.browser.send("/refresh")
        self.browser.evaluate(_WATCH)

    def assert_no_errors(self):
        assert self.browser.evaluate("() => window.errors") == []

    def catch_up(self):
        """Waits until the page shows what the table last sent it, with every picture."""
        self.until(lambda: self._shows_its_page() or self._keeps_a_result())
        if self._keeps_a_result():
            self.tap(GOLD)
            self.until(self._shows_its_page)
        self.until(lambda: self.browser.evaluate(_ALL_LOADED))
        assert self.browser.evaluate(_FITS), "The page scrolls sideways."

    def _keeps_a_result(self):
        """It says so, once the table has gone on."""
        return any(self.texts("#status"))

    def _shows_its_page(self):
        host = self.table.window.host
        scenes = [
            client.page.scene for client in host._clients.values() if host._seat_of(client) == self.player
        ]
        return bool(scenes) and self.texts("h1, #buttons button, #players span") == [
            scenes[-1].headline,
            *(button.caption for button in scenes[-1].buttons),
            *(player.score for player in scenes[-1].players),
        ]

    def choose(self, count=1):
        self.catch_up()
        for chosen in range(1, count + 1):
            self.tap('.card[aria-pressed="false"]:not([aria-disabled])')
            self.until(lambda chosen=chosen: len(self.texts('.card[aria-pressed="true"]')) == chosen)

    def move(self, selector=GOLD):
        session = self.table.window.session
        before = session.moves_made
        self.catch_up()
        self.tap(selector)
        self.until(lambda: session.moves_made > before)
        self.table.window.settle()


class Table:
    """The app's window, with a phone in every seat."""

    def __init__(self, open_window, new_browser, game):  # noqa: F811
        self._open_window, self.window = open_window, open_window()
        start_game(self.window.app.context, game)
        self.window.use_phones()
        self.phones = {player: Phone(new_browser(), self, player) for player in game.people}
        for phone, language in zip(self.phones.values(), ("fr", "nl", "en"), strict=False):
            phone.start_game(language)

    def restart(self):
        """The phones must find the table again by themselves."""
        game = self.window.session.game_id
        self.window.close()
        for phone in self.phones.values():
            phone.until(lambda phone=phone: not phone.texts("#me .rabbit"))
        self.window = self._open_window()
        resume_game(self.window.app.context, game)
        for phone in self.phones.values():
            phone.catch_up()

    def finish(self):
        self.phones["p1"].catch_up()
        self.phones["p1"].tap(GOLD)
        winner = self.window.session.people[self.window.view.outcome.winners[0]].name
        for phone in self.phones.values():
            phone.catch_up()
            assert all(part in phone.texts("h1")[0] for part in (winner, "!"))
            phone.assert_no_errors()
        assert gold(self.window.app).accessibleName() == "Rematch"


@pytest.fixture
def new_browser(tmp_path):
    with ExitStack() as stack:
        variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "LANG": "C.UTF-8",
            "DISPLAY": stack.enter_context(virtual_display()),
            "NO_AT_BRIDGE": "1",
            # Xvfb has no graphics card.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }

        def start():
            browser = stack.enter_context(open_browser(variables))
            browser.send("/window/rect", width=450, height=800)
            return browser

        yield start


def test_dixit(open_window, new_browser):  # noqa: F811
    table, restarted = Table(open_window, new_browser, dixit_game(3, tells=1)), False
    while not (view := table.window.view).outcome:
        phone = table.phones[next(iter(view.waiting_for), "p1")]
        if view.history and view.phase is Phase.VOTE and view.chosen and not restarted:
            restarted = True
            table.restart()
        if view.phase is Phase.TELL:
            phone.choose()
            assert phone.browser.evaluate(_PICTURES) == [True] * 7
            phone.tap(".clue")
            phone.browser.type("Full moon")
            # The card and the clue outlive a reload.
            phone.reload()
        elif view.waiting_for:
            phone.until(lambda phone=phone: "Full moon" in phone.texts("main")[0])
            phone.choose(2 if view.phase is Phase.GIVE else 1)
        phone.move()
    log = table.window.session.snapshot().match.log
    told = [(entry.player, entry.clue) for entry in log if isinstance(entry, Tell)]
    assert told == [(player, "Full moon") for player in table.phones]
    assert (restarted, len(view.history)) == (True, 3)
    table.finish()


def test_pasha(open_window, new_browser):  # noqa: F811
    table, restarted, rerolled = Table(open_window, new_browser, pasha_game(["Zoé", "Daan"])), False, False
    while not (view := table.window.view).outcome:
        phone = table.phones[view.player if view.queue else "p1"]
        if view.phase is not PashaPhase.DECIDE:
            phone.choose(1 if view.phase is PashaPhase.LAY else 0)
            phone.move()
        elif not rerolled:
            rerolled = True
            phone.catch_up()
            for _ in phone.texts(KEPT):
                phone.tap(KEPT)
            phone.tap(".lane:nth-child(2) .holder")
            phone.move("#controls .wide")
            assert table.window.session.snapshot().match.log[-2].dice == (0, 2, 3, 4)
        elif view.round_number == 5 and not restarted:
            restarted = True
            table.restart()
            phone.reload()
        else:
            phone.move("#buttons .pill:last-child")
    assert (restarted, rerolled, len(view.history)) == (True, True, 9)
    table.finish()
