import pytest

from dixitdesk.decks.scan.results import CardOutline

OUTLINE = CardOutline(((0.25, 0.25), (0.5, 0.25), (0.5, 0.75), (0.25, 0.75)))


def test_an_outline_stops_at_the_edge_of_the_photo():
    assert OUTLINE.moved(-1, 1).corners == ((0, 0.5), (0.25, 0.5), (0.25, 1), (0, 1))
    assert OUTLINE.moved(2, 0, corner=2).corners[2] == (1, 0.75)


@pytest.mark.parametrize("move", [(0.25, 0), (0.3, 0), (0.2, 0.4)])
def test_a_corner_cannot_meet_another_or_dent_the_card(move):
    assert OUTLINE.moved(*move, corner=0) == OUTLINE
