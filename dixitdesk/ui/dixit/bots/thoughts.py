"""What the computer players say of a revealed turn. It uses no Qt."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from dixitdesk.bots.characters import Temperament, character_of
from dixitdesk.bots.dixit.card_clues import gist_of
from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Person


class Thought(NamedTuple):
    computer: Person
    # Of the card that it is about.
    number: int
    words: str
    # The words after the computer's name, for where its rabbit does not show.
    line: str


def thoughts_on(
    language: Language, turn: Turn, computers: Mapping[PlayerId, Person], card_of: Callable[[CardId], Card]
) -> list[Thought]:
    """At most one for each computer, the storyteller's first. One that had no reason says nothing."""
    if not turn.clue:
        return []

    def thoughts_of(player: PlayerId, computer: Person) -> Iterator[Thought]:
        from dixitdesk.bots.dixit.meaning import link_between

        def said(number: int, words: str) -> Thought:
            line = language.translate("DixitComputers", "{name}: {words}")
            return Thought(computer, number, words, line.format(name=computer.name, words=words))

        tells = player == turn.storyteller and turn.told_number is not None
        given = (number for number, owner in enumerate(turn.ballots.owners, 1) if owner == player)
        votes = turn.ballots.votes.get(player, ())
        for number in [turn.told_number or 1] if tells else [*votes, *given]:
            card = card_of(turn.cards[number - 1])
            if tells and (gist := gist_of(card.id, language.code)):
                yield said(number, gist)
            elif link := link_between(turn.clue, language.code, card):
                if number in votes:
                    words = _on_a_vote(language, character_of(computer).temperament, link.is_the_clue)
                else:
                    words = language.translate("DixitComputers", "My card made me think of {thought}.")
                yield said(number, words.format(number=number, thought=language.quoted(link.thought)))
            elif tells and (guess := card.guess(language)):
                words = language.translate("DixitComputers", "In my card, I saw {subjects}.")
                yield said(number, words.format(subjects=guess))

    players = sorted(computers, key=lambda player: player != turn.storyteller)
    return [thought for player in players if (thought := next(thoughts_of(player, computers[player]), None))]


def _on_a_vote(language: Language, temperament: Temperament, is_the_clue: bool) -> str:
    if is_the_clue:
        return {
            Temperament.BOLD: language.translate("DixitComputers", "Card {number}, no doubt about it!"),
            Temperament.CAREFUL: language.translate(
                "DixitComputers", "I checked, and card {number} is just that."
            ),
            Temperament.DREAMY: language.translate("DixitComputers", "Oh, I saw just that in card {number}…"),
        }[temperament]
    return {
        Temperament.BOLD: language.translate("DixitComputers", "Card {number}, of course, for {thought}!"),
        Temperament.CAREFUL: language.translate("DixitComputers", "In card {number}, I noticed {thought}."),
        Temperament.DREAMY: language.translate("DixitComputers", "Card {number} made me dream of {thought}…"),
    }[temperament]
