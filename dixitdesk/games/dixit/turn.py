"""The one function that applies an entry, and the steps of a turn up to its reveal."""

from collections.abc import Iterable
from dataclasses import replace

from dixitdesk.engine.contract import Entry, PlayerId, PlayerMove
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit import entries, turn_end
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.scoring import check_vote
from dixitdesk.games.dixit.state import Phase, State


def apply(state: State, entry: Entry) -> State:
    if state.phase is Phase.OVER:
        raise IllegalMove("game-over")
    if isinstance(entry, PlayerMove | entries.StorytellerDrawn) and entry.player not in state.players:
        raise IllegalMove("unknown-player", player=entry.player)
    match state.phase, entry:
        case Phase.DRAW_STORYTELLER, entries.StorytellerDrawn(player):
            return replace(state, storyteller=player, phase=Phase.SHUFFLE_PILE)
        case Phase.SHUFFLE_PILE, entries.PileShuffled(cards):
            _check_shuffle(cards, state.discards)
            return turn_end.refill(replace(state, pile=state.pile + cards, discards=()))
        case Phase.TELL, entries.Tell(player, card, clue):
            return _tell(state, player, card, clue)
        case Phase.GIVE, entries.Give(player, cards):
            return _give(state, player, cards)
        case Phase.GIVE, entries.LayOut():
            _check_everyone_chose(state)
            return replace(state, phase=Phase.SHUFFLE_TABLE)
        case Phase.SHUFFLE_TABLE, entries.TableShuffled(cards):
            _check_shuffle(cards, state.played_cards)
            return replace(state, table=cards, phase=Phase.VOTE)
        case Phase.VOTE, entries.Vote(player, numbers):
            return _vote(state, player, numbers)
        case Phase.VOTE, entries.Reveal():
            _check_everyone_chose(state)
            return turn_end.reveal(state)
        case _, entries.TakeBack(player):
            return _take_back(state, player)
        case Phase.SCORED, entries.NextTurn():
            return turn_end.next_turn(state)
        case Phase.SCORED, entries.ShareWin() if state.contenders:
            return turn_end.share_win(state)
    raise IllegalMove("wrong-phase")


def _tell(state: State, player: PlayerId, card: CardId, clue: str) -> State:
    if player != state.storyteller:
        raise IllegalMove("not-storyteller")
    if len(clue) > entries.LONGEST_CLUE:
        raise IllegalMove("clue-too-long", longest=entries.LONGEST_CLUE)
    return replace(_play(state, player, (card,)), clue=clue, phase=Phase.GIVE)


def _give(state: State, player: PlayerId, cards: tuple[CardId, ...]) -> State:
    if player in state.played:
        raise IllegalMove("already-chosen")
    count = state.rules.cards_to_give(len(state.players))
    if len(cards) != count or len(set(cards)) != count:
        raise IllegalMove("card-count", player=player, count=count)
    return _play(state, player, cards)


def _play(state: State, player: PlayerId, cards: tuple[CardId, ...]) -> State:
    if not set(cards) <= set(state.hands[player]):
        raise IllegalMove("not-in-hand")
    kept = tuple(card for card in state.hands[player] if card not in cards)
    return replace(state, hands={**state.hands, player: kept}, played={**state.played, player: cards})


def _vote(state: State, player: PlayerId, numbers: tuple[int, ...]) -> State:
    if player in state.votes:
        raise IllegalMove("already-chosen")
    check_vote(state.storyteller, state.owners, player, numbers)
    return replace(state, votes={**state.votes, player: numbers})


def _take_back(state: State, player: PlayerId) -> State:
    if player not in state.chosen:
        raise IllegalMove("nothing-to-take-back")
    if state.phase is Phase.VOTE:
        return replace(state, votes={voter: vote for voter, vote in state.votes.items() if voter != player})
    if player == state.storyteller:
        # The others chose for a clue that no longer stands.
        return replace(_return_cards(state, tuple(state.played)), clue="", phase=Phase.TELL)
    return _return_cards(state, (player,))


def _return_cards(state: State, players: tuple[PlayerId, ...]) -> State:
    hands = {player: state.hands[player] + state.played[player] for player in players}
    played = {player: cards for player, cards in state.played.items() if player not in players}
    return replace(state, hands={**state.hands, **hands}, played=played)


def _check_everyone_chose(state: State) -> None:
    if state.waiting_for:
        raise IllegalMove("still-waiting")


def _check_shuffle(shuffled: Iterable[CardId], cards: Iterable[CardId]) -> None:
    if sorted(shuffled) != sorted(cards):
        raise IllegalMove("bad-shuffle")
