"""The painted parts of Pasha's table: the palace, its prizes and their explanations."""

__all__: list[str] = []  # Private: see the top package.
