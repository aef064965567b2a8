"""The picture model in the window: offering it, and running it in the background."""

__all__: list[str] = []  # Private: see the top package.
