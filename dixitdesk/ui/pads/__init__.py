"""Game pads: noticing them, reading them through SDL, and drawing their buttons."""

__all__: list[str] = []  # Private: see the top package.
