"""The kinds of computer player."""

from collections.abc import Callable
from random import Random
from typing import Any

from dixitdesk.bots import pasha, pasha_expert
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.errors import BadSetup

Bot = Callable[[AnyGame, Any, Random], Move]


def any_legal_move(game: AnyGame, view: Any, random: Random) -> Move:
    return random.choice(game.choices(view))


_LEVELS: dict[str, dict[str, Bot]] = {
    "pasha": {"easy": pasha.easy, "normal": pasha.normal, "expert": pasha_expert.expert},
}


def levels_of(game: str) -> tuple[str, ...]:
    return tuple(_LEVELS.get(game, ()))


def bot_of_kind(game: str, kind: str) -> Bot:
    kinds = {"random": any_legal_move, **_LEVELS.get(game, {})}
    if kind not in kinds:
        raise BadSetup("unknown-bot", name=kind, known=", ".join(kinds))
    return kinds[kind]
