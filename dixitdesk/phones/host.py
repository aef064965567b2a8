"""The phones of one sitting. All of it runs on the sitting's thread, to which the server posts."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

import msgspec
from msgspec.structs import replace

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Move, PlayerId, PlayerMove
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.phones import words
from dixitdesk.phones.client import Client, SeatRequest, Visit
from dixitdesk.phones.connection import Connection
from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.messages import (
    Done,
    Hello,
    PhoneRequest,
    Play,
    Refused,
    RequestSeat,
    SetLanguage,
    ShowPodium,
    SubmitCode,
)
from dixitdesk.phones.page import PhonePage, PhoneScene
from dixitdesk.phones.pictures import Pictures
from dixitdesk.phones.presenter import AnyPhonePresenter, PageContext, TableProgress
from dixitdesk.phones.seat_tokens import SeatTokens, digest_of
from dixitdesk.phones.server import USUAL_PORT, Network, Server
from dixitdesk.phones.site import Listener
from dixitdesk.phones.words import ErrorCode
from dixitdesk.refusals import explain
from dixitdesk.session.events import EntrySummary, GameEvent
from dixitdesk.session.game import AnyGameSession
from dixitdesk.storage.errors import StorageError

_TICKETS = range(10, 100)
_MOST_VISITS = 64


class TableSide(Protocol):
    """The computer's side of the table."""

    def post(self, work: Callable[[], None]) -> None:
        """Called from the server's thread, to have the sitting's thread do the work."""

    def table_progress(self) -> TableProgress: ...

    def card(self, card: str) -> Card: ...

    def play(self, move: Move) -> None:
        """Raises as `GameSession.play` does."""

    def show_podium(self) -> None: ...

    def clients_changed(self) -> None:
        """Someone came, went or asked for a seat, or a seat changed kind."""


