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
from dixitdesk.phones import words
from dixitdesk.phones.guest import Guest, Visit, Wish
from dixitdesk.phones.hand import AnyHand, Outlook, Showing
from dixitdesk.phones.keyring import Keyring, digest_of
from dixitdesk.phones.limits import Allowance, Limits
from dixitdesk.phones.line import Line
from dixitdesk.phones.messages import Ask, Done, Hello, Knock, Play, Podium, Refused, Request, Speak
from dixitdesk.phones.page import Page, Scene
from dixitdesk.phones.pictures import Pictures
from dixitdesk.phones.server import USUAL_PORT, Network, Server
from dixitdesk.phones.site import Listener
from dixitdesk.phones.words import Rebuff
from dixitdesk.refusals import explain
from dixitdesk.sitting.sitting import AnySitting
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.people import Person

_TICKETS = range(10, 100)
_MOST_VISITS = 64


class Room(Protocol):
    """The computer's side of the table."""

    def post(self, work: Callable[[], None]) -> None:
        """Called from the server's thread, to have the sitting's thread do the work."""

    def showing(self) -> Showing: ...

    def card(self, card: str) -> Card: ...

    def play(self, move: Move) -> None:
        """Raises as `Sitting.play` does."""

    def show_podium(self) -> None: ...

    def guests_changed(self) -> None:
        """Someone came, went or asked for a seat, or a seat changed kind."""


