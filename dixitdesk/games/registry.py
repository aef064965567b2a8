"""The games that the app knows."""

from functools import cache
from typing import TYPE_CHECKING

from dixitdesk.engine.errors import BadSetup

if TYPE_CHECKING:
    from dixitdesk.games.listing import Listing


@cache
def listings() -> dict[str, "Listing"]:
    # Late, since the home screen needs no rules.
    from dixitdesk.games.dixit.listing import LISTING as DIXIT
    from dixitdesk.games.pasha.listing import LISTING as PASHA

    return {listing.game.id: listing for listing in (DIXIT, PASHA)}


def listing_of(game_id: str) -> "Listing":
    if game_id not in listings():
        raise BadSetup("unknown-game", name=game_id, known=", ".join(listings()))
    return listings()[game_id]
