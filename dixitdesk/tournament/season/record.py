"""What is stored of a season. Its fields are part of the stored format."""

from msgspec import Struct

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament.roster.entrants import LONGEST_NAME
from dixitdesk.typed_text import name_key

MOST_EVENINGS = 100

# One player on one evening: the tournament's id, and the player's id in it.
PlayerAppearance = tuple[int, PlayerId]


class Season(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A season's settings. The results stay in its tournaments, so a correction there counts here."""

    name: str
    # The ids of its tournaments, in order.
    evenings: tuple[int, ...] = ()
    # How many of a member's results count. With 0 they all do.
    best: int = 0
    # Whether an evening earns its own points, and not 100 to 0 by place.
    by_points: bool = False
    # Where the names mislead: who is one person, and who is not their namesake.
    same: tuple[tuple[PlayerAppearance, PlayerAppearance], ...] = ()
    apart: tuple[PlayerAppearance, ...] = ()

    def check(self) -> None:
        if not name_key(self.name):
            raise BadSetup(Code.EMPTY_NAME)
        if len(self.name) > LONGEST_NAME:
            raise BadSetup(Code.NAME_TOO_LONG, longest=LONGEST_NAME)
        check_range("evenings", len(self.evenings), 0, MOST_EVENINGS)
        check_range("best", self.best, 0, MOST_EVENINGS)
