"""Speech and sounds, which play in a process of their own."""

__all__: list[str] = []  # Private: see the top package.
