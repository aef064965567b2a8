"""The page when thumbs slip, the network fails or the browser is old."""

import pytest

from dixitdesk.games.dixit.entries import Join, LayOut, TakeBack
from dixitdesk.games.dixit.state import Phase
from dixitdesk.phones.pictures import Pictures
from dixitdesk.storage.people import Person, Rabbit
from tests.pasha.playing import pasha_game
from tests.phones.browser import NAMED_LOOPBACK
from tests.phones.parlour import dixit_game
from tests.phones.test_moves import hand, tell
from tests.phones.test_page import last_move

pytestmark = pytest.mark.browser


def double_tap(thumb, name, milliseconds, next_page):
    """The page's clock stands still but for the time between the taps."""
    clock = thumb.context.clock
    thumb.ready("h1")
    clock.pause_at(thumb.page.evaluate("Date.now()") / 1000 + 2)
    spot = thumb.press(name)
    thumb.until(thumb.page.locator(f"body:not(.asking) {next_page}").count)
    clock.run_for(milliseconds)
    assert thumb.page.evaluate("spot => !!document.elementFromPoint(...spot).closest('button:enabled')", spot)
    thumb.page.touchscreen.tap(*spot)
    clock.resume()
    thumb.ready("h1")


@pytest.mark.parametrize("milliseconds", [450, 900])
def test_a_slow_double_tap_on_roll_places_no_marker(sit, milliseconds):
    game = pasha_game(["Zoé", "Daan"])
    table, thumb = sit(game, "p1", lambda view: view.phase == "ready" and view.player == "p1")
    double_tap(thumb, "Roll the dice", milliseconds, ".keeping")
    assert (table.view.phase, table.view.player, table.view.throw.rolls_made) == ("decide", "p1", 1)


def test_a_slow_double_tap_neither_unchooses_nor_takes_a_vote_back(sit):
    table, thumb = sit(dixit_game(), "p2", lambda view: view.phase is Phase.VOTE)
    number = next(n for n in (1, 2) if n not in table.sitting.view("p2").own.barred)
    double_tap(thumb, f"Card {number}", 450, '[aria-pressed="true"]')
    double_tap(thumb, "Vote for", 450, "#buttons .pill")
    assert table.sitting.view("p2").own.vote == (number,)
    thumb.press("Take back my choice")
    thumb.until(lambda: "p2" in table.view.waiting_for)


def test_a_slow_double_tap_does_not_fall_through_an_enlarged_card(sit):
    # So short that the two pages' gold buttons lie in the same place.
    small = {"width": 360, "height": 460}
    table, thumb = sit(dixit_game(3), "p2", lambda view: view.phase is Phase.GIVE, viewport=small)
    thumb.choose()
    thumb.page.evaluate("scrollTo(0, 0)")
    thumb.ready('[aria-label="Enlarge"]').tap()
    thumb.press("Next card")
    double_tap(thumb, "Choose this card", 450, "main:not(:has(~ dialog))")
    assert "p2" in table.view.waiting_for


def test_a_picture_that_failed_shows_its_title_and_is_fetched_again(sit, monkeypatch):
    async def fail(*_, **__):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "fetch", fail)
        table, thumb = sit(dixit_game(), "p1")
        thumb.until(lambda: thumb.page.locator(".title:visible").count() == 6)
        thumb.sees(table.card(hand(table, "p1")[0]).title["en"])
    thumb.until(lambda: thumb.page.evaluate("[...document.images].every(image => image.naturalWidth)"))
    thumb.until(lambda: thumb.page.locator(".card img:visible").count() == 6)
    thumb.errors[:] = [error for error in thumb.errors if "404" not in error]


NO_SOCKET = "window.WebSocket = class { static OPEN = 1; close() {} }"
NO_DIALOG = "delete window.HTMLDialogElement"


