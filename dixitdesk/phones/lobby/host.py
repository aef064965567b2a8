"""The phones of a lobby."""

from collections.abc import Mapping

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup
from dixitdesk.people import Person
from dixitdesk.phones.client import Client
from dixitdesk.phones.limits import Limits, RateLimiter
from dixitdesk.phones.lobby import pages
from dixitdesk.phones.lobby.guest_list import GuestList
from dixitdesk.phones.messages import ChooseRabbit, Done, JoinLobby, LeaveLobby, PhoneRequest, Refused
from dixitdesk.phones.page import PhoneScene
from dixitdesk.phones.seat_host import Answer, ComputerSide, SeatHost
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.phones.server import Network
from dixitdesk.phones.words import ErrorCode
from dixitdesk.refusals import explain


class LobbyHost(SeatHost):
    """Answers the phones before there is a game. The code is enough for a new seat, and for no other."""

    def __init__(
        self,
        guests: GuestList,
        side: ComputerSide,
        seat_tokens: SeatTokens,
        network: Network,
        limits: Limits | None = None,
    ) -> None:
        limits = limits or Limits()
        self._guests, self._joins = guests, RateLimiter(limits.joins)
        super().__init__(side, seat_tokens, network, limits)

    @property
    def seated(self) -> Mapping[PlayerId, Person]:
        return self._guests.seated

    @property
    def is_someone_joining(self) -> bool:
        """Whether a phone is being asked for its player's name."""
        clients = self._clients.values()
        return any(self._is_newcomer(client) and not client.visit.seat_request for client in clients)

    def remove(self, player: PlayerId) -> None:
        """It counts as a wrong code, so that a guest who keeps coming back is soon made to wait."""
        for address in {client.connection.address for client in self._clients_of(player)}:
            self._wrong_codes.take(address)
        self._guests.remove(player)
        self.revoke(player)

    def _answer_own(self, client: Client, request: PhoneRequest) -> Answer:
        player = self._seat_of(client)
        match request:
            case JoinLobby() if player:
                # A repeat of the request that got it the seat.
                return Done()
            case JoinLobby(name) if client.visit.knows_code:
                return self._join(client, name)
            case ChooseRabbit(rabbit) if player:
                if self._guests.owners.get(rabbit) not in (None, self.seated[player]):
                    return ErrorCode.RABBIT_TAKEN
                self._guests.give_rabbit(player, rabbit)
            case LeaveLobby() if player:
                self._guests.remove(player)
                self._tokens.revoke(player)
                client.visit.knows_code = True
                self._remember(client)
            case LeaveLobby():
                return Done()
            case _:
                return ErrorCode.NOT_YOURS
        self._changed()
        return Done()

    def _join(self, client: Client, name: str) -> Answer:
        address = client.connection.address
        if self._wrong_codes.is_spent(address) or self._joins.is_spent(address):
            return ErrorCode.TOO_MANY_TRIES
        if self._guests.is_full:
            return ErrorCode.TABLE_FULL
        try:
            player = self._guests.add_named(name)
        except BadSetup as refusal:
            return Refused(refusal.code, explain(refusal, self._language_of(client)))
        self._joins.take(address)
        client.visit.was_turned_away = False
        self._give_seat(client.visit, player)
        self._changed()
        return Done()

    def _seat_scene(self, client: Client, player: PlayerId) -> PhoneScene:
        return pages.waiting_for_the_deal(self._language_of(client), self._guests, player)

    def _newcomer_scene(self, client: Client) -> PhoneScene:
        return pages.asking_for_a_name(
            self._language_of(client),
            self._guests,
            self._tokens.config.keys,
            self._seat_lost(client),
            turned_away=client.visit.was_turned_away,
        )
