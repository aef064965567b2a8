"""How a phone tells its player that it is their turn, and stays awake until then."""

import pytest

from dixitdesk.games.dixit.entries import Give, TakeBack, Tell
from tests.phones.test_moves import hand
from tests.support.fake_table import dixit_game

pytestmark = pytest.mark.browser
_COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def test_the_turn_shows_and_sounds_only_for_those_who_asked(sit):
    table, phone = sit(dixit_game(), "p2")
    page = phone.page
    phone.context.add_init_script(_COUNT_NOTES)

    def reload():
        page.reload()
        phone.tap("h1")
        phone.ready('[data-key="sound"]')

    def play(move, *, awaited):
        table.session.play(move)
        phone.until(lambda: bool(page.locator(".my-turn").count()) == awaited)
        assert ("Your turn!" in page.title(), "Your turn!" in page.inner_text("header")) == (awaited, awaited)

    reload()
    play(Tell("p1", hand(table, "p1")[0], "A clue"), awaited=True)
    play(Give("p2", hand(table, "p2")[:1]), awaited=False)
    assert page.evaluate("notes") == 0
    phone.press("A sound")
    reload()
    assert page.get_by_role("button", name="A sound", pressed=True).count() == 1
    phone.until(lambda: page.evaluate("import('/audio.js').then(({audio}) => audio().state == 'running')"))
    play(TakeBack("p2"), awaited=True)
    assert page.evaluate("notes") == 2
    table.session.play(Give("p3", hand(table, "p3")[:1]))
    phone.until(lambda: page.inner_text("#players").count("Ready") == 2)
    assert page.evaluate("notes") == 2


def test_a_live_video_keeps_the_screen_on_only_while_the_game_moves(sit):
    table, phone = sit(dixit_game(), "p2")

    def is_playing():
        return phone.page.evaluate("(video => !video.paused && video.videoWidth > 0)(awake)")

    phone.until(is_playing)
    phone.context.clock.fast_forward("11:00")
    assert not is_playing()
    table.session.play(Tell("p1", hand(table, "p1")[0], "A clue"))
    phone.until(is_playing)
    table.close()
    phone.until(lambda: not is_playing())
