"""Dixit's tournament rules."""

import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from dixitdesk.engine.contract import AnyGame, PlayerId
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.games.dixit.duration import likely_minutes
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.rule_sets import RULE_SETS, RuleSet, suggested_rules
from dixitdesk.games.listing import DataFiles
from dixitdesk.games.tournament_rules import LikelyScores, SlipText, TournamentRules
from dixitdesk.language import Language

_CARDS_IN_A_BOX = 84
_FEWEST_TURNS = 6
# A slow game's leader gains about this much a turn.
_POINTS_A_TURN = 1.7
# Party and team scores do not rank a table's players.
_SEATS = {
    name: range(rules.fewest_players, rules.most_players + 1)
    for name, rules in RULE_SETS.items()
    if not (rules.party or rules.teams)
}


class DixitTournamentRules(TournamentRules):
    """Dixit in a tournament. A game ends when everyone has told `tells` times or, with None, at `target`."""

    seats = _SEATS
    good_sizes = (6, 5, 8, 4, 12)
    uses_decks = True

    @classmethod
    def proposed(cls, players: int) -> dict[str, object]:
        return {"rules": suggested_rules(players), "tells": math.ceil(_FEWEST_TURNS / players)}

    def rule_names(self, language: Language) -> dict[str, str]:
        return {
            "classic": language.translate("Dixit", "Classic rules"),
            "first-edition": language.translate("Dixit", "First edition"),
            "odyssey": "Odyssey",
        }

    def endings(self, language: Language) -> dict[int | None, str]:
        def caption(tells: int | None) -> str:
            if tells is None:
                words = language.translate("Tournament", "First to reach {points} points")
                return words.format(points=self.target)
            if tells == 2:
                return language.translate("DixitSetup", "Everyone tells twice")
            return language.translate("Tournament", "Everyone tells %n time(s)", "", tells)

        return {tells: caption(tells) for tells in (1, 2, 3, self.tells, None)}

    def minutes(self, players: int) -> int:
        return likely_minutes(self._options(), players)

    def likely_scores(self, players: int, data_files: DataFiles) -> LikelyScores:
        rules = RULE_SETS[self.rules]
        if self.tells is not None:
            return _likely_after(rules, players, self.tells * players)
        beyond = self.target + _best_turn(rules, players)
        return LikelyScores(range(self.target // 6, beyond), winner=range(self.target, beyond))

    def slip(self, language: Language, sizes: Sequence[int]) -> SlipText:
        return SlipText(
            turns=math.ceil(self.target / _POINTS_A_TURN) if self.tells is None else self.tells * sizes[-1],
            turn_title=language.translate("Slip", "Turn"),
            turns_rotate=True,
            first_player=language.translate("Slip", "First storyteller: {name}"),
            scoring=_scoring(language, RULE_SETS[self.rules], sizes),
            ending=self._slip_ending(language),
            time_called=language.translate("Slip", "If time is called, finish the turn and tick the box."),
        )

    def real_pieces_caption(self, language: Language) -> str:
        return language.translate("Playing", "Real cards: the app is the board")

    def begin(
        self,
        game: AnyGame,
        players: tuple[PlayerId, ...],
        cards: tuple[str, ...] | None,
        data_files: DataFiles,
        random: Random,
    ) -> AnyMatch:
        options = replace(self._options(), first_storyteller=players[0])
        if cards is not None:
            options = replace(options, real_cards=None, cards=cards)
        return Match.begin(game, options, players, random)

    def accepts(self, match: AnyMatch) -> bool:
        return match.options.rules in self.seats

    def _options(self) -> Options:
        """For a table with one box. It reshuffles, so that the pile never cuts one table's game short."""
        return Options(
            rules=self.rules, tells=self.tells, target=self.target, reshuffle=True, real_cards=_CARDS_IN_A_BOX
        )

    def _slip_ending(self, language: Language) -> str:
        if self.tells == 1:
            return language.translate("Slip", "The game ends when everyone has been the storyteller once.")
        if self.tells is not None:
            often = language.translate(
                "Slip", "The game ends when everyone has been the storyteller {tells} times."
            )
            return often.format(tells=self.tells)
        reached = language.translate(
            "Slip", "The game ends after the turn in which someone reaches {target} points."
        )
        return reached.format(target=self.target)


def _scoring(language: Language, rules: RuleSet, sizes: Sequence[int]) -> list[str]:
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


def _likely_after(rules: RuleSet, players: int, turns: int) -> LikelyScores:
    voters, spread = players - 1, math.sqrt(turns)
    one = range(
        max(round(1.5 * turns - 3 * spread), 0),
        min(round(3 * turns + 4 * spread), turns * _best_turn(rules, players)) + 1,
    )
    # The least is a turn in which all find the card or, at a large table, just one does.
    least = min(2 * voters, 6 + min(voters - 1, rules.most_lured or voters))
    most = max(3 * voters, rules.points_among_three * voters + 1 if players == 3 else 3 * voters + 1)
    if rules.votes_allowed(players) > 1:
        most += voters + 1
    return LikelyScores(one, range(least * turns, most * turns + 1))


def _best_turn(rules: RuleSet, players: int) -> int:
    found = rules.points_among_three if players == 3 else 3 + (rules.votes_allowed(players) > 1)
    return found + min(players - 2, rules.most_lured or players)
