"""SQLite keeps any value in any column, so what comes out of one is not taken on trust."""

_YEAR_3000 = 32_503_680_000


def as_moment(stored: object) -> float:
    """Seconds since 1970. What is no date counts as long ago."""
    return stored if isinstance(stored, int | float) and 0 <= stored < _YEAR_3000 else 0


def as_text(stored: bytes) -> str:
    """A byte that is not UTF-8 is refused with the row that holds it, and does not fail the whole query."""
    return stored.decode(errors="surrogateescape")
