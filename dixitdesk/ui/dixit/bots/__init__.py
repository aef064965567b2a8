"""Computer players as the window shows them."""

__all__: list[str] = []  # Private: see the top package.
