"""What a user keeps: settings, saved games and exported files."""

__all__: list[str] = []  # Private: see the top package.
