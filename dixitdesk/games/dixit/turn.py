"""The one function that applies an entry when the app deals the cards."""

from dataclasses import replace

from dixitdesk.engine.contract import Entry, PlayerId
from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit import dealing, entries, membership, standings
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.state import Ending, Phase, State


def apply(state: State, entry: Entry) -> State:
    match state.phase, entry:
        case Phase.OVER, _:
            raise IllegalMove(Code.GAME_OVER)
        case Phase.DRAW_STORYTELLER, entries.StorytellerDrawn(player):
            return replace(state, storyteller=player, phase=Phase.SHUFFLE_PILE)
        case Phase.SHUFFLE_PILE, entries.PileShuffled(cards):
            return dealing.after_shuffle(state, cards)
        case Phase.CUT_HANDS, entries.HandsCut(cut):
            return dealing.after_cut(state, cut)
        case Phase.TELL, entries.Tell(player, card, clue):
            return _tell(state, player, card, clue)
        case Phase.GIVE, entries.Give(player, cards):
            return _give(state, player, cards)
        case (Phase.GIVE, entries.LayOut()) | (Phase.VOTE, entries.Reveal()) if state.waiting_for:
            raise IllegalMove(Code.STILL_WAITING)
        case Phase.GIVE, entries.LayOut():
            return replace(state, phase=Phase.SHUFFLE_TABLE)
        case Phase.SHUFFLE_TABLE, entries.TableShuffled(cards):
            dealing.check_same_cards(cards, state.played_cards)
            return replace(state, table=cards, phase=Phase.VOTE)
        case Phase.VOTE, entries.Vote() as vote:
            return standings.with_vote(state, vote, state.owners)
        case Phase.VOTE, entries.Reveal():
            return _reveal(state)
        case _, entries.TakeBack(player):
            return _take_back(state, player)
        case Phase.SCORED, entries.NextTurn():
            return _next_turn(state)
        case Phase.SCORED, entries.ShareWin() if state.contenders:
            return standings.won_by(state, state.contenders, Ending.AGREED)
        case Phase.TELL | Phase.SCORED, entries.Join() as join:
            return dealing.deal(dealing.reseat(membership.joined(state, join)))
        case Phase.TELL | Phase.SCORED, entries.Leave(player):
            return _see_off(state, membership.leavers(state, player))
        case Phase.GIVE | Phase.VOTE, entries.Leave(player):
            return replace(state, departing=membership.leavers(state, player, state.departing))
        case Phase.GIVE | Phase.VOTE, entries.Abandon():
            return _abandon(state)
        case Phase.TELL | Phase.GIVE | Phase.VOTE | Phase.SCORED, (CallLastTurn() | CancelLastTurn()) as call:
            return standings.with_last_turn(state, call)
        case Phase.TELL | Phase.GIVE | Phase.VOTE | Phase.SCORED, EndNow():
            left = membership.without(_unplayed(state), state.departing, turn_is_played=False)
            return standings.stopped(dealing.reseat(left))
    raise IllegalMove(Code.WRONG_PHASE)


def _tell(state: State, player: PlayerId, card: CardId | None, clue: str) -> State:
    if player != state.storyteller:
        raise IllegalMove(DixitCode.NOT_STORYTELLER)
    if len(clue) > entries.LONGEST_CLUE:
        raise IllegalMove(DixitCode.CLUE_TOO_LONG, longest=entries.LONGEST_CLUE)
    if (card is None) != state.rules.party:
        raise IllegalMove(DixitCode.CARD_COUNT, player=player, count=int(card is None))
    return replace(state if card is None else _play(state, player, (card,)), clue=clue, phase=Phase.GIVE)


def _give(state: State, player: PlayerId, cards: tuple[CardId, ...]) -> State:
    if player not in state.waiting_for:
        raise IllegalMove(DixitCode.ALREADY_CHOSEN)
    count = state.seating.cards_from(player)
    if len(cards) != count or len(set(cards)) != count:
        raise IllegalMove(DixitCode.CARD_COUNT, player=player, count=count)
    return _play(state, player, cards)


def _play(state: State, player: PlayerId, cards: tuple[CardId, ...]) -> State:
    if not set(cards) <= set(state.hands[player]):
        raise IllegalMove(Code.NOT_IN_HAND)
    kept = tuple(card for card in state.hands[player] if card not in cards)
    return replace(state, hands={**state.hands, player: kept}, played={**state.played, player: cards})


def _take_back(state: State, player: PlayerId) -> State:
    if player not in state.chosen:
        raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
    if state.phase is Phase.VOTE:
        return standings.without_vote(state, player)
    # At a party the storyteller has seen their hand since, so the clue stands.
    if player == state.storyteller and not state.rules.party:
        # The others chose for a clue that no longer stands.
        return _abandon(state)
    return _return_cards(state, (player,))


def _return_cards(state: State, players: tuple[PlayerId, ...]) -> State:
    hands = {player: state.hands[player] + state.played[player] for player in players}
    played = {player: cards for player, cards in state.played.items() if player not in players}
    return replace(state, hands={**state.hands, **hands}, played=played)


def _cleared(state: State) -> State:
    return replace(
        state,
        discards=state.discards + state.table,
        played={},
        clue="",
        table=(),
        votes={},
        trap=None,
        departing=(),
    )


def _reveal(state: State) -> State:
    departing = state.departing
    state = _cleared(
        standings.scored(
            state,
            Ballots(state.owners, state.votes, state.trap),
            state.table,
            state.clue,
            deciding=bool(state.contenders),
        )
    )
    state = dealing.reseat(membership.without(state, departing, turn_is_played=True))
    return dealing.deal(standings.judged(state, pile_is_short=dealing.pile_is_short(state)))


def _unplayed(state: State) -> State:
    """Cards that the table has seen are discarded, and unseen ones go back."""
    return _cleared(state if state.table else _return_cards(state, tuple(state.played)))


def _abandon(state: State) -> State:
    return _see_off(replace(_unplayed(state), phase=Phase.TELL), state.departing)


def _see_off(state: State, gone: tuple[PlayerId, ...]) -> State:
    if gone:
        left = membership.without(state, gone, turn_is_played=state.phase is Phase.SCORED)
        state = membership.after_leaving(left, was_tied=bool(state.contenders))
    return dealing.deal(dealing.reseat(state))


def _next_turn(state: State) -> State:
    hands = state.hands
    if state.rules.party:
        hands = {player: state.hands[standings.seat_after(state, player, -1)] for player in state.players}
    return replace(
        state, hands=hands, storyteller=standings.seat_after(state, state.storyteller), phase=Phase.TELL
    )
