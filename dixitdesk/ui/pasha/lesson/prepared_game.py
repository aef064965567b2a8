"""The lesson's game: Pasha's own rules, with prepared cards and dice."""

from collections import Counter
from random import Random

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.contract import Chance
from dixitdesk.engine.match import Match
from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.game import Pasha
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.state import Phase, State
from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame, seat_ids

FIRST, SECOND, LEARNER = seat_ids(3)
RIVALS_CARDS = {FIRST: 7, SECOND: -1}
# The face that the learner collects. The first tile lies above its column.
FACE = 3
_TOP_CARDS = {FIRST: (7,), SECOND: (-1,), LEARNER: (3, 4, 5)}
# All five dice after each roll. The learner's last leaves a 2 for a cube to turn.
_DICE = {
    FIRST: [(5, 1, 5, 2, 5)],
    SECOND: [(4, 6, 1, 6, 2)],
    LEARNER: [(3, 6, 1, 3, 5), (3, 1, 3, 3, 6), (3, 2, 3, 3, 6)],
}


class _PreparedPasha(Pasha):
    """A game of Pasha whose deal and rolls are fixed for the lesson."""

    def draw_chance(self, state: State, random: Random) -> Chance | None:
        box, throw = state.options.components, state.throw
        if state.phase is Phase.DEAL:
            cards = {
                player: (*top, *(Counter(box.cards) - Counter(top)).elements())
                for player, top in _TOP_CARDS.items()
            }
            order = sorted(enumerate(box.tiles), key=lambda tile: (tile[1].group, tile[1].column != FACE))
            return entries.Dealt(FIRST, cards, tuple(place for place, _ in order))
        if state.phase is Phase.ROLLING:
            dice = _DICE[state.queue[0]][throw.rolls_made - 1]
            return entries.Rolled(tuple(dice[die] for die in throw.last_rolled))
        return None


def prepared_game(language: Language) -> SavedGame:
    """It uses the shipped cards and tiles, of which the lesson speaks, and never a user's own."""
    box = parse_components((RESOURCES / FILE_NAME).read_text("utf-8"))
    people = {
        FIRST: Person("Mina", Rabbit.TRIANGLE, bot="easy"),
        SECOND: Person("Omar", Rabbit.SQUARE, bot="easy"),
        LEARNER: Person(language.translate("PashaLesson", "My rabbit"), Rabbit.CIRCLE),
    }
    options = Options(components=box, curtain=False, coach=False)
    return SavedGame(Match.begin(_PreparedPasha(), options, people, Random()), people)
