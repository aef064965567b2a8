"""Pasha's expert: it prices every square in points, then plays the dice exactly for those prices."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from math import prod
from random import Random
from statistics import fmean
from typing import NamedTuple

from dixitdesk.bots.pasha.simple import odd_dice
from dixitdesk.engine.contract import AnyGame, Move, PlayerId
from dixitdesk.games.pasha import hands, odds
from dixitdesk.games.pasha.components import ROUNDS, Tile
from dixitdesk.games.pasha.entries import LayCard, Nudge, Place, Restart, Roll
from dixitdesk.games.pasha.squares import FACES, SQUARES, Dice, Square, square_of
from dixitdesk.games.pasha.state import USUAL_ROLLS, Phase
from dixitdesk.games.pasha.view import View

# A cube is a point at the end. Before that it may win more, the more rounds are left for each cube.
_CUBE_PREMIUM = 0.9
# How often a rival who has been seen to spend cubes is expected to spend one.
_RIVALS_NUDGE = 0.45


def expert(game: AnyGame, view: View, random: Random) -> Move:
    if view.phase is Phase.LAY:
        return LayCard(view.player, _best_card(view))
    if view.phase is not Phase.DECIDE:
        return random.choice(game.choices(view))
    return first_move(view.player, best_step(view))


def best_step(view: View) -> odds.Advice:
    """The expert's step with the dice. It needs nothing but the room's view."""
    return odds.best_play(aim_of(view), view.attempt)[1]


def first_move(player: PlayerId, advice: odds.Advice) -> Move:
    match advice:
        case odds.Reroll(dice):
            return Roll(player, dice)
        case odds.StartAgain():
            return Restart(player)
        case odds.StopRolling(((die, step), *_)):
            return Nudge(player, die, step)
    return Place(player)


def chance_to_be_passed(view: View, square: Square) -> float:
    """An estimate of how often some rival ends the round above the square."""
    rivals = (_Rival.of(view, player) for player in view.players if player != view.player)
    return 1 - prod(1 - rival.chance_to_beat(square) for rival in rivals)


def _best_card(view: View) -> int:
    """Every card must be laid some time: now is for the one that gains most over a neutral moment."""
    cards = sorted(set(view.hand))
    if len(cards) == 1:
        return cards[0]
    rivals = tuple(player for player in view.players if player != view.player)
    neutral = replace(view, markers=(), stakes={}, tiles=(), queue=(view.player, *rivals))
    return max(cards, key=lambda card: _worth_of_laying(view, card) - _worth_of_laying(neutral, card))


def _worth_of_laying(view: View, card: int) -> float:
    box = view.options.components
    attempt = replace(
        view.attempt, rolls=USUAL_ROLLS + (card == box.extra_roll_card), may_restart=card == box.restart_card
    )
    return odds.best_play(aim_of(replace(view, stakes={**view.stakes, view.player: card})), attempt)[0]


def aim_of(view: View) -> odds.Aim:
    """What each square is expected to win this round, in points."""
    rivals = tuple(_Rival.of(view, player) for player in view.players if player != view.player)
    tiles = tuple((tile.column, _tile_worth(view, tile)) for tile in view.tiles)
    worths = _worths(_prizes(view), tiles, _squares_of(view, view.player), rivals)
    return odds.Aim(worths, _cube_price(view))


@lru_cache(maxsize=4)
def _worths(
    prizes: tuple[float, ...],
    tiles: tuple[tuple[int, float], ...],
    earlier: tuple[Square, ...],
    rivals: tuple["_Rival", ...],
) -> tuple[float, ...]:
    """`tiles` are each a column and a worth. None of this changes from one roll of a turn to the next."""
    worths = []
    for square in SQUARES:
        beaten_by = _counts(rival.chance_to_beat(max([square, *earlier])) for rival in rivals)
        worth = sum(chance * prize for chance, prize in zip(beaten_by, prizes, strict=True))
        for column, tile_worth in tiles:
            if mine := [each for each in (square, *earlier) if each.column == column]:
                worth += prod(1 - rival.chance_to_beat(max(mine), column) for rival in rivals) * tile_worth
        worths.append(worth)
    return tuple(worths)


def _squares_of(view: View, player: PlayerId) -> tuple[Square, ...]:
    return tuple(marker.square for marker in view.markers if marker.player == player)


class _Rival(NamedTuple):
    """An estimate of one opponent's chance to beat a square."""

    placed: tuple[Square, ...]
    turns_to_come: int
    earlier_wins: bool
    nudges: bool

    @classmethod
    def of(cls, view: View, player: PlayerId) -> "_Rival":
        purse = view.purses[player]
        nudges = bool(purse.cubes and (purse.cubes_spent or view.round_number < 3))
        return cls(
            _squares_of(view, player), view.queue.count(player), view.options.variants.earlier_wins, nudges
        )

    def chance_to_beat(self, square: Square, column: int | None = None) -> float:
        for placed in self.placed:
            if column in (None, placed.column) and (
                placed > square or (placed == square and self.earlier_wins)
            ):
                return 1
        once = _chance_above(square, column, not self.earlier_wins, self.nudges)
        return 1 - (1 - once) ** self.turns_to_come


