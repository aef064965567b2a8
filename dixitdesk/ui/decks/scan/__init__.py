"""Photographing your own cards: the how-to, the review of what was found, and the editor of one outline."""

__all__: list[str] = []  # Private: see the top package.
