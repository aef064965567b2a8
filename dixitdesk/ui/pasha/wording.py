"""Pasha's squares, cards and tiles in words."""

from dixitdesk.games.pasha.components import ROUNDS, Components, Tile
from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.language import Language


def row_name(language: Language, row: Row) -> str:
    return {
        Row.MISS: language.translate("Pasha", "Miss"),
        Row.PAIR: language.translate("Pasha", "Pair"),
        Row.TWO_PAIRS: language.translate("Pasha", "Two pairs"),
        Row.THREE: language.translate("Pasha", "Three of a kind"),
        Row.FULL_HOUSE: language.translate("Pasha", "Full house"),
        Row.FOUR: language.translate("Pasha", "Four of a kind"),
        Row.FIVE: language.translate("Pasha", "Five of a kind"),
    }[row]


def square_name(language: Language, square: Square) -> str:
    if square.row is Row.MISS:
        return row_name(language, square.row)
    return language.translate("Pasha", "{row} ({face}s)").format(
        row=row_name(language, square.row), face=square.column
    )


def signed(value: int) -> str:
    return str(value).replace("-", "−")


def ability(language: Language, card: int, box: Components) -> str:
    """Empty for a card that has none."""
    abilities = (
        (box.extra_roll_card, language.translate("Pasha", "A fourth roll")),
        (box.restart_card, language.translate("Pasha", "Start again")),
    )
    return language.listed([words for active_player, words in abilities if active_player == card])


def card_name(language: Language, card: int) -> str:
    return language.translate("Pasha", "card {value}").format(value=signed(card))


def cubes_name(language: Language, count: int) -> str:
    return language.translate("Pasha", "%n cube(s)", "", count)


def tile_name(language: Language, tile: Tile) -> str:
    if tile.discards_negatives:
        reward = language.translate("Pasha", "discard your minus cards")
    else:
        reward = cubes_name(language, tile.cubes) if tile.cubes else language.points(tile.points)
    return language.translate("Pasha", "tile at {column}: {reward}").format(column=tile.column, reward=reward)


def round_name(language: Language, number: int) -> str:
    return language.translate("Pasha", "Round {number} of {last}").format(number=number, last=ROUNDS)


def placing_prompt(language: Language, rolls_left: int) -> str:
    if rolls_left:
        return language.translate(
            "PashaDice", "Place your marker, or roll again: %n roll(s) left.", "", rolls_left
        )
    return language.translate("PashaDice", "That was your last roll: place your marker.")


def reroll_caption(language: Language, loose: int, rolls_left: int) -> str:
    if not loose:
        return language.translate("PashaDice", "All dice are kept")
    if rolls_left:
        return language.translate("PashaDice", "Reroll %n dice", "", loose)
    return language.translate("PashaDice", "Pay a cube, reroll %n dice", "", loose)


def nudge_name(language: Language, die: int, step: int, *, undoes: bool) -> str:
    if undoes:
        name = language.translate("PashaDice", "Turn die {number} back and regain a cube")
    elif step > 0:
        name = language.translate("PashaDice", "Turn die {number} up")
    else:
        name = language.translate("PashaDice", "Turn die {number} down")
    return name.format(number=die + 1)
