"""A revealed turn's cards, as a phone shows them."""

from collections.abc import Sequence

from dixitdesk.engine.contract import PlayerId
from dixitdesk.phones.page import Option, PhonePlayer, PhonePoints, PhoneVoter, RevealedCard
from dixitdesk.ui.dixit.result.facts import TurnFacts


def phone_cards(facts: TurnFacts, cards: Sequence[Option]) -> list[RevealedCard]:
    """The storyteller's comes first, and then those with the most votes, since a phone shows few at once."""
    revealed = [_revealed(facts, number, card) for number, card in enumerate(cards, 1)]
    return sorted(revealed, key=lambda each: (not each.spotlit, -len(each.voters)))


def _revealed(facts: TurnFacts, number: int, card: Option) -> RevealedCard:
    ribbon, earning = facts.ribbon(number), facts.for_owner(number)
    return RevealedCard(
        card,
        ribbon.sentence or ribbon.name,
        ribbon.rabbit,
        [PhonePoints(earning.reason, earning.points)] if earning else [],
        [_voter(facts, number, voter) for voter in facts.voters_of(number)],
        spotlit=number == facts.secret_number,
    )


def _voter(facts: TurnFacts, number: int, voter: PlayerId) -> PhoneVoter:
    person = facts.people[voter]
    return PhoneVoter(
        PhonePlayer(person.name, person.rabbit, mood=facts.mood_on(number)),
        [PhonePoints(earning.reason, earning.points) for earning in facts.for_voter(number, voter)],
    )
