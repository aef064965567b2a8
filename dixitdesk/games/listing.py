"""What the app needs to know about a game, beside its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dixitdesk.engine.contract import AnyGame
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language


@dataclass(frozen=True)
class Listing:
    game: AnyGame
    # Options for a simulation, from the rule set, the player count, the deck, and whether the game
    # must be fit to show.
    usual_options: Callable[[str | None, int, tuple[str, ...], bool], Any]
    # Answers one line of the `score` command.
    score_slip: Callable[[object], dict[str, object]]
    # A sentence for each of the game's own refusal codes.
    refusal_templates: Callable[[Language, Refusal], dict[str, str]]
    # The ids of the picture cards that a game with these options shows.
    pictures: Callable[[Any], tuple[str, ...]]
