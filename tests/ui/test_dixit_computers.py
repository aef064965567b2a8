from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.bots.dixit.card_clues import card_clues_of, gist_of
from dixitdesk.games.dixit.entries import Give
from dixitdesk.games.dixit.state import Phase
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.picture_store import Caption
from dixitdesk.storage.saved_game import read_game
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.dixit.bots.speech_bubbles import SpeechBubble
from dixitdesk.ui.dixit.private import GiveScene
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table import bot_scheduler
from dixitdesk.ui.table.curtain import Curtain
from dixitdesk.ui.table.game_over import GameOverScene
from tests.support import dixit_steps as dixit
from tests.support.computer_steps import ask_for_idea, play_alone_until, set_up_with_computers, step_alone
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import NAMES, KeyboardDriver

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"


def start(app, people=1, computers=3, rules=None, first=None):
    set_up_with_computers(app, NAMES[:people], computers)
    if rules:
        dixit.choose_rules(app, rules)
    if first:
        app.press(app.page.findChild(QAbstractButton, "first-storyteller"))
        app.press(first)
    app.press(gold(app))


def open_players(app):
    app.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)


def test_one_person_plays_three_computers_by_keyboard_without_a_curtain(launch, qtbot, monkeypatch):
    monkeypatch.setitem(bot_scheduler.PAUSES_MS, Pace.NORMAL, 0)
    monkeypatch.setattr(Curtain, "__init__", lambda *_: pytest.fail("a curtain fell"))
    app = launch(KeyboardDriver, language="fr")
    start(app)
    while view(app).outcome is None:
        qtbot.waitUntil(lambda: app.page.controller.next_bot is None)
        step_alone(app)
    history = view(app).history
    assert len({turn.clue for turn in history}) == len(history) == 8
    assert all(turn.clue in card_clues_of(turn.cards[turn.told_number - 1], "fr").clues for turn in history)
    app.press(gold(app))
    assert app.all(GameOverScene)


def test_eleven_computers_keep_nobody_waiting_and_interrupt_no_choice(app):
    start(app, computers=11, first="Pixel")
    app.end_bot_pause()
    [scene] = app.all(GiveScene)
    assert view(app).waiting_for == ("p1",)
    app.press(cards(app)[0])
    app.end_bot_pause()
    app.page.conceal()
    assert app.all(GiveScene) == [scene]
    app.press(gold(app))
    assert (view(app).phase, view(app).waiting_for) == (Phase.VOTE, ("p1",))


def test_two_people_keep_their_curtain(app):
    start(app, people=2, computers=2, first="Pixel")
    app.end_bot_pause()
    assert view(app).waiting_for == ("p1", "p2")
    assert app.all(Curtain) and not cards(app)


@pytest.mark.parametrize("rules", ["classic", "party"])
def test_computers_need_a_typed_clue(app, rules):
    start(app, computers=5, rules=rules, first="Zoé")
    for card in cards(app)[:1]:
        app.press(card)
    app.fill(app.all(QLineEdit)[0], "  ")
    app.key(Qt.Key.Key_Return)
    assert not gold(app).isEnabled() and view(app).phase is Phase.TELL
    app.fill(app.all(QLineEdit)[0], "heimwee")
    app.press(gold(app))
    play_alone_until(app, lambda now: now.history)
    assert view(app).history[0].clue == "heimwee"


def test_a_computers_partner_gives_and_votes_in_turn(app):
    start(app, computers=7, rules="team", first="Pixel")
    play_alone_until(app, lambda now: len(now.history) == 2)
    first, second = (turn.ballots for turn in view(app).history)
    assert "p1" in first.votes and "p1" in second.owners


def test_a_stuck_storyteller_gets_ideas_for_the_chosen_card(app):
    dixit.start(app)
    dixit.step_up(app, view(app).storyteller)
    assert not app.find("An idea").isEnabled()
    app.press(card := cards(app)[2])
    app.fill(field := app.all(QLineEdit)[0], "mine")
    ask_for_idea(app)
    field.undo()
    assert field.text() == "mine"
    clues = card_clues_of(card.card.id, "en").clues
    assert len({ask_for_idea(app) for _ in clues[1:]} & set(clues)) == len(clues) - 1


def test_they_say_what_they_thought_only_after_the_reveal(app):
    start(app, first="Pixel")
    play_alone_until(app, lambda now: now.phase is Phase.VOTE)
    before = app.heard()
    play_alone_until(app, lambda now: now.history)
    turn = view(app).history[0]
    gist = gist_of(turn.cards[turn.told_number - 1], "en")
    assert f"Pixel: {gist}" in app.heard() and gist not in before


