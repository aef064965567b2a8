"""The kinds of computer player that a game has."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from random import Random
from typing import Any

from dixitdesk.bots.context import BotContext
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code
from dixitdesk.games.registry import plugin_of
from dixitdesk.people import Person

Bot = Callable[[AnyGame, Any, Random], Move]
# Every game has this kind.
RANDOM = "random"
# The kind that keeps a seat for someone who is expected back, in a game that has one.
STAND_IN = "stand-in"


def any_legal_move(game: AnyGame, view: Any, random: Random) -> Move:
    return random.choice(game.choices(view))


def levels_of(game: str) -> tuple[str, ...]:
    """The kinds that set-up offers."""
    return tuple(kind for kind in _bots_of(game, BotContext()) if kind != STAND_IN)


def bot_of_kind(game: str, kind: str, bot_context: BotContext | None = None) -> Bot:
    kinds = {RANDOM: any_legal_move, **_bots_of(game, bot_context or BotContext())}
    if kind not in kinds:
        raise BadSetup(Code.UNKNOWN_BOT, name=kind, known=", ".join([RANDOM, *levels_of(game)]))
    return kinds[kind]


def thinks(person: Person) -> bool:
    """Whether this is a computer that does better than chance."""
    return person.bot not in (None, RANDOM)


def is_away(person: Person) -> bool:
    """Whether a computer plays this seat only until its person is back."""
    return person.bot in (RANDOM, STAND_IN)


def _bots_of(game: str, bot_context: BotContext) -> Mapping[str, Bot]:
    bots: Mapping[str, Bot] = resolve_name(plugin_of(game).bots)(bot_context)
    return bots