class PhoneHost:
    """Answers the phones of one game, and sends each its page after every change."""

    def __init__(
        self,
        session: AnyGameSession,
        presenter: AnyPhonePresenter,
        table_side: TableSide,
        seat_tokens: SeatTokens,
        network: Network,
        limits: Limits | None = None,
    ) -> None:
        """It listens from now until `close`. Raises `OSError`."""
        limits = limits or Limits()
        self._session, self._presenter, self._table_side, self._tokens = (
            session,
            presenter,
            table_side,
            seat_tokens,
        )
        self._clients: dict[Connection, Client] = {}
        # By device, of those that gave the right code. The oldest comes first.
        self._visits: dict[str, Visit] = {}
        # By the digest of a token that lost its seat: whether another phone took it.
        self._unseated: dict[str, bool] = {}
        self._wrong_codes = RateLimiter(limits.wrong_codes)
        self._pictures = Pictures()
        self._closed = False
        listener = Listener(
            heard=lambda connection, request: table_side.post(partial(self._heard, connection, request)),
            lost=lambda connection: table_side.post(partial(self._lost, connection)),
        )
        self._server = Server(
            network, seat_tokens.config.port or USUAL_PORT, self._pictures, listener, limits
        )
        self.network, self.address = network, self._server.authority
        seat_tokens.open_at(network.name, network.address, self._server.port)
        session.subscribe(self._on_event)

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
        return {player: person for player, person in self._session.seated.items() if not person.bot}

    @property
    def asking(self) -> list[SeatRequest]:
        return list(self._seat_requests())

    @property
    def has_clients(self) -> bool:
        return bool(self._clients)

    def has_phone(self, player: PlayerId) -> bool:
        return player in self._tokens.config.keys

    def plays_on_phone(self, player: PlayerId | None) -> bool:
        key = self._tokens.config.keys.get(player or "")
        return key is not None and key.in_use and player in self.people

    def is_connected(self, player: PlayerId) -> bool:
        return any(self._seat_of(client) == player for client in self._clients.values())

    def admit(self, seat_request: SeatRequest) -> None:
        """Does nothing if the wish was withdrawn meanwhile. A phone that is asleep finds its seat later."""
        if (visit := self._seat_requests().get(seat_request)) is None:
            return
        self._unseat(seat_request.player, replaced=True)
        # Whoever is revoked later must type the code again.
        visit.token, visit.seat_request, visit.knows_code = (
            self._tokens.issue(seat_request.player),
            None,
            False,
        )
        for client in self._guests_on(visit):
            client.take_token(visit.token)
        # Most likely the same player asked before, in a browser that is closed now.
        for rival, other in self._seat_requests().items():
            if rival.player == seat_request.player and not self._guests_on(other):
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

    def use_phone(self, player: PlayerId, in_use: bool) -> None:
        self._tokens.use_phone(player, in_use)
        self._changed()

    def publish(self) -> None:
        """Follows every move by itself. The table calls it when its progress has changed."""
        # All are built first: each one sent wakes the server's thread, which then competes with this one.
        for client, page in [(client, self._page(client)) for client in self._clients.values()]:
            client.show(page)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._session.unsubscribe(self._on_event)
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
        before = client.digests, client.visit.seat_request
        answer = self._answer(client, request)
        client.show(self._page(client))
        connection.send(answer.worded(self._language_of(client)) if isinstance(answer, ErrorCode) else answer)
        if is_new or before != (client.digests, client.visit.seat_request):
            self._table_side.clients_changed()

    def _lost(self, connection: Connection) -> None:
        if self._clients.pop(connection, None):
            self._table_side.clients_changed()

    def _answer(self, client: Client, request: PhoneRequest | None) -> Done | Refused | ErrorCode:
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
            case RequestSeat(player) if (
                client.visit.knows_code and not self._seat_of(client) and player in (None, *self.people)
            ):
                free = list(set(_TICKETS) - {seat_request.ticket for seat_request in self.asking})
                ticket = secrets.choice(free or _TICKETS)
                client.visit.seat_request = (
                    SeatRequest(player, ticket, client.connection.address) if player else None
                )
                client.visit.was_turned_away = False
            case Play():
                return self._play(client, request)
            case ShowPodium() if self._is_offered(client, request):
                self._table_side.show_podium()
            case None:
                return ErrorCode.MALFORMED
            case _:
                return ErrorCode.NOT_YOURS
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

    def _play(self, client: Client, request: Play) -> Done | Refused | ErrorCode:
        player = self._seat_of(client)
        if player is None or not self.plays_on_phone(player):
            return ErrorCode.NOT_YOURS
        try:
            move = msgspec.convert(request.move, self._session.snapshot().match.game.entry_type)
        except msgspec.ValidationError:
            return ErrorCode.MALFORMED
        if request.moment != self._revision(player):
            return ErrorCode.TOO_LATE
        if not (
            move.player == player if isinstance(move, PlayerMove) else self._is_offered(client, Play(move))
        ):
            return ErrorCode.NOT_YOURS
        move = self._presenter.tidied(move)
        if refused := self._presenter.refusal(self._context(client, player), move):
            return refused
        try:
            self._table_side.play(move)
        except IllegalMove as refusal:
            refusal.values["player"] = self.people[player].name
            return Refused(refusal.code, explain(refusal, self._language_of(client)))
        except StorageError:
            return ErrorCode.NOT_SAVED
        return Done()

    def _is_offered(self, client: Client, request: PhoneRequest) -> bool:
        return any(button.request == request for button in self._scene(client).buttons)

    def _revision(self, player: PlayerId) -> str:
        """The last entry that concerns the seat. Its own move is one, so that a repeat comes too late.

        It comes from the log, and so means the same after a restart.
        """
        log = self._session.snapshot().match.log
        numbers = (n for n in range(len(log), 0, -1) if self._presenter.concerns(log[n - 1], player))
        return f"{self._session.game_id}.{next(numbers, 0)}"

    # What they are shown.

    def _on_event(self, _: GameEvent) -> None:
        self.publish()

    def _changed(self) -> None:
        self.publish()
        self._table_side.clients_changed()

    def _page(self, client: Client) -> PhonePage:
        language, player = self._language_of(client), self._seat_of(client)
        moment = self._revision(player) if player and self.plays_on_phone(player) and not self._closed else ""
        game = self._session.game_id if moment else 0
        return PhonePage(
            language.code, words.page_words(language), moment, self._scene(client), game, self._closed
        )

    def _scene(self, client: Client) -> PhoneScene:
        language, player, people = self._language_of(client), self._seat_of(client), self._session.people
        if self._closed:
            return words.closed(language, people.get(player or ""))
        if player is not None:
            if not self.plays_on_phone(player):
                return words.resting_page(language, people[player])
            page_context, log = self._context(client, player), self._session.snapshot().match.log
            return replace(
                self._presenter.scene(page_context),
                news=self._presenter.news(page_context, EntrySummary.of(log[-1])) if log else "",
            )
        if not client.visit.knows_code:
            # A phone names its newest token first.
            replaced = self._unseated.get(next(iter(client.digests), ""))
            news = "" if replaced is None else words.seat_lost(language, replaced=replaced)
            return words.asking_for_the_code(language, news)
        if (seat_request := client.visit.seat_request) and seat_request.player in self.people:
            return words.waiting_to_be_let_in(language, people[seat_request.player], seat_request.ticket)
        return words.choosing_a_seat(
            language, self.people, self._tokens.config.keys, turned_away=client.visit.was_turned_away
        )

    def _context(self, client: Client, player: PlayerId) -> PageContext[object]:
        session, language, card = self._session, self._language_of(client), partial(self._card, player)
        return PageContext(
            player, session.view(player), session.people, language, self._table_side.table_progress(), card
        )

    def _seat_of(self, client: Client) -> PlayerId | None:
        """Someone who has left the game has none, and may ask for a newcomer's."""
        player = self._tokens.player_of(client.digests)
        return player if player in self._session.snapshot().match.seated else None

    def _language_of(self, client: Client) -> Language:
        player = client.visit.seat_request.player if client.visit.seat_request else self._seat_of(client)
        return client.language(self._session.people[player] if player else None)

    def _seat_requests(self) -> dict[SeatRequest, Visit]:
        """Those of phones that are connected come first."""
        visits = (*(client.visit for client in self._clients.values()), *self._visits.values())
        return {
            visit.seat_request: visit
            for visit in visits
            if visit.seat_request and visit.seat_request.player in self.people
        }

    def _guests_on(self, visit: Visit) -> list[Client]:
        return [client for client in self._clients.values() if client.visit is visit]

    def _card(self, player: PlayerId, card_id: str) -> tuple[Card, str]:
        card, key = self._table_side.card(card_id), self._tokens.config.keys[player]
        return card, self._pictures.issue(key.token_sha256, card_id, card.image)

    def _unseat(self, player: PlayerId, *, replaced: bool) -> None:
        if key := self._tokens.config.keys.get(player):
            self._unseated[key.token_sha256] = replaced
            self._pictures.withdraw(key.token_sha256)
