import http.client
import json
import socket
from contextlib import closing
from functools import partial

import pytest

from dixitdesk.phones.limits import Limits
from dixitdesk.phones.photos.inbox import PhotoInbox
from dixitdesk.phones.photos.site import PhotoSite
from dixitdesk.phones.server import Server
from dixitdesk.ui.decks.phone_button import phone_button
from dixitdesk.ui.shell.screen import Screen
from tests.decks.pictures import encoded, flag
from tests.phones.browser import NAMED_LOOPBACK, BrowserPhone
from tests.support.fake_table import LOOPBACK, TIMEOUT, spare_port

PHOTO = encoded(flag((300, 200)), "JPEG")
HEIC = b"\0\0\0\x18ftypheic" + bytes(20)


class Receiver:
    """A server for photos on loopback."""

    def __init__(self, folder, network=LOOPBACK, **limits):
        self.arrived, limits = [], Limits(**limits)
        self.inbox = PhotoInbox(folder, self.arrived.append)
        self.server = Server(
            network, spare_port(), partial(PhotoSite, inbox=self.inbox, limits=limits), limits
        )


def ask(receiver, path="/photos", body=PHOTO, method="POST", **headers):
    own = {"Origin": f"http://{receiver.server.authority}", "X-Code": receiver.inbox.code}
    headers = own | {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(
        http.client.HTTPConnection(LOOPBACK.address, receiver.server.port, timeout=TIMEOUT)
    ) as connection:
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        response = connection.getresponse()
        return response.status, json.load(response) if "json" in response.getheader(
            "Content-Type", ""
        ) else None


@pytest.fixture
def receive(tmp_path, caplog):
    opened = []

    def start(**arguments):
        (tmp_path / "inbox").mkdir(exist_ok=True)
        opened.append(Receiver(tmp_path / "inbox", **arguments))
        return opened[-1]

    yield start
    for receiver in opened:
        receiver.server.stop()
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]
    assert sorted((tmp_path / "inbox").iterdir()) == [photo for each in opened for photo in each.arrived]


def test_photos_arrive_whole_up_to_the_limit(receive):
    receiver = receive(photos=2)
    assert [ask(receiver)[0] for _ in range(3)] == [200, 200, 409]
    assert {photo.name: photo.read_bytes() for photo in receiver.arrived} == {
        "Photo 1": PHOTO,
        "Photo 2": PHOTO,
    }


def test_what_is_refused_leaves_no_file(receive, monkeypatch):
    monkeypatch.setattr("dixitdesk.phones.photos.site.find_spec", lambda _: None)
    receiver = receive()
    answers = [
        ask(receiver, X_Code=None),
        ask(receiver, X_Code="é"),
        ask(receiver, body=b"Some notes on our cards"),
        ask(receiver, body=b""),
        ask(receiver, body=HEIC),
        # The rest of these two never comes.
        ask(receiver, Content_Length=str(41 * 10**6)),
        ask(receive(stalled_seconds=0.1), Content_Length=str(10**6)),
        ask(receiver, body=iter([PHOTO])),
    ]
    assert [(status, answer["error"]) for status, answer in answers] == [
        *[(403, "wrong-code")] * 2,
        (415, "not-a-photo"),
        (411, "not-a-photo"),
        (415, "heic"),
        (413, "too-large"),
        (408, "unreachable"),
        (411, "not-a-photo"),
    ]
    foreign = [{"Origin": None}, {"Origin": "http://other.test"}, {"Host": "other.test"}]
    assert [ask(receiver, **headers)[0] for headers in foreign] == [403] * 3
    assert [ask(receiver, path, None, "GET")[0] for path in ("/photos", "/line", "/main.js")] == [
        405,
        404,
        404,
    ]
    assert (receiver.arrived, receiver.inbox.count) == ([], 0)


def test_wrong_codes_run_out(receive):
    receiver = receive()
    assert [ask(receiver, "/code", None, X_Code="no")[0] for _ in range(6)] == [403] * 5 + [429]
    assert ask(receiver)[0] == 429


@pytest.mark.browser
def test_the_page_asks_for_the_code_sends_photos_and_says_what_went_wrong(receive, browser):
    receiver = receive(network=NAMED_LOOPBACK, photo_megabytes=1)
    phone = BrowserPhone(browser, lambda: None, locale="fr-BE")
    phone.page.goto(f"http://{receiver.server.authority}/")
    phone.sees("Tapez le code")
    phone.page.fill("#code", f"{receiver.inbox.code[:3]} {receiver.inbox.code[3:]}")
    phone.press("Continuer")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Choisir des photos")
    bodies = (PHOTO + bytes(10**6), PHOTO)
    chooser.value.set_files([{"name": "a.jpg", "mimeType": "image/jpeg", "buffer": body} for body in bodies])
    phone.sees("Photo bien reçue")
    phone.page.select_option("#language", "nl")
    phone.sees("groter dan 1 MB")
    phone.context.close()
    assert ([photo.read_bytes() for photo in receiver.arrived], phone.errors) == ([PHOTO], [])


class Taker(Screen):
    def __init__(self, context):
        super().__init__(context)
        self.photos = []

    def build(self):
        return phone_button(self, self.photos.extend)


def test_the_window_listens_from_the_press_until_the_last_screen_closes(open_window, qtbot):
    app = open_window().app
    app.window.push(lower := Taker(app.context))
    assert app.context.phones.photo_session is None
    app.press("From a phone")
    session = app.context.phones.photo_session
    code, port = session.inbox.code, session.server.port
    assert f"{code[:3]} {code[3:]}" in app.heard()
    ask(session)
    qtbot.waitUntil(lambda: len(lower.photos) == 1)
    assert app.window.overlay is None

    app.window.push(upper := Taker(app.context))
    app.context.messages.tell("Busy", "")
    ask(session)
    app.settle()
    assert upper.photos == []
    app.press("OK")
    [second] = upper.photos
    app.window.pop()
    app.settle()
    assert (second.read_bytes(), ask(session, "/code", None)[0]) == (PHOTO, 200)

    app.window.pop()
    app.settle()
    assert not second.parent.exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK.address, port))
