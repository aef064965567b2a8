"""Reads JSON that people have edited, and keeps every value in it that makes sense."""

from contextlib import suppress
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from dixitdesk.encoding import decoded
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.typed_text import name_key

_T = TypeVar("_T")


def parse_leniently(data: bytes, if_blank: str = "") -> object:
    """JSON that may have comments, a comma too many, or missing or wrong quotes."""
    # A file as the app wrote it needs no library, so the launch imports none.
    with suppress(Malformed):
        return parse_json(data)
    text = decoded(data).strip() or if_blank
    try:
        return parse_json(text)
    except Malformed as fault:
        if fault.kind is Code.REPEATED_KEY or not (repaired := _repaired(text)):
            raise
    return parse_json(repaired)


def _repaired(text: str) -> str | None:
    """None if a bracket had to be added: a file that was cut short must not pass for a whole one."""
    from json_repair import repair_json

    with suppress(ValueError, RecursionError):
        repaired = repair_json(text, ensure_ascii=False, skip_json_loads=True)
        if repaired.startswith("{") and _unclosed(repaired) == _unclosed(text):
            return repaired
    return None


def _unclosed(text: str) -> list[int]:
    return [text.count(opening) - text.count(closing) for opening, closing in ("{}", "[]")]


def convert_leniently(data: object, shape: type[_T]) -> _T:
    """A bad field gets its default and a bad item is left out. Raises `Malformed` where neither helps."""
    with suppress(Malformed):
        return shaped(data, shape)
    return shaped(_sound_parts(data, shape), shape)


def _sound_parts(data: object, shape: Any) -> object:
    if isinstance(data, str) and data.isprintable():
        # "FR" can only mean "fr".
        return name_key(data).rstrip(".")
    if isinstance(data, list) and get_origin(shape) in (list, tuple):
        return list(_sound(dict(enumerate(data)), get_args(shape)[0]).values())
    if isinstance(data, dict) and get_origin(shape) is dict:
        return _sound(data, get_args(shape)[1])
    if isinstance(data, dict) and shape is Any:
        return _sound(data, Any)
    if isinstance(data, dict) and hasattr(shape, "__struct_fields__"):
        fields = [field for field in msgspec.structs.fields(shape) if field.name in data]
        return {
            name: value
            for field in fields
            for name, value in _sound({field.name: data[field.name]}, field.type).items()
        }
    return data


def _sound(parts: dict[Any, object], shape: Any) -> dict[Any, object]:
    kept = {}
    for key, part in parts.items():
        with suppress(Malformed):
            kept[shaped(key, type(key))] = convert_leniently(part, shape)
    return kept
