"""Builds a seat's view or the public one. Each field is copied in by name: nothing is hidden by removal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from dixitdesk.engine.contract import Outcome, PlayerId, Viewer
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.pasha.components import HAND_SIZE, Tile
from dixitdesk.games.pasha.odds import Attempt
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.sharing import Marker, strongest_first
from dixitdesk.games.pasha.squares import SQUARES, Square
from dixitdesk.games.pasha.state import Phase, PlayedRound, Purse, State, Throw


@dataclass(frozen=True)
class View:
    """The part of a Pasha game's state that one player, or everyone, may see."""

    viewer: Viewer
    options: Options
    players: tuple[PlayerId, ...]
    phase: Phase
    queue: tuple[PlayerId, ...]
    tiles: tuple[Tile, ...]
    stakes: Mapping[PlayerId, int]
    # Strongest first.
    markers: tuple[Marker, ...]
    throw: Throw
    purses: Mapping[PlayerId, Purse]
    scores: Mapping[PlayerId, int]
    history: tuple[PlayedRound, ...]
    last_round_called: bool
    outcome: Outcome | None
    # Empty in the public view.
    hand: tuple[int, ...]

    @property
    def player(self) -> PlayerId:
        """Whose turn it is, during a round."""
        return self.queue[0]

    @property
    def round_number(self) -> int:
        return len(self.history) + bool(self.queue)

    @property
    def cards_to_choose_from(self) -> int:
        return HAND_SIZE - len(self.history) % HAND_SIZE

    @property
    def second_pass(self) -> bool:
        return len(self.markers) >= len(self.players)

    @property
    def may_roll(self) -> bool:
        return bool(self.throw.rolls_left or (self.options.variants.cube_buys_roll and self.cubes))

    @property
    def cubes(self) -> int:
        return self.purses[self.player].cubes

    @property
    def attempt(self) -> Attempt:
        throw, variants = self.throw, self.options.variants
        return Attempt(
            throw.dice or None,
            throw.rolls_left,
            self.cubes,
            throw.may_restart,
            variants.cube_buys_roll,
            variants.cubes_wrap,
        )

    def square_that_passes(self, marker: Marker) -> Square | None:
        """The weakest square on which a new marker ranks above this one, if there is one."""
        if not self.options.variants.earlier_wins:
            return marker.square
        return next((square for square in SQUARES if square > marker.square), None)

    def unplayed(self, player: PlayerId) -> list[int]:
        """The cards that the whole table has not yet seen this player lay."""
        laid = Counter(
            stakes[player]
            for stakes in (*(past.stakes for past in self.history), self.stakes)
            if player in stakes
        )
        return sorted((Counter(self.options.components.cards) - laid).elements())


def build_view(state: State, viewer: Viewer) -> View:
    if viewer not in (None, *state.players):
        raise IllegalMove(Code.UNKNOWN_PLAYER, player=viewer)
    return View(
        viewer=viewer,
        options=state.options,
        players=state.players,
        phase=state.phase,
        queue=state.queue,
        tiles=state.tiles,
        stakes=dict(state.stakes),
        markers=strongest_first(state.markers, earlier_wins=state.options.variants.earlier_wins),
        throw=state.throw,
        purses=dict(state.purses),
        scores=state.scores,
        history=state.history,
        last_round_called=state.last_round_called,
        outcome=state.outcome,
        hand=() if viewer is None else tuple(sorted(state.hands.get(viewer, ()))),
    )
