"""Turns the bytes of a text file into text."""

_USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decoded(data: bytes, *old_encodings: str) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252 or one of `old_encodings`."""
    # Not charset_normalizer, which misreads valid UTF-8 with unusual names.
    # Lazy, since it takes 0.2 s and 35 MB. For that reason the app's own files do not come this way.
    import chardet

    # With more encodings to choose from, a short list of names would often be taken for another.
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=(*_USUAL, *old_encodings))
    return data.decode(guess["encoding"] or "cp1252", errors="replace")
