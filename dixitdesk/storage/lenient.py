"""For files that people edit: keeps every value that makes sense, where `shaped` would refuse them all."""

import json
import re
from contextlib import suppress
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.shapes import shaped
from dixitdesk.typed_text import name_key

_T = TypeVar("_T")
_REMARK = re.compile(r"^[ \t]*(//|#|```).*", re.MULTILINE)
_TOKEN = re.compile(r'(?P<text>"(?:\\.|[^"\\\n])*"?)|(?P<comma>,(?=\s*[\]}]))|[^\s\[\]{}:,"][^\n\[\]{}:,"]*')
_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def without_slips(text: str) -> str:
    """JSON, from text with comment lines, a comma too many, or missing or wrong quotes."""

    def mended(token: re.Match[str]) -> str:
        if token.lastgroup is not None:
            return token["text"] or ""
        word = token[0].rstrip()
        return word.lower() if _SCALAR.fullmatch(word.lower()) else json.dumps(word.strip("'‘’“”"))

    return _TOKEN.sub(mended, _REMARK.sub("", text))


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
