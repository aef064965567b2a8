"""What a game gives the window, and how the window finds it in the registry."""

from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from msgspec import Struct

from dixitdesk.engine.match import AnyMatch
from dixitdesk.games.registry import plugin_of
from dixitdesk.language import Language
from dixitdesk.session.game import AnyGameSession
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Page

if TYPE_CHECKING:
    from dixitdesk.phones.presenter import AnyPhonePresenter


class HomeTile(Struct, frozen=True):
    """What Home shows of a game. It is apart from `GameUi`, so that a launch imports no game's screens."""

    tagline: Callable[[Language], str]
    paint_cover: Drawing
    # The files that the cover shows.
    pictures: Sequence[Path] = ()


class GameUi(Struct, frozen=True):
    """A game's screens, and its presenter for phones."""

    setup: Callable[[AppContext], Page]
    table: Callable[[AppContext, AnyGameSession], Page]
    rules: Callable[[AppContext], Page]
    phone: "AnyPhonePresenter"
    setup_with_real_cards: Callable[[AppContext], Page] | None = None
    # Adjusts a new match before it is stored.
    prepare: Callable[[AppContext, AnyMatch], AnyMatch] = lambda _, match: match


def tile_of(game_id: str) -> HomeTile:
    tile: HomeTile = resolve_name(plugin_of(game_id).tile)
    return tile


def ui_of(game_id: str) -> GameUi:
    ui: GameUi = resolve_name(plugin_of(game_id).ui)
    return ui
