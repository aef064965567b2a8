"""How long it takes from a move on one phone until all twelve have their new page, on loopback."""

import asyncio
import multiprocessing
import os
import socket
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.shell.open_game import resume_game

_LOOPBACK = "127.0.0.1"
_MOVES = 200
# Between two moves, drawn as for people who choose independently. Twelve real ones are slower.
_MEAN_PAUSE_SECONDS = 0.5
# Nobody answers a clue, or votes for a card, without first looking at it.
_LOOKING_SECONDS = 2
_TARGET_MS = 50
_LONGEST_SECONDS = 400


def run(_: Path) -> Iterator[str]:
    # Not at the top, because the phones' process imports this file too.
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from dixitdesk.ui.app.registry import SCREENS
    from dixitdesk.ui.app.window import Window
    from dixitdesk.ui.kit.theme import apply_style

    os.environ.update(DIXITDESK_PHONE_ADDRESS=_LOOPBACK, DIXITDESK_PHONE_HOST="")
    application = QApplication.instance() or QApplication([])
    assert isinstance(application, QApplication)
    apply_style(application)
    data = UserData(Folders.of_user())
    game_id, tokens = _game_with_phones(data)
    window = Window(data, SCREENS, Random(1))
    window.resize(1920, 1080)
    window.open()
    resume_game(window.context, game_id)
    config = data.game_store.phone_configs.load(game_id)
    assert config is not None
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        playing = elsewhere.submit(_play, f"{_LOOPBACK}:{config.port}", tokens)
        watch = QTimer(interval=500)
        loop = QEventLoop()
        watch.timeout.connect(lambda: loop.quit() if playing.done() else None)
        watch.start()
        loop.exec()
        watch.stop()
        delays = playing.result()
    window.close()
    data.game_store.close()
    yield (
        f"From a move to all {len(tokens)} phones, over {len(delays)} moves: "
        f"median {statistics.median(delays):.0f} ms, "
        f"95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms (target {_TARGET_MS}), "
        f"slowest {max(delays):.0f} ms"
    )


def _game_with_phones(data: UserData) -> tuple[int, list[str]]:
    people = {seat: Person(rabbit.title(), rabbit) for seat, rabbit in zip(seat_ids(12), Rabbit, strict=True)}
    options = Options(rules="odyssey", target=999, cards=tuple(built_in_deck().cards))
    game_id = data.game_store.add(SavedGame(Match.begin(DIXIT, options, people, Random(1)), people))
    seat_tokens = SeatTokens(
        PhoneConfig(), lambda config: data.game_store.phone_configs.save(game_id, config)
    )
    with socket.create_server((_LOOPBACK, 0)) as probe:
        seat_tokens.open_at(_LOOPBACK, *probe.getsockname())
    return game_id, [seat_tokens.issue(seat) for seat in people]


class _Phone:
    def __init__(self, line: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = line
        self.page: Any = None
        self.updated = asyncio.Event()

    async def listen(self) -> None:
        async for received in self.socket:
            message = received.json()
            assert message["kind"] != "refused", message
            if message["kind"] == "page":
                self.page = message
                self.updated.set()

    def next_request(self, random: Random) -> dict[str, Any] | None:
        scene, moment = self.page["scene"], self.page["moment"]
        if scene["piece"]["kind"] != "form":
            steps = (button["request"] for button in scene["buttons"] if button.get("gold"))
            return next(({**step, "moment": moment} for step in steps), None)
        move, [pick] = scene["piece"]["move"], scene["piece"]["picks"]
        value = random.choice([option["value"] for option in pick["options"] if "barred" not in option])
        filled = {**move, pick["field"]: [value] if isinstance(move[pick["field"]], list) else value}
        return {"kind": "play", "moment": moment, "move": filled}


def _play(address: str, tokens: list[str]) -> list[float]:
    return asyncio.run(asyncio.wait_for(_evening(address, tokens), _LONGEST_SECONDS))


async def _evening(address: str, tokens: list[str]) -> list[float]:
    random = Random(1)
    delays: list[float] = []
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as listeners:
        phones = []
        for token in tokens:
            phone = _Phone(await session.ws_connect(f"ws://{address}/line", origin=f"http://{address}"))
            listeners.create_task(phone.listen())
            await phone.socket.send_json({"kind": "hello", "tokens": [token], "languages": ["fr"]})
            await phone.updated.wait()
            phones.append(phone)
        while len(delays) < _MOVES:
            await asyncio.sleep(random.expovariate(1 / _MEAN_PAUSE_SECONDS))
            ready = [(phone, request) for phone in phones if (request := phone.next_request(random))]
            if ready:
                moments = {phone: phone.page["moment"] for phone in phones}
                delays.append(await _timed(*random.choice(ready), phones))
                if all(phone.page["moment"] != moment for phone, moment in moments.items()):
                    await asyncio.sleep(_LOOKING_SECONDS)
        for phone in phones:
            await phone.socket.close()
    return delays


async def _timed(mover: _Phone, request: dict[str, Any], phones: list[_Phone]) -> float:
    """Every move changes every page, if only in who is still awaited."""
    for phone in phones:
        phone.updated.clear()
    started = time.perf_counter()
    await mover.socket.send_json(request)
    for phone in phones:
        await phone.updated.wait()
    return (time.perf_counter() - started) * 1000