def _prizes(view: View) -> tuple[float, ...]:
    """The points expected for each place, with the cards that are still to be laid unknown."""
    piles = tuple(
        (view.stakes[player],) if player in view.stakes else tuple(view.unplayed(player))
        for player in view.players
    )
    return _prizes_from(piles, max(view.options.components.cards))


@lru_cache(maxsize=4)
def _prizes_from(piles: tuple[tuple[int, ...], ...], highest_card: int) -> tuple[float, ...]:
    prizes = [0.0] * len(piles)
    for value in range(1, highest_card + 1):
        reaching = _counts(sum(card >= value for card in pile) / len(pile) for pile in piles)
        for place in range(len(piles)):
            prizes[place] += sum(reaching[place + 1 :])
    prizes[-1] += sum(fmean([min(card, 0) for card in pile]) for pile in piles)
    return tuple(prizes)


def _tile_worth(view: View, tile: Tile) -> float:
    negatives = -sum(card for card in view.purses[view.player].cards if card < 0)
    return tile.points + tile.cubes * _cube_price(view) + tile.discards_negatives * negatives


def _cube_price(view: View) -> float:
    # It depends on the cubes held when the dice last landed, so that a plan of two nudges is seen through.
    rounds_left = 0 if view.last_round_called else ROUNDS - view.round_number
    return 1 + _CUBE_PREMIUM * rounds_left / (rounds_left + view.cubes + len(view.throw.nudges) + 1)


def _counts(chances: Iterable[float]) -> Sequence[float]:
    """How likely it is that none, one, two... of these independent things happen."""
    counts = [1.0]
    for chance in chances:
        counts = [
            stays * (1 - chance) + rises * chance
            for stays, rises in zip([*counts, 0], [0, *counts], strict=True)
        ]
    return counts


@cache
def _chance_above(square: Square, column: int | None, or_level: bool, nudges: bool) -> float:
    return sum(
        chance
        for end, chance in _usual_squares(nudges).items()
        if column in (None, end.column) and (end > square or (or_level and end == square))
    )


@cache
def _usual_squares(nudges: bool) -> dict[Square, float]:
    squares: dict[Square, float] = defaultdict(float)
    share = _RIVALS_NUDGE if nudges else 0
    for hand, chance in _usual_hands().items():
        improved = max(square_of(hand), *(square_of(dice) for _, _, dice in hands.nudges(hand, False)))
        squares[square_of(hand)] += chance * (1 - share)
        squares[improved] += chance * share
    return squares


@cache
def _usual_hands() -> dict[Dice, float]:
    """Where three rolls end for someone who keeps their most frequent face."""
    chances: dict[Dice, float] = {(): 1}
    for _ in range(USUAL_ROLLS):
        keeps: dict[Dice, float] = defaultdict(float)
        for hand, chance in chances.items():
            rolled = odd_dice(hand) if hand else ()
            keeps[tuple(face for die, face in enumerate(hand) if die not in rolled)] += chance
        for keep in hands.KEEPS[: hands.FIRST_HAND]:
            if chance := keeps.pop(keep, 0):
                for face in FACES:
                    keeps[tuple(sorted((*keep, face)))] += chance / 6
        chances = keeps
    return chances
