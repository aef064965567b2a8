"""Solid dice: how they fall, which needs no Qt, and how they and their tray are painted."""

__all__: list[str] = []  # Private: see the top package.
