import re

import pytest

from tests.games.pasha.playing import pasha_game
from tests.phones.test_moves import play_until
from tests.support.fake_table import dixit_game

FEELINGS = re.compile("cheering|sulking")


@pytest.mark.parametrize("game", [dixit_game(), pasha_game(["Zoé", "Daan", "Mamie"])], ids=["dixit", "pasha"])
def test_a_phones_rabbits_react_only_after_the_table_has_shown_why(phone_network, open_table, game):
    table = open_table(game)
    table.endings = 0
    phone = phone_network.seat(table, "p2")
    play_until(table, lambda view: view.history)
    assert not FEELINGS.search("".join(phone.catch_up().heard))
    table.endings = 1
    table.host.publish()
    assert FEELINGS.search(phone.catch_up().heard[-1])
