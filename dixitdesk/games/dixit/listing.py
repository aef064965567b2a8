"""Dixit's line in the registry."""

from msgspec import Struct

from dixitdesk.engine.shapes import shaped
from dixitdesk.games.dixit import refusals
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import BOXED_DECK_SIZE, CardId, Options
from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.games.listing import Listing


class _Slip(Struct):
    players: tuple[str, ...]
    storyteller: str
    table: tuple[str, ...]
    votes: dict[str, tuple[int, ...]]
    rules: str = "classic"


def _score_slip(data: object) -> dict[str, object]:
    slip = shaped(data, _Slip)
    tally = score_turn(rule_set(slip.rules), slip.players, slip.storyteller, slip.table, slip.votes)
    return {"points": {player: tally.points(player) for player in slip.players}}


def _usual_options(rules: str | None, players: int, deck: tuple[CardId, ...], need_pictures: bool) -> Options:
    rules = "classic" if rules is None else rules
    rule_set(rules).check_players(players)
    if not need_pictures and len(deck) < rule_set(rules).cards_needed(players):
        deck = tuple(f"card-{number}" for number in range(1, BOXED_DECK_SIZE + 1))
    return Options(rules=rules, cards=deck).fitted(players)


LISTING = Listing(
    DIXIT, _usual_options, _score_slip, refusals.templates, pictures=lambda options: options.cards
)
