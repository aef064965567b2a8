"""The server's guards. After each refusal, the game goes on."""

import asyncio
import io
import json
import socket
from dataclasses import replace

import aiohttp
import pytest
from PIL import Image

from dixitdesk.decks.deck import Card
from dixitdesk.games.dixit.entries import TakeBack, Tell
from dixitdesk.phones.limits import Rate, RateLimiter
from dixitdesk.phones.pictures import Pictures
from tests.support.fake_table import LOOPBACK, TIMEOUT, UNHURRIED, dixit_game


@pytest.fixture
def guarded(phone_network, open_table, random):
    seated = []

    def start(**limits):
        table = open_table(dixit_game(), limits=replace(UNHURRIED, **limits))
        seated.append(phone_network.seat(table, "p1"))
        return table

    yield start
    assert seated[0].take_turn(random)


def connect(table):
    return socket.create_connection((LOOPBACK.address, table.seat_tokens.config.port), TIMEOUT)


def test_the_page_is_served_under_a_strict_policy_and_cached(phone_network, guarded):
    table = guarded()
    status, headers, body = phone_network.get(table, "/")
    policy = dict(part.strip().split(" ", 1) for part in headers["Content-Security-Policy"].split(";"))
    assert (status, body[:15]) == (200, b"<!doctype html>")
    assert (policy["default-src"], policy["script-src"], policy["style-src"]) == (
        "'none'",
        "'self'",
        "'self'",
    )
    assert policy["connect-src"] == f"ws://{table.host.address}"
    assert phone_network.get(table, "/", **{"If-None-Match": headers["ETag"]})[0] == 304


def test_no_other_file_is_served(phone_network, guarded):
    table = guarded()
    for path in (
        "/../pasha.toml",
        "/%2e%2e/pasha.toml",
        "/..%2fdecks/reveries/back.webp",
        "/Lora-OFL.txt",
        "/pictures/",
        "/pictures/back.webp",
        f"/pictures/{table.session.view('p2').own.hand[0]}",
        f"/pictures/{'0' * 32}",
        "/pictures/../../games.sqlite3",
        "/main.js%00",
    ):
        assert phone_network.get(table, path)[0] == 404, path
    assert [phone_network.get(table, "/", "POST")[0], phone_network.get(table, "/line")[0]] == [405, 403]
    assert phone_network.get(table, "/line", Origin=f"http://{table.host.address}")[0] == 400


