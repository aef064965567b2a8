"""The web server through which players use their phones, on a thread of its own. It knows no game."""

__all__: list[str] = []  # Private: see the top package.
