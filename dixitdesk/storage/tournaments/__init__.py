"""The files of tournaments: their database, exports and rosters."""

__all__: list[str] = []  # Private: see the top package.
