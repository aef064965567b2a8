"""A table without a window, on loopback, and phones without a browser."""

import asyncio
import json
import socket
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random

import aiohttp
from yarl import URL

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.host import PhoneHost
from dixitdesk.phones.limits import Limits, Rate
from dixitdesk.phones.presenter import TableProgress
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.phones.server import Network
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.dixit.phone import DixitPhonePresenter
from dixitdesk.ui.pasha.phone import PashaPhonePresenter

NAMES = ("Zoé", "Daan", "Mamie", "Lotte", "Noé", "Papi", "Fleur", "Yanis", "Emma", "Sem", "Inès", "Bram")
LOOPBACK = Network("loopback", "127.0.0.1")
# Tests play faster than thumbs do, and all from one address.
UNHURRIED = Limits(connections_an_address=150, requests=Rate(10**6, 1), messages=Rate(10**6, 1))
TIMEOUT = 30


def dixit_game(players=4, seed=0, names=NAMES, **options):
    cards = () if options.get("real_cards") else tuple(built_in_deck().cards)
    options = Options(**{"first_storyteller": "p1", "cards": cards, **options})
    seats = seat_ids(players)
    people = {seat: Person(name, rabbit) for seat, name, rabbit in zip(seats, names, Rabbit, strict=False)}
    return SavedGame(Match.begin(DIXIT, options, seats, Random(seed)), people)


class FakeTable:
    """Stands in for the window. It shows every ending at once, unless `endings` says otherwise."""

    def __init__(self, session, limits=UNHURRIED, network=LOOPBACK):
        self.session, self.mail = session, SimpleQueue()
        self.endings, self.podium, self.idle = None, False, True
        # How many were started. None at a table that offers none.
        self.rematches = 0
        self.hearts = None
        hand = DixitPhonePresenter() if session.game_name == "dixit" else PashaPhonePresenter()
        self.seat_tokens = SeatTokens(
            session.phone_config() or PhoneConfig(port=spare_port()), session.save_phone_config
        )
        self.host = PhoneHost(session, hand, self, self.seat_tokens, network, limits)

    def post(self, work):
        self.mail.put(work)

    def table_progress(self):
        endings = len(self.view.history) if self.endings is None else self.endings
        return TableProgress(endings, self.podium, self.idle, hearts=self.hearts and self.hearts.outline)

    def card(self, card):
        return built_in_deck().cards[card]

    def play(self, move):
        self.session.play(move)

    def show_podium(self):
        self.podium = True
        self.host.publish()

    def offers_rematch(self):
        return self.rematches is not None

    def rematch(self):
        self.rematches += 1
        self.host.close(handing_over=True)

    def clients_changed(self):
        pass

    @property
    def view(self):
        return self.session.view(None)

    def settle(self):
        with suppress(Empty):
            while True:
                self.mail.get_nowait()()

    def close(self):
        self.host.close()


def spare_port():
    """Tests that run side by side must not take each other's port in the middle of a restart."""
    with socket.create_server((LOOPBACK.address, 0)) as probe:
        return probe.getsockname()[1]


