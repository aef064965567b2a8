"""The rules in short, for the foot of a score slip."""

from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.language import Language
from dixitdesk.tournament.documents import Slip


def scoring(slip: Slip, language: Language) -> list[str]:
    return _pasha_scoring(language) if slip.game == "pasha" else _dixit_scoring(slip, language)


def ending(slip: Slip, language: Language) -> str:
    if slip.game == "pasha":
        rule = language.translate("Slip", "The game ends after nine rounds.")
        called = language.translate("Slip", "If time is called, finish the round and tick the box.")
    else:
        rule = _dixit_ending(slip, language)
        called = language.translate("Slip", "If time is called, finish the turn and tick the box.")
    clock = language.translate("Slip", "You have %n minute(s).", "", slip.minutes) if slip.minutes else ""
    return " ".join(filter(None, (rule, clock, called)))


def _dixit_ending(slip: Slip, language: Language) -> str:
    if slip.tells == 1:
        return language.translate("Slip", "The game ends when everyone has been the storyteller once.")
    if slip.tells is not None:
        often = language.translate(
            "Slip", "The game ends when everyone has been the storyteller {tells} times."
        )
        return often.format(tells=slip.tells)
    reached = language.translate(
        "Slip", "The game ends after the turn in which someone reaches {target} points."
    )
    return reached.format(target=slip.target)


def _dixit_scoring(slip: Slip, language: Language) -> list[str]:
    rules = rule_set(slip.rules)
    # A blank slip may serve any table up to its size.
    sizes = [len(slip.names)] if slip.names else range(rules.fewest_players, slip.seats + 1)
    lines = [
        language.translate(
            "Slip",
            "Everyone or nobody finds the storyteller’s card: 0 for the storyteller, 2 for the others.",
        ),
        language.translate("Slip", "Otherwise: 3 for the storyteller, and 3 for each player who found it."),
        language.translate("Slip", "All but the storyteller add 1 for each vote on their own card.")
        if rules.most_lured is None
        else language.translate(
            "Slip", "All but the storyteller add 1 for each vote on their own card, at most {most}."
        ).format(most=rules.most_lured),
    ]
    if any(rules.votes_allowed(size) > 1 for size in sizes):
        two_votes = language.translate(
            "Slip", "From {players} players you may vote for two cards. Finding it with a single vote adds 1."
        )
        lines.append(two_votes.format(players=rules.two_votes_from))
    if 3 in sizes:
        lines.append(language.translate("Slip", "With three players, hold 7 cards and give 2."))
        if rules.points_among_three != 3:
            alone = language.translate("Slip", "If just one of them finds it, the 3 points become {points}.")
            lines[-1] += " " + alone.format(points=rules.points_among_three)
    # In a tournament the pile never ends a game.
    lines.append(language.translate("Slip", "When the draw pile runs short, shuffle the discards into it."))
    return lines


def _pasha_scoring(language: Language) -> list[str]:
    return [
        language.translate(
            "Slip", "From weak to strong: no pair, pair, two pairs, three of a kind, full house, four, five."
        ),
        language.translate(
            "Slip", "The strongest takes the highest plus card, the second the next, and so on."
        ),
        language.translate("Slip", "The weakest takes every minus card."),
        language.translate("Slip", "The best result in a bonus tile’s column takes the tile."),
        language.translate(
            "Slip", "Total: the cards won, the tile points, and 1 for each unspent action cube."
        ),
    ]
