"""The widgets of a revealed turn, and the animation that unveils them."""

__all__: list[str] = []  # Private: see the top package.
