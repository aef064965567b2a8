"""Accessibility: its settings, speech, switch scanning, the on-screen keyboard and shortcuts."""

__all__: list[str] = []  # Private: see the top package.
