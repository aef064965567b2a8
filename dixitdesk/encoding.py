"""Turns the bytes of a text file into text."""

import math
import re

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_LIKELY_IN_A_NAME = re.compile(r"[a-zA-Z][àâäçéèêëîïôöùûüÿñáíóúœæøåß]|\bÉ[a-z]|[A-Z][ÉÈËÏÇØŒ]|[dDO]’")


def decoded(data: bytes, *old_encodings: str) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252 or one of `old_encodings`."""
    from charset_normalizer import from_bytes  # Lazy: a launch does not need it.

    # Unrestricted, it reads "Inès" as "Inčs". With a threshold, it refuses a list of unusual names.
    narrow = ["utf_8", "cp1252", *old_encodings, "latin_1"]
    matches = from_bytes(data, cp_isolation=narrow + _WIDE, threshold=math.inf, preemptive_behaviour=False)
    # Its own `best` suits prose. In a short list it takes "Noël" for UTF-16, and UTF-8 for Mac Roman.
    best = min(
        (reading for match in matches for reading in (match, *match.submatch)),
        key=lambda reading: (
            not reading.bom,
            str(reading).rstrip("\0").count("\0") > len(data) // 8,
            reading.encoding != "utf_8",
            reading.encoding in _WIDE,
            -len(_LIKELY_IN_A_NAME.findall(str(reading)[:100_000])),
            narrow.index(reading.encoding) if reading.encoding in narrow else 0,
        ),
    )
    return str(best)
