"""The search for who sits with whom, round after round."""

__all__: list[str] = []  # Private: see the top package.
