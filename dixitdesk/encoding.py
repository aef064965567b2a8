"""Turns the bytes of a text file into text."""

from contextlib import suppress

_USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decoded(data: bytes, *old_encodings: str) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252 or one of `old_encodings`."""
    # Nearly every file is UTF-8, which need not wait for the detector to load. UTF-16 and UTF-32 hold NULs.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    # Not charset_normalizer, which misreads valid UTF-8 with unusual names. Lazy: a launch does not need it.
    import chardet

    # With more encodings to choose from, a short list of names would often be taken for another.
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=(*_USUAL, *old_encodings))
    return data.decode(guess["encoding"] or "cp1252", errors="replace")