@pytest.mark.parametrize(
    ("browser_fault", "locale", "words"),
    [
        (NO_SOCKET, "de", "cannot reach the game"),
        (NO_SOCKET, "fr-BE", "ne parvient pas à joindre"),
        (NO_SOCKET, "nl", "kan het spel niet bereiken"),
        (NO_DIALOG, "en", "This browser is too old"),
        (NO_DIALOG, "fr", "trop ancien"),
        (NO_DIALOG, "nl-BE", "te oud"),
    ],
)
def test_a_page_that_cannot_start_says_why(open_table, thumbs, browser_fault, locale, words):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    thumb = thumbs(table.settle, locale=locale)
    thumb.page.add_init_script(browser_fault)
    thumb.page.goto(table.host.invitation)
    thumb.context.clock.fast_forward(6000)
    thumb.sees(words)
    assert (thumb.page.locator(".fault p:visible").count(), table.host.has_guests) == (1, False)


def test_a_request_for_a_seat_outlives_a_reload(open_table, thumbs):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    thumb = thumbs(table.settle)
    thumb.page.goto(f"http://{table.host.address}/")
    thumb.ready(".code").fill(table.host.code)
    thumb.press("Join the game")
    thumb.press("Zoé")
    thumb.until(lambda: table.host.asking)
    [wish] = table.host.asking
    thumb.page.reload()
    thumb.sees(f"let in number {wish.ticket}")
    table.host.admit(wish)
    thumb.sees("Zoé, your turn to tell")


@pytest.mark.parametrize(("players", "still_chosen"), [(3, 0), (4, 1)])
def test_a_clue_outlives_a_newcomer(sit, players, still_chosen):
    """So does the chosen card, unless the hand has changed."""
    table, thumb = sit(dixit_game(players), "p1")
    thumb.choose()
    thumb.page.fill(".clue", "Half a")
    table.sitting.play(Join((f"p{players + 1}",), "p1"), {f"p{players + 1}": Person("Noé", Rabbit.RING)})
    thumb.sees("Noé")
    thumb.page.keyboard.type(" clue")
    assert thumb.page.locator('[aria-pressed="true"]').count() == still_chosen
    thumb.choose(1 - still_chosen)
    thumb.confirm()
    assert last_move(table, thumb, "Tell").clue == "Half a clue"


def test_back_closes_an_enlarged_card_and_leaves_no_entry_behind(sit):
    _, thumb = sit(dixit_game(), "p1")
    page = thumb.page
    for close in (page.go_back, lambda: thumb.press("Close"), page.go_back):
        thumb.press("Enlarge")
        thumb.ready("dialog[open]")
        close()
        thumb.until(lambda: not page.locator("dialog").count() and page.evaluate("history.state") is None)
        thumb.sees("Zoé, your turn to tell")
    page.go_back()
    assert page.url == "about:blank"


def test_a_closed_table_does_not_blame_the_wifi_but_a_lost_one_does(sit, open_table):
    table, thumb = sit(dixit_game(), "p1")
    dialled = []
    thumb.page.on("websocket", lambda socket: dialled.append(socket))
    table.close()
    thumb.until(lambda: thumb.page.inner_text("h1") == "The table has closed" and len(dialled) > 2)
    assert thumb.page.inner_text("#trouble") == ""
    table = open_table(table.sitting.game_id, network=NAMED_LOOPBACK)
    thumb.settle = table.settle
    thumb.sees("Zoé, your turn to tell")
    # As when the app is killed, there is no last page.
    table.host._guests.clear()
    table.close()
    thumb.sees("Is the game open on the computer")
    # Pictures may have been on their way.
    thumb.errors[:] = [error for error in thumb.errors if "net::ERR_" not in error]


def test_coming_second_to_the_tables_step_is_no_error(sit):
    table, thumb = sit(dixit_game(), "p2", lambda view: view.phase is Phase.GIVE and not view.waiting_for)
    thumb.ready(".gold").click()
    # The table has not read that request yet.
    table.sitting.play(LayOut())
    thumb.ready(".ribbon")
    assert any("too-late" in frame for frame in thumb.heard)
    assert thumb.page.inner_text("#trouble") == ""


def test_news_is_shown_and_read_out(sit):
    table, thumb = sit(dixit_game(), "p2")
    tell(table)
    table.sitting.play(TakeBack("p1"))
    thumb.until(lambda: "Zoé took back the clue." in thumb.page.inner_text("#words"))
    assert "Zoé took back the clue." in thumb.page.text_content("#crier")
