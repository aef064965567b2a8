"""The page when thumbs slip, the network fails or the browser is old."""

import re

import pytest

from dixitdesk.games.dixit.entries import Join, LayOut, TakeBack
from dixitdesk.games.dixit.state import Phase
from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.pictures import Pictures
from tests.games.pasha.playing import pasha_game
from tests.phones.browser import NAMED_LOOPBACK
from tests.phones.test_moves import hand, tell
from tests.phones.test_page import last_move
from tests.support.fake_table import dixit_game

pytestmark = pytest.mark.browser


def double_tap(browser_phone, name, milliseconds, next_page):
    """The page's clock stands still but for the time between the taps."""
    clock = browser_phone.context.clock
    browser_phone.ready("h1")
    clock.pause_at(browser_phone.page.evaluate("Date.now()") / 1000 + 2)
    spot = browser_phone.press(name)
    browser_phone.until(browser_phone.page.locator(f"body:not(.asking) {next_page}").count)
    clock.run_for(milliseconds)
    assert browser_phone.page.evaluate(
        "spot => !!document.elementFromPoint(...spot).closest('button:enabled')", spot
    )
    browser_phone.page.touchscreen.tap(*spot)
    clock.resume()
    browser_phone.ready("h1")


@pytest.mark.parametrize("milliseconds", [450, 900])
def test_a_slow_double_tap_on_roll_places_no_marker(sit, milliseconds):
    game = pasha_game(["Zoé", "Daan"])
    table, browser_phone = sit(game, "p1", lambda view: view.phase == "ready" and view.player == "p1")
    double_tap(browser_phone, "Roll the dice", milliseconds, ".keeping")
    assert (table.view.phase, table.view.player, table.view.throw.rolls_made) == ("decide", "p1", 1)


def test_a_slow_double_tap_neither_unchooses_nor_takes_a_vote_back(sit):
    table, browser_phone = sit(dixit_game(), "p2", lambda view: view.phase is Phase.VOTE)
    number = next(n for n in (1, 2) if n not in table.session.view("p2").own.barred)
    double_tap(browser_phone, f"Card {number}", 450, '[aria-pressed="true"]')
    double_tap(browser_phone, "Vote for", 450, "#buttons .pill")
    assert table.session.view("p2").own.vote == (number,)
    browser_phone.press("Take back my choice")
    browser_phone.until(lambda: "p2" in table.view.waiting_for)


def test_a_slow_double_tap_does_not_fall_through_an_enlarged_card(sit):
    # So short that the two pages' gold buttons lie in the same place.
    small = {"width": 360, "height": 460}
    table, browser_phone = sit(dixit_game(3), "p2", lambda view: view.phase is Phase.GIVE, viewport=small)
    browser_phone.choose()
    browser_phone.page.evaluate("scrollTo(0, 0)")
    browser_phone.ready('[aria-label="Enlarge"]').tap()
    browser_phone.press("Next card")
    double_tap(browser_phone, "Choose this card", 450, "main:not(:has(~ dialog))")
    assert "p2" in table.view.waiting_for


def test_a_picture_that_failed_shows_its_title_and_is_fetched_again(sit, monkeypatch):
    async def fail(*_, **__):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "fetch", fail)
        table, browser_phone = sit(dixit_game(), "p1")
        browser_phone.until(lambda: browser_phone.page.locator(".title:visible").count() == 6)
        browser_phone.sees(table.card(hand(table, "p1")[0]).title["en"])
    browser_phone.until(
        lambda: browser_phone.page.evaluate("[...document.images].every(image => image.naturalWidth)")
    )
    browser_phone.until(lambda: browser_phone.page.locator(".card img:visible").count() == 6)
    browser_phone.errors[:] = [error for error in browser_phone.errors if "404" not in error]


def test_rabbits_and_prizes_that_failed_are_fetched_again(sit):
    _, browser_phone = sit(pasha_game(["Zoé", "Daan"]), "p1")
    page = browser_phone.page
    page.route(re.compile(r"(-[a-z]+\.svg|\.webp)$"), lambda route: route.abort("connectionreset"))
    page.reload()
    browser_phone.until(page.locator("img.rabbit[src*=retry]").count)
    browser_phone.until(page.locator("image[href*=retry]").count)
    browser_phone.until(lambda: not page.locator(".missing").count())
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")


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
def test_a_page_that_cannot_start_says_why(open_table, browser_phones, browser_fault, locale, words):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    browser_phone = browser_phones(table.settle, locale=locale)
    browser_phone.page.add_init_script(browser_fault)
    browser_phone.page.goto(table.host.invitation)
    browser_phone.context.clock.fast_forward(6000)
    browser_phone.sees(words)
    assert (browser_phone.page.locator(".fault p:visible").count(), table.host.has_clients) == (1, False)


