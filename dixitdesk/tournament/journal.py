"""A tournament's log, the state that follows from it, and undoing, which is a line of the log too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, IllegalMove, Refusal, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament import changes, house_rules, people, rounds
from dixitdesk.tournament.changes import Change, JournalLine, TournamentPlayer
from dixitdesk.tournament.plan import MOST_MINUTES, Plan
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.roster.entrants import LONGEST_NAME, Entrant
from dixitdesk.tournament.state import Tournament
from dixitdesk.typed_text import name_key, tidy

# Undoing farther back than this is refused, so raising it is safe for old logs, and lowering it is not.
MOST_UNDOS = 500
FIRST_YEAR, LAST_YEAR = 1971, 2999
ACCESSIBLE_TABLE = 1


@dataclass(frozen=True)
class Event:
    """A line of the history."""

    line: JournalLine
    # For an undo or a redo, the event that it is about.
    about: "Event | None" = None
    # The result that this one corrected.
    replaced: Mapping[PlayerId, int] | None = None
    # The round that was the present one after it or, if it took a round back, before it.
    round: int = 0


@dataclass(frozen=True)
class Journal:
    """A tournament's log with its present state.

    Immutable: a change gives a new journal, so one that cannot be saved is simply dropped.
    """

    state: Tournament = field(default_factory=Tournament)
    events: tuple[Event, ...] = ()
    # Each with the state to go back, or forward, to.
    _undos: tuple[tuple[Event, Tournament], ...] = ()
    _redos: tuple[tuple[Event, Tournament], ...] = ()

    @classmethod
    def replay(cls, log: Iterable[JournalLine]) -> Self:
        journal, events = cls(), []
        for number, line in enumerate(log, 1):
            try:
                journal, event = journal._step(line)
            except Refusal as reason:
                raise Refusal(TournamentCode.BROKEN_HISTORY, number=number, reason=reason) from reason
            events.append(event)
        return replace(journal, events=tuple(events))

    def after(self, line: JournalLine) -> Self:
        journal, event = self._step(line)
        return replace(journal, events=(*self.events, event))

    @property
    def log(self) -> list[JournalLine]:
        return [event.line for event in self.events]

    @property
    def to_undo(self) -> Event | None:
        return self._undos[-1][0] if self._undos else None

    @property
    def to_redo(self) -> Event | None:
        return self._redos[-1][0] if self._redos else None

    def everyone(self) -> dict[PlayerId, TournamentPlayer]:
        """Also those who were removed, or whose entry was undone."""
        entries = (event.line.change for event in self.events)
        ever = {p.id: p for change in entries if isinstance(change, changes.Enter) for p in change.players}
        return ever | dict(self.state.players)

    def newcomers(self, entrants: Iterable[Entrant]) -> tuple[TournamentPlayer, ...]:
        """With ids that nobody ever had, so that the history keeps naming the right people."""
        taken, entrants = self.everyone(), list(entrants)
        ids = (f"e{number}" for number in range(1, len(taken) + len(entrants) + 1))
        return tuple(
            TournamentPlayer(
                free,
                new.name,
                new.first_name,
                new.group,
                ACCESSIBLE_TABLE if new.accessible else None,
                category=new.category,
            )
            for free, new in zip((each for each in ids if each not in taken), entrants, strict=False)
        )

    def _step(self, line: JournalLine) -> tuple[Self, Event]:
        check_range("at", line.at.year, FIRST_YEAR, LAST_YEAR)
        change, before = line.change, self.state
        if isinstance(change, changes.Undo | changes.Redo):
            return self._travel(line, back=isinstance(change, changes.Undo))
        state = apply(before, change, line.at)
        replaced = None
        if isinstance(change, changes.Score):
            replaced = before.round(change.round).table(change.table).scores
        event = Event(line, replaced=replaced, round=max(len(before.rounds), len(state.rounds)))
        # The clock has its own buttons, and the first line is what makes the tournament.
        if isinstance(change, changes.ClockChange) or not before.name:
            return replace(self, state=state), event
        undos = (*self._undos[1 - MOST_UNDOS :], (event, before))
        return replace(self, state=state, _undos=undos, _redos=()), event

    def _travel(self, line: JournalLine, *, back: bool) -> tuple[Self, Event]:
        source, target = (self._undos, self._redos) if back else (self._redos, self._undos)
        if not source:
            raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
        about, state = source[-1]
        if len(state.rounds) == len(self.state.rounds):
            state = replace(state, clock=self.state.clock)
        source, target = source[:-1], (*target, (about, self.state))
        undos, redos = (source, target) if back else (target, source)
        return replace(self, state=state, _undos=undos, _redos=redos), Event(line, about)


def apply(state: Tournament, change: Change, at: datetime) -> Tournament:
    match change:
        case changes.Name(name):
            return _named(state, name)
        case changes.Replan(plan):
            return _replanned(state, plan)
        case changes.Enter():
            return people.entered(state, change)
        case changes.Edit(player):
            return people.edited(state, player)
        case changes.Remove(player):
            return people.removed(state, player)
        case changes.CheckIn():
            return people.checked_in(state, change)
        case changes.Drop(player):
            return people.dropped(state, player)
        case changes.NoShow():
            return people.not_shown(state, change)
        case changes.ComeBack():
            return people.come_back(state, change)
        case changes.Seat():
            return rounds.seated(state, change)
        case changes.Unseat():
            return rounds.unseated(state)
        case changes.Swap():
            return rounds.swapped(state, change)
        case changes.MovePlayer(player, table):
            return rounds.moved(state, player, table)
        case changes.Score():
            return rounds.scored(state, change)
        case changes.ClearScore(number, table):
            return rounds.cleared(state, number, table)
        case changes.HouseScoring():
            return house_rules.rescored(state, change)
        case changes.Adjust():
            return house_rules.adjusted(state, change)
        case changes.WithdrawAdjustment():
            return house_rules.withdrawn(state, change)
        case changes.StartClock():
            return replace(state, clock=state.clock.started(at))
        case changes.PauseClock():
            return replace(state, clock=state.clock.paused(at))
        case changes.SetClock(seconds):
            check_range("seconds", seconds, 0, MOST_MINUTES * 60)
            return replace(state, clock=state.clock.set_to(seconds, at))
    raise IllegalMove(Code.NOT_A_MOVE)


def _named(state: Tournament, name: str) -> Tournament:
    if not name_key(name):
        raise BadSetup(Code.EMPTY_NAME)
    if len(tidy(name)) > LONGEST_NAME:
        raise BadSetup(Code.NAME_TOO_LONG, longest=LONGEST_NAME)
    return replace(state, name=tidy(name))


def _replanned(state: Tournament, plan: Plan) -> Tournament:
    plan.check()
    if any(plan.of_round(each.number).game != each.plan.game for each in state.rounds):
        raise IllegalMove(TournamentCode.GAME_IS_SETTLED)
    if state.has_final and (not plan.final or plan.all_rounds != len(state.rounds)):
        raise IllegalMove(TournamentCode.FINAL_IS_SEATED)
    semis = next((each.number for each in state.rounds if each.semis), None)
    if (semis or state.has_final) and semis != (plan.rounds + 1 if plan.semis else None):
        raise IllegalMove(TournamentCode.SEMIS_ARE_SEATED if semis else TournamentCode.FINAL_IS_SEATED)
    if not (semis or state.has_final) and plan.rounds < len(state.rounds):
        raise IllegalMove(TournamentCode.ROUNDS_ARE_SEATED, rounds=len(state.rounds))
    return replace(state, plan=plan, ahead_fits=False)
