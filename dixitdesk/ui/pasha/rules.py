"""The rules of Pasha, in our own words."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha import illustrations
from dixitdesk.ui.pasha.choices import PashaSetupChoices, remembered_variant_switch, variant_switch
from dixitdesk.ui.pasha.lesson.screen import lesson_button
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.rules_screen import Chapter, RulesScreen


def rules_screen(context: AppContext, choices: PashaSetupChoices | None = None) -> RulesScreen:
    """Its switches change `choices`, or else those that the next set-up will start from."""
    return RulesScreen(context, "Pasha", partial(_chapters, context, choices))


def _chapters(
    context: AppContext, choices: PashaSetupChoices | None, language: Language
) -> Sequence[Chapter]:
    # The lesson would take the table, and its phones, from a game that is under way.
    in_game = any(isinstance(page, GameScreen) for page in context.stack.pages)

    def switch(field: str) -> QWidget:
        note = language.translate("PashaRules", "A change counts from your next game.")
        if choices is None:
            control = remembered_variant_switch(context, field)
        else:
            control = variant_switch(language, choices, field)
        return column(control, Text(note, SMALL, Tone.SOFT, LEFT) if in_game else None, gap=0)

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
            controls=None if in_game else lambda: row(lesson_button(context), Grow()),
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
        Chapter(
            language.translate("PashaRules", "One marker, or two?"),
            [
                language.translate(
                    "PashaRules",
                    "Our summary of the rules says once that each player places two markers, but "
                    "everywhere else it describes one. So we play with one.",
                ),
                language.translate(
                    "PashaRules",
                    "With two, everyone rolls a second time without laying a card, and your better "
                    "marker counts. Either marker can win a tile.",
                ),
            ],
            illustrations.two_markers,
            controls=partial(switch, "two_markers"),
        ),
        Chapter(
            language.translate("PashaRules", "Can a cube buy a roll?"),
            [
                language.translate(
                    "PashaRules",
                    "Reviews of the boxed game report that you may pay a cube to reroll once more. Our "
                    "summary of the rules does not say so, so that is off unless you turn it on.",
                ),
            ],
            illustrations.buying_a_roll,
            controls=partial(switch, "cube_buys_roll"),
        ),
    ]
