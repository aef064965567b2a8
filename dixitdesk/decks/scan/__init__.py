"""The scanner, which finds the cards in a photo of a table and cuts them out.

The app's own process uses `results`, `jobs`, `review`, `duplicates` and `proportions`. The rest needs
SciPy or Pillow, and runs in workers.
"""

__all__: list[str] = []  # Private: see the top package.
