"""A chance and a piece of advice, in words that a child follows."""

from PySide6.QtCore import QLocale

from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.squares import DICE, Dice
from dixitdesk.language import Language


def chance_in_words(language: Language, chance: float) -> str:
    if chance == 1:
        return language.translate("PashaCoach", "You can be sure of it!")
    if chance == 0:
        return language.translate("PashaCoach", "That cannot be done any more this turn.")
    # Never rounded to a certainty that it is not.
    percent = QLocale(language.code).toString(min(max(chance * 100, 0.1), 99.9), "f", 1)
    if chance >= 0.95:
        words = language.translate("PashaCoach", "It works nearly every time ({percent}%).")
    elif chance >= 0.15:
        words = language.translate("PashaCoach", "It works about {times} times out of 10 ({percent}%).")
    else:
        words = language.translate("PashaCoach", "It works about once in {tries} tries ({percent}%).")
    return words.format(percent=percent, times=round(chance * 10), tries=round(1 / chance))


def advice_in_words(language: Language, advice: odds.Advice, dice: Dice) -> str:
    match advice:
        case odds.Reroll(rolled) if len(rolled) == DICE:
            return language.translate("PashaCoach", "Roll all five dice.")
        case odds.Reroll(rolled):
            faces = language.listed(sorted(str(face) for die, face in enumerate(dice) if die not in rolled))
            return language.translate(
                "PashaCoach", "Keep the gold dice ({faces}), and reroll the other %n dice.", "", len(rolled)
            ).format(faces=faces)
        case odds.StopRolling(nudges) if nudges:
            ends = {die: dice[die] + sum(step for each, step in nudges if each == die) for die, _ in nudges}
            change = language.translate("PashaCoach", "a {old} into a {new}")
            changes = language.listed(
                [change.format(old=dice[die], new=(end - 1) % 6 + 1) for die, end in ends.items()]
            )
            return language.translate(
                "PashaCoach", "Spend %n cube(s) to turn {changes}.", "", len(nudges)
            ).format(changes=changes)
        case odds.StopRolling():
            return language.translate("PashaCoach", "You are there: place your marker.")
    return language.translate("PashaCoach", "Use your card to start again.")
