"""The contents of printouts and spreadsheets, as plain data."""

from dataclasses import dataclass

from dixitdesk.tournament.plan import Plan

Figure = float | int | str | None


@dataclass(frozen=True)
class Heading:
    title: str
    subtitle: str = ""


@dataclass(frozen=True)
class SeatingChart:
    heading: Heading
    # Names in seat order: the first one starts.
    tables: tuple[tuple[str, ...], ...]
    # Indexes into `tables`.
    accessible: frozenset[int] = frozenset()


@dataclass(frozen=True)
class StandingsRow:
    """One player, or one club, in a ranking."""

    place: int
    name: str
    points: float
    group: str = ""
    tied: bool = False
    # One for each of the standings' own columns.
    figures: tuple[Figure, ...] = ()
    # Indexes into `figures`, of results that do not count.
    dropped: frozenset[int] = frozenset()
    # The finalists end with this row.
    ends_group: bool = False


@dataclass(frozen=True)
class Standings:
    """The standings as rows and columns."""

    heading: Heading
    # The titles of what follows the place, name, club and points.
    columns: tuple[str, ...]
    rows: tuple[StandingsRow, ...]
    notes: tuple[str, ...] = ()
    # What the line under a row that ends a group means.
    legend: str = ""

    @property
    def has_groups(self) -> bool:
        return any(row.group for row in self.rows)


@dataclass(frozen=True)
class Ranking:
    """A ranking beside the main one, such as that of a category. Its rows have no figures."""

    title: str
    rows: tuple[StandingsRow, ...]
    note: str = ""
    # Its rows are clubs, each with its best players as its group.
    of_clubs: bool = False


@dataclass(frozen=True)
class PlayerScore:
    name: str
    score: int
    place: int
    # None at a table that gives none.
    points: float | None


@dataclass(frozen=True)
class PlayedTable:
    """The raw scores of one game, the best first."""

    tournament: str
    round: str
    table: int
    game: str
    scores: tuple[PlayerScore, ...]


@dataclass(frozen=True)
class Results:
    """Everything that is published of a tournament or a season."""

    standings: Standings
    rankings: tuple[Ranking, ...] = ()
    tables: tuple[PlayedTable, ...] = ()


@dataclass(frozen=True)
class Certificate:
    heading: Heading
    name: str
    # Without a place, it is for taking part.
    place: int | None = None
    players: int = 0
    tied: bool = False


@dataclass(frozen=True)
class Slip:
    """A table's score slip. Whatever is left empty becomes a line to write on."""

    plan: Plan
    title: str = ""
    round: str = ""
    table: int | None = None
    # In seat order: the first one starts.
    names: tuple[str, ...] = ()
    # How many players a slip without names has room for.
    seats: int = 8


@dataclass(frozen=True)
class ScoreTrack:
    heading: Heading
    spaces: int = 30
