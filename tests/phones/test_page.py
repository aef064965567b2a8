"""The page by itself, against a table without a window."""

import pytest

from dixitdesk.games.dixit.entries import Give, Tell
from dixitdesk.games.dixit.state import Phase
from dixitdesk.people import Person, Rabbit
from tests.games.pasha.playing import pasha_game
from tests.phones.browser import NAMED_LOOPBACK, SIDEWAYS
from tests.phones.test_moves import hand, play_until
from tests.support.fake_table import NAMES, dixit_game

MARKUP = "<img src=x onerror=a()>"
_FAULTS = """() => {
    const faults = [], width = document.documentElement.clientWidth;
    if (document.documentElement.scrollWidth > width) faults.push("scrolls sideways");
    for (const each of document.querySelectorAll("button, input, h1, h2, p:not(.unseen), li")) {
        const box = each.getBoundingClientRect(), name = each.ariaLabel || each.textContent;
        if (box.left < -1 || box.right > width + 1) faults.push(`off the screen: ${name}`);
        if (!each.matches("button, input")) continue;
        if (Math.min(box.width, box.height) < 43.5) faults.push(`too small: ${name}`);
        if (!name.trim()) faults.push(`no name: ${each.outerHTML}`);
    }
    return faults;
}"""


def last_move(table, browser_phone, kind, player="p1"):
    """Of that player, since another’s would end the wait too soon."""

    def found():
        latest = table.session.snapshot().match.log[-2:]
        return [entry for entry in latest if type(entry).__name__ == kind and entry.player == player]

    browser_phone.until(found)
    return found()[-1]


@pytest.mark.browser
def test_joining_with_the_short_address_and_the_keyboard_alone(open_table, browser_phones):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    browser_phone = browser_phones(table.settle, locale="nl-BE")
    page = browser_phone.page

    def enter(selector, text=""):
        target = browser_phone.ready(selector).first
        for _ in range(20):
            if target.evaluate("each => each === document.activeElement"):
                page.keyboard.press("Control+A")
                page.keyboard.type(text)
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto(f"http://{table.host.address}/#an-old-code")
    browser_phone.sees("Dat is niet de code")
    assert page.evaluate("[isSecureContext, document.documentElement.lang]") == [False, "nl"]
    enter(".code", table.host.code)
    enter(".chair")
    browser_phone.until(lambda: table.host.asking)
    table.host.admit(table.host.asking[0])
    enter('[aria-label="Taal"]')
    enter("dialog [lang=en]")
    browser_phone.sees("Zoé, your turn to tell")
    card = table.card(hand(table, "p1")[0])
    enter(".card")
    name = f"Card 1: {card.title['en']}. {card.description['en']}"
    assert page.get_by_role("button", name=name, pressed=True).count() == 1
    enter(".clue", "Étoile")
    assert last_move(table, browser_phone, "Tell") == Tell("p1", card.id, "Étoile")
    browser_phone.until(lambda: "Waiting for Daan, Mamie and Lotte." in page.text_content("[aria-live]"))


@pytest.mark.browser
def test_a_choice_outlives_other_moves_a_reload_and_a_lost_line(sit):
    table, browser_phone = sit(dixit_game(names=[MARKUP, *NAMES[1:]]), "p2")
    table.session.play(Tell("p1", hand(table, "p1")[0], f"{MARKUP} &amp; {{0}}"))
    browser_phone.sees(f"“{MARKUP} &amp; {{0}}”")
    assert browser_phone.page.locator("img:not(.card img, .rabbit)").count() == 0
    browser_phone.press("Enlarge")
    browser_phone.press("Next card")
    table.session.play(Give("p3", hand(table, "p3")[:1]))
    browser_phone.until(lambda: browser_phone.page.inner_text("#players").count("Ready") == 2)
    browser_phone.ready('dialog img[src$="?large"]')
    browser_phone.press("Choose this card")
    # Leaving the dialog's entry in the history would cancel a reload.
    browser_phone.until(lambda: browser_phone.page.evaluate("history.state") is None)
    browser_phone.page.reload()
    chosen = hand(table, "p2")[1]
    assert table.card(chosen).title["en"] in browser_phone.ready('[aria-pressed="true"]').get_attribute(
        "aria-label"
    )
    second_tab = browser_phone.new_tab()
    second_tab.goto(f"http://{table.host.address}/")
    browser_phone.until(second_tab.locator('.card[aria-pressed="false"]').count)
    # The move goes out and its answer never comes, so the page must dial again and repeat it.
    for line in table.host._clients:
        line._enqueue = lambda _: None
    browser_phone.page.bring_to_front()
    browser_phone.confirm()
    assert last_move(table, browser_phone, "Give", "p2") == Give("p2", (chosen,))
    browser_phone.page.evaluate("dispatchEvent(new Event('online'))")
    browser_phone.ready('button:has-text("Take back my choice")')
    assert any("too-late" in frame for frame in browser_phone.heard)
    assert browser_phone.page.inner_text("#trouble") == ""


