"""The kinds of computer player."""

from collections.abc import Callable
from random import Random
from typing import Any

from dixitdesk.bots.surroundings import Surroundings
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.errors import BadSetup

Bot = Callable[[AnyGame, Any, Random], Move]
# The kind that keeps a Dixit seat for someone who is expected back. It plays at the normal level.
STAND_IN = "stand-in"


def any_legal_move(game: AnyGame, view: Any, random: Random) -> Move:
    return random.choice(game.choices(view))


def levels_of(game: str) -> tuple[str, ...]:
    return tuple(_levels(game, Surroundings()))


def bot_of_kind(game: str, kind: str, surroundings: Surroundings | None = None) -> Bot:
    kinds = {"random": any_legal_move, **_levels(game, surroundings or Surroundings())}
    if (game, kind) == ("dixit", STAND_IN):
        return kinds["normal"]
    if kind not in kinds:
        raise BadSetup("unknown-bot", name=kind, known=", ".join(kinds))
    return kinds[kind]


def _levels(game: str, surroundings: Surroundings) -> dict[str, Bot]:
    # Late, since the home screen needs none of them.
    from dixitdesk.bots import pasha, pasha_expert
    from dixitdesk.bots.dixit import player as dixit

    by_game: dict[str, dict[str, Bot]] = {
        "dixit": {name: dixit.Player(level, surroundings) for name, level in dixit.LEVELS.items()},
        "pasha": {"easy": pasha.easy, "normal": pasha.normal, "expert": pasha_expert.expert},
    }
    return by_game.get(game, {})
