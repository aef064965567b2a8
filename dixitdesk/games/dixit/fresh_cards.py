"""Deals first the cards that a table has seen least lately."""

from collections.abc import Iterable, Mapping

from dixitdesk.engine.contract import Move
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.games.dixit.duration import likely_turns
from dixitdesk.games.dixit.entries import PileShuffled
from dixitdesk.games.dixit.options import CardId

# How many games ago each card last lay face up. A card that is not listed never did.
Ages = Mapping[CardId, int]


def freshest_first(cards: Iterable[CardId], ages: Ages) -> list[CardId]:
    """Cards that are equally fresh keep their order."""
    return sorted(cards, key=lambda card: (card in ages, -ages.get(card, 0)))


def with_fresh_cards_on_top(match: AnyMatch, ages: Ages) -> AnyMatch:
    """A new match, with as many of the freshest cards as it is likely to draw on top of its pile.

    They stay shuffled among themselves. Sorted, they would tell that the first seat holds the newest.
    """
    if any(isinstance(entry, Move) for entry in match.log):
        return match
    match match.log:
        case (*earlier, PileShuffled(pile)):
            options, players = match.options, len(match.players)
            rules, refills = options.rule_set, likely_turns(options, players) - 1
            drawn = players * rules.hand_size(players) + refills * rules.table_size(players)
            fresh = set(freshest_first(pile, ages)[:drawn])
            shuffle = PileShuffled(tuple(sorted(pile, key=lambda card: card not in fresh)))
            return Match.replay(match.game, options, match.players, (*earlier, shuffle))
    return match
