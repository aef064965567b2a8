"""One module a card, named after its id, each with a `paint(canvas)` function."""
