"""The kinds of computer player."""

from collections.abc import Callable
from random import Random
from typing import Any

from dixitdesk.bots.context import BotContext
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.errors import BadSetup

Bot = Callable[[AnyGame, Any, Random], Move]
# The kind that keeps a Dixit seat for someone who is expected back. It plays at the normal level.
STAND_IN = "stand-in"


def any_legal_move(game: AnyGame, view: Any, random: Random) -> Move:
    return random.choice(game.choices(view))


def levels_of(game: str) -> tuple[str, ...]:
    return tuple(_levels(game, BotContext()))


def bot_of_kind(game: str, kind: str, bot_context: BotContext | None = None) -> Bot:
    kinds = {"random": any_legal_move, **_levels(game, bot_context or BotContext())}
    if (game, kind) == ("dixit", STAND_IN):
        return kinds["normal"]
    if kind not in kinds:
        raise BadSetup("unknown-bot", name=kind, known=", ".join(kinds))
    return kinds[kind]


def _levels(game: str, bot_context: BotContext) -> dict[str, Bot]:
    # Late, since the home screen needs none of them.
    from dixitdesk.bots.dixit import player as dixit
    from dixitdesk.bots.pasha import expert, simple

    by_game: dict[str, dict[str, Bot]] = {
        "dixit": {name: dixit.DixitBot(level, bot_context) for name, level in dixit.LEVELS.items()},
        "pasha": {"easy": simple.easy, "normal": simple.normal, "expert": expert.expert},
    }
    return by_game.get(game, {})
