"""Sentences that explain Pasha's cards and tiles, and say who would take them."""

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.components import Components, Tile
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.ui.pasha.wording import cubes_name


def explain_card(language: Language, card: int, box: Components) -> str:
    if card < 0:
        worth = language.translate("PashaPrizes", "The weakest roll takes this card and loses {points}.")
    else:
        worth = language.translate("PashaPrizes", "Whoever wins this card scores {points}.")
    sentences = [worth.format(points=language.points(abs(card)))]
    if card == box.extra_roll_card:
        sentences.append(language.translate("PashaPrizes", "Laying it gives you a fourth roll."))
    if card == box.restart_card:
        sentences.append(
            language.translate("PashaPrizes", "Laying it lets you start your rolls again, once.")
        )
    return " ".join(sentences)


def explain_tile(language: Language, tile: Tile) -> str:
    if tile.discards_negatives:
        line = language.translate(
            "PashaPrizes", "The highest rabbit in column {column} loses all its minus cards."
        )
    else:
        line = language.translate("PashaPrizes", "The highest rabbit in column {column} wins {reward}.")
    reward = cubes_name(language, tile.cubes) if tile.cubes else language.points(tile.points)
    sentences = [line.format(column=tile.column, reward=reward)]
    if tile.cubes:
        sentences.append(language.translate("PashaPrizes", "A cube turns a die up or down by 1."))
    return " ".join(sentences)


def stakes_title(language: Language) -> str:
    return language.translate("PashaPrizes", "If the round ended now")


def prize_line(language: Language, people: People, prize: str, taker: PlayerId | None) -> str:
    if taker is None:
        return language.translate("PashaPrizes", "{prize}: still to be won").format(prize=prize)
    line = language.translate("PashaPrizes", "{prize}: for {name}")
    return line.format(prize=prize, name=people[taker].name)
