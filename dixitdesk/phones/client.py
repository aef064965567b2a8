"""The server's record of each phone's open page, and of its request for a seat."""

from dataclasses import dataclass, field

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language, first_spoken, language_of
from dixitdesk.people import Person
from dixitdesk.phones.connection import Connection
from dixitdesk.phones.messages import Seated
from dixitdesk.phones.page import PhonePage
from dixitdesk.phones.seat_tokens import digest_of


@dataclass(frozen=True, eq=False)
class SeatRequest:
    """A phone's request for a seat.

    Asking again makes another, so that a yes is always to what the host was shown.
    """

    player: PlayerId
    # Shown on the phone and on the table, to tell two who ask for one seat apart.
    ticket: int
    # Where it came from, which a refusal counts against.
    address: str


@dataclass(eq=False)
class Visit:
    """How far a phone is on its way to a seat. It outlives a reload, and the phone's tabs share it."""

    knows_code: bool = False
    seat_request: SeatRequest | None = None
    was_turned_away: bool = False
    # Kept until the phone shows that it has it, since it may have been asleep when it was let in.
    token: str = ""


@dataclass(eq=False)
class Client:
    """One open page on a phone: its connection, tokens, language and the last page that it was sent."""

    connection: Connection
    # The digests of its tokens. Its seat is looked up anew each time, so that a revoked token stops at once.
    digests: tuple[str, ...] = ()
    browser_languages: tuple[str, ...] = ()
    chosen_language: str | None = None
    device: str = ""
    visit: Visit = field(default_factory=Visit)
    page: PhonePage | None = None

    @property
    def progress(self) -> object:
        """Differs whenever the phone has come closer to a seat, or gone back."""
        return self.digests, self.visit.knows_code, self.visit.seat_request

    def language(self, person: Person | None) -> Language:
        code = self.chosen_language or (person.language if person else None)
        return language_of(code) if code else first_spoken(self.browser_languages)

    def take_token(self, token: str) -> None:
        self.digests = (digest_of(token),)
        self.connection.send(Seated(token))

    def show(self, page: PhonePage) -> None:
        """Sends the page if it differs, so a phone learns nothing of a move that changes nothing for it."""
        if page != self.page:
            self.page = page
            self.connection.send(page)
