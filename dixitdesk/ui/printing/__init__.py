"""What a tournament prints, on paper or as PDF."""

__all__: list[str] = []  # Private: see the top package.
