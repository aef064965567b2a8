"""The family's records: who its people are, and the statistics that are derived from their saved games."""

__all__: list[str] = []  # Private: see the top package.
