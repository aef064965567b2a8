"""What a score board shows: the totals, the ranking, the rabbits' moods and the stones' numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.ui.pieces.rabbit import score_line

Scores = Mapping[PlayerId, int]
_USUAL_LENGTH = 30
_ROUND_STEPS = (5, 10, 25, 50, 100, 250)


@dataclass(frozen=True)
class BoardScores:
    """Each side's total, and the total before the last turn where that is to be shown too."""

    people: Mapping[PlayerId, Person]
    totals: Scores
    target: int | None
    before: Scores | None = None

    @property
    def earlier(self) -> "BoardScores":
        """The board before the last turn."""
        totals = {player: self.totals[player] - self.gain(player) for player in self.people}
        return replace(self, totals=totals, before=None)

    @property
    def has_moves(self) -> bool:
        return any(map(self.gain, self.people))

    @property
    def ranked(self) -> list[PlayerId]:
        return sorted(self.people, key=lambda player: -self.totals[player])

    @property
    def leaders(self) -> list[PlayerId]:
        """Nobody leads while all are level."""
        first = [player for player in self.people if self.rank(player) == 1]
        return first if len(first) < len(self.people) else []

    def rank(self, player: PlayerId) -> int:
        return 1 + sum(self.totals[other] > self.totals[player] for other in self.people)

    def gain(self, player: PlayerId) -> int:
        total = self.totals[player]
        return total - (self.before or {}).get(player, total)

    def mood(self, player: PlayerId) -> Mood:
        if player in self.leaders:
            return Mood.CROWNED
        if not self.has_moves:
            return Mood.WAITING
        return Mood.CHEERING if self.gain(player) > 0 else Mood.SULKING

    def lines(self, language: Language) -> list[str]:
        return [score_line(self.people[player], self.totals[player], language) for player in self.ranked]

    def headline(self, language: Language) -> str:
        names = [self.people[player].name for player in self.leaders]
        if not any(self.totals[player] for player in self.people):
            return language.translate("ScoreBoard", "Everyone is at the start")
        if not 0 < len(names) <= 2:
            return language.translate("ScoreBoard", "It is neck and neck!")
        words = language.translate("ScoreBoard", "{names} lead(s) the way!", "", len(names))
        return words.format(names=language.listed(names))

    @property
    def span(self) -> range:
        """All the numbers from one end of the path to the other. With no target, it ends past the leader."""
        first, furthest = min(0, min(self._occupied) // 5 * 5), max(self._occupied)
        open_end = max(first + _USUAL_LENGTH, (furthest + 7) // 5 * 5, 5)
        return range(first, 1 + (open_end if self.target is None else max(self.target, furthest)))

    def stone_numbers(self, most: int) -> tuple[int, ...]:
        """The numbers that get a stone, in order.

        Where `most` stones are too few for one a point, numbers are left out. The ends, the target and each
        rabbit's total always stay, then round numbers, and then those nearest to a rabbit.
        """
        span, occupied = self.span, sorted(self._occupied, reverse=True)
        if len(span) <= most:
            return tuple(span)
        kept = {span[0], 0, self.target or 0, span[-1], *occupied}
        choices = (kept.union(range(span[0] + -span[0] % step, span.stop, step)) for step in _ROUND_STEPS)
        kept = next((choice for choice in choices if len(choice) <= most), kept)
        nearby = (at + side * distance for distance in range(1, most) for side in (1, -1) for at in occupied)
        for number in nearby:
            if len(kept) >= most:
                break
            if number in span:
                kept.add(number)
        return tuple(sorted(kept))

    @property
    def _occupied(self) -> set[int]:
        return {self.totals[player] - back for player in self.people for back in (0, self.gain(player))}


def number_text(number: int, *, plus: bool = False) -> str:
    """A number with a true minus sign."""
    return (f"{number:+}" if plus else str(number)).replace("-", "−")
