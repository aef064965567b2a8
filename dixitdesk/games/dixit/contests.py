"""What is counted for the medals of a game of Dixit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.scoring import Verdict
from dixitdesk.games.dixit.state import Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.games.medals import ComputerTurns, Contest, Emblem
from dixitdesk.language import Language


def contests(view: View, stood_in: ComputerTurns, language: Language) -> list[Contest]:
    counts = _Counts(view.history, stood_in)
    own = _party(counts, language) if view.seating.rules.party else _guessing(counts, language)
    biggest_turn = Contest(
        Emblem.STAR,
        language.translate("Medals", "Biggest leap"),
        counts.best_turns(),
        lambda n: language.translate("Medals", "{n} point(s) in one turn", "", n).format(n=n),
        least=4,
        spare=True,
    )
    return [*own, biggest_turn]


class _Counts:
    """Counts over a game's turns. What a stand-in did is not counted for the seat's person."""

    def __init__(self, turns: Sequence[Turn], stood_in: ComputerTurns) -> None:
        self._turns, self._stood_in = turns, stood_in

    def told(self, verdict: Verdict) -> Counter[PlayerId]:
        return Counter(
            turn.storyteller
            for turn in self._turns
            if turn.tally.verdict is verdict and self._played(turn, turn.storyteller)
        )

    def lured(self) -> Counter[PlayerId]:
        """Every vote, also beyond what the rules give points for."""
        return Counter(
            owner
            for turn in self._turns
            for voter, numbers in turn.ballots.votes.items()
            for owner in (turn.ballots.owners[number - 1] for number in numbers)
            if owner not in (turn.storyteller, *turn.seating.side_of(voter)) and self._played(turn, owner)
        )

    def found(self, *, alone: bool = False) -> Counter[PlayerId]:
        turns = (turn for turn in self._turns if not alone or len(turn.tally.finders) == 1)
        return Counter(finder for turn in turns for finder in self._finders(turn))

    def found_each_other(self) -> dict[tuple[PlayerId, PlayerId], int]:
        """Only pairs in which each found the other's card."""
        finds = Counter(
            (finder, turn.storyteller)
            for turn in self._turns
            if self._played(turn, turn.storyteller)
            for finder in self._finders(turn)
        )
        return {(a, b): count + finds[b, a] for (a, b), count in finds.items() if a < b and finds[b, a]}

    def streaks(self) -> Counter[PlayerId]:
        """A turn in which a player does not vote breaks nothing."""
        now: Counter[PlayerId] = Counter()
        longest: Counter[PlayerId] = Counter()
        for turn in self._turns:
            for voter in turn.ballots.votes:
                now[voter] = now[voter] + 1 if voter in self._finders(turn) else 0
            longest |= now
        return longest

    def best_turns(self) -> Counter[PlayerId]:
        best: Counter[PlayerId] = Counter()
        for turn in self._turns:
            if not turn.deciding:
                best |= Counter(
                    {each: n for each, n in turn.tally.points.items() if self._played(turn, each)}
                )
        return best

    def scored(self) -> Counter[PlayerId]:
        return Counter(
            player
            for turn in self._turns
            for player, points in turn.tally.points.items()
            if points and self._played(turn, player)
        )

    def alone(self) -> Counter[PlayerId]:
        return Counter(
            voter
            for turn in self._turns
            for voter, vote in turn.ballots.votes.items()
            if list(turn.ballots.votes.values()).count(vote) == 1 and self._played(turn, voter)
        )

    def trapped(self) -> Counter[PlayerId]:
        return Counter(
            turn.storyteller
            for turn in self._turns
            for voter, numbers in turn.ballots.votes.items()
            if voter != turn.storyteller and turn.ballots.trap in numbers
            if self._played(turn, turn.storyteller)
        )

    def voted_alike(self) -> Counter[tuple[PlayerId, PlayerId]]:
        return Counter(
            (a, b)
            for turn in self._turns
            for a, b in combinations(sorted(turn.ballots.votes), 2)
            if set(turn.ballots.votes[a]) & set(turn.ballots.votes[b])
            if self._played(turn, a) and self._played(turn, b)
        )

    def _finders(self, turn: Turn) -> list[PlayerId]:
        return [finder for finder in turn.tally.finders if self._played(turn, finder)]

    def _played(self, turn: Turn, player: PlayerId) -> bool:
        return turn.number - 1 not in self._stood_in.get(player, ())


