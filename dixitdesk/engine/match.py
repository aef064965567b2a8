"""One play of a game: its options, its players, and the log from which all else follows."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from dixitdesk.engine.contract import (
    Entry,
    Game,
    Move,
    OptionsT,
    Outcome,
    PlayerId,
    StateT,
    Viewer,
    ViewT,
)
from dixitdesk.engine.errors import BadSetup, BrokenLog, IllegalMove, Refusal
from dixitdesk.engine.refusals import Code


class Match(Struct, Generic[OptionsT, StateT, ViewT], frozen=True):
    """A game's options, players, log and current state.

    It is immutable: a move gives a new match, so one that cannot be saved is simply dropped.
    """

    game: Game[OptionsT, StateT, ViewT]
    options: OptionsT
    # At the start.
    players: tuple[PlayerId, ...]
    log: tuple[Entry, ...]
    _state: StateT

    @classmethod
    def begin(
        cls,
        game: Game[OptionsT, StateT, ViewT],
        options: OptionsT,
        players: Iterable[PlayerId],
        random: Random,
    ) -> Self:
        return cls.replay(game, options, players, ()).settled(random)

    @classmethod
    def replay(
        cls,
        game: Game[OptionsT, StateT, ViewT],
        options: OptionsT,
        players: Iterable[PlayerId],
        log: Iterable[Entry],
    ) -> Self:
        players, log = tuple(players), tuple(log)
        if len(set(players)) != len(players):
            raise BadSetup(Code.SAME_PLAYER_TWICE)
        state = game.start(options, players)
        for number, entry in enumerate(log, start=1):
            try:
                state = game.apply(state, entry)
            except Refusal as refusal:
                raise BrokenLog(number, refusal) from refusal
        return cls(game, options, players, log, state)

    def play(self, move: Move, random: Random) -> Self:
        """The match after the move, and after any chance that the move calls for."""
        if not isinstance(move, Move):
            raise IllegalMove(Code.NOT_A_MOVE)
        return self._after(move).settled(random)

    def settled(self, random: Random) -> Self:
        match = self
        while (chance := self.game.draw_chance(match._state, random)) is not None:
            match = match._after(chance)
        return match

    def view(self, viewer: Viewer) -> ViewT:
        return self.game.view(self._state, viewer)

    @property
    def seated(self) -> tuple[PlayerId, ...]:
        return self.game.seated(self._state)

    @property
    def awaited(self) -> tuple[Viewer, ...]:
        return self.game.awaited(self._state)

    @property
    def scores(self) -> Mapping[PlayerId, int]:
        return self.game.scores(self._state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self._state)

    def _after(self, entry: Entry) -> Self:
        return replace(self, log=(*self.log, entry), _state=self.game.apply(self._state, entry))


AnyMatch = Match[Any, Any, Any]
