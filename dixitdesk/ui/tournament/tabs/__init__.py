"""The tabs of the tournament screen."""

__all__: list[str] = []  # Private: see the top package.
