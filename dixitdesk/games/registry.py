"""The games that the app knows."""

from dixitdesk.engine.errors import BadSetup
from dixitdesk.games.dixit.listing import LISTING as DIXIT
from dixitdesk.games.listing import Listing
from dixitdesk.games.pasha.listing import LISTING as PASHA

LISTINGS = {listing.game.id: listing for listing in (DIXIT, PASHA)}


def listing_of(game_id: str) -> Listing:
    if game_id not in LISTINGS:
        raise BadSetup("unknown-game", name=game_id, known=", ".join(LISTINGS))
    return LISTINGS[game_id]
