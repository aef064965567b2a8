"""A list of players as it was understood, which the organiser corrects before anyone is added."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.tournament.roster.columns import ColumnGuess
from dixitdesk.tournament.roster.entrants import (
    MOST_PLAYERS,
    Entrant,
    Named,
    Roster,
    entrant,
    namesakes,
    person_key,
)
from dixitdesk.tournament.roster.grid import GridRow, column_letter, too_many_players
from dixitdesk.tournament.roster.headers import NAMING, Role
from dixitdesk.tournament.roster.refusals import RosterCode
from dixitdesk.tournament.roster.rows import readings
from dixitdesk.typed_text import tidy

# A lost character, or an accent in UTF-8 within a list that is otherwise in an old encoding.
_GARBLED = re.compile("\ufffd|[Ã√├][^\0-\x7f]")


@dataclass(eq=False)
class DraftRow:
    """One row of the file, and what becomes of it."""

    source: GridRow
    entrant: Entrant
    # Why it is not ticked.
    reason: Refusal | None = None
    # Its name cannot be used until it is corrected.
    faulty: bool = False
    # The first ticked row with the same name.
    namesake: "DraftRow | None" = None
    # What the organiser has said, which outlasts a change of the columns.
    typed_name: str | None = None
    wanted: bool | None = None
    merged: bool = False

    @property
    def ticked(self) -> bool:
        return self.reason is None


class RosterDraft:
    """Every row of a list, each ticked or with the reason why not."""

    def __init__(
        self,
        rows: Sequence[GridRow],
        guess: ColumnGuess,
        start: int = 0,
        header: GridRow | None = None,
        *,
        names_are_unique: bool = False,
    ) -> None:
        """The names begin at row `start`. In a chat `names_are_unique`: a name again is the same person."""
        self.rows = [DraftRow(row, Entrant("")) for row in rows]
        self.columns = sorted({column for row in rows for column in row.cells})
        self.header, self.roles, self.notes = header, guess.roles, guess.notes
        self._ambiguity, self._start, self._names_are_unique = guess.ambiguity, start, names_are_unique
        self._entered: list[Named] = []
        self._read()
        if len(self.entrants) > MOST_PLAYERS:
            raise too_many_players()

    @property
    def entrants(self) -> list[Entrant]:
        return [row.entrant for row in self.rows if row.ticked]

    @property
    def has_names(self) -> bool:
        return any(role in NAMING for role in self.roles.values())

    def title(self, column: int) -> str:
        return (self.header.cell(column) if self.header else "") or column_letter(column)

    def set_role(self, column: int, role: Role) -> None:
        """Takes the role from any other column that has it, and from those that would hide it."""
        rivals = {role} - {Role.STATUS}
        if role in NAMING:
            rivals |= set(NAMING) if role is Role.NAME else {Role.NAME}
        self.roles = {each: old for each, old in self.roles.items() if each != column and old not in rivals}
        if role is not Role.UNUSED:
            self.roles[column] = role
        self.notes = []
        self._read()

    def tick(self, row: DraftRow, wanted: bool) -> None:
        row.wanted, row.merged = wanted, False
        self._decide()

    def rename(self, row: DraftRow, name: str) -> None:
        if (name := tidy(name)) != row.entrant.name:
            row.typed_name = name
            if row.reason and row.reason.kind is RosterCode.HAS_NO_NAME:
                row.wanted = True
            self._decide()

    def merge(self, row: DraftRow) -> None:
        """The row is the same person as its namesake, who gets the details that only it has."""
        row.wanted, row.merged = None, True
        self._decide()

    def leave_out(self, entered: Iterable[Named]) -> None:
        """A list that has grown since it was last opened adds only its new names."""
        self._entered = list(entered)
        self._decide()

    def roster(self) -> Roster:
        """Those who are ticked, with a note on all else. Raises what the organiser would have to settle."""
        if not self.has_names:
            raise self._ambiguity or Refusal(RosterCode.NO_NAMES)
        for row in self.rows:
            if row.faulty and row.reason:
                raise Refusal(RosterCode.BAD_LINE, line=row.source.line, reason=row.reason)
        if not (entrants := self.entrants):
            raise Refusal(RosterCode.NO_NAMES)
        notes = [
            Refusal(
                RosterCode.LINE_LEFT_OUT,
                line=row.source.line,
                text=row.entrant.name or row.source.text,
                reason=row.reason,
            )
            for row in self.rows
            if row.reason and row.source is not self.header
        ]
        if unused := [self.title(column) for column in self.columns if column not in self.roles]:
            notes.append(Refusal(RosterCode.COLUMNS_LEFT_OUT, columns=", ".join(unused)))
        notes += [
            Refusal(RosterCode.NAMESAKES, name=entrants[each[0]].name, players=len(each))
            for each in namesakes(entrants)
        ]
        return Roster(tuple(entrants), (*self.notes, *notes))

    def _read(self) -> None:
        self._readings = list(
            readings([row.source for row in self.rows], self._start, self.header, self.roles)
        )
        self._decide()

    def _decide(self) -> None:
        by_name: dict[str, DraftRow] = {}
        by_address: dict[tuple[str, str], DraftRow] = {}
        for row, reading in zip(self.rows, self._readings, strict=True):
            row.entrant, row.faulty = reading.entrant, False
            row.reason = {None: reading.reason, True: None, False: _UNTICKED}[row.wanted]
            if row.typed_name is not None:
                first = row.entrant.first_name if row.entrant.first_name in row.typed_name else ""
                row.entrant = replace(row.entrant, name=row.typed_name, first_name=first)
            if row.ticked:
                _check(row)
            name = person_key(row.entrant.name)
            row.namesake, address = by_name.get(name), reading.address.lower()
            twin = row.namesake if row.merged or self._names_are_unique else by_address.get((name, address))
            if row.ticked and twin and not row.wanted:
                row.reason = Refusal(RosterCode.IS_DUPLICATE, line=twin.source.line)
                twin.entrant = _merged(twin.entrant, row.entrant)
            elif row.ticked:
                by_name.setdefault(name, row)
                if "@" in address:
                    by_address.setdefault((name, address), row)
        self._untick_the_entered()

    def _untick_the_entered(self) -> None:
        clubs: dict[str, list[str]] = defaultdict(list)
        for player in self._entered:
            clubs[person_key(player.name)].append(person_key(player.group))
        # Those of the same club first. Where either has no club, the name is enough.
        for exact in (True, False):
            for row in (row for row in self.rows if row.ticked and row.wanted is None and clubs):
                known, club = clubs[person_key(row.entrant.name)], person_key(row.entrant.group)
                if same := [each for each in known if each == club or not (exact or (each and club))]:
                    known.remove(same[0])
                    row.reason = Refusal(RosterCode.IS_ENTERED)


_UNTICKED = Refusal(RosterCode.IS_UNTICKED)


def _check(row: DraftRow) -> None:
    person = row.entrant
    if not person.name:
        row.reason = Refusal(RosterCode.HAS_NO_NAME)
        return
    try:
        if _GARBLED.search(person.name):
            raise Refusal(RosterCode.GARBLED_NAME, text=person.name)
        entrant(person.name, person.first_name, person.group, category=person.category)
    except Refusal as fault:
        row.reason, row.faulty = fault, True


def _merged(first: Entrant, again: Entrant) -> Entrant:
    return replace(
        first,
        group=first.group or again.group,
        category=first.category or again.category,
        accessible=first.accessible or again.accessible,
    )