class PhoneNetwork:
    """The phones' side of the network. The table gets on with its work while they wait."""

    def __init__(self, fake_tables):
        self.loop, self.fake_tables = asyncio.new_event_loop(), fake_tables
        # A phone that nothing refers to would hang up.
        self._phones = []
        self.session = self.run(self._session())

    async def _session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    def run(self, coroutine):
        async def meanwhile():
            task = asyncio.ensure_future(asyncio.wait_for(coroutine, TIMEOUT))
            while not task.done():
                await asyncio.wait([task], timeout=0.001)
                for fake_table in self.fake_tables:
                    fake_table.settle()
            return task.result()

        return self.loop.run_until_complete(meanwhile())

    def until(self, condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.005)

        self.run(poll())

    def get(self, fake_table, path, method="GET", **headers):
        async def fetch():
            url = URL(f"http://{fake_table.host.address}{path}", encoded=True)
            async with self.session.request(method, url, headers=headers) as response:
                return response.status, response.headers, await response.read()

        return self.run(fetch())

    def dial(self, fake_table, **headers):
        async def connect():
            own = {"Origin": f"http://{fake_table.host.address}"}
            sent = {name: value for name, value in (own | headers).items() if value is not None}
            return await self.session.ws_connect(f"ws://{fake_table.host.address}/line", headers=sent)

        self._phones.append(Phone(self, self.run(connect())))
        return self._phones[-1]

    def phone(self, fake_table, *tokens, languages=("en",), **hello):
        phone = self.dial(fake_table)
        phone.ask(kind="hello", tokens=tokens, languages=languages, **hello)
        return phone

    def seat(self, fake_table, player, **arguments):
        phone = self.phone(fake_table, **arguments)
        phone.ask(kind="knock", code=fake_table.host.code)
        phone.ask(kind="ask", player=player)
        [seat_request] = fake_table.host.asking
        fake_table.host.admit(seat_request)
        return phone.catch_up()

    def seat_all(self, fake_table):
        return {player: self.seat(fake_table, player) for player in fake_table.session.seated}

    def close(self):
        self.run(self.session.close())
        self.loop.close()


class Phone:
    def __init__(self, phone_network, socket):
        self.phone_network, self.socket = phone_network, socket
        self.page = self.token = None
        # Every message but pongs, as it came.
        self.heard = []

    def ask(self, **request):
        return self.say(json.dumps(request))

    def say(self, data):
        """Gives the refusal's code, "done", or the code with which the table hung up."""
        send = self.socket.send_str if isinstance(data, str) else self.socket.send_bytes
        self.phone_network.run(send(data))
        return self.phone_network.run(self.listen("done", "refused"))

    def play(self, moment=None, **move):
        return self.ask(kind="play", move=move, moment=moment or self.catch_up().page["moment"])

    def press(self, caption):
        [request] = [button["request"] for button in self.scene["buttons"] if button["caption"] == caption]
        return self.ask(**{**request, "moment": self.page["moment"]})

    def catch_up(self):
        async def ping():
            await self.socket.send_json({"kind": "ping"})
            await self.listen("pong")

        self.phone_network.run(ping())
        return self

    @property
    def scene(self):
        return self.catch_up().page["scene"]

    @property
    def captions(self):
        return [button["caption"] for button in self.scene["buttons"]]

    async def listen(self, *kinds):
        while (received := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            message = received.json()
            if message["kind"] != "pong":
                self.heard.append(received.data)
            self.page = message if message["kind"] == "page" else self.page
            self.token = message.get("token", self.token)
            if message["kind"] in kinds:
                return message.get("code", message["kind"])
        return received.data

    def take_turn(self, random):
        """Does something that its page offers, as the page would. False if there is nothing to do."""
        scene = self.scene
        piece, buttons = scene["piece"], scene["buttons"]
        if piece["kind"] == "form":
            moves = [filled(piece, random)]
        elif piece["kind"] == "keypad":
            moves = [
                {**piece["move"], "faces": [random.randint(1, 6) for die in piece["dice"] if not die["face"]]}
            ]
        elif piece["kind"] == "tray":
            nudges = [die[way] for die in piece["dice"][:1] for way in ("up", "down") if way in die]
            moves = [button["request"]["move"] for button in (*buttons, *nudges)]
            moves += [{**piece["reroll"]["move"], "dice": [0, 3]}] if piece["reroll"] else []
        elif steps := [button["caption"] for button in buttons if button.get("gold")]:
            assert self.press(steps[0]) == "done"
            return True
        else:
            return False
        assert self.play(self.page["moment"], **random.choice(moves)) == "done"
        return True


def filled(form, random):
    move = dict(form["move"])
    for pick in form["picks"]:
        allowed = [option["value"] for option in pick["options"] if "barred" not in option]
        values = random.sample(allowed, random.randint(pick["fewest"], len(pick["captions"]) - 1))
        move[pick["field"]] = values if isinstance(move.get(pick["field"]), list) else values[0]
    return move
