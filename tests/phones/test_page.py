"""The page by itself, against a table without a window."""

import re

import pytest

from dixitdesk.assets import RESOURCES
from dixitdesk.games.dixit.entries import Give, Tell
from dixitdesk.games.dixit.state import Phase
from dixitdesk.storage.people import Person, Rabbit
from dixitdesk.ui.kit.theme import RABBIT_COLOURS
from dixitdesk.ui.pieces.rabbit import _SYMBOLS
from tests.pasha.playing import pasha_game
from tests.phones.browser import NAMED_LOOPBACK, SIDEWAYS
from tests.phones.parlour import NAMES, dixit_game
from tests.phones.test_moves import hand, play_until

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


def last_move(table, thumb, kind, player="p1"):
    """Of that player, since another’s would end the wait too soon."""

    def found():
        latest = table.sitting.snapshot().match.log[-2:]
        return [entry for entry in latest if type(entry).__name__ == kind and entry.player == player]

    thumb.until(found)
    return found()[-1]


def test_the_pages_rabbits_are_the_tables():
    drawn = re.findall(r'(\w+): \["(#\w+)", "(.+)"\]', (RESOURCES / "phones" / "art.js").read_text("utf-8"))
    assert drawn == [(rabbit, RABBIT_COLOURS[rabbit], _SYMBOLS[rabbit]) for rabbit in Rabbit]


@pytest.mark.browser
def test_joining_with_the_short_address_and_the_keyboard_alone(open_table, thumbs):
    table = open_table(dixit_game(), network=NAMED_LOOPBACK)
    thumb = thumbs(table.settle, locale="nl-BE")
    page = thumb.page

    def enter(selector, text=""):
        target = thumb.ready(selector).first
        for _ in range(20):
            if target.evaluate("each => each === document.activeElement"):
                page.keyboard.press("Control+A")
                page.keyboard.type(text)
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto(f"http://{table.host.address}/#an-old-code")
    thumb.sees("Dat is niet de code")
    assert page.evaluate("[isSecureContext, document.documentElement.lang]") == [False, "nl"]
    enter(".code", table.host.code)
    enter(".chair")
    thumb.until(lambda: table.host.asking)
    table.host.admit(table.host.asking[0])
    enter('[aria-label="Taal"]')
    enter("dialog [lang=en]")
    thumb.sees("Zoé, your turn to tell")
    card = table.card(hand(table, "p1")[0])
    enter(".card")
    name = f"Card 1: {card.title['en']}. {card.description['en']}"
    assert page.get_by_role("button", name=name, pressed=True).count() == 1
    enter(".clue", "Étoile")
    assert last_move(table, thumb, "Tell") == Tell("p1", card.id, "Étoile")
    thumb.until(lambda: "Waiting for Daan, Mamie and Lotte." in page.text_content("[aria-live]"))


@pytest.mark.browser
def test_a_choice_outlives_other_moves_a_reload_and_a_lost_line(sit):
    table, thumb = sit(dixit_game(names=[MARKUP, *NAMES[1:]]), "p2")
    table.sitting.play(Tell("p1", hand(table, "p1")[0], f"{MARKUP} &amp; {{0}}"))
    thumb.sees(f"“{MARKUP} &amp; {{0}}”")
    assert thumb.page.locator("img:not(.card img)").count() == 0
    thumb.press("Enlarge")
    thumb.press("Next card")
    table.sitting.play(Give("p3", hand(table, "p3")[:1]))
    thumb.until(lambda: thumb.page.inner_text("#players").count("Ready") == 2)
    thumb.ready('dialog img[src$="?large"]')
    thumb.press("Choose this card")
    # Leaving the dialog's entry in the history would cancel a reload.
    thumb.until(lambda: thumb.page.evaluate("history.state") is None)
    thumb.page.reload()
    chosen = hand(table, "p2")[1]
    assert table.card(chosen).title["en"] in thumb.ready('[aria-pressed="true"]').get_attribute("aria-label")
    second_tab = thumb.new_tab()
    second_tab.goto(f"http://{table.host.address}/")
    thumb.until(second_tab.locator('.card[aria-pressed="false"]').count)
    # The move goes out and its answer never comes, so the page must dial again and repeat it.
    for line in table.host._guests:
        line._enqueue = lambda _: None
    thumb.page.bring_to_front()
    thumb.confirm()
    assert last_move(table, thumb, "Give", "p2") == Give("p2", (chosen,))
    thumb.page.evaluate("dispatchEvent(new Event('online'))")
    thumb.ready('button:has-text("Take back my choice")')
    assert any("too-late" in frame for frame in thumb.heard)
    assert thumb.page.inner_text("#trouble") == ""


