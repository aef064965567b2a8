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
from dixitdesk.phones.hand import Showing
from dixitdesk.phones.host import Host
from dixitdesk.phones.keyring import Keyring
from dixitdesk.phones.limits import Limits, Rate
from dixitdesk.phones.server import Network
from dixitdesk.storage.people import Person, Rabbit
from dixitdesk.storage.phone_plans import PhonePlan
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.phones.dixit_hand import DixitHand
from dixitdesk.ui.phones.pasha_hand import PashaHand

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


class Parlour:
    """Stands in for the window. It shows every ending at once, unless `endings` says otherwise."""

    def __init__(self, sitting, limits=UNHURRIED, network=LOOPBACK):
        self.sitting, self.mail = sitting, SimpleQueue()
        self.endings, self.podium, self.idle = None, False, True
        hand = DixitHand() if sitting.game_name == "dixit" else PashaHand()
        self.keyring = Keyring(sitting.phone_plan() or PhonePlan(port=spare_port()), sitting.keep_phone_plan)
        self.host = Host(sitting, hand, self, self.keyring, network, limits)

    def post(self, work):
        self.mail.put(work)

    def showing(self):
        endings = len(self.view.history) if self.endings is None else self.endings
        return Showing(endings, self.podium, self.idle)

    def card(self, card):
        return built_in_deck().cards[card]

    def play(self, move):
        self.sitting.play(move)

    def show_podium(self):
        self.podium = True
        self.host.publish()

    def guests_changed(self):
        pass

    @property
    def view(self):
        return self.sitting.view(None)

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


class Street:
    """The phones' side of the network. The table gets on with its work while they wait."""

    def __init__(self, parlours):
        self.loop, self.parlours = asyncio.new_event_loop(), parlours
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
                for parlour in self.parlours:
                    parlour.settle()
            return task.result()

        return self.loop.run_until_complete(meanwhile())

    def until(self, condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.005)

        self.run(poll())

    def get(self, parlour, path, method="GET", **headers):
        async def fetch():
            url = URL(f"http://{parlour.host.address}{path}", encoded=True)
            async with self.session.request(method, url, headers=headers) as response:
                return response.status, response.headers, await response.read()

        return self.run(fetch())

    def dial(self, parlour, **headers):
        async def connect():
            own = {"Origin": f"http://{parlour.host.address}"}
            sent = {name: value for name, value in (own | headers).items() if value is not None}
            return await self.session.ws_connect(f"ws://{parlour.host.address}/line", headers=sent)

        self._phones.append(Phone(self, self.run(connect())))
        return self._phones[-1]

    def phone(self, parlour, *tokens, languages=("en",), **hello):
        phone = self.dial(parlour)
        phone.ask(kind="hello", tokens=tokens, languages=languages, **hello)
        return phone

    def seat(self, parlour, player, **arguments):
        phone = self.phone(parlour, **arguments)
        phone.ask(kind="knock", code=parlour.host.code)
        phone.ask(kind="ask", player=player)
        [wish] = parlour.host.asking
        parlour.host.admit(wish)
        return phone.catch_up()

    def seat_all(self, parlour):
        return {player: self.seat(parlour, player) for player in parlour.sitting.seated}

    def close(self):
        self.run(self.session.close())
        self.loop.close()


class Phone:
    def __init__(self, street, socket):
        self.street, self.socket = street, socket
        self.page = self.token = None
        # Every message but pongs, as it came.
        self.heard = []

    def ask(self, **request):
        return self.say(json.dumps(request))

    def say(self, data):
        """Gives the refusal's code, "done", or the code with which the table hung up."""
        send = self.socket.send_str if isinstance(data, str) else self.socket.send_bytes
        self.street.run(send(data))
        return self.street.run(self.listen("done", "refused"))

    def play(self, moment=None, **move):
        return self.ask(kind="play", move=move, moment=moment or self.catch_up().page["moment"])

    def press(self, caption):
        [request] = [button["request"] for button in self.scene["buttons"] if button["caption"] == caption]
        return self.ask(**{**request, "moment": self.page["moment"]})

    def catch_up(self):
        async def ping():
            await self.socket.send_json({"kind": "ping"})
            await self.listen("pong")

        self.street.run(ping())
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
