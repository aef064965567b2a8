"""The lobby on the computer, where phones join before the deal."""

__all__: list[str] = []  # Private: see the top package.