def test_another_host_or_origin_is_refused(phone_network, guarded):
    table = guarded()
    elsewhere = f"elsewhere.test:{table.seat_tokens.config.port}"
    assert phone_network.get(table, "/", Host=elsewhere)[0] == 403
    assert phone_network.get(table, "/main.js", Origin=f"http://{elsewhere}")[0] == 403
    for headers in (
        {"Origin": f"http://{elsewhere}"},
        {"Origin": "null"},
        {"Origin": None},
        {"Origin": f"http://{elsewhere}", "Host": elsewhere},
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            phone_network.dial(table, **headers)


def test_pictures_are_sized_for_phones_and_cached(phone_network, guarded):
    table = guarded()
    address = phone_network.seat(table, "p2").scene["piece"]["options"][0]["picture"]
    for query, size in (("", (440, 660)), ("?large", (933, 1400))):
        status, headers, body = phone_network.get(table, address + query)
        assert (status, Image.open(io.BytesIO(body)).size) == (200, size)
        assert {"private", "immutable"} <= set(headers["Cache-Control"].split(", "))


def test_a_picture_that_cannot_be_read_still_has_its_name(phone_network, guarded, tmp_path):
    table = guarded()
    (tmp_path / "broken.jpg").write_bytes(b"not a picture")
    words = {"title": {"en": "Broken"}, "description": {"en": ""}}
    table.card = lambda card: Card(card, tmp_path / "broken.jpg", lambda _: words)
    option = phone_network.seat(table, "p2").scene["piece"]["options"][0]
    assert (option["name"], phone_network.get(table, option["picture"])[0]) == ("Card 1: Broken", 404)


def test_malformed_messages(phone_network, guarded):
    table = guarded()
    phone = phone_network.seat(table, "p2")
    moment = phone.page["moment"]
    moves = [None, 7, [], {}, {"kind": "give"}, {"kind": "vote", "player": "p2", "numbers": ["1"]}]
    for data in (
        "",
        "{",
        "[]",
        "null",
        '{"kind": "dance"}',
        '{"kind": "hello", "tokens": "all"}',
        '{"kind": "hello", "tokens": ["\\ud83d"]}',
        '{"kind": "speak", "language": "../en"}',
        '{"kind": "play", "move": ' + "[" * 2000 + "]" * 2000 + "}",
        b'{"kind": "ping"}',
        json.dumps({"kind": "hello", "tokens": ["guess"] * 13}),
        *(json.dumps({"kind": "play", "move": move, "moment": moment}) for move in moves),
    ):
        assert phone.say(data) == "malformed", data
    assert phone.scene["me"]["name"] == "Daan"


def test_an_oversized_message_ends_the_line(phone_network, guarded):
    assert phone_network.phone(guarded()).say(" " * 5000) == 1009


def test_a_flood_of_messages_ends_the_line(phone_network, guarded):
    phone = phone_network.phone(guarded(messages=Rate(10, 0)))
    assert [phone.ask(kind="speak", language="fr") for _ in range(10)] == ["done"] * 9 + [1008]


def test_a_flood_of_requests_is_refused(phone_network, guarded):
    table = guarded(requests=Rate(4, 0))
    assert [phone_network.get(table, "/")[0] for _ in range(4)] == [200, 200, 200, 429]


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
def test_too_many_connections(phone_network, guarded, limit):
    table = guarded(**{limit: 3})
    second, _ = phone_network.phone(table), phone_network.phone(table)
    with connect(table) as fourth:
        assert fourth.recv(1) == b""
    phone_network.run(second.socket.close())
    phone_network.until(lambda: len(table.host._clients) == 2)
    assert phone_network.phone(table).scene["piece"]["kind"] == "code"


def test_silent_and_dead_connections_are_dropped(phone_network, open_table):
    table = open_table(dixit_game(), limits=replace(UNHURRIED, timeout_seconds=0.5))
    with connect(table) as silent:
        assert phone_network.run(phone_network.dial(table).listen()) == 1008
        assert silent.recv(1) == b""
    # This client answers a ping only while it listens.
    phone_network.phone(table, table.seat_tokens.issue("p1"))
    assert table.host.is_connected("p1")
    phone_network.until(lambda: not table.host.is_connected("p1"))


def test_a_phone_that_has_stopped_reading_delays_nobody_and_then_gets_the_newest_page(
    phone_network, open_table
):
    table = open_table(dixit_game(), limits=replace(UNHURRIED, timeout_seconds=300))
    stuck, other = phone_network.seat(table, "p2"), phone_network.seat(table, "p3")
    # Enough to fill every buffer on the way.
    words = {"title": {"en": ""}, "description": {"en": "x" * 100_000}}
    ordinary = table.card
    held = table.session.view("p2").own.hand
    table.card = lambda card: (
        Card(card, ordinary(card).image, lambda _: words) if card in held else ordinary(card)
    )
    transport = stuck.socket._conn.transport
    transport.pause_reading()
    for number in range(30):
        table.session.play(Tell("p1", table.session.view("p1").own.hand[0], f"clue {number}"))
        assert other.scene["headline"] == f"“clue {number}”"
        table.session.play(TakeBack("p1"))
    table.session.play(Tell("p1", table.session.view("p1").own.hand[0], "the last"))
    transport.resume_reading()
    assert stuck.scene["headline"] == "“the last”"
    assert len(stuck.heard) < 40


def test_an_allowance_fills_up_again_and_is_each_addresss_own():
    now = [0.0]
    allowance = RateLimiter(Rate(2, 0.1), lambda: now[0])
    assert [allowance.take("a") for _ in range(3)] == [True, True, False]
    assert allowance.take("b")
    now[0] = 10
    assert [allowance.take("a") for _ in range(2)] == [True, False]
    now[0] = 10_000
    assert [allowance.take("a") for _ in range(3)] == [True, True, False]


def test_a_picture_that_could_not_be_read_is_read_again(tmp_path):
    pictures, image = Pictures(), tmp_path / "card.png"
    name = pictures.issue("secret", "card", image).removeprefix("/pictures/")
    assert asyncio.run(pictures.fetch(name, large=False)) is None
    Image.new("RGB", (20, 30)).save(image)
    assert Image.open(io.BytesIO(asyncio.run(pictures.fetch(name, large=False)))).size == (20, 30)
    pictures.close()
