"""The heart on a phone."""

import pytest

from dixitdesk.games.dixit.entries import NextTurn
from dixitdesk.session.hearts import GameHearts
from dixitdesk.storage.user_data import UserData
from tests.album.evenings import played
from tests.phones.test_page import _FAULTS
from tests.phones.test_window import table  # noqa: F401


@pytest.fixture
def data(folders):
    data = UserData(folders)
    yield data
    data.game_store.close()


def with_hearts(fake_table, data):
    fake_table.hearts = GameHearts(data, fake_table.session, lambda: None)
    fake_table.host.publish()


def test_a_phone_keeps_only_what_the_table_has_shown(phone_network, open_table, data):
    fake_table = open_table(played(["", ""]))
    phone = phone_network.seat(fake_table, "p2")

    def heart(turn, **fields):
        return phone.ask(kind="heart", turn=turn, **{"moment": phone.page["moment"], **fields})

    assert (phone.scene["reveal"]["heart"], heart(1)) == (None, "not-yours")
    fake_table.endings = 1
    with_hearts(fake_table, data)
    assert [heart(0), heart(2), heart(1, moment="99.1")] == ["too-late"] * 3
    assert heart(1, clue="x" * 121) == "clue-too-long"
    assert (heart(1, clue="Far away"), phone.page["hearts"]) == ("done", [[1, True]])
    assert (heart(1, kept=False), data.hearts.count()) == ("done", 0)


def test_the_table_and_a_phone_share_one_heart(table):  # noqa: F811
    _, app, phone = table(played(["A clue"]), "p2")
    app.press("Keep this turn in the album")
    assert phone.catch_up().page["hearts"] == [[1, True]]
    assert phone.ask(kind="heart", turn=1, kept=False, moment=phone.page["moment"]) == "done"
    assert not app.find("Keep this turn in the album").isChecked()


@pytest.mark.browser
def test_a_heart_and_its_clue_on_a_result_that_the_table_has_left(sit, data):
    fake_table, phone = sit(played([""]), "p2")
    with_hearts(fake_table, data)
    phone.ready(".heart")
    fake_table.session.play(NextTurn())
    phone.press("Keep this turn")
    phone.ready("#written input").fill("<b>Far</b> away")
    assert phone.page.evaluate(_FAULTS) == []
    phone.press("Write it in")
    phone.until(lambda: not phone.page.locator("#written input").count())
    assert [turn.clue for turn in data.hearts.kept_turns()] == ["<b>Far</b> away"]
    phone.tap('.heart[aria-pressed="true"]')
    phone.ready('.heart[aria-pressed="false"]')
    assert data.hearts.count() == 0
