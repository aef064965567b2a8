"""Dixit's part in the property test of all games."""

from contextlib import suppress
from dataclasses import replace

from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Abandon, Correct, Join, Leave, TakeBack
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options, TieRule
from dixitdesk.games.dixit.real_cards import RealState
from dixitdesk.games.dixit.rule_sets import RULE_SETS
from dixitdesk.games.dixit.state import Phase
from tests.games.dixit.playing import bare_cards

GAME = DIXIT


def tables():
    for name, cards in (("classic", 84), ("first-edition", 21)):
        plain = Options(rules=name, target=12, reshuffle=True, cards=bare_cards(cards), plain_three=True)
        yield f"{name}-3-plain", 3, plain
    for name, rules in RULE_SETS.items():
        for players in range(rules.fewest_players, rules.most_players + 1, 2 if rules.teams else 1):
            usual = Options(rules=name, tells=rules.usual_tells, target=12, cards=bare_cards(84))
            yield f"{name}-{players}", players, usual
        for players in (rules.fewest_players, rules.most_players):
            fewest = bare_cards(rules.cards_needed(players))
            yield (
                f"{name}-{players}-few-cards",
                players,
                Options(rules=name, cards=fewest, tells=1, tie=TieRule.DECIDE),
            )
            yield (
                f"{name}-{players}-real",
                players,
                Options(rules=name, real_cards=84, target=12, tie=TieRule.DECIDE),
            )


def detours(state, random):
    """Taking back, coming, going, abandoning, correcting and ending early, wherever the rules allow them."""
    first = len(state.scores) + 1
    newcomers = tuple(f"p{first + number}" for number in range(1 + state.rules.teams))
    moves = [
        *map(TakeBack, state.chosen[:2]),
        Join(newcomers, random.choice(state.players)),
        Leave(random.choice(state.players)),
    ]
    moves += [Abandon()] * (random.random() < 0.2)
    moves += [CancelLastTurn(), *[CallLastTurn(), EndNow()] * (random.random() < 0.1)]
    if state.history:
        turn = random.choice(state.history)
        votes = {voter: (random.randint(1, len(turn.cards)),) for voter in turn.ballots.votes}
        moves.append(Correct(turn.number, Ballots(turn.ballots.owners, votes, turn.ballots.trap, True)))
    legal = []
    for move in moves:
        with suppress(Refusal):
            GAME.apply(state, move)
            legal.append(move)
    return legal


def check_pieces(state):
    assert state.storyteller in state.players
    assert set(state.outcome.winners if state.outcome else state.contenders) <= set(state.players)
    assert all(
        state.scores[player] == state.scores[partner] for player, partner in state.seating.partners.items()
    )
    if isinstance(state, RealState):
        assert 0 <= state.pile_size <= 84
        return
    held = [card for cards in (*state.hands.values(), *state.played.values()) for card in cards]
    assert sorted([*held, *state.pile, *state.discards]) == sorted(state.options.cards)
    assert not state.table or sorted(state.table) == list(state.played_cards)
    if state.between_turns:
        assert {player: len(hand) for player, hand in state.hands.items()} == dict.fromkeys(
            state.players, state.hand_size
        )


def secrets_from(state, viewer):
    """Texts that the viewer's view must not hold. A reshuffled card may be in the public history."""
    if isinstance(state, RealState):
        return ()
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

    if state.phase is not Phase.CLAIM:
        size = state.seating.table_size
        votes = {
            voter: state.votes[voter] if voter == viewer else (random.randint(1, size),)
            for voter in shuffled(state.votes)
        }
        state = replace(state, votes=votes, trap=state.trap and random.randint(1, size))
    if isinstance(state, RealState):
        return state
    # A voter is told which card is their team's.
    knows_partner = state.table and viewer and state.seating.may_vote(viewer, state.played)
    known = state.seating.side_of(viewer) if knows_partner else (viewer,)
    others = [player for player in state.players if player != viewer]
    given = [card for player in others if player not in known for card in state.played.get(player, ())]
    unseen = [*state.pile, *(card for player in others for card in state.hands[player])]
    unseen = iter(shuffled(unseen if state.table else unseen + given))
    given = iter(shuffled(given)) if state.table else unseen

    def redealt(holdings, source, kept):
        return {
            player: tuple(next(source) for _ in holdings[player]) if player not in kept else holdings[player]
            for player in shuffled(holdings)
        }

    hands, played = redealt(state.hands, unseen, (viewer,)), redealt(state.played, given, known)
    return replace(state, hands=hands, played=played, pile=tuple(unseen))