@pytest.mark.browser
def test_a_double_tap_does_not_roll_twice(sit):
    table, thumb = sit(
        pasha_game(["Zoé", "Daan"]), "p1", lambda view: view.phase == "ready" and view.player == "p1"
    )
    thumb.ready(".gold").evaluate("button => { button.click(); button.click(); }")
    thumb.ready(".keeping")
    assert not any("refused" in frame for frame in thumb.heard)
    thumb.press("Die 2")
    thumb.press("Use a cube")
    thumb.press("Turn die 4")
    assert last_move(table, thumb, "Nudge").die == 3
    thumb.press("Done with cubes")
    thumb.press("Reroll 3 dice")
    assert (last_move(table, thumb, "Roll").dice, table.view.throw.rolls_made) == ((0, 2, 4), 2)


@pytest.mark.browser
def test_real_dice(sit):
    game = pasha_game(["Zoé", "Daan"], real_dice=("p1",))
    table, thumb = sit(game, "p1", lambda view: view.phase == "rolling" and view.player == "p1")
    for key in ("6", "2", "Erase", "6", "6", "1", "1"):
        thumb.press(key)
    thumb.confirm()
    thumb.sees("Full house (6s)")
    assert table.view.throw.dice == (6, 6, 6, 1, 1)


@pytest.mark.browser
def test_a_partys_storyteller_tells_blind_then_votes_and_traps(sit):
    table, thumb = sit(dixit_game(6, rules="party"), "p1")
    assert thumb.page.locator(".card").count() == 0
    thumb.page.fill(".clue", "x" * 121)
    thumb.sees("A clue has at most 120 characters.")
    thumb.page.fill(".clue", "")
    thumb.press("I said it aloud")
    assert last_move(table, thumb, "Tell") == Tell("p1", None)
    play_until(table, lambda view: view.phase is Phase.VOTE)
    thumb.sees("which card will the most players choose?")
    for name in ("Card 2", "Vote for card 2", "Card 5", "Set the trap"):
        thumb.press(name)
    vote = last_move(table, thumb, "Vote")
    assert (vote.numbers, vote.trap) == ((2,), 5)


@pytest.mark.browser
def test_computers_need_a_typed_clue(sit):
    game = dixit_game()
    game.people["p4"] = Person("Robot", Rabbit.RING, bot="easy")
    _, thumb = sit(game, "p1")
    thumb.choose()
    assert thumb.page.locator(".gold").is_disabled()
    for blank in ("\u200b", " \u200d\ufe0f", "\u3164\u2800"):
        thumb.page.fill(".clue", blank)
        assert thumb.page.locator(".gold").is_disabled()
    thumb.page.fill(".clue", "The sea")
    assert thumb.page.locator(".gold").is_enabled()


@pytest.mark.browser
def test_two_cards_among_three_and_no_vote_for_either(sit):
    table, thumb = sit(dixit_game(3), "p2", lambda view: view.phase is Phase.GIVE)
    held = hand(table, "p2")
    for name in ("Card 1", "Card 4", "Card 2", "Give the"):
        thumb.press(name)
    assert last_move(table, thumb, "Give", "p2").cards == (held[1], held[3])
    play_until(table, lambda view: view.phase is Phase.VOTE)
    assert thumb.ready(".ribbon").all_inner_texts() == ["Yours"] * 2
    thumb.tap(".card[aria-disabled]")
    assert thumb.page.locator(".gold").is_disabled()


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
    _, thumb = sit(
        game, "p2", lambda view: view.phase == phase and getattr(view, "player", "p2") == "p2", locale=locale
    )
    heights = []
    for size in ("100%", "200%"):
        thumb.page.evaluate("size => { document.documentElement.style.fontSize = size; }", size)
        for viewport in ({"width": 320, "height": 560}, SIDEWAYS):
            thumb.page.set_viewport_size(viewport)
            assert thumb.page.evaluate(_FAULTS) == []
        heights.append(thumb.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)"))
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

    _, thumb = sit(game, player, is_due, locale="fr", viewport={"width": 360, "height": 640})
    thumb.until(lambda: thumb.page.evaluate(_OUT_OF_SIGHT) == [])
