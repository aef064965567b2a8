"""The optional picture model: its download, its arithmetic, and the process that runs it."""

__all__: list[str] = []  # Private: see the top package.
