"""The hearts of a running game of Dixit."""

import hashlib
import uuid
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from dixitdesk.engine.errors import IllegalMove, Refusal
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.view import View
from dixitdesk.session.events import GameEvent
from dixitdesk.session.game import GameSession
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.family.game_records import game_key, is_tournament_game, keys_so_far
from dixitdesk.storage.user_data import UserData
from dixitdesk.typed_text import tidy_clue


class GameHearts:
    """Keeps a game's revealed turns in the album, and has them follow its corrections.

    It reads the room's view alone, so no heart can hold a secret.
    """

    def __init__(self, data: UserData, session: GameSession[View], on_change: Callable[[], object]) -> None:
        self._data, self._session, self._on_change = data, session, on_change
        # By the turn's number.
        self.kept: dict[int, KeptTurn] = {}
        # So that a heart that is taken back by mistake does not lose the clue that was written in.
        self._taken_back: dict[int, KeptTurn] = {}
        # An album that cannot be read says so when a heart is given.
        with suppress(Refusal):
            self.kept = {turn.number: turn for turn in data.hearts.of_game(session.game_id, self._opening())}
        self._follow_corrections()
        session.subscribe(self._on_event)

    @property
    def outline(self) -> tuple[tuple[int, bool], ...]:
        """Each kept turn's number, and whether its clue is known."""
        return tuple((number, bool(turn.clue)) for number, turn in self.kept.items())

    def set_kept(self, number: int, kept: bool) -> None:
        if kept == (number in self.kept):
            return
        if kept:
            turn = self._as_played(number, self._taken_back.get(number))
            self._data.family.keep(turn.game_key, turn.people, keys_so_far(self._session.snapshot().match))
            self._data.hearts.add(turn, self._session.game_id, self._opening())
            self.kept[number] = turn
        else:
            self._data.remove_heart(self.kept[number])
            self._taken_back[number] = self.kept.pop(number)
        self._on_change()

    def write_clue(self, number: int, clue: str) -> None:
        """Keeps the turn, if it is not kept yet. A clue that the game itself holds stays as it is."""
        self.set_kept(number, True)
        self._update(with_clue(self.kept[number], clue))
        self._on_change()

    def _as_played(self, number: int, earlier: KeptTurn | None) -> KeptTurn:
        session, view = self._session, self._session.view(None)
        if not 1 <= number <= len(view.history):
            raise IllegalMove(DixitCode.NO_SUCH_TURN, number=number)
        turn = KeptTurn.of(
            view.history[number - 1],
            session.people,
            id=earlier.id if earlier else uuid.uuid4().hex,
            game_key=earlier.game_key if earlier else game_key(session.snapshot().match),
            played_at=earlier.played_at
            if earlier
            else self._data.game_store.last_saves().get(session.game_id, 0),
            real_cards=view.real is not None,
        )
        return with_clue(turn, earlier.clue) if earlier else turn

    def _update(self, turn: KeptTurn) -> None:
        if turn != self.kept[turn.number]:
            self._data.hearts.update(turn)
            self.kept[turn.number] = turn

    def _on_event(self, event: GameEvent) -> None:
        if event.has(entries.Correct, entries.StopThere):
            self._follow_corrections()
            self._on_change()

    def _follow_corrections(self) -> None:
        """What cannot be written now is tried again when the game is next opened."""
        log, played = self._session.snapshot().match.log, len(self._session.view(None).history)
        corrected = {entry.turn for entry in log if isinstance(entry, entries.Correct)}
        self._taken_back = {number: turn for number, turn in self._taken_back.items() if number <= played}
        with suppress(Refusal):
            # Turns that a correction has dropped from the game were still played.
            if max(self.kept, default=0) > played:
                self._data.hearts.detach(self._session.game_id, after_turn=played)
                self.kept = {number: turn for number, turn in self.kept.items() if number <= played}
            for number in corrected & self.kept.keys():
                self._update(self._as_played(number, self.kept[number]))

    def _opening(self) -> str:
        """The first shuffle or, with real cards, the first turn as it was first entered."""
        log = self._session.snapshot().match.log
        first = next((each for each in log if isinstance(each, entries.PileShuffled | entries.Settle)), None)
        return hashlib.sha256(msgspec.json.encode(first)).hexdigest()[:16]


def hearts_of(
    data: UserData, session: GameSession[View], on_change: Callable[[], object]
) -> GameHearts | None:
    """None for a tournament's game, which is no part of the family's album."""
    return None if is_tournament_game(session.snapshot().match) else GameHearts(data, session, on_change)


def with_clue(turn: KeptTurn, typed: str) -> KeptTurn:
    """The turn with the words of a clue that was said aloud."""
    if not turn.was_said_aloud:
        return turn
    if len(clue := tidy_clue(typed)) > entries.LONGEST_CLUE:
        raise IllegalMove(DixitCode.CLUE_TOO_LONG, longest=entries.LONGEST_CLUE)
    return replace(turn, clue=clue)
