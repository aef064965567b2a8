import pytest

from dixitdesk.games.pasha.squares import square_of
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


@pytest.mark.parametrize(
    ("faces", "by_name", "by_square"),
    [
        ("33312", "As high as A wins the 7", "Three of a kind (4s) wins the 7"),
        ("44456", "These dice pass A!", "These dice pass A!"),
    ],
)
def test_the_line_follows_the_dice_once_they_have_landed(faces, by_name, by_square):
    room = Game((7,), (3,)).turn(7, "44412").lay(3).roll(faces).room
    presenter = PashaPresenter(room, PEOPLE, Language("en"))
    assert presenter.goal == by_name
    assert presenter.goal_after(square_of(room.throw.dice), by_square=True) == by_square
    assert presenter.goal_after(None) == "As high as A wins the 7"
