"""Dixit's part in the property test of all games."""

from dataclasses import replace

from dixitdesk.games.dixit.entries import TakeBack
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options, TieRule
from dixitdesk.games.dixit.rule_sets import rule_set
from tests.dixit.playing import bare_cards

GAME = DIXIT


def tables():
    for players in range(3, 9):
        fewest = bare_cards(rule_set("classic").cards_needed(players))
        yield f"{players}-classic", players, Options(cards=bare_cards(84))
        yield f"{players}-reshuffle", players, Options(cards=fewest, target=12, reshuffle=True)
        yield f"{players}-decide", players, Options(cards=fewest, tells=1, tie=TieRule.DECIDE)


def detours(state):
    return [TakeBack(player) for player in state.chosen]


def check_pieces(state):
    held = [card for cards in (*state.hands.values(), *state.played.values()) for card in cards]
    assert sorted([*held, *state.pile, *state.discards]) == sorted(state.options.cards)
    assert not state.table or sorted(state.table) == list(state.played_cards)


def secrets_from(state, viewer):
    """Texts that the viewer's view must not hold. A reshuffled card may be in the public history."""
    hidden = [
        *state.pile,
        *(card for player, hand in state.hands.items() if player != viewer for card in hand),
    ]
    if not state.table:
        hidden += [card for player, cards in state.played.items() if player != viewer for card in cards]
    return set(hidden) - {card for turn in state.history for card in turn.cards}


def with_other_secrets(state, viewer, random):
    """A state that differs in all that the viewer may not know."""

    def shuffled(items):
        return random.sample(list(items), len(items))

    others = [player for player in state.players if player != viewer]
    given = [card for player in others for card in state.played.get(player, ())]
    unseen = [*state.pile, *(card for player in others for card in state.hands[player])]
    unseen = iter(shuffled(unseen if state.table else unseen + given))
    given = iter(shuffled(given)) if state.table else unseen

    def redealt(holdings, source):
        return {
            player: tuple(next(source) for _ in holdings[player]) if player != viewer else holdings[player]
            for player in shuffled(holdings)
        }

    votes = {
        voter: state.votes[voter] if voter == viewer else (random.randint(1, len(state.table)),)
        for voter in shuffled(state.votes)
    }
    hands, played = redealt(state.hands, unseen), redealt(state.played, given)
    return replace(state, hands=hands, played=played, pile=tuple(unseen), votes=votes)
