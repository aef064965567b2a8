"""The search for the outlines of the cards in a photo. It starts in `finding`."""

__all__: list[str] = []  # Private: see the top package.