def test_a_request_for_a_seat_outlives_a_reload(open_table, browser_phones):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    browser_phone = browser_phones(table.settle)
    browser_phone.page.goto(f"http://{table.host.address}/")
    browser_phone.ready(".code").fill(table.host.code)
    browser_phone.press("Join the game")
    browser_phone.press("Zoé")
    browser_phone.until(lambda: table.host.asking)
    [seat_request] = table.host.asking
    browser_phone.page.reload()
    browser_phone.sees(f"let in number {seat_request.ticket}")
    table.host.admit(seat_request)
    browser_phone.sees("Zoé, your turn to tell")


@pytest.mark.parametrize(("players", "still_chosen"), [(3, 0), (4, 1)])
def test_a_clue_outlives_a_newcomer(sit, players, still_chosen):
    """So does the chosen card, unless the hand has changed."""
    table, browser_phone = sit(dixit_game(players), "p1")
    browser_phone.choose()
    browser_phone.page.fill(".clue", "Half a")
    table.session.play(Join((f"p{players + 1}",), "p1"), {f"p{players + 1}": Person("Noé", Rabbit.RING)})
    browser_phone.sees("Noé")
    browser_phone.page.keyboard.type(" clue")
    assert browser_phone.page.locator('[aria-pressed="true"]').count() == still_chosen
    browser_phone.choose(1 - still_chosen)
    browser_phone.confirm()
    assert last_move(table, browser_phone, "Tell").clue == "Half a clue"


def test_back_closes_an_enlarged_card_and_leaves_no_entry_behind(sit):
    _, browser_phone = sit(dixit_game(), "p1")
    page = browser_phone.page
    for close in (page.go_back, lambda: browser_phone.press("Close"), page.go_back):
        browser_phone.press("Enlarge")
        browser_phone.ready("dialog[open]")
        close()
        browser_phone.until(
            lambda: not page.locator("dialog").count() and page.evaluate("history.state") is None
        )
        browser_phone.sees("Zoé, your turn to tell")
    page.go_back()
    assert page.url == "about:blank"


def test_a_closed_table_does_not_blame_the_wifi_but_a_lost_one_does(sit, open_table):
    table, browser_phone = sit(dixit_game(), "p1")
    dialled = []
    browser_phone.page.on("websocket", lambda socket: dialled.append(socket))
    table.close()
    browser_phone.until(
        lambda: browser_phone.page.inner_text("h1") == "The table has closed" and len(dialled) > 2
    )
    assert browser_phone.page.inner_text("#trouble") == ""
    table = open_table(table.session.game_id, network=NAMED_LOOPBACK)
    browser_phone.settle = table.settle
    browser_phone.sees("Zoé, your turn to tell")
    # As when the app is killed, there is no last page.
    table.host._clients.clear()
    table.close()
    browser_phone.sees("Is the game open on the computer")
    # Pictures may have been on their way.
    browser_phone.errors[:] = [error for error in browser_phone.errors if "net::ERR_" not in error]


def test_coming_second_to_the_tables_step_is_no_error(sit):
    table, browser_phone = sit(
        dixit_game(), "p2", lambda view: view.phase is Phase.GIVE and not view.waiting_for
    )
    browser_phone.ready(".gold").click()
    # The table has not read that request yet.
    table.session.play(LayOut())
    browser_phone.ready(".ribbon")
    assert any("too-late" in frame for frame in browser_phone.heard)
    assert browser_phone.page.inner_text("#trouble") == ""


def test_news_is_shown_and_read_out(sit):
    table, browser_phone = sit(dixit_game(), "p2")
    tell(table)
    table.session.play(TakeBack("p1"))
    browser_phone.until(lambda: "Zoé took back the clue." in browser_phone.page.inner_text("#words"))
    assert "Zoé took back the clue." in browser_phone.page.text_content("#crier")
