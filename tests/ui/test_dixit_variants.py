import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.storage.settings import Pace
from dixitdesk.ui.pieces.podium import Podium
from dixitdesk.ui.table import bot_scheduler
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import NAMES, KeyboardDriver

CONTROL = Qt.KeyboardModifier.ControlModifier


def start(app, players, rules=None, *, real=False, target=None):
    dixit.set_up(app, NAMES[:players])
    if rules:
        dixit.choose_rules(app, rules)
    if real:
        app.press("We hold real cards; just keep score")
    if target:
        app.press("Custom")
        app.fill(app.find("Points to reach", QLineEdit), str(target))
    app.press("Draw lots")
    app.press("Zoé")
    app.press(gold(app))


def players_menu(app, offer):
    app.key(Qt.Key.Key_P, CONTROL)
    app.press(offer)


@pytest.mark.parametrize(
    ("rules", "players", "target"),
    [("first-edition", 3, 12), ("odyssey", 7, 8), ("party", 6, None), ("team", 6, None)],
)
def test_each_rule_set_is_played_through_the_window(app, random, rules, players, target):
    start(app, players, rules, target=target)
    for clue in ("", "Far from home"):
        dixit.play_turn(app, random, clue)
        app.press(gold(app))
    if rules == "party":
        # Its four other turns are the same, and the slowest of all.
        dixit.play_the_rest(app, random)
    dixit.play_to_podium(app, random)
    assert (app.page.session.options.rules, view(app).outcome.reason) == (
        rules,
        "target" if target else "tells",
    )
    assert ("Zoé & Lotte" in app.all(Podium)[0].accessibleName()) == (rules == "team")


def test_set_up_suggests_odyssey_from_seven_and_says_when_rules_do_not_fit(app):
    dixit.set_up(app, NAMES[:7])
    assert app.find("Odyssey (suggested)")
    dixit.choose_rules(app, "team")
    assert "even number of players, not 7" in app.heard()


def test_two_votes_by_keys_and_typed_past_nine(launch):
    app = launch(show_of_hands=False)
    start(app, 12)
    dixit.tell(app)
    dixit.give_all(app)
    dixit.lay_out(app)
    dixit.step_up(app, first := view(app).waiting_for[0])
    high = next(card.number for card in cards(app) if card.number > 9)
    low = next(card.number for card in cards(app) if card.number > 1)
    for digit in f"{high}{low}":
        app.key(Qt.Key(Qt.Key.Key_0 + int(digit)))
    app.press(gold(app))
    assert view(app, first).own.vote == (low, high)
    app.context.settings.change(typed_votes=True)
    dixit.someone_else(app)
    second = view(app).waiting_for[0]
    numbers = tuple(number for number in (12, 11, 10) if number not in view(app, second).own.barred)[:2]
    app.press(dixit.tile(app, second))
    for letter in "+".join(map(str, numbers)):
        app.send_key(Qt.Key(ord(letter)), letter)
    app.key(Qt.Key.Key_Return)
    assert view(app, second).own.vote == numbers


def test_joining_renaming_and_leaving_survive_a_restart(launch, random):
    app = launch()
    start(app, 3)
    dixit.play_turn(app, random)
    players_menu(app, "Someone joins")
    app.type("daan")
    app.press("OK")
    assert "already called" in app.heard()
    app.fill(app.all(QLineEdit)[0], "Opa")
    app.press("OK")
    app.press("Zoé")
    players_menu(app, "Daan, Rename")
    app.type("Daantje")
    app.press("OK")
    players_menu(app, "Mamie, Leaves")
    app.press("Yes, leave")
    app = launch()
    app.press("Continue")
    assert [person.name for person in app.page.session.seated.values()] == ["Zoé", "Opa", "Daantje"]
    assert "Mamie" in app.heard()
    app.press(gold(app))
    dixit.play_to_podium(app, random)
    assert "Mamie" not in app.all(Podium)[0].accessibleName()
    app.press("Rematch")
    assert len(view(app).players) == 3


@pytest.mark.parametrize(
    ("players", "reply", "left"), [(4, "Finish their turn at random", 3), (3, "Play for them at random", 3)]
)
def test_someone_who_walks_off_never_blocks_the_table(app, qtbot, monkeypatch, random, players, reply, left):
    monkeypatch.setitem(bot_scheduler.PAUSES_MS, Pace.NORMAL, 0)
    start(app, players)
    dixit.tell(app)
    players_menu(app, "Daan, Leaves")
    app.press(reply)
    qtbot.waitUntil(lambda: "p2" in view(app).chosen, timeout=60_000)
    dixit.give_all(app)
    dixit.lay_out(app)
    qtbot.waitUntil(lambda: "p2" in view(app).chosen, timeout=60_000)
    for voter in view(app).waiting_for:
        dixit.vote(app, voter, random.choice)
    app.press(gold(app))
    assert (len(view(app).history), len(view(app).players)) == (1, left)


def test_or_the_turn_is_abandoned(app):
    start(app, 4)
    dixit.tell(app)
    players_menu(app, "Zoé, Leaves")
    app.press("Abandon this turn")
    assert "Pass to Daan" in app.heard()
    assert view(app).history == ()


@pytest.mark.parametrize(("rules", "players"), [("classic", 3), ("odyssey", 7), ("party", 6), ("team", 6)])
@pytest.mark.parametrize("open_votes", [False, True])
def test_every_rule_set_works_with_real_cards_by_keys_alone(launch, rules, players, open_votes):
    app = launch(KeyboardDriver, show_of_hands=open_votes)
    start(app, players, rules, real=True)
    if not open_votes:
        while waiting := view(app).waiting_for:
            dixit.vote(app, waiting[0], lambda choices: choices[0])
        app.press("Reveal the votes")
    while cards(app):
        app.key(Qt.Key.Key_1)
    dixit.claim_in_seat_order(app)
    app.press("Count the points")
    # Everyone chose card 1, which is the storyteller's or, at a party, the trap.
    expected = {"classic": [0, 2, 2], "odyssey": [0] + [3] * 6, "party": [0] * 6, "team": [0, 2, 2] * 2}
    assert list(view(app).scores.values()) == expected[rules]


def test_a_second_open_vote_is_added_and_undone(launch):
    app = launch(open_votes=True)
    start(app, 7, real=True)
    dixit.enter_turn(app, [3], [])
    app.press("Daan voted twice")
    dixit.enter_turn(app, [5], [])
    assert ["chosen by Daan" in card.accessibleName() for card in cards(app)].count(True) == 2
    app.press("Undo")
    app.press("Undo")
    assert ["chosen by Daan" in card.accessibleName() for card in cards(app)].count(True) == 1


def test_the_rules_open_at_those_being_played(app):
    start(app, 6, "team")
    app.key(Qt.Key.Key_R, CONTROL)
    assert "hold four cards each" in app.heard()
