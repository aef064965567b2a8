"""Dixit's line in the registry."""

from msgspec import Struct

from dixitdesk.engine.shapes import shaped
from dixitdesk.games.dixit import refusals
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.games.listing import DataFiles, Listing, Request


class _Slip(Struct):
    players: tuple[str, ...]
    storyteller: str
    table: tuple[str, ...]
    votes: dict[str, tuple[int, ...]]
    rules: str = "classic"


def _score_slip(data: object, _: DataFiles) -> dict[str, object]:
    slip = shaped(data, _Slip)
    tally = score_turn(rule_set(slip.rules), slip.players, slip.storyteller, slip.table, slip.votes)
    return {"points": {player: tally.points(player) for player in slip.players}}


def _options_for(request: Request) -> Options:
    rule_set(request.rules).check_players(request.players)
    return Options(rules=request.rules, cards=request.deck).fitted(request.players)


LISTING = Listing(
    DIXIT, _options_for, _score_slip, refusals.templates, pictures=lambda options: options.cards
)