def let_go_of_the_dice(browser_phone):
    kept = '.holder[aria-pressed="true"]'
    while browser_phone.page.locator(kept).count():
        browser_phone.tap(kept)


@pytest.mark.browser
def test_gold_never_rerolls_everything_over_a_pair_and_the_coach_advises(sit):
    game = pasha_game(["Zoé", "Daan"], real_dice=("p1",))
    table, browser_phone = sit(game, "p1", lambda view: view.phase == "rolling" and view.player == "p1")
    for key in "61662":
        browser_phone.press(key)
    browser_phone.confirm()
    assert browser_phone.ready("#controls .gold").inner_text() == "Reroll 2 dice"
    let_go_of_the_dice(browser_phone)
    browser_phone.sees("Reroll 5 dice")
    assert not browser_phone.page.locator(".gold").count()
    browser_phone.press("Coach")
    browser_phone.sees("Keep 6, 6 and 6, and reroll the other 2 dice.")
    first_roll = last_move(table, browser_phone, "Roll")
    browser_phone.press("Do that")
    browser_phone.until(lambda: last_move(table, browser_phone, "Roll") != first_roll)
    assert last_move(table, browser_phone, "Roll").dice == (1, 4)


@pytest.mark.browser
def test_a_double_tap_does_not_roll_twice(sit):
    table, browser_phone = sit(
        pasha_game(["Zoé", "Daan"]), "p1", lambda view: view.phase == "ready" and view.player == "p1"
    )
    browser_phone.ready(".gold").evaluate("button => { button.click(); button.click(); }")
    browser_phone.ready(".keeping")
    assert not any("refused" in frame for frame in browser_phone.heard)
    let_go_of_the_dice(browser_phone)
    browser_phone.press("Die 2")
    browser_phone.press("Use a cube")
    browser_phone.press("Turn die 4")
    assert last_move(table, browser_phone, "Nudge").die == 3
    browser_phone.press("Done with cubes")
    browser_phone.press("Reroll 3 dice")
    assert (last_move(table, browser_phone, "Roll").dice, table.view.throw.rolls_made) == ((0, 2, 4), 2)


@pytest.mark.browser
def test_real_dice(sit):
    game = pasha_game(["Zoé", "Daan"], real_dice=("p1",))
    table, browser_phone = sit(game, "p1", lambda view: view.phase == "rolling" and view.player == "p1")
    for key in ("6", "2", "Erase", "6", "6", "1", "1"):
        browser_phone.press(key)
    browser_phone.confirm()
    browser_phone.sees("Full house (6s)")
    assert table.view.throw.dice == (6, 6, 6, 1, 1)


@pytest.mark.browser
def test_a_partys_storyteller_tells_blind_then_votes_and_traps(sit):
    table, browser_phone = sit(dixit_game(6, rules="party"), "p1")
    assert browser_phone.page.locator(".card").count() == 0
    browser_phone.page.fill(".clue", "x" * 121)
    browser_phone.sees("A clue has at most 120 characters.")
    browser_phone.page.fill(".clue", "")
    browser_phone.press("I said it aloud")
    assert last_move(table, browser_phone, "Tell") == Tell("p1", None)
    play_until(table, lambda view: view.phase is Phase.VOTE)
    browser_phone.sees("which card will the most players choose?")
    for name in ("Card 2", "Vote for card 2", "Card 5", "Set the trap"):
        browser_phone.press(name)
    vote = last_move(table, browser_phone, "Vote")
    assert (vote.numbers, vote.trap) == ((2,), 5)


