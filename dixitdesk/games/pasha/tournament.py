"""Pasha's tournament rules."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from dixitdesk.engine.contract import ROOM, AnyGame, PlayerId
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.games.listing import DataFiles
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.entries import Dealt
from dixitdesk.games.pasha.options import FEWEST_PLAYERS, MOST_PLAYERS, Options
from dixitdesk.games.tournament_rules import LikelyScores, SlipText, TournamentRules
from dixitdesk.language import Language

_MINUTES_A_PLAYER = 7
_ROUNDS = 9
_SEATS = {"classic": range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}


class PashaTournamentRules(TournamentRules):
    """Pasha in a tournament: a whole game by the classic rules."""

    seats = _SEATS
    good_sizes = (4, 5, 3)
    negative_scores = True

    def minutes(self, players: int) -> int:
        return 5 * math.ceil(_MINUTES_A_PLAYER * max(players, 1) / 5)

    def likely_scores(self, players: int, data_files: DataFiles) -> LikelyScores:
        """Every card goes to someone; tiles and unspent cubes may add to that."""
        box = data_files(FILE_NAME, parse_components)
        cards, debts = sum(box.cards), -sum(card for card in box.cards if card < 0)
        tiles = sum(tile.points + tile.cubes for tile in box.tiles)
        one = range(-debts * players, 2 * (cards + debts) + tiles + box.cubes + 1)
        return LikelyScores(one, range(cards * players, (cards + debts + box.cubes) * players + tiles + 1))

    def slip(self, language: Language, sizes: Sequence[int]) -> SlipText:
        return SlipText(
            turns=_ROUNDS,
            turn_title=language.translate("PashaSlip", "Round"),
            extra_columns=[language.translate("Slip", "Cubes left")],
            first_player=language.translate("Slip", "Starts the first round: {name}"),
            scoring=_scoring(language),
            ending=language.translate("Slip", "The game ends after nine rounds."),
            time_called=language.translate("Slip", "If time is called, finish the round and tick the box."),
        )

    def real_pieces_caption(self, language: Language) -> str:
        return language.translate("Playing", "Real dice: the app is the board")

    def begin(
        self,
        game: AnyGame,
        players: tuple[PlayerId, ...],
        cards: tuple[str, ...] | None,
        data_files: DataFiles,
        random: Random,
    ) -> AnyMatch:
        box = data_files(FILE_NAME, parse_components)
        # No coach, because the tables that play with cardboard have none.
        options = Options(real_dice=players if cards is None else (), coach=False, components=box)
        deal = Match.begin(game, options, players, random).log[0]
        assert isinstance(deal, Dealt)
        return Match.replay(game, options, players, [replace(deal, starter=players[0])])

    def scores(self, match: AnyMatch) -> Mapping[PlayerId, int]:
        """Unspent cubes count at the end, also when that is an early one."""
        return {seat: purse.score(final=True) for seat, purse in match.view(ROOM).purses.items()}


def _scoring(language: Language) -> list[str]:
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
