import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dixitdesk.assets import RESOURCES
from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.pieces.podium_steps import podium_mood
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from generators.rabbits.__main__ import drawings


def picture(rabbit, mood, **how):
    image = QImage(60, 78, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_rabbit(painter, QRectF(image.rect()), rabbit, mood, **how)
    return image


def test_every_rabbit_looks_different_in_every_mood(styled):
    pictures = [picture(rabbit, mood) for rabbit in Rabbit for mood in Mood]
    assert len({bytes(each.constBits()) for each in pictures}) == 12 * 6
    assert all(each.pixelColor(30, 52).alpha() == 255 for each in pictures)


def test_a_rabbit_hops_either_way(styled):
    right, left = (picture(Rabbit.STAR, Mood.HOPPING, facing_left=each) for each in (False, True))
    # Its hind feet trail behind it.
    assert right.pixelColor(12, 70).alpha() > right.pixelColor(47, 70).alpha()
    assert left.pixelColor(12, 70).alpha() < left.pixelColor(47, 70).alpha()


def test_the_shipped_drawings_are_those_of_their_generator():
    assert [path for path, svg in drawings().items() if (RESOURCES / path).read_text("utf-8") != svg] == []


@pytest.mark.parametrize(("place", "mood"), [(1, Mood.CROWNED), (3, Mood.CHEERING), (12, Mood.WAITING)])
def test_only_a_winner_is_crowned_and_nobody_sulks_on_the_podium(place, mood):
    assert podium_mood(place) is mood
