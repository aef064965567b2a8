"""Dixit's implementation of the engine's `Game` interface."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import UNSET

from dixitdesk.engine.contract import ROOM, Chance, Entry, Game, Move, Outcome, PlayerId, PlayerMove, Viewer
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit import choices, entries, real_cards, turn
from dixitdesk.games.dixit.options import CardId, Options
from dixitdesk.games.dixit.real_cards import RealState
from dixitdesk.games.dixit.state import Phase, State
from dixitdesk.games.dixit.view import View, build_view

_AnyState = State | RealState
_THE_TABLES_PHASES = (Phase.GIVE, Phase.VOTE, Phase.CLAIM, Phase.SCORED, Phase.DISPUTE)


class Dixit(Game[Options, _AnyState, View]):
    """The rules of Dixit, with the app's cards or with real ones."""

    id = "dixit"
    rules_version = 2
    options_type = Options
    entry_type = entries.DixitEntry

    def rules_version_for(self, options: Options, log: Sequence[Entry]) -> int:
        return 2 if options.plain_three is not UNSET or any(map(entries.needs_version_2, log)) else 1

    def start(self, options: Options, players: tuple[PlayerId, ...]) -> _AnyState:
        options.check(players)
        volunteer, zeros = options.first_storyteller, dict.fromkeys(players, 0)
        storyteller = players[0] if volunteer is None else volunteer
        if options.real_cards is not None:
            phase = Phase.DRAW_STORYTELLER if volunteer is None else Phase.VOTE
            return real_cards.start(options, players, storyteller, phase)
        return State(
            options=options,
            phase=Phase.DRAW_STORYTELLER if volunteer is None else Phase.SHUFFLE_PILE,
            players=players,
            storyteller=storyteller,
            scores=zeros,
            times_told=zeros,
            hands=dict.fromkeys(players, ()),
            # The first deal is then a reshuffle like any other.
            discards=options.cards,
        )

    def apply(self, state: _AnyState, entry: Entry) -> _AnyState:
        if isinstance(entry, PlayerMove | entries.StorytellerDrawn) and entry.player not in state.players:
            raise IllegalMove(Code.UNKNOWN_PLAYER, player=entry.player)
        return real_cards.apply(state, entry) if isinstance(state, RealState) else turn.apply(state, entry)

    def draw_chance(self, state: _AnyState, random: Random) -> Chance | None:
        if state.phase is Phase.DRAW_STORYTELLER:
            return entries.StorytellerDrawn(random.choice(state.players))
        if isinstance(state, RealState):
            return None

        def drawn(cards: tuple[CardId, ...], leaving: int = 0) -> tuple[CardId, ...]:
            return tuple(random.sample(cards, max(len(cards) - leaving, 0)))

        match state.phase:
            case Phase.SHUFFLE_PILE:
                return entries.PileShuffled(drawn(state.discards))
            case Phase.SHUFFLE_TABLE:
                return entries.TableShuffled(drawn(state.played_cards))
            case Phase.CUT_HANDS:
                return entries.HandsCut(
                    {player: drawn(hand, state.hand_size) for player, hand in state.hands.items()}
                )
        return None

    def view(self, state: _AnyState, viewer: Viewer) -> View:
        return build_view(state, viewer)

    def seated(self, state: _AnyState) -> tuple[PlayerId, ...]:
        return state.players

    def awaited(self, state: _AnyState) -> tuple[Viewer, ...]:
        return state.waiting_for or ((ROOM,) if state.phase in _THE_TABLES_PHASES else ())

    def choices(self, view: View) -> Sequence[Move]:
        return choices.choices(view)

    def scores(self, state: _AnyState) -> Mapping[PlayerId, int]:
        return dict(state.scores)

    def outcome(self, state: _AnyState) -> Outcome | None:
        return state.outcome


DIXIT = Dixit()
