"""JSON from outside, checked against our types."""

import json
from typing import Any, TypeVar

import msgspec

from dixitdesk.engine.errors import Malformed

_T = TypeVar("_T")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise Malformed("malformed", detail="JSON is nested too deeply") from None
    except ValueError as error:
        raise Malformed("malformed", detail=str(error)) from error


def shaped(data: object, shape: type[_T]) -> _T:
    """2.0 and "2" pass for 2, as spreadsheets write them."""
    try:
        # Through JSON, so that half an emoji is refused here and not when it is stored.
        return msgspec.json.decode(msgspec.json.encode(data), type=shape, strict=False)
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise Malformed("malformed", detail=str(error)) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would silently keep the last of two votes by one player."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise Malformed("repeated-key", key=key)
        fields[key] = value
    return fields
