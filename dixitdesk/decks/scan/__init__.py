"""The scanner, which finds the cards in a photo of a table and cuts them out.

The app's own process uses `results`, `jobs` and `duplicates`. The rest needs SciPy, and runs in workers.
"""

__all__: list[str] = []  # Private: see the top package.
