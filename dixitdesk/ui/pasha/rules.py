"""The rules of Pasha, in our own words."""

from collections.abc import Sequence

from dixitdesk.language import Language
from dixitdesk.ui.pasha import illustrations
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.rules_screen import Chapter, RulesScreen


def rules_screen(context: AppContext) -> RulesScreen:
    return RulesScreen(context, "Pasha", _chapters)


def _chapters(language: Language) -> Sequence[Chapter]:
    return [
        Chapter(
            language.translate("PashaRules", "Lay a card as a prize"),
            [
                language.translate(
                    "PashaRules",
                    "You have nine cards, worth from −1 to 7 points, and hold three at a time. "
                    "In each of the nine rounds you lay one face up.",
                ),
                language.translate(
                    "PashaRules",
                    "The card you lay is no longer yours: it goes to whoever wins it with the dice!",
                ),
            ],
            illustrations.laying,
        ),
        Chapter(
            language.translate("PashaRules", "Roll up to three times"),
            [
                language.translate(
                    "PashaRules",
                    "Roll five dice. Keep those you like and reroll the rest, twice at most. "
                    "You may stop early, or reroll a die that you kept.",
                ),
                language.translate(
                    "PashaRules", "The card 1 gives you a fourth roll. The card 2 lets you start again, once."
                ),
            ],
            illustrations.rolling,
            house_rule=language.translate("PashaRules", "which of those two cards has which ability."),
        ),
        Chapter(
            language.translate("PashaRules", "Cubes change a die"),
            [
                language.translate(
                    "PashaRules",
                    "You start with five action cubes. After any roll, each cube "
                    "you spend moves one die up or down by 1.",
                ),
                language.translate(
                    "PashaRules", "Spend them with care: each cube you still have at the end is a point."
                ),
            ],
            illustrations.nudging,
            house_rule=language.translate(
                "PashaRules", "a 6 does not turn into a 1, unless you choose that option."
            ),
        ),
        Chapter(
            language.translate("PashaRules", "Place your marker"),
            [
                language.translate(
                    "PashaRules",
                    "Your marker goes on the square that your dice make. A higher row is always stronger. "
                    "Five different numbers are a miss: there are no straights.",
                ),
            ],
            illustrations.ranking,
            house_rule=language.translate(
                "PashaRules",
                "within a row, the higher number wins. Two pairs count by the higher pair, and a full house "
                "by its three. On the same square, the later marker wins.",
            ),
        ),
        Chapter(
            language.translate("PashaRules", "Share out the cards"),
            [
                language.translate(
                    "PashaRules",
                    "The strongest roll takes the highest card, the second takes the next, and so on.",
                ),
                language.translate("PashaRules", "The weakest roll takes every minus card."),
            ],
            illustrations.sharing,
            house_rule=language.translate(
                "PashaRules",
                "the first player is drawn by lot. After that, the strongest starts the next round.",
            ),
        ),
        Chapter(
            language.translate("PashaRules", "Tiles, and the end"),
            [
                language.translate(
                    "PashaRules",
                    "Each round, a bonus tile goes above a column, and the best marker in that column takes "
                    "it. It gives cubes or points, or throws away your minus cards.",
                ),
                language.translate(
                    "PashaRules",
                    "After nine rounds, add up your cards, tile points and cubes. The most points wins.",
                ),
            ],
            illustrations.tiles,
            house_rule=language.translate(
                "PashaRules",
                "the tiles’ values. A tile that nobody takes stays for "
                "later, and a tie at the end is shared.",
            ),
        ),
    ]
