"""What a lobby and a game do alike for their phones. It runs on their thread, to which the server posts."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.phones import words
from dixitdesk.phones.client import Client, SeatRequest, Visit
from dixitdesk.phones.connection import Connection
from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.messages import Done, Hello, PhoneRequest, Refused, RequestSeat, SetLanguage, SubmitCode
from dixitdesk.phones.page import PhonePage, PhoneScene
from dixitdesk.phones.pictures import Pictures
from dixitdesk.phones.seat_tokens import SeatTokens, digest_of
from dixitdesk.phones.server import Network, Server
from dixitdesk.phones.site import Listener, Site
from dixitdesk.phones.words import ErrorCode

_TICKETS = range(10, 100)
_MOST_VISITS = 64

Answer = Done | Refused | ErrorCode


class ComputerSide(Protocol):
    """What every host asks of the computer."""

    def post(self, work: Callable[[], None]) -> None:
        """Called from the server's thread, to have the host's thread do the work."""

    def clients_changed(self) -> None:
        """Someone came, went or asked for a seat, or a seat changed kind."""


class SeatHost(ABC):
    """Base class of the phones' hosts. It checks the code, and lets phones ask for seats and keep them."""

    def __init__(self, side: ComputerSide, seat_tokens: SeatTokens, network: Network, limits: Limits) -> None:
        """It listens from now until `close`. Raises `OSError`."""
        self._side, self._tokens = side, seat_tokens
        self._clients: dict[Connection, Client] = {}
        # By device, of those that gave the right code. The oldest comes first.
        self._visits: dict[str, Visit] = {}
        # By the digest of a token that lost its seat: whether another phone took it.
        self._unseated: dict[str, bool] = {}
        self._wrong_codes = RateLimiter(limits.wrong_codes)
        self._pictures = Pictures()
        self._closed = False
        listener = Listener(
            heard=lambda connection, request: side.post(partial(self._heard, connection, request)),
            lost=lambda connection: side.post(partial(self._lost, connection)),
        )
        site_at = partial(Site, pictures=self._pictures, listener=listener, limits=limits)
        self._server = Server(network, seat_tokens.config.port, site_at, limits)
        self.network, self.address = network, self._server.authority
        seat_tokens.open_at(network.name, network.address, self._server.port)

    @property
    @abstractmethod
    def seated(self) -> Mapping[PlayerId, Person]:
        """Everyone who has a seat, computers included."""

    @abstractmethod
    def _answer_own(self, client: Client, request: PhoneRequest) -> Answer:
        """Answers whatever is not about the code or a request for a seat."""

    @abstractmethod
    def _seat_scene(self, client: Client, player: PlayerId) -> PhoneScene: ...

    @abstractmethod
    def _newcomer_scene(self, client: Client) -> PhoneScene:
        """For a phone that has given the code, and neither has a seat nor waits for one."""

    @property
    def code(self) -> str:
        return self._tokens.config.code

    @property
    def invitation(self) -> str:
        """What the QR code holds."""
        return f"http://{self.address}/#{self.code}"

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        """Those who could use a phone."""
        return {player: person for player, person in self.seated.items() if not person.bot}

    @property
    def asking(self) -> list[SeatRequest]:
        return list(self._seat_requests())

    @property
    def has_clients(self) -> bool:
        return bool(self._clients)

    def has_phone(self, player: PlayerId) -> bool:
        return player in self._tokens.config.keys

    def is_connected(self, player: PlayerId) -> bool:
        return bool(self._clients_of(player))

    def admit(self, seat_request: SeatRequest) -> None:
        """Does nothing if the request was withdrawn. A phone that is asleep finds its seat later."""
        if (visit := self._seat_requests().get(seat_request)) is None:
            return
        self._unseat(seat_request.player, replaced=True)
        self._give_seat(visit, seat_request.player)
        # Most likely the same player asked before, in a browser that is closed now.
        for rival, other in self._seat_requests().items():
            if rival.player == seat_request.player and not self._clients_on(other):
                other.seat_request = None
        self._changed()

    def turn_away(self, seat_request: SeatRequest) -> None:
        if visit := self._seat_requests().get(seat_request):
            visit.seat_request, visit.was_turned_away = None, True
            self._wrong_codes.take(seat_request.address)
            self._changed()

    def revoke(self, player: PlayerId) -> None:
        self._unseat(player, replaced=False)
        self._tokens.revoke(player)
        self._changed()

    def publish(self) -> None:
        """Sends each phone its page, if that has changed."""
        # All are built first: each one sent wakes the server's thread, which then competes with this one.
        for client, page in [(client, self._page(client)) for client in self._clients.values()]:
            client.show(page)

    def close(self, *, handing_over: bool = False) -> None:
        """When another host is about to listen in its place, the phones keep their page until then."""
        if self._closed:
            return
        self._closed = True
        if not handing_over:
            self.publish()
        self._clients.clear()
        self._server.stop()
        self._pictures.close()

    # What phones say.

    def _heard(self, connection: Connection, request: PhoneRequest | None) -> None:
        if self._closed:
            return
        is_new = connection not in self._clients
        client = self._clients.setdefault(connection, Client(connection))
        before = client.progress
        answer = self._answer(client, request)
        client.show(self._page(client))
        connection.send(answer.worded(self._language_of(client)) if isinstance(answer, ErrorCode) else answer)
        if is_new or before != client.progress:
            self._side.clients_changed()

    def _lost(self, connection: Connection) -> None:
        if self._clients.pop(connection, None):
            self._side.clients_changed()

    def _answer(self, client: Client, request: PhoneRequest | None) -> Answer:
        match request:
            case Hello():
                self._greet(client, request)
            case SetLanguage(language):
                client.chosen_language = language
            case SubmitCode() | RequestSeat(str()) if self._wrong_codes.is_spent(client.connection.address):
                return ErrorCode.TOO_MANY_TRIES
            case SubmitCode(code) if self._tokens.is_code(code):
                client.visit.knows_code = True
                self._remember(client)
            case SubmitCode():
                self._wrong_codes.take(client.connection.address)
                return ErrorCode.WRONG_CODE
            case RequestSeat(player) if self._is_newcomer(client) and player in (None, *self.people):
                free = list(set(_TICKETS) - {seat_request.ticket for seat_request in self.asking})
                ticket = secrets.choice(free or _TICKETS)
                client.visit.seat_request = (
                    SeatRequest(player, ticket, client.connection.address) if player else None
                )
                client.visit.was_turned_away = False
            case None:
                return ErrorCode.MALFORMED
            case _:
                return self._answer_own(client, request)
        return Done()

    def _greet(self, client: Client, hello: Hello) -> None:
        client.digests, client.device = tuple(map(digest_of, hello.tokens)), hello.device
        client.browser_languages, client.chosen_language = hello.languages, hello.language
        client.visit = visit = self._visits.get(hello.device, client.visit)
        if visit.token and digest_of(visit.token) not in client.digests:
            client.take_token(visit.token)
        else:
            visit.token = ""

    def _remember(self, client: Client) -> None:
        if client.device:
            self._visits[client.device] = client.visit
        if len(self._visits) > _MOST_VISITS:
            del self._visits[next(iter(self._visits))]

    def _give_seat(self, visit: Visit, player: PlayerId) -> None:
        # Whoever is revoked later must type the code again.
        visit.token, visit.seat_request, visit.knows_code = self._tokens.issue(player), None, False
        for client in self._clients_on(visit):
            client.take_token(visit.token)

    def _unseat(self, player: PlayerId, *, replaced: bool) -> None:
        if key := self._tokens.config.keys.get(player):
            self._unseated[key.token_sha256] = replaced
            self._pictures.withdraw(key.token_sha256)

    # What they are shown.

    def _changed(self) -> None:
        self.publish()
        self._side.clients_changed()

    def _page(self, client: Client) -> PhonePage:
        language = self._language_of(client)
        return PhonePage(language.code, words.page_words(language), "", self._scene(client), 0, self._closed)

    def _scene(self, client: Client) -> PhoneScene:
        language, player = self._language_of(client), self._seat_of(client)
        if self._closed:
            return words.closed(language, self.seated.get(player or ""))
        if player is not None:
            return self._seat_scene(client, player)
        if not client.visit.knows_code:
            return words.asking_for_the_code(language, self._seat_lost(client))
        if (request := client.visit.seat_request) and (person := self.people.get(request.player)):
            return words.waiting_to_be_let_in(language, person, request.ticket)
        return self._newcomer_scene(client)

    def _seat_lost(self, client: Client) -> str:
        # A phone names its newest token first.
        replaced = self._unseated.get(next(iter(client.digests), ""))
        return "" if replaced is None else words.seat_lost(self._language_of(client), replaced=replaced)

    # Who is who.

    def _seat_of(self, client: Client) -> PlayerId | None:
        """Someone who has left the game has none, and may ask for a newcomer's."""
        player = self._tokens.player_of(client.digests)
        return player if player in self.seated else None

    def _is_newcomer(self, client: Client) -> bool:
        return client.visit.knows_code and self._seat_of(client) is None

    def _language_of(self, client: Client) -> Language:
        player = client.visit.seat_request.player if client.visit.seat_request else self._seat_of(client)
        return client.language(self.seated.get(player or ""))

    def _seat_requests(self) -> dict[SeatRequest, Visit]:
        """Those of phones that are connected come first."""
        visits = (*(client.visit for client in self._clients.values()), *self._visits.values())
        return {
            visit.seat_request: visit
            for visit in visits
            if visit.seat_request and visit.seat_request.player in self.people
        }

    def _clients_of(self, player: PlayerId) -> list[Client]:
        return [client for client in self._clients.values() if self._seat_of(client) == player]

    def _clients_on(self, visit: Visit) -> list[Client]:
        return [client for client in self._clients.values() if client.visit is visit]
