"""What a revealed turn says about each card, for the table and the phones alike. It uses no Qt."""

from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.scoring import Award, Reason
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Mood, Rabbit
from dixitdesk.presenter import People
from dixitdesk.ui.dixit.wording import award_reason, owner_of_card


@dataclass(frozen=True)
class Ribbon:
    """The words on a ribbon. It has its rabbit's colour or, without one, that of good or bad news."""

    name: str
    rabbit: Rabbit | None = None
    # What it says instead, where there is room.
    sentence: str = ""
    is_warning: bool = False


@dataclass(frozen=True)
class Earning:
    """Points and their reason. Without points, it is only a remark."""

    reason: str
    points: int | None = None


@dataclass(frozen=True)
class TurnFacts:
    """Each card's owner, voters and points in one language. A card goes by its number on the table."""

    language: Language
    turn: Turn
    people: People

    @property
    def secret_number(self) -> int:
        """The storyteller's card or, at a party, the trap."""
        return self.turn.told_number or self.turn.ballots.trap or 1

    def voters_of(self, number: int) -> list[PlayerId]:
        return [voter for voter, vote in self.turn.ballots.votes.items() if number in vote]

    def mood_on(self, number: int) -> Mood:
        """How the voters on a card feel in the end."""
        if self.turn.told_number and self.turn.tally.finders:
            is_glad = number == self.turn.told_number
        else:
            is_glad = any(award.points for award in self.voters_awards(number))
        return Mood.CHEERING if is_glad else Mood.SULKING

    def ribbon(self, number: int) -> Ribbon:
        language, turn = self.language, self.turn
        if number == turn.ballots.trap:
            return Ribbon(language.translate("DixitBoard", "Trap!"), is_warning=True)
        if turn.seating.rules.party:
            return Ribbon(
                language.translate("DixitBoard", "Safe"),
                sentence=language.translate("DixitBoard", "No trap here"),
            )
        owner = owner_of_card(turn.seating, self.people, turn.ballots.owners[number - 1])
        if number == turn.told_number:
            sentence = language.translate("DixitBoard", "Told by {name}")
        else:
            sentence = language.translate("DixitBoard", "Played by {name}")
        return Ribbon(owner.name, owner.rabbit, sentence.format(name=owner.name))

    def owners_awards(self, number: int) -> list[Award]:
        return [award for award in self.turn.tally.awards if award.number == number]

    def voters_awards(self, number: int) -> list[Award]:
        voters = self.voters_of(number)
        return [award for award in self.turn.tally.awards if not award.number and award.player in voters]

    def for_owner(self, number: int) -> Earning | None:
        if awards := self.owners_awards(number):
            return self._earning(awards, 1)
        if self.voters_of(number) or self.turn.seating.rules.party:
            return None
        return Earning(self.language.translate("DixitBoard", "no votes"))

    def for_voters(self, number: int) -> Earning | None:
        """What they all earned, where each has one vote."""
        if awards := self.voters_awards(number):
            return self._earning(awards, len(self.voters_of(number)))
        return self._fooled if self.voters_of(number) else None

    def for_voter(self, number: int, voter: PlayerId) -> list[Earning]:
        """With two votes, the points stand under one card only: the storyteller's, if that was found."""
        vote, told = self.turn.ballots.votes[voter], self.turn.told_number
        awards = [award for award in self.voters_awards(number) if award.player == voter]
        if awards and number == (told if told in vote else vote[0]):
            return [self._earning([award], 1) for award in awards]
        return [self._fooled]

    @property
    def _fooled(self) -> Earning:
        return Earning(self.language.translate("DixitBoard", "fooled!"))

    def _earning(self, awards: list[Award], earners: int) -> Earning:
        reasons = dict.fromkeys(self._reason(award, earners) for award in awards)
        return Earning(", ".join(reasons), max(award.points for award in awards))

    def _reason(self, award: Award, earners: int) -> str:
        """Under several names, a verb must agree with them all, and a reason for one must say whose."""
        if award.reason is Reason.VOIDED and earners > 1:
            voided = self.language.translate("DixitBoard", "{name}: vote voided")
            return voided.format(name=self.people[award.player].name)
        if award.reason is Reason.FOUND:
            return self.language.translate("DixitBoard", "found it!", "", earners)
        if award.reason is Reason.CROWD:
            return self.language.translate("DixitBoard", "same vote")
        return award_reason(self.language, award, self.turn.tally.verdict)
