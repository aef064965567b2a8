"""The kinds of computer player."""

from collections.abc import Callable
from random import Random
from typing import Any

from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.errors import BadSetup

Bot = Callable[[AnyGame, Any, Random], Move]


def any_legal_move(game: AnyGame, view: Any, random: Random) -> Move:
    return random.choice(game.choices(view))


_KINDS: dict[str, Bot] = {"random": any_legal_move}


def bot_of_kind(kind: str) -> Bot:
    if kind not in _KINDS:
        raise BadSetup("unknown-bot", name=kind, known=", ".join(_KINDS))
    return _KINDS[kind]
