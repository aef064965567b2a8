"""The exceptions for refused input. They hold a code and values, which each screen words in its language."""

import re
from functools import partial
from pathlib import PurePath

from dixitdesk.engine.refusals import Code, RefusalCode

_LONGEST_QUOTE = 400
# Controls, halves of an emoji, and the marks that would turn the rest of a sentence around.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Refusal(Exception):
    """Something that a user asked for cannot be done. `values` fill in the sentence of `kind`."""

    def __init__(self, kind: RefusalCode, **values: object) -> None:
        self.kind = kind
        self.code = kind.code
        self.values = values
        super().__init__(self.code, values)

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process sends refusals back, and the default would lose their values.
        return partial(Refusal, self.kind, **self.values), ()

    @property
    def count(self) -> int:
        """The number that decides a sentence's plural."""
        count = self.values.get("count")
        return count if isinstance(count, int) else 1


class Malformed(Refusal):
    """The input does not have the shape of a move, a turn or a game."""


class BadSetup(Refusal):
    """No game can start with these players and options."""


class IllegalMove(Refusal):
    """The move is well formed, but the rules forbid it now."""


class BrokenLog(Refusal):
    """An entry of a stored log is illegal."""

    def __init__(self, number: int, reason: Refusal) -> None:
        super().__init__(Code.BROKEN_LOG, number=number, reason=reason)


def quotable(value: object) -> str:
    """A refusal's value may come from any file, and must neither flood a message nor steer a terminal."""
    text, half = str(value), _LONGEST_QUOTE // 2
    if len(text) > _LONGEST_QUOTE and not isinstance(value, PurePath):
        text = f"{text[:half]}…{text[-half:]}"
    return _UNSHOWABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def check_player_count(players: int, fewest: int, most: int) -> None:
    if not fewest <= players <= most:
        raise BadSetup(Code.PLAYER_COUNT, fewest=fewest, most=most, players=players)


def check_range(option: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise BadSetup(Code.OPTION_RANGE, option=option, lowest=lowest, highest=highest)
