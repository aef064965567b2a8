"""Theme, text, buttons and layout: what every screen is made of."""

__all__: list[str] = []  # Private: see the top package.