class Host:
    def __init__(
        self,
        sitting: AnySitting,
        hand: AnyHand,
        room: Room,
        keyring: Keyring,
        network: Network,
        limits: Limits | None = None,
    ) -> None:
        """It listens from now until `close`. Raises `OSError`."""
        limits = limits or Limits()
        self._sitting, self._hand, self._room, self._keyring = sitting, hand, room, keyring
        self._guests: dict[Line, Guest] = {}
        # By device, of those that gave the right code. The oldest comes first.
        self._visits: dict[str, Visit] = {}
        # By the digest of a token that lost its seat: whether another phone took it.
        self._unseated: dict[str, bool] = {}
        self._wrong_codes = Allowance(limits.wrong_codes)
        self._pictures = Pictures()
        self._closed = False
        listener = Listener(
            heard=lambda line, request: room.post(partial(self._heard, line, request)),
            lost=lambda line: room.post(partial(self._lost, line)),
        )
        self._server = Server(network, keyring.plan.port or USUAL_PORT, self._pictures, listener, limits)
        self.network, self.address = network, self._server.authority
        keyring.open_at(network.name, network.address, self._server.port)
        sitting.watchers.append(self.publish)

    @property
    def code(self) -> str:
        return self._keyring.plan.code

    @property
    def invitation(self) -> str:
        """What the QR code holds."""
        return f"http://{self.address}/#{self.code}"

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        """Those who could use a phone."""
        return {player: person for player, person in self._sitting.seated.items() if not person.bot}

    @property
    def asking(self) -> list[Wish]:
        return list(self._wishes())

    @property
    def has_guests(self) -> bool:
        return bool(self._guests)

    def has_phone(self, player: PlayerId) -> bool:
        return player in self._keyring.plan.keys

    def plays_on_phone(self, player: PlayerId | None) -> bool:
        key = self._keyring.plan.keys.get(player or "")
        return key is not None and key.in_use and player in self.people

    def is_connected(self, player: PlayerId) -> bool:
        return any(self._seat_of(guest) == player for guest in self._guests.values())

    def admit(self, wish: Wish) -> None:
        """Does nothing if the wish was withdrawn meanwhile. A phone that is asleep finds its seat later."""
        if (visit := self._wishes().get(wish)) is None:
            return
        self._unseat(wish.player, replaced=True)
        # Whoever is revoked later must type the code again.
        visit.token, visit.wish, visit.knows_code = self._keyring.issue(wish.player), None, False
        for guest in self._guests_on(visit):
            guest.take_token(visit.token)
        # Most likely the same player asked before, in a browser that is closed now.
        for rival, other in self._wishes().items():
            if rival.player == wish.player and not self._guests_on(other):
                other.wish = None
        self._changed()

    def turn_away(self, wish: Wish) -> None:
        if visit := self._wishes().get(wish):
            visit.wish, visit.was_turned_away = None, True
            self._wrong_codes.take(wish.address)
            self._changed()

    def revoke(self, player: PlayerId) -> None:
        self._unseat(player, replaced=False)
        self._keyring.revoke(player)
        self._changed()

    def use_phone(self, player: PlayerId, in_use: bool) -> None:
        self._keyring.use_phone(player, in_use)
        self._changed()

    def publish(self) -> None:
        """Follows every move by itself. The room calls it when what it shows has changed."""
        # All are built first: each one sent wakes the server's thread, which then competes with this one.
        for guest, page in [(guest, self._page(guest)) for guest in self._guests.values()]:
            guest.show(page)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._sitting.watchers.remove(self.publish)
        self.publish()
        self._guests.clear()
        self._server.stop()
        self._pictures.close()

    # What phones say.

    def _heard(self, line: Line, request: Request | None) -> None:
        if self._closed:
            return
        is_new = line not in self._guests
        guest = self._guests.setdefault(line, Guest(line))
        before = guest.digests, guest.visit.wish
        answer = self._answer(guest, request)
        guest.show(self._page(guest))
        line.send(answer.worded(self._language_of(guest)) if isinstance(answer, Rebuff) else answer)
        if is_new or before != (guest.digests, guest.visit.wish):
            self._room.guests_changed()

    def _lost(self, line: Line) -> None:
        if self._guests.pop(line, None):
            self._room.guests_changed()

    def _answer(self, guest: Guest, request: Request | None) -> Done | Refused | Rebuff:
        match request:
            case Hello():
                self._greet(guest, request)
            case Speak(language):
                guest.chosen_language = language
            case Knock() | Ask(str()) if self._wrong_codes.is_spent(guest.line.address):
                return Rebuff.TOO_MANY_TRIES
            case Knock(code) if self._keyring.is_code(code):
                guest.visit.knows_code = True
                self._remember(guest)
            case Knock():
                self._wrong_codes.take(guest.line.address)
                return Rebuff.WRONG_CODE
            case Ask(player) if (
                guest.visit.knows_code and not self._seat_of(guest) and player in (None, *self.people)
            ):
                free = list(set(_TICKETS) - {wish.ticket for wish in self.asking})
                ticket = secrets.choice(free or _TICKETS)
                guest.visit.wish = Wish(player, ticket, guest.line.address) if player else None
                guest.visit.was_turned_away = False
            case Play():
                return self._play(guest, request)
            case Podium() if self._is_offered(guest, request):
                self._room.show_podium()
            case None:
                return Rebuff.MALFORMED
            case _:
                return Rebuff.NOT_YOURS
        return Done()

    def _greet(self, guest: Guest, hello: Hello) -> None:
        guest.digests, guest.device = tuple(map(digest_of, hello.tokens)), hello.device
        guest.browser_languages, guest.chosen_language = hello.languages, hello.language
        guest.visit = visit = self._visits.get(hello.device, guest.visit)
        if visit.token and digest_of(visit.token) not in guest.digests:
            guest.take_token(visit.token)
        else:
            visit.token = ""

    def _remember(self, guest: Guest) -> None:
        if guest.device:
            self._visits[guest.device] = guest.visit
        if len(self._visits) > _MOST_VISITS:
            del self._visits[next(iter(self._visits))]

    def _play(self, guest: Guest, request: Play) -> Done | Refused | Rebuff:
        player = self._seat_of(guest)
        if player is None or not self.plays_on_phone(player):
            return Rebuff.NOT_YOURS
        try:
            move = msgspec.convert(request.move, self._sitting.snapshot().match.game.entry_type)
        except msgspec.ValidationError:
            return Rebuff.MALFORMED
        if request.moment != self._moment(player):
            return Rebuff.TOO_LATE
        if not (
            move.player == player if isinstance(move, PlayerMove) else self._is_offered(guest, Play(move))
        ):
            return Rebuff.NOT_YOURS
        move = self._hand.tidied(move)
        if refused := self._hand.refusal(self._outlook(guest, player), move):
            return refused
        try:
            self._room.play(move)
        except IllegalMove as refusal:
            refusal.values["player"] = self.people[player].name
            return Refused(refusal.code, explain(refusal, self._language_of(guest)))
        except StorageError:
            return Rebuff.NOT_SAVED
        return Done()

    def _is_offered(self, guest: Guest, request: Request) -> bool:
        return any(button.request == request for button in self._scene(guest).buttons)

    def _moment(self, player: PlayerId) -> str:
        """The last entry that concerns the seat. Its own move is one, so that a repeat comes too late.

        It comes from the log, and so means the same after a restart.
        """
        log = self._sitting.snapshot().match.log
        numbers = (n for n in range(len(log), 0, -1) if self._hand.concerns(log[n - 1], player))
        return f"{self._sitting.game_id}.{next(numbers, 0)}"

    # What they are shown.

    def _changed(self) -> None:
        self.publish()
        self._room.guests_changed()

    def _page(self, guest: Guest) -> Page:
        language, player = self._language_of(guest), self._seat_of(guest)
        moment = self._moment(player) if player and self.plays_on_phone(player) and not self._closed else ""
        game = self._sitting.game_id if moment else 0
        return Page(language.code, words.page_words(language), moment, self._scene(guest), game, self._closed)

    def _scene(self, guest: Guest) -> Scene:
        language, player, people = self._language_of(guest), self._seat_of(guest), self._sitting.people
        if self._closed:
            return words.closed(language, people.get(player or ""))
        if player is not None:
            if not self.plays_on_phone(player):
                return words.set_aside(language, people[player])
            outlook, log = self._outlook(guest, player), self._sitting.snapshot().match.log
            return replace(self._hand.scene(outlook), news=self._hand.news(outlook, log[-1]) if log else "")
        if not guest.visit.knows_code:
            # A phone names its newest token first.
            replaced = self._unseated.get(next(iter(guest.digests), ""))
            news = "" if replaced is None else words.seat_lost(language, replaced=replaced)
            return words.at_the_door(language, news)
        if (wish := guest.visit.wish) and wish.player in self.people:
            return words.waiting_to_be_let_in(language, people[wish.player], wish.ticket)
        return words.choosing_a_seat(
            language, self.people, self._keyring.plan.keys, turned_away=guest.visit.was_turned_away
        )

    def _outlook(self, guest: Guest, player: PlayerId) -> Outlook[object]:
        sitting, language, card = self._sitting, self._language_of(guest), partial(self._card, player)
        return Outlook(player, sitting.view(player), sitting.people, language, self._room.showing(), card)

    def _seat_of(self, guest: Guest) -> PlayerId | None:
        """Someone who has left the game has none, and may ask for a newcomer's."""
        player = self._keyring.holder_of(guest.digests)
        return player if player in self._sitting.snapshot().match.seated else None

    def _language_of(self, guest: Guest) -> Language:
        player = guest.visit.wish.player if guest.visit.wish else self._seat_of(guest)
        return guest.language(self._sitting.people[player] if player else None)

    def _wishes(self) -> dict[Wish, Visit]:
        """Those of phones that are connected come first."""
        visits = (*(guest.visit for guest in self._guests.values()), *self._visits.values())
        return {visit.wish: visit for visit in visits if visit.wish and visit.wish.player in self.people}

    def _guests_on(self, visit: Visit) -> list[Guest]:
        return [guest for guest in self._guests.values() if guest.visit is visit]

    def _card(self, player: PlayerId, card_id: str) -> tuple[Card, str]:
        card, key = self._room.card(card_id), self._keyring.plan.keys[player]
        return card, self._pictures.issue(key.token_sha256, card_id, card.image)

    def _unseat(self, player: PlayerId, *, replaced: bool) -> None:
        if key := self._keyring.plan.keys.get(player):
            self._unseated[key.token_sha256] = replaced
            self._pictures.withdraw(key.token_sha256)
