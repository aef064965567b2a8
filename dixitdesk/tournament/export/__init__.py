"""The results as files to publish."""

__all__: list[str] = []  # Private: see the top package.
