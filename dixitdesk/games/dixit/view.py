"""What one seat, or the room, may know. Each field is copied in by name: nothing is hidden by removal."""

from collections.abc import Mapping
from dataclasses import dataclass

from dixitdesk.engine.contract import Outcome, PlayerId, Viewer
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, State, Turn


@dataclass(frozen=True)
class Secrets:
    player: PlayerId
    hand: tuple[CardId, ...]
    played: tuple[CardId, ...]
    vote: tuple[int, ...]


@dataclass(frozen=True)
class View:
    players: tuple[PlayerId, ...]
    phase: Phase
    storyteller: PlayerId
    clue: str
    waiting_for: tuple[PlayerId, ...]
    # Who has made a choice that they can still take back.
    chosen: tuple[PlayerId, ...]
    cards_to_give: int
    cards_played: int
    table: tuple[CardId, ...]
    pile_size: int
    scores: Mapping[PlayerId, int]
    target: int | None
    last_turn_number: int | None
    history: tuple[Turn, ...]
    contenders: tuple[PlayerId, ...]
    outcome: Outcome | None
    # None in the room's view.
    own: Secrets | None

    @property
    def turn_number(self) -> int:
        return len(self.history) + (self.phase not in (Phase.SCORED, Phase.OVER))


def build_view(state: State, viewer: Viewer) -> View:
    tells = state.options.tells
    return View(
        players=state.players,
        phase=state.phase,
        storyteller=state.storyteller,
        clue=state.clue,
        waiting_for=state.waiting_for,
        chosen=state.chosen,
        cards_to_give=state.rules.cards_to_give(len(state.players)),
        cards_played=len(state.played_cards),
        table=state.table,
        pile_size=len(state.pile),
        scores=dict(state.scores),
        target=state.options.winning_score,
        last_turn_number=None if tells is None else tells * len(state.players),
        history=state.history,
        contenders=state.contenders,
        outcome=state.outcome,
        own=None if viewer is None else _secrets(state, viewer),
    )


def _secrets(state: State, player: PlayerId) -> Secrets:
    if player not in state.players:
        raise IllegalMove("unknown-player", player=player)
    return Secrets(player, state.hands[player], state.played.get(player, ()), state.votes.get(player, ()))