def _guessing(counts: _Counts, language: Language) -> Iterator[Contest]:
    yield Contest(
        Emblem.QUILL,
        language.translate("Medals", "Best storyteller"),
        counts.told(Verdict.SOME_FOUND),
        lambda n: language.translate("Medals", "{n} clue(s) just right", "", n).format(n=n),
    )
    yield Contest(
        Emblem.MASK,
        language.translate("Medals", "Best bluffer"),
        counts.lured(),
        lambda n: language.translate("Medals", "Lured {n} vote(s)", "", n).format(n=n),
    )
    yield Contest(
        Emblem.EYE,
        language.translate("Medals", "Sharpest eye"),
        counts.found(),
        lambda n: language.translate("Medals", "Found {n} card(s)", "", n).format(n=n),
    )
    yield Contest(
        Emblem.HEARTS,
        language.translate("Medals", "Kindred spirits"),
        counts.found_each_other(),
        lambda n: language.translate("Medals", "Found each other’s card {n} times").format(n=n),
    )
    yield Contest(
        Emblem.KEY,
        language.translate("Medals", "Detective"),
        counts.found(alone=True),
        lambda n: language.translate("Medals", "Found {n} card(s) that the rest missed", "", n).format(n=n),
        spare=True,
    )
    yield Contest(
        Emblem.FLAME,
        language.translate("Medals", "On a roll"),
        counts.streaks(),
        lambda n: language.translate("Medals", "Found {n} cards in a row").format(n=n),
        least=2,
        spare=True,
    )
    yield Contest(
        Emblem.CHERRIES,
        language.translate("Medals", "Great minds"),
        counts.voted_alike(),
        lambda n: language.translate("Medals", "Chose the same card {n} times").format(n=n),
        least=2,
        spare=True,
    )
    yield Contest(
        Emblem.MOON,
        language.translate("Medals", "Most mysterious"),
        counts.told(Verdict.NONE_FOUND),
        lambda n: language.translate("Medals", "{n} clue(s) that nobody solved", "", n).format(n=n),
        spare=True,
    )
    yield Contest(
        Emblem.SUN,
        language.translate("Medals", "Clear as day"),
        counts.told(Verdict.ALL_FOUND),
        lambda n: language.translate("Medals", "{n} clue(s) that everyone solved", "", n).format(n=n),
        spare=True,
    )


def _party(counts: _Counts, language: Language) -> Iterator[Contest]:
    yield Contest(
        Emblem.EYE,
        language.translate("Medals", "Mind reader"),
        counts.scored(),
        lambda n: language.translate("Medals", "Scored in {n} turn(s)", "", n).format(n=n),
    )
    yield Contest(
        Emblem.MASK,
        language.translate("Medals", "Best trap"),
        counts.trapped(),
        lambda n: language.translate("Medals", "Caught {n} vote(s)", "", n).format(n=n),
    )
    yield Contest(
        Emblem.HEARTS,
        language.translate("Medals", "Kindred spirits"),
        counts.voted_alike(),
        lambda n: language.translate("Medals", "Chose the same card {n} times").format(n=n),
        least=2,
    )
    yield Contest(
        Emblem.MOON,
        language.translate("Medals", "Free spirit"),
        counts.alone(),
        lambda n: language.translate("Medals", "{n} choice(s) that nobody else made", "", n).format(n=n),
        spare=True,
    )
