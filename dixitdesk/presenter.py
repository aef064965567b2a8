"""The base of each game's presenter, from which both the table and the phones take their words and moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from dixitdesk.engine.contract import Move, Outcome, PlayerId, Viewer, ViewT
from dixitdesk.language import Language
from dixitdesk.people import Person

People = Mapping[PlayerId, Person]


@dataclass(frozen=True)
class Offer:
    """An action that takes one press, with its caption."""

    caption: str
    # None goes on to the podium, which is no move.
    move: Move | None
    # Whether it is the usual next step.
    primary: bool = False
    # Shown first, where a slip would cost others their choice.
    warning: str = ""
    # False for a decision that the whole table takes together, at the computer.
    on_phones: bool = True


@dataclass(frozen=True)
class EarlyEnd:
    """How a game can be ended early at this point, in its own words for a turn."""

    is_called: bool
    title: str
    call_caption: str
    # What everyone is told once the last turn is called.
    notice: str
    # What ending at once would cost, if anything.
    warning: str


class Presenter(ABC, Generic[ViewT]):
    """Puts one view of a game into words, in one language, and lists the actions that it offers.

    It uses no Qt, and is made anew for each view.
    """

    def __init__(self, view: ViewT, people: People, language: Language) -> None:
        self.view, self.people, self.language = view, people, language

    @property
    @abstractmethod
    def phase_key(self) -> object:
        """A value that stays equal for as long as a scene, and a choice begun in it, still apply."""

    @property
    @abstractmethod
    def result_count(self) -> int:
        """How many turns or rounds have been scored."""

    @property
    @abstractmethod
    def progress(self) -> str:
        """Such as "Turn 3 of 8"."""

    @property
    @abstractmethod
    def headline(self) -> str: ...

    @property
    @abstractmethod
    def prompt(self) -> str:
        """The line under the headline, which says what to do or what happened."""

    @property
    @abstractmethod
    def offers(self) -> Sequence[Offer]: ...

    @property
    @abstractmethod
    def ending(self) -> str:
        """Why the game is over, once it is."""

    @property
    def sides(self) -> People:
        """Those who have a rabbit on the track. A team is listed under its first member."""
        return self.people

    @property
    def target(self) -> int | None:
        """The score that ends the game, if one does."""
        return None

    @property
    def detail(self) -> str:
        """A second line under the progress."""
        return ""

    @property
    def supply(self) -> str:
        """What is left to draw."""
        return ""

    @property
    def topic(self) -> str:
        """The public subject of this turn, which stays in sight on the curtain."""
        return ""

    @property
    def summary(self) -> str:
        """What is read out to someone who asks what this turn is about."""
        return self.topic

    @property
    def early_end(self) -> EarlyEnd | None:
        """None unless the rules accept the entries of `engine.early_end` now."""
        return None

    @property
    def last_turn_news(self) -> str:
        """What is said when the last turn has just been called, or called off."""
        if (early_end := self.early_end) and early_end.is_called:
            return early_end.notice
        return self.language.translate("LastTurn", "The game goes on to its usual end.")

    def offer_of(self, kind: type[Move]) -> Offer | None:
        return next((offer for offer in self.offers if isinstance(offer.move, kind)), None)

    def podium_offer(self) -> Offer:
        return Offer(self.language.translate("Animation", "And the winner is…"), None, primary=True)

    def waiting_line(self, awaited: Iterable[Viewer]) -> str:
        names = [self.people[player].name for player in awaited if player is not None]
        if not names:
            return self.language.translate("Table", "Anyone may take the next step.")
        line = self.language.translate("Table", "Waiting for {names}.")
        return line.format(names=self.language.listed(names))

    def winners_line(self, outcome: Outcome) -> str:
        names = [self.people[winner].name for winner in outcome.winners]
        line = self.language.translate("GameOver", "{names} win(s)!", "", len(names))
        return line.format(names=self.language.listed(names))


AnyPresenter = Presenter[Any]
