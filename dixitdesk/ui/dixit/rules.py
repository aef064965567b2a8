"""The rules of Dixit, in our own words."""

from collections.abc import Sequence

from dixitdesk.language import Language
from dixitdesk.ui.dixit import illustrations
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.rules_screen import Chapter, RulesScreen


def rules_screen(context: AppContext, rules: str = "classic") -> RulesScreen:
    return RulesScreen(context, "Dixit", _chapters, open_at=rules)


def _chapters(language: Language) -> Sequence[Chapter]:
    return [
        Chapter(
            language.translate("DixitRules", "One player tells"),
            [
                language.translate("DixitRules", "Everyone holds six cards that nobody else may see."),
                language.translate(
                    "DixitRules",
                    "The storyteller secretly picks one and gives a clue about it: "
                    "a word, a saying, a tune, even a noise.",
                ),
            ],
            illustrations.telling,
        ),
        Chapter(
            language.translate("DixitRules", "The others bluff"),
            [
                language.translate(
                    "DixitRules",
                    "Each of the others secretly gives the card from their hand that fits the clue best.",
                ),
                language.translate("DixitRules", "With three players, you hold seven cards and give two."),
            ],
            illustrations.giving,
        ),
        Chapter(
            language.translate("DixitRules", "Vote in secret"),
            [
                language.translate(
                    "DixitRules",
                    "The cards are shuffled and laid out with numbers. Which one is the storyteller’s?",
                ),
                language.translate(
                    "DixitRules", "Everyone but the storyteller votes, and never for their own card."
                ),
            ],
            illustrations.voting,
        ),
        Chapter(
            language.translate("DixitRules", "The rabbits hop"),
            [
                language.translate(
                    "DixitRules",
                    "Some found the card, but not all? 3 points for the storyteller and for each finder.",
                ),
                language.translate(
                    "DixitRules",
                    "Everyone found it, or nobody did? Nothing for the storyteller, "
                    "and 2 points for each of the others.",
                ),
                language.translate(
                    "DixitRules",
                    "On top of that, each vote for your card earns you a bonus "
                    "point, unless you are the storyteller.",
                ),
            ],
            illustrations.scoring,
        ),
        Chapter(
            language.translate("DixitRules", "Who wins?"),
            [
                language.translate("DixitRules", "Hands are refilled, and the next player tells."),
                language.translate(
                    "DixitRules",
                    "A classic game ends when a rabbit reaches 30, or when the pile runs out and is not "
                    "reshuffled. A short game ends when everyone has told twice.",
                ),
                language.translate(
                    "DixitRules",
                    "The furthest rabbit wins. Tied leaders share the win or, "
                    "if you chose so, play a deciding turn.",
                ),
            ],
            illustrations.winning,
            house_rule=language.translate(
                "DixitRules",
                "everyone plays a deciding turn, but no rabbit moves. The leaders who score most "
                "in it stay in, until one is left or you agree to share.",
            ),
        ),
        Chapter(
            language.translate("DixitRules", "Four usual mistakes"),
            [
                language.translate(
                    "DixitRules", "1. Voting for your own card. Here it is marked, and cannot be chosen."
                ),
                language.translate(
                    "DixitRules",
                    "2. A clue so plain that everyone finds it. The storyteller then scores nothing.",
                ),
                language.translate(
                    "DixitRules",
                    "3. Forgetting the bonus points for votes on your card. Here they are counted for you.",
                ),
                language.translate(
                    "DixitRules", "4. Forgetting to refill your hand. Here that happens by itself."
                ),
            ],
            illustrations.mistakes,
        ),
        Chapter(
            language.translate("DixitRules", "Good to know"),
            [
                language.translate(
                    "DixitRules",
                    "The best clue is one that only some will catch: a memory you "
                    "share, or a tiny detail of the picture.",
                ),
                language.translate(
                    "DixitRules",
                    "Do you own the boxed game? Any expansion mixes with any other, and a "
                    "large group does best with the Odyssey rules.",
                ),
                language.translate(
                    "DixitRules",
                    "Keep real cards sorted and sleeved, the pieces in bags, and "
                    "the box upright, dry and out of the sun.",
                ),
            ],
            illustrations.advice,
        ),
        *_other_ways(language),
    ]


def _other_ways(language: Language) -> Sequence[Chapter]:
    return [
        Chapter(
            language.translate("DixitRules", "Odyssey, and the first edition"),
            [
                language.translate(
                    "DixitRules",
                    "Odyssey seats up to 12. Votes on your card earn at most 3 points "
                    "a turn, and played cards are reshuffled.",
                ),
                language.translate(
                    "DixitRules",
                    "From 7 players you may vote for two cards. Find the storyteller’s "
                    "with a single vote, and you get 1 point more.",
                ),
                language.translate(
                    "DixitRules",
                    "In the first edition, with three players, the storyteller "
                    "and a sole finder get 4 points each.",
                ),
            ],
            illustrations.voting,
            topics=("odyssey", "first-edition"),
            house_rule=language.translate(
                "DixitRules", "the point for a single vote also counts when everyone found the card."
            ),
        ),
        Chapter(
            "Party",
            [
                language.translate(
                    "DixitRules",
                    "For 6 to 12, with five cards each. The storyteller gives the clue before looking. Then "
                    "everyone gives a card and votes, their own allowed, and "
                    "the storyteller secretly traps one card.",
                ),
                language.translate(
                    "DixitRules",
                    "You score a point for each vote on the card you chose, 5 at most. "
                    "Alone, or in the trap, you score nothing.",
                ),
                language.translate(
                    "DixitRules", "Hands then move one seat on. The game ends when everyone has told once."
                ),
            ],
            illustrations.party,
            topics=("party",),
        ),
        Chapter(
            language.translate("Dixit", "In teams"),
            [
                language.translate(
                    "DixitRules",
                    "Partners sit opposite each other, hold four cards each and share a rabbit. The "
                    "storyteller’s partner adds a card, and their team does not vote.",
                ),
                language.translate(
                    "DixitRules",
                    "In every other team, one partner gives a card and the other votes. Teams score as "
                    "players do, with at most 3 points for votes on their card.",
                ),
            ],
            illustrations.teams,
            topics=("team",),
            house_rule=language.translate(
                "DixitRules",
                "you may not vote for your team’s card. Votes on the card of the "
                "storyteller’s partner always earn that team points.",
            ),
        ),
        Chapter(
            language.translate("DixitRules", "Coming, going, and real cards"),
            [
                language.translate(
                    "DixitRules", "Open Players in the menu when someone joins, leaves or walks off."
                ),
                language.translate(
                    "DixitRules",
                    "With real cards, the app is your track, your rabbits and your voting dials. To mend "
                    "a mistake, choose Look back, then Correct this turn.",
                ),
            ],
            illustrations.winning,
            house_rule=language.translate(
                "DixitRules", "a newcomer starts level with the last rabbit, and whoever leaves cannot win."
            ),
        ),
    ]
