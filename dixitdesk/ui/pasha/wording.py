"""Pasha's squares, cards and tiles in words."""

from dixitdesk.games.pasha.components import ROUNDS, Components, Tile
from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.games.pasha.state import PlayedRound
from dixitdesk.language import Language
from dixitdesk.presenter import People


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


def tile_reward(language: Language, tile: Tile) -> str:
    if tile.discards_negatives:
        return language.translate("Pasha", "discard your minus cards")
    return cubes_name(language, tile.cubes) if tile.cubes else language.points(tile.points)


def tile_name(language: Language, tile: Tile) -> str:
    name = language.translate("Pasha", "tile at {column}: {reward}")
    return name.format(column=tile.column, reward=tile_reward(language, tile))


def round_name(language: Language, number: int) -> str:
    return language.translate("Pasha", "Round {number} of {last}").format(number=number, last=ROUNDS)


def round_title(language: Language, people: People, played: PlayedRound) -> str:
    return language.translate("PashaRound", "{name} rolled best").format(name=people[played.ranking[0]].name)


def die_name(language: Language, index: int, face: int | None, *, kept: bool = False) -> str:
    name = language.translate("PashaDice", "Die {number}: {face}").format(number=index + 1, face=face or "?")
    return language.translate("PashaDice", "{die}, kept").format(die=name) if kept else name
