"""Reads JSON Lines from a pipe, where each line is answered before the next one is sent."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import BinaryIO, cast


def _cp1252_instead(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("cp1252-instead", _cp1252_instead)


def lines_of(stream: BinaryIO, longest: int) -> Iterator[str | None]:
    """Each line as soon as it arrives. A line past the limit is skipped unread, and given as None."""
    # `encoding.decoded` would have to wait for the end of the stream.
    buffered = (
        stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    )
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    text = io.TextIOWrapper(buffered, encoding, "cp1252-instead" if "utf-8" in encoding else "replace")
    while line := text.readline(longest + 1):
        if len(line) <= longest or line.endswith("\n"):
            # Files that were joined have a mark at the start of each part.
            yield line.lstrip("\ufeff")
            continue
        yield None
        while line and not line.endswith("\n"):
            line = text.readline(longest)
