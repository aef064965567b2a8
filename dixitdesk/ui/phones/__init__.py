"""The table's side of playing on phones, and what each game shows on one."""

__all__: list[str] = []  # Private: see the top package.
