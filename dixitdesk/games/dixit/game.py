"""Dixit as the engine sees it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from dixitdesk.engine.contract import ROOM, Chance, Entry, Game, Move, Outcome, PlayerId, Viewer
from dixitdesk.games.dixit import entries, turn
from dixitdesk.games.dixit.options import CardId, Options
from dixitdesk.games.dixit.state import Phase, State
from dixitdesk.games.dixit.view import Secrets, View, build_view

_TABLE_MOVES = {Phase.GIVE: entries.LayOut(), Phase.VOTE: entries.Reveal(), Phase.SCORED: entries.NextTurn()}


class Dixit(Game[Options, State, View]):
    id = "dixit"
    rules_version = 1
    options_type = Options
    entry_type = entries.DixitEntry

    def start(self, options: Options, players: tuple[PlayerId, ...]) -> State:
        options.check(players)
        volunteer = options.first_storyteller
        return State(
            options=options,
            players=players,
            phase=Phase.DRAW_STORYTELLER if volunteer is None else Phase.SHUFFLE_PILE,
            storyteller=players[0] if volunteer is None else volunteer,
            scores=dict.fromkeys(players, 0),
            times_told=dict.fromkeys(players, 0),
            hands=dict.fromkeys(players, ()),
            # The first deal is then a reshuffle like any other.
            discards=options.cards,
        )

    def apply(self, state: State, entry: Entry) -> State:
        return turn.apply(state, entry)

    def draw_chance(self, state: State, random: Random) -> Chance | None:
        match state.phase:
            case Phase.DRAW_STORYTELLER:
                return entries.StorytellerDrawn(random.choice(state.players))
            case Phase.SHUFFLE_PILE:
                return entries.PileShuffled(_shuffled(state.discards, random))
            case Phase.SHUFFLE_TABLE:
                return entries.TableShuffled(_shuffled(state.played_cards, random))
        return None

    def view(self, state: State, viewer: Viewer) -> View:
        return build_view(state, viewer)

    def awaited(self, state: State) -> tuple[Viewer, ...]:
        return state.waiting_for or ((ROOM,) if state.phase in _TABLE_MOVES else ())

    def choices(self, view: View) -> Sequence[Move]:
        if view.own is not None:
            return _seat_choices(view, view.own) if view.own.player in view.waiting_for else []
        if view.waiting_for or view.phase not in _TABLE_MOVES:
            return []
        may_share = view.phase is Phase.SCORED and view.contenders
        return [_TABLE_MOVES[view.phase], *([entries.ShareWin()] if may_share else [])]

    def scores(self, state: State) -> Mapping[PlayerId, int]:
        return dict(state.scores)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome


DIXIT = Dixit()


def _seat_choices(view: View, own: Secrets) -> Sequence[Move]:
    if view.phase is Phase.TELL:
        return [entries.Tell(own.player, card) for card in own.hand]
    if view.phase is Phase.GIVE:
        return [entries.Give(own.player, cards) for cards in combinations(own.hand, view.cards_to_give)]
    numbered = enumerate(view.table, start=1)
    return [entries.Vote(own.player, (number,)) for number, card in numbered if card not in own.played]


def _shuffled(cards: tuple[CardId, ...], random: Random) -> tuple[CardId, ...]:
    return tuple(random.sample(cards, len(cards)))
