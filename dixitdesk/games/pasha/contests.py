"""What is counted for the medals of a game of Pasha."""

from collections import Counter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.medals import ComputerTurns, Contest, Emblem
from dixitdesk.games.pasha.squares import SQUARES, Row, Square
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language


def contests(view: View, _: ComputerTurns, language: Language) -> list[Contest]:
    """Pasha has no stand-ins."""
    purses = view.purses.items()
    return [
        Contest(
            Emblem.DIE,
            language.translate("Medals", "Best throw"),
            _best_throws(view),
            lambda rank: _throw_name(language, SQUARES[rank]),
        ),
        Contest(
            Emblem.ROCKET,
            language.translate("Medals", "Best comeback"),
            _points_caught_up(view),
            lambda n: language.translate("Medals", "Made up {n} points on the lead").format(n=n),
            least=2,
        ),
        Contest(
            Emblem.FLAG,
            language.translate("Medals", "Top of the board"),
            Counter(played.ranking[0] for played in view.history),
            lambda n: language.translate("Medals", "Won {n} round(s)", "", n).format(n=n),
            spare=True,
        ),
        Contest(
            Emblem.GEM,
            language.translate("Medals", "Treasure hunter"),
            {player: len(purse.tiles) for player, purse in purses},
            lambda n: language.translate("Medals", "Took {n} tile(s)", "", n).format(n=n),
            spare=True,
        ),
        Contest(
            Emblem.CUBE,
            language.translate("Medals", "Best saver"),
            {player: purse.cubes for player, purse in purses},
            lambda n: language.translate("Medals", "Kept {n} cube(s)", "", n).format(n=n),
            spare=True,
        ),
        Contest(
            Emblem.UMBRELLA,
            language.translate("Medals", "Brave in the storm"),
            {player: sum(card < 0 for card in purse.cards + purse.discarded) for player, purse in purses},
            lambda n: language.translate("Medals", "Weathered {n} minus card(s)", "", n).format(n=n),
            spare=True,
        ),
    ]


def _best_throws(view: View) -> dict[PlayerId, int]:
    """As places among the squares, in which a miss is 0."""
    markers = [marker for played in view.history for marker in played.markers]
    return {
        player: max((SQUARES.index(each.square) for each in markers if each.player == player), default=0)
        for player in view.players
    }


def _points_caught_up(view: View) -> dict[PlayerId, int]:
    """How much nearer to the lead each player ended than they once were."""
    standings = [*(played.scores_before for played in view.history), view.scores]
    gaps = {player: [max(each.values()) - each[player] for each in standings] for player in view.players}
    return {player: max(behind) - behind[-1] for player, behind in gaps.items()}


def _throw_name(language: Language, square: Square) -> str:
    if square.row is Row.FULL_HOUSE:
        return language.translate("Medals", "A full house, with three {face}s").format(face=square.column)
    if square.row is Row.TWO_PAIRS:
        return language.translate("Medals", "Two pairs, with two {face}s").format(face=square.column)
    alike = {Row.THREE: 3, Row.FOUR: 4, Row.FIVE: 5}.get(square.row, 2)
    return language.translate("Medals", "{n} dice showing {face}").format(n=alike, face=square.column)
