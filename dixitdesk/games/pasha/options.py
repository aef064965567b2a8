"""The options of a game of Pasha."""

from msgspec import Struct

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, check_player_count
from dixitdesk.engine.refusals import Code
from dixitdesk.games.pasha.components import Components

FEWEST_PLAYERS, MOST_PLAYERS = 2, 5


class Variants(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    cube_buys_roll: bool = False
    two_markers: bool = False
    cubes_wrap: bool = False
    earlier_wins: bool = False


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The variants, dice and components that a table agrees on before it starts."""

    variants: Variants = Variants()
    # The players who roll dice of their own and type in the faces.
    real_dice: tuple[PlayerId, ...] = ()
    # No rule reads these two, but the table has agreed on them for the whole game.
    curtain: bool = True
    coach: bool = True
    components: Components

    def check(self, players: tuple[PlayerId, ...]) -> None:
        check_player_count(len(players), FEWEST_PLAYERS, MOST_PLAYERS)
        self.components.check()
        for player in self.real_dice:
            if player not in players:
                raise BadSetup(Code.UNKNOWN_PLAYER, player=player)


def variants_named(rules: str) -> Variants:
    """From "classic", or a list such as "two-markers,cubes-wrap"."""
    fields = {field.replace("_", "-"): field for field in Variants.__struct_fields__}
    names = [] if rules == "classic" else [name.strip() for name in rules.split(",")]
    for name in names:
        if name not in fields:
            raise BadSetup(Code.UNKNOWN_RULES, name=name, known=", ".join(["classic", *fields]))
    return Variants(**{fields[name]: True for name in names})
