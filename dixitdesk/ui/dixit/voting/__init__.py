"""Ways to vote without a curtain: by a show of hands, and by typing."""

__all__: list[str] = []  # Private: see the top package.