def test_on_a_television_a_thought_passes_over_its_card(app):
    start(app, first="Pixel")
    app.context.settings.change(large_screen=True)
    play_alone_until(app, lambda now: now.phase is Phase.VOTE)
    app.press(cards(app)[0])
    app.context.settings.change(animations=True)
    app.press(gold(app))
    app.page.scene.timeline.skip()
    app.settle()
    [bubble], scene = app.all(SpeechBubble), app.page.scene
    card = scene.result.cards[view(app).history[0].told_number - 1]
    assert bubble.accessibleName().startswith("Pixel: ") and scene.rect().contains(bubble.geometry())
    assert bubble.geometry().intersects(card.rect().translated(card.mapTo(scene, card.rect().topLeft())))


@pytest.mark.parametrize(("computers", "is_told"), [(3, True), (0, False)])
def test_the_storyteller_learns_which_word_the_computers_lack(app, computers, is_told):
    start(app, people=4 - computers, computers=computers, first="Zoé")
    if not computers:
        dixit.step_up(app, "p1")
    app.press(cards(app)[0])
    app.fill(field := app.all(QLineEdit)[0], "Mulan meets Zorglub")
    field.pause.timeout.emit()
    assert ("The computers do not know “Zorglub”." in app.heard()) == is_told
    assert gold(app).isEnabled()
    app.fill(field, "Mulan")
    assert "do not know" not in app.heard()


@pytest.mark.parametrize(("rules", "computers", "joining"), [("classic", 3, 1), ("team", 7, 2)])
def test_a_computer_joins_a_game_under_way(app, rules, computers, joining):
    start(app, computers=computers, rules=rules, first="Zoé")
    before = set(view(app).players)
    open_players(app)
    assert "Plays it safe. Likes short clues." in app.heard()
    app.press("A computer joins")
    newcomers = set(view(app).players) - before
    assert len(newcomers) == joining
    play_alone_until(app, lambda now: now.history)
    assert set(newcomers) & set(view(app).history[0].ballots.votes)


def test_a_computer_keeps_a_leavers_seat_and_hands_it_back(app):
    dixit.start(app, NAMES[:3])
    dixit.tell(app, "far from home")
    leaver, other = view(app).waiting_for
    name = app.page.controller.people[leaver].name
    open_players(app)
    app.press(f"{name}, Leaves")
    app.press("Let a computer keep the seat")
    log = app.page.session.snapshot().match.log
    assert isinstance(log[-1], Give) and log[-1].player == leaver and view(app).waiting_for == (other,)
    open_players(app)
    app.press(f"{name}, Is back")
    dixit.give(app, other)
    dixit.lay_out(app)
    assert leaver in view(app).waiting_for and dixit.tile(app, leaver).isEnabled()


def test_a_stored_game_with_every_kind_of_computer_goes_on(app):
    start_game(app.context, read_game(SAMPLES / "computers.json"))
    kinds = [person.bot for person in app.page.controller.people.values()]
    assert kinds == [None, "easy", "normal", "expert", "stand-in", "random"]
    play_alone_until(app, lambda now: now.outcome)
    app.press(gold(app))
    app.page.rematch(app.page.session.options)
    assert [person.bot for person in app.page.controller.people.values()] == [
        None,
        "easy",
        "normal",
        "expert",
        None,
        None,
    ]


def test_set_up_refuses_computers_with_real_cards(app):
    set_up_with_computers(app, NAMES[:1], 2)
    app.press(app.page.findChild(QAbstractButton, "real-cards"))
    assert "Computers cannot hold real cards" in app.heard() and "Add a computer" not in app.heard()
    setup = app.page
    app.press(gold(app))
    assert app.page is setup and "cannot hold real cards" in app.window.overlay.message


def test_set_up_says_when_computers_would_be_guessing(app):
    deck_store = app.context.data.deck_store
    import_pictures(deck_store, [SAMPLES / "flags.dixitdeck"], "Flags")
    flags = deck_store.named("Flags")
    set_up_with_computers(app, NAMES[:1], 2)
    app.page.choices.decks.append(flags.id)
    app.page.refresh()
    assert "guessing" not in app.heard()
    deck_store.pictures.set_caption(flags.in_play[0], Caption())
    app.page.refresh()
    assert "only be guessing at the 1 card without a description" in app.heard()
