"""Parses JSON from outside, and checks it against our types."""

import json
from typing import Any, TypeVar

import msgspec

from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.refusals import Code

DEEPEST_NESTING = 32
_T = TypeVar("_T")


def parse_json(text: str | bytes) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise unparsable(error) from error
    check_nesting(data)
    return data


def check_nesting(data: object) -> None:
    """How deep Python can go depends on its version and on the caller, so we have a limit of our own."""
    level = [data]
    for _ in range(DEEPEST_NESTING + 1):
        holders = [each for each in level if isinstance(each, (list, dict))]
        if not holders:
            return
        level = [part for each in holders for part in (each.values() if isinstance(each, dict) else each)]
    raise too_deep()


def too_deep() -> Malformed:
    return Malformed(Code.MALFORMED, detail=f"nested too deeply: more than {DEEPEST_NESTING} levels")


def unparsable(error: ValueError) -> Malformed:
    # For a number of thousands of digits, Python adds advice that is meant for programmers.
    return Malformed(Code.MALFORMED, detail=str(error).partition("; use sys.")[0])


def shaped(data: object, shape: type[_T]) -> _T:
    """2.0 and "2" pass for 2, as spreadsheets write them."""
    try:
        # Through JSON, so that half an emoji is refused here and not when it is stored.
        return msgspec.json.decode(msgspec.json.encode(data), type=shape, strict=False)
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise Malformed(Code.MALFORMED, detail=str(error)) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would silently keep the last of two votes by one player."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise Malformed(Code.REPEATED_KEY, key=key)
        fields[key] = value
    return fields
