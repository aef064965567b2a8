"""The page in a real browser at a phone's size, operated by what things are called."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

from dixitdesk.phones.server import Network
from tests.support.fake_table import LOOPBACK, TIMEOUT

# Unlike localhost, this is no secure context, and a phone on plain HTTP has none either.
HOST_NAME = "table.test"
NAMED_LOOPBACK = Network(LOOPBACK.name, LOOPBACK.address, HOST_NAME)
UPRIGHT, SIDEWAYS = {"width": 390, "height": 700}, {"width": 800, "height": 360}
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK.address}, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium(*flags):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not (program and find_spec("playwright")):
        stop = pytest.fail if os.environ.get("DIXITDESK_SKIP_NOTHING") else pytest.skip
        stop("needs Playwright, and Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])
        yield browser
        browser.close()


class BrowserPhone:
    """One phone. `settle` lets the table do its work, which it cannot while this thread waits."""

    def __init__(self, browser, settle, locale="en", **options):
        options = {"viewport": UPRIGHT, "reduced_motion": "reduce", **options}
        self.context = browser.new_context(is_mobile=True, has_touch=True, locale=locale, **options)
        self.context.set_default_timeout(TIMEOUT * 1000)
        # Time runs as usual, but can be skipped.
        self.context.clock.install()
        self.settle, self.errors, self.heard, self.fetched = settle, [], [], []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", self._note_error)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: self.heard.append(frame))
        )
        return page

    def _note_error(self, message):
        # A table that is away is no fault of the page's.
        is_away = "WebSocket connection" in message.text or "net::ERR_CONNECTION_" in message.text
        if message.type == "error" and not is_away:
            self.errors.append(message.text)

    @property
    def moment(self):
        """Of the last page that came."""
        self.page.evaluate("0")
        return next(
            (page["moment"] for page in map(json.loads, reversed(self.heard)) if "moment" in page), None
        )

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while True:
            self.settle()
            if condition():
                return
            assert time.monotonic() < deadline, (self.page.inner_text("body"), self.errors)
            time.sleep(0.04)

    def sees(self, text):
        self.until(lambda: text in self.page.inner_text("body"))

    def ready(self, selector):
        """What matches, once the page takes taps again."""
        found = self.page.locator(f"body:not(.busy, .guarded) {selector}")

        def is_ready():
            if not found.count() and self.page.locator("body.guarded:not(.asking)").count():
                self.context.clock.fast_forward(1000)
            return found.count()

        self.until(is_ready)
        return found

    def tap(self, selector):
        # Playwright's own checks cost more than the rest of a game. This one is enough: nothing covers it.
        spot = self.ready(selector).first.evaluate(
            """element => {
                element.scrollIntoView({ block: "center" });
                const { x, y, width, height } = element.getBoundingClientRect();
                const spot = [x + width / 2, y + height / 2];
                return element.contains(document.elementFromPoint(...spot)) && spot;
            }"""
        )
        assert spot, f"{selector} is covered"
        self.page.touchscreen.tap(*spot)
        self.settle()
        return spot

    def press(self, name):
        return self.tap(f'button:enabled:is(:has-text("{name}"), [aria-label^="{name}"]):visible')

    def choose(self, count=1):
        for _ in range(count):
            self.tap('.card[aria-pressed="false"]:not([aria-disabled])')

    def confirm(self):
        return self.tap("#actions .gold:enabled")

    def sit_at(self, host, player):
        self.page.goto(host.invitation)
        self.press(host.people[player].name)
        self.until(lambda: host.asking)
        host.admit(host.asking[0])
        self.ready("#me .rabbit")
        return self