@pytest.mark.browser
def test_computers_need_a_typed_clue(sit):
    game = dixit_game()
    game.people["p4"] = Person("Robot", Rabbit.RING, bot="easy")
    _, browser_phone = sit(game, "p1")
    browser_phone.choose()
    assert browser_phone.page.locator(".gold").is_disabled()
    for blank in ("\u200b", " \u200d\ufe0f", "\u3164\u2800"):
        browser_phone.page.fill(".clue", blank)
        assert browser_phone.page.locator(".gold").is_disabled()
    browser_phone.page.fill(".clue", "The sea")
    assert browser_phone.page.locator(".gold").is_enabled()


@pytest.mark.browser
def test_two_cards_among_three_and_no_vote_for_either(sit):
    table, browser_phone = sit(dixit_game(3), "p2", lambda view: view.phase is Phase.GIVE)
    held = hand(table, "p2")
    for name in ("Card 1", "Card 4", "Card 2", "Give the"):
        browser_phone.press(name)
    assert last_move(table, browser_phone, "Give", "p2").cards == (held[1], held[3])
    play_until(table, lambda view: view.phase is Phase.VOTE)
    assert browser_phone.ready(".ribbon").all_inner_texts() == ["Yours"] * 2
    browser_phone.tap(".card[aria-disabled]")
    assert browser_phone.page.locator(".gold").is_disabled()


@pytest.mark.browser
@pytest.mark.parametrize(
    ("game", "phase", "locale"),
    [
        (dixit_game(12, rules="odyssey", names=[f"{'W' * 22}{n:02}" for n in range(12)]), "vote", "fr"),
        (dixit_game(12, rules="odyssey", real_cards=84), "vote", "en"),
        (pasha_game(["W" * 24, "M" * 24]), "decide", "nl"),
    ],
)
def test_nothing_is_cut_or_too_small_on_a_small_phone_with_large_text(sit, game, phase, locale):
    _, browser_phone = sit(
        game, "p2", lambda view: view.phase == phase and getattr(view, "player", "p2") == "p2", locale=locale
    )
    heights = []
    for size in ("100%", "200%"):
        browser_phone.page.evaluate("size => { document.documentElement.style.fontSize = size; }", size)
        for viewport in ({"width": 320, "height": 560}, SIDEWAYS):
            browser_phone.page.set_viewport_size(viewport)
            assert browser_phone.page.evaluate(_FAULTS) == []
        heights.append(browser_phone.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)"))
    assert heights == [16, 32]


_OUT_OF_SIGHT = """() => {
    const actions = document.getElementById("actions").getBoundingClientRect();
    const bottom = each => each.getBoundingClientRect().bottom;
    const all = selector => [...document.querySelectorAll(selector)];
    const covered = all(".card, .tray, #notes li").filter(each => bottom(each) > actions.top);
    const below = all("#actions .pill").filter(each => bottom(each) > innerHeight);
    return [...covered, ...below].map(each => each.ariaLabel || each.textContent);
}"""


@pytest.mark.browser
@pytest.mark.parametrize(
    ("game", "player", "phase"),
    [
        (dixit_game(3), "p1", "tell"),
        (dixit_game(3), "p2", "give"),
        (dixit_game(6, rules="team"), "p2", "give"),
        (dixit_game(12, rules="odyssey"), "p2", "vote"),
        (dixit_game(12, rules="odyssey", real_cards=84), "p2", "vote"),
        (pasha_game(["Zoé", "Daan"]), "p2", "lay"),
        (pasha_game(["Zoé", "Daan"]), "p2", "decide"),
    ],
)
def test_every_card_hint_and_button_is_in_sight_on_a_small_phone(sit, game, player, phase):
    def is_due(view):
        return view.phase == phase and getattr(view, "player", player) == player

    _, browser_phone = sit(game, player, is_due, locale="fr", viewport={"width": 360, "height": 640})
    browser_phone.until(lambda: browser_phone.page.evaluate(_OUT_OF_SIGHT) == [])
