"""Dixit's computer players. Importing `meaning` or `lexicon` loads NumPy, so do that only when one plays."""

__all__: list[str] = []  # Private: see the top package.
