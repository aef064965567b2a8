"""The registry of games. Each game is registered once, and its parts are imported when first needed."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from msgspec import Struct

from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code

if TYPE_CHECKING:
    from dixitdesk.games.listing import Listing


class GamePlugin(Struct, frozen=True, kw_only=True):
    """A game's registration.

    Its parts are named as "module:object", like entry points. They lie in layers above this one, and
    neither Home nor the command line should import them all.
    """

    id: str
    name: str
    # A `Listing`, which holds the rules.
    listing: str
    # A function that takes a `BotContext`, and gives a `Bot` for each level.
    bots: str
    # A `HomeTile`.
    tile: str
    # A `GameUi`, which holds the screens and the phones' presenter.
    ui: str
    # A subclass of `TournamentRules`. Without one, the game is not offered for tournaments.
    tournament: str | None = None


_plugins: dict[str, GamePlugin] = {}


def register(plugin: GamePlugin) -> None:
    _plugins[plugin.id] = plugin


def plugins() -> Mapping[str, GamePlugin]:
    return _plugins


def plugin_of(game_id: str) -> GamePlugin:
    if game_id not in _plugins:
        raise BadSetup(Code.UNKNOWN_GAME, name=game_id, known=", ".join(_plugins))
    return _plugins[game_id]


def listing_of(game_id: str) -> "Listing":
    listing: Listing = resolve_name(plugin_of(game_id).listing)
    return listing


def listings() -> dict[str, "Listing"]:
    return {game_id: listing_of(game_id) for game_id in _plugins}


register(
    GamePlugin(
        id="dixit",
        name="Dixit",
        listing="dixitdesk.games.dixit.listing:LISTING",
        bots="dixitdesk.bots.dixit.player:bots",
        tile="dixitdesk.ui.dixit.tile:TILE",
        ui="dixitdesk.ui.dixit.ui:UI",
        tournament="dixitdesk.games.dixit.tournament:DixitTournamentRules",
    )
)
register(
    GamePlugin(
        id="pasha",
        name="Pasha",
        listing="dixitdesk.games.pasha.listing:LISTING",
        bots="dixitdesk.bots.pasha.levels:bots",
        tile="dixitdesk.ui.pasha.tile:TILE",
        ui="dixitdesk.ui.pasha.ui:UI",
        tournament="dixitdesk.games.pasha.tournament:PashaTournamentRules",
    )
)
