"""Seeing, hearing and operating the app in one's own way."""

__all__: list[str] = []  # Private: see the top package.
