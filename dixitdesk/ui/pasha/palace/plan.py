"""The palace's measurements in the units of its picture, which the generator and the board share."""

WIDTH, HEIGHT = 1200, 960
# The left and right edges of the wing that bears the rows' signs.
WING = 18, 272
FIRST_COLUMN, COLUMN = 282, 149
ROOF, STOREY = 225, 105


def column_middle(column: int) -> float:
    return FIRST_COLUMN + (column - 0.5) * COLUMN


def floor_of(row: int) -> int:
    return HEIGHT - row * STOREY


def sign_of(row: int) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    return WING[0] + 8, floor_of(row + 1) + 12, WING[1] - WING[0] - 16, STOREY - 18
