"""A turn of Dixit at one computer: what it costs, the show of hands, and a seat for a child."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.bots.dixit.clue_translations import clue_in
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import TakeBack, Vote
from dixitdesk.games.dixit.state import Phase
from dixitdesk.phones.messages import Play
from dixitdesk.phones.presenter import PageContext
from dixitdesk.storage.accessibility import PlayerAccessibility, Scanning
from dixitdesk.storage.settings import Voting
from dixitdesk.ui.dixit.phone import DixitPhonePresenter
from dixitdesk.ui.dixit.voting.hands import HandsPhase
from dixitdesk.ui.phones.table_bridge import TableBridge
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.auto_step import AutoStep
from dixitdesk.ui.table.controller import Mode, PhoneState
from dixitdesk.ui.table.curtain import Curtain
from tests.support import dixit_steps as dixit
from tests.support.computer_steps import ask_for_idea
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, KeyboardDriver, MouseDriver
from tests.support.leak_watcher import LeakWatcher


class CountingDriver(MouseDriver):
    presses = 0

    def _press(self, widget):
        self.presses += 1
        super()._press(widget)


def begin(app, players=4, bots=(), storyteller="p1", **options):
    saved = dixit.new_game(players, first_storyteller=storyteller, **options)
    saved.people.update({seat: replace(saved.people[seat], bot="normal") for seat in bots})
    start_game(app.context, saved)


def to_the_vote(app, *arguments, **options):
    begin(app, *arguments, **options)
    dixit.tell(app, "Far away")
    dixit.give_all(app)
    dixit.lay_out(app)


def own_card(app, player):
    return cards(app)[view(app, player).own.barred[0] - 1]


def other_cards(app, player):
    return [card for card in cards(app) if card.number not in view(app, player).own.barred]


def votes(app):
    return {player: view(app, player).own.vote for player in view(app).chosen}


def prompt(app):
    return app.page.scene.header.prompt.text()


def test_two_turns_of_four_players_take_seventeen_presses_and_four_sittings_each(launch, qtbot, monkeypatch):
    app = launch(CountingDriver)
    watcher = LeakWatcher(app, monkeypatch)
    monkeypatch.setattr(AutoStep, "pause_ms", 0)
    begin(app, storyteller="p3")
    controller = app.page.controller
    controller.hands.clock.setInterval(0)
    for order in (["p3", "p4", "p1", "p2"], ["p4", "p1", "p2", "p3"]):
        app.presses, sittings = 0, []
        while app.all(Curtain):
            assert f"Pass to {controller.people[controller.active_player].name}" in app.heard()
            sittings.append(controller.active_player)
            app.press(gold(app))
            app.press(cards(app)[0])
            app.press(gold(app))
            assert watcher.leaks() == []
        qtbot.waitUntil(lambda: view(app).phase is Phase.VOTE)
        assert controller.mode is Mode.PUBLIC and len(cards(app)) == 4
        app.press(gold(app))
        qtbot.waitUntil(lambda: controller.hands.phase is HandsPhase.ENTERING)
        shown = {}
        for voter in order[1:]:
            assert controller.people[voter].name in prompt(app)
            shown[voter] = ((card := other_cards(app, voter)[0]).number,)
            app.press(card)
        qtbot.waitUntil(lambda: view(app).phase is Phase.SCORED)
        assert view(app).history[-1].ballots.votes == shown
        app.press(gold(app))
        assert (app.presses, sittings) == (17, order)
        assert app.all(Curtain)


def test_someone_else_may_go_first_and_is_not_told_to_pass_to_themselves(app):
    begin(app)
    dixit.tell(app)
    app.press("Someone else")
    app.press(dixit.tile(app, "p4"))
    assert "Ready, Lotte?" in app.heard() and "Pass to" not in app.heard()
    dixit.give(app, "p4")
    assert "Pass to Daan" in app.heard()


def test_a_computers_card_does_not_bring_back_a_curtain_that_was_left(app):
    begin(app)
    dixit.tell(app, "Far away")
    app.press("Someone else")
    app.page.session.update_person("p3", replace(app.page.session.people["p3"], bot="normal"))
    assert not app.all(Curtain) and view(app).waiting_for == ("p2", "p4")


def test_the_last_card_can_be_taken_back_before_the_cards_turn_over(app):
    begin(app)
    dixit.tell(app)
    dixit.give_all(app)
    clock = app.page.controller.auto_step.clock
    assert clock.isActive()
    app.key(ESCAPE)
    assert not clock.isActive()
    app.key(ESCAPE)
    assert clock.isActive()
    app.press("Wait!")
    assert not clock.isActive()
    app.press(dixit.tile(app, "p4"))
    app.press("Take back my choice")
    app.press(card := cards(app)[2])
    given = card.card.id
    app.press(gold(app))
    dixit.end_pause(app)
    assert given in view(app).table


@pytest.mark.parametrize("needs", [{"speech": True}, {"scanning": Scanning.TWO_SWITCHES}])
def test_no_step_is_taken_by_itself_beside_a_player_who_needs_time(app, needs):
    settings = app.context.settings
    settings.store(settings.current.with_player_accessibility("Mamie", PlayerAccessibility(**needs)))
    begin(app)
    dixit.tell(app)
    dixit.give_all(app)
    assert not app.page.controller.auto_step.clock.isActive()
    assert gold(app).accessibleName() == "Turn the cards over"


def test_a_game_that_is_opened_again_waits_for_the_room(app):
    begin(app)
    dixit.tell(app)
    dixit.give_all(app)
    start_game(app.context, app.page.session.snapshot())
    assert gold(app).accessibleName() == "Turn the cards over"
    assert not app.page.controller.auto_step.clock.isActive()


def test_a_shown_vote_is_corrected_until_the_reveal(app):
    to_the_vote(app)
    dixit.show_hands(app, lambda choices: choices[0])
    app.press(dixit.tile(app, "p3"))
    assert not app.page.controller.auto_step.clock.isActive()
    app.press(card := other_cards(app, "p3")[-1])
    assert "Mamie" in card.accessibleName()
    number = card.number
    dixit.end_pause(app)
    assert view(app).history[0].ballots.votes["p3"] == (number,)


@pytest.mark.parametrize(
    ("rules", "players", "words"), [("classic", 4, "own card"), ("team", 6, "team’s card")]
)
def test_a_hand_that_shows_its_own_card_chooses_again(app, rules, players, words):
    to_the_vote(app, players, rules=rules)
    dixit.count_down(app)
    voter = app.page.controller.hands.voter
    app.press(own_card(app, voter))
    assert words in prompt(app) and votes(app) == {}
    app.press(card := other_cards(app, voter)[0])
    assert words not in prompt(app) and votes(app) == {voter: (card.number,)}


def test_twelve_cards_and_two_votes_are_entered_by_keys(launch):
    app = launch(KeyboardDriver)
    to_the_vote(app, 12, rules="odyssey")
    assert "11" in prompt(app) and "two cards" in prompt(app)
    dixit.count_down(app)
    high = next(number for number in (12, 11) if number not in view(app, "p2").own.barred)
    low = next(number for number in (2, 3) if number not in view(app, "p2").own.barred)
    single = next(number for number in (4, 5) if number not in view(app, "p3").own.barred)
    for digit in f"{high}{low}{single}":
        app.key(Qt.Key(Qt.Key.Key_0 + int(digit)))
    app.press(f"Only card {single}")
    assert votes(app) == {"p2": (low, high), "p3": (single,)}


def test_a_partys_trap_is_set_in_secret_before_hands_are_shown(app):
    to_the_vote(app, 6, rules="party")
    app.press("Set the trap in secret")
    dixit.vote(app, "p1", lambda choices: choices[4])
    assert "chosen by" not in app.heard()
    dixit.show_hands(app, lambda choices: choices[0])
    assert "Zoé" not in cards(app)[4].accessibleName()
    dixit.end_pause(app)
    assert view(app).history[0].ballots.trap == 5


def test_phones_and_computers_vote_unseen_before_hands_are_shown_and_not_after(app):
    to_the_vote(app, 5, ["p5"])
    controller, session = app.page.controller, app.page.session
    controller.set_phones({"p4": PhoneState.CONNECTED})
    assert "Ready? 3, 2, 1…" not in [button.accessibleName() for button in app.all()]
    secret = Vote("p4", (other_cards(app, "p4")[0].number,))
    for move in (secret, TakeBack("p4"), secret):
        session.play(move)
    dixit.count_down(app)
    assert "chosen by" not in app.heard()
    with pytest.raises(IllegalMove, match="hands-shown"):
        session.play(TakeBack("p4"))
    assert controller.hands.voters == ["p2", "p3"]


def test_a_phone_is_no_longer_offered_its_vote_back_once_the_countdown_starts(app):
    to_the_vote(app, 5, ["p5"])
    controller, session = app.page.controller, app.page.session
    controller.set_phones({"p4": PhoneState.CONNECTED})
    session.play(Vote("p4", (other_cards(app, "p4")[0].number,)))
    bridge = TableBridge(app.page, app.context.data.deck_store.card, app.page)

    def card(card_id):
        return bridge.card(card_id), ""

    def offered():
        language, progress = app.context.language, bridge.table_progress()
        context = PageContext("p4", session.view("p4"), session.people, language, progress, card)
        return [button.request for button in DixitPhonePresenter().scene(context).buttons]

    assert offered() == [Play(TakeBack("p4"))]
    # This signal is what sends phones their new pages.
    told = []
    controller.state_changed.connect(lambda: told.append(bridge.table_progress().secrets_stand))
    dixit.count_down(app)
    assert any(told)
    assert offered() == []


def test_a_press_during_the_countdown_skips_it_and_tells_nothing(app):
    to_the_vote(app)
    app.page.controller.hands.clock.setInterval(3_600_000)
    app.press(gold(app))
    app.press(own_card(app, "p2"))
    assert (prompt(app), votes(app)) == ("Hands up! Press the card that Daan shows.", {})


def test_a_menu_stops_the_countdown(app):
    to_the_vote(app)
    app.page.controller.hands.clock.setInterval(3_600_000)
    app.press(gold(app))
    app.key(ESCAPE)
    app.key(ESCAPE)
    assert gold(app).accessibleName() == "Ready? 3, 2, 1…"


def test_the_curtain_calls_each_voter_once_the_room_has_looked(launch):
    app = launch(show_of_hands=False)
    to_the_vote(app)
    app.press("Vote in turn")
    for name in ("Daan", "Mamie", "Lotte"):
        assert f"Pass to {name}" in app.heard()
        app.press(gold(app))
        app.press(cards(app)[0])
        app.press(gold(app))
    dixit.end_pause(app)
    assert view(app).phase is Phase.SCORED


def test_set_up_asks_how_the_table_votes_and_remembers(launch):
    app = launch(typed_votes=True)
    dixit.set_up(app)
    app.press("By typing in secret")
    app.press("Behind the curtain")
    app = launch()
    dixit.set_up(app)
    assert app.find("Behind the curtain")


def test_the_way_of_voting_can_change_in_mid_vote(app):
    to_the_vote(app)
    app.key(Qt.Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    app.press(app.page.findChild(QAbstractButton, "voting"))
    app.press("By typing in secret")
    app.key(ESCAPE)
    app.press("Vote in turn")
    assert "Daan, hide the keys" in prompt(app)
    assert app.context.settings.current.voting is Voting.TYPED


@pytest.mark.parametrize("clue", ["un gros poisson", ""])
def test_a_child_says_the_clue_and_anyone_types_it_for_the_computers(app, monkeypatch, clue):
    watcher = LeakWatcher(app, monkeypatch)
    begin(app, bots=["p3", "p4"])
    app.press(gold(app))
    app.press(card := cards(app)[2])
    told = card.card.id
    app.press("I said it aloud")
    assert not app.window.findChildren(CardButton) and watcher.leaks() == []
    app.type(clue)
    app.press(gold(app) if clue else "Let them guess")
    assert (view(app).clue, view(app, "p1").own.played, view(app).waiting_for) == (clue, (told,), ("p2",))


def test_someone_alone_with_computers_is_asked_to_type_the_clue(app):
    begin(app, bots=["p2", "p3", "p4"])
    app.press(cards(app)[2])
    assert prompt(app) == "Choose a card, then type your clue: computers cannot hear."
    app.type("un gros poisson")
    app.press("Give this clue")
    assert view(app).clue == "un gros poisson"


@pytest.mark.parametrize("is_the_apps", [True, False])
def test_only_the_apps_own_clue_reaches_a_player_in_their_language(app, is_the_apps):
    begin(app)
    session = app.page.session
    session.update_person("p2", replace(session.people["p2"], language="nl"))
    app.press(gold(app))
    app.press(cards(app)[0])
    app.type("My own words")
    clue = ask_for_idea(app) if is_the_apps else "My own words"
    app.press(gold(app))
    dutch = clue_in("nl", clue)
    assert (dutch != clue) == is_the_apps
    assert dutch in app.page.scene.header.headline.text()
    dixit.give_all(app)
    dixit.lay_out(app)
    headline = app.page.scene.header.headline.text()
    assert (headline.count(clue), headline.count(dutch)) == (1, 1)


def test_an_idea_goes_with_its_card_but_ones_own_words_stay(app):
    begin(app)
    app.press(gold(app))
    app.press(cards(app)[0])
    assert ask_for_idea(app)
    app.press(cards(app)[1])
    [field] = app.all(QLineEdit)
    assert field.text() == ""
    app.fill(field, "mine")
    app.press(cards(app)[2])
    assert field.text() == "mine"


@pytest.mark.parametrize(
    ("bots", "warning"), [([], "Everyone else, cover your ears! "), (["p2", "p3", "p4"], "")]
)
def test_an_idea_is_read_aloud_after_a_warning_to_whoever_might_overhear(app, orders, bots, warning):
    begin(app, bots=bots)
    if app.all(Curtain):
        app.press(gold(app))
    app.press(cards(app)[0])
    app.press("Hear the idea")
    idea = app.all(QLineEdit)[0].text()
    assert idea and [order for order in orders if order[0] == "say"] == [("say", warning + idea, "en")]
