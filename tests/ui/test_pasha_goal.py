import pytest

from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.pasha.presenter import PashaPresenter
from tests.games.pasha.playing import Game

PEOPLE = {player: Person(player, rabbit) for player, rabbit in zip("ABCDE", Rabbit, strict=False)}


@pytest.mark.parametrize(
    ("players", "turns", "variants", "goal"),
    [
        (2, [], {}, "Climb high: the highest rabbit wins the best card"),
        (2, [(7, "44412")], {}, "As high as A wins the 7"),
        (2, [(7, "44412")], {"earlier_wins": True}, "Higher than A wins the 7"),
        (3, [(7, "44412")], {}, "As high as A takes the lead"),
        (3, [(3, "44412"), (7, "44412")], {}, "As high as B wins the 7"),
        (3, [(-1, "44412"), (-1, "22135")], {}, "As high as B escapes the minus cards"),
        (3, [(7, "66666"), (3, "22135")], {"earlier_wins": True}, "Higher than B gains a place"),
        (2, [(7, "44412"), (3, "22135")], {"two_markers": True}, "Climb high"),
        (2, [(7, "44412"), (3, "22135")], {}, ""),
    ],
)
def test_the_line_to_beat(players, turns, variants, goal):
    game = Game(*[(7, 3, -1)] * players, **variants)
    for card, faces in turns:
        game.turn(card, faces)
    line = PashaPresenter(game.room, PEOPLE, Language("en")).goal
    assert goal in (line, line.partition(":")[0])
