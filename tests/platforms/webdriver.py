"""One WebKitGTK window, driven through the WebDriver protocol on loopback."""

import json
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from tests.platforms.programs import CheckError, running, wait_for
from tests.support.fake_table import LOOPBACK, TIMEOUT, spare_port


class Browser:
    def __init__(self, port):
        self._port, self._session = port, ""
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        if program is None:
            raise CheckError("MiniBrowser is missing. On Debian, run: sudo apt install webkit2gtk-driver")
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]},
            "proxy": {"proxyType": "direct"},
        }
        self._session = "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, path, method="POST", **parameters):
        with closing(HTTPConnection(LOOPBACK.address, self._port, timeout=2 * TIMEOUT)) as connection:
            body = json.dumps(parameters) if method == "POST" else None
            connection.request(method, f"/session{self._session}{path}", body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, (path, value)
        return value

    def evaluate(self, script, *arguments):
        """`script` is a JavaScript function."""
        return self.send("/execute/sync", script=f"return ({script})(...arguments)", args=arguments)

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": stroke, "value": key} for key in text for stroke in ("keyDown", "keyUp")]
        self.send("/actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])


@contextmanager
def open_browser(variables):
    """A driver serves one session only, so each browser has its own."""
    port = spare_port()
    with running(
        ["WebKitWebDriver", f"--host={LOOPBACK.address}", f"--port={port}"], env=variables
    ) as driver:
        wait_for(driver, lambda: _is_listening(port))
        browser = Browser(port)
        yield browser
        browser.send("", "DELETE")


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK.address, port)) == 0
