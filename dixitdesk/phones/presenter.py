"""What a game must provide to be played on phones."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Entry, Move, PlayerId, ViewT
from dixitdesk.engine.early_end import LastTurnEntry
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.phones.messages import Refused
from dixitdesk.phones.page import PhoneScene
from dixitdesk.session.events import EntrySummary


@dataclass(frozen=True)
class TableProgress:
    """How far the table's own screen has got. A phone must not run ahead of it."""

    # How many turns or rounds it has shown the end of.
    endings: int
    podium: bool
    # Whether a phone may take the whole table's next step, which would interrupt anyone at the computer.
    idle: bool
    # Whether the room is showing its choices, so that those made in secret can no longer be taken back.
    secrets_stand: bool = False
    # The turns that are in the album, each with whether its clue is known. None where no turn can be kept.
    hearts: tuple[tuple[int, bool], ...] | None = None
    # Whether its computers have the picture model, which knows words that their tables lack.
    picture_model: bool = False


@dataclass(frozen=True)
class PageContext(Generic[ViewT]):
    """All that a seat's page is made of."""

    player: PlayerId
    view: ViewT
    people: Mapping[PlayerId, Person]
    language: Language
    table_progress: TableProgress
    # Gives a card, and the address at which this seat may fetch its picture from now on.
    card: Callable[[str], tuple[Card, str]]


class PhonePresenter(ABC, Generic[ViewT]):
    """Base class of what turns a seat's view of a game into a phone's page."""

    @abstractmethod
    def scene(self, page_context: PageContext[ViewT]) -> PhoneScene:
        """A phone may make the table's moves that its buttons offer, and no others."""

    def concerns(self, entry: Entry, player: PlayerId) -> bool:
        """Whether a move that the player chose before this entry is out of date after it."""
        return not isinstance(entry, LastTurnEntry)

    def tidied(self, move: Move) -> Move:
        return move

    def refusal(self, page_context: PageContext[ViewT], move: Move) -> Refused | None:
        """For a tidied move that the rules allow and this table does not."""
        return None

    def advice(self, page_context: PageContext[ViewT], clue: str) -> str:
        """What this seat alone should know of a clue that it is typing."""
        return ""

    def news(self, page_context: PageContext[ViewT], latest: EntrySummary) -> str:
        """What to say of the log's last entry, where that explains a page that the player did not expect."""
        return ""


AnyPhonePresenter = PhonePresenter[Any]
