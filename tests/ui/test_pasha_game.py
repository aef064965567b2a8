import pytest
from PySide6.QtCore import Qt

from dixitdesk.games.pasha.components import FILE_NAME
from dixitdesk.games.pasha.squares import square_of
from dixitdesk.storage.data_files import make_own
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table import bot_scheduler
from dixitdesk.ui.table.curtain import Curtain
from tests.games.pasha.playing import pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, view
from tests.support.drivers import NAMES, KeyboardDriver, MouseDriver


def after_first_roll(app, **options):
    start_game(app.context, pasha_game(NAMES[:2], **options))
    pasha.lay(app)
    app.press(gold(app))


@pytest.mark.parametrize(
    ("hands", "players", "language"), [(MouseDriver, 3, "nl"), (KeyboardDriver, 2, "fr")]
)
def test_a_whole_game_by_clicks_and_one_by_keys(launch, hands, players, language):
    app = launch(hands, language=language)
    pasha.start(app, NAMES[:players])
    pasha.play_to_podium(app)
    final = view(app)
    assert len(final.history) == 9
    for player, purse in final.purses.items():
        assert final.scores[player] == purse.card_points + purse.tile_points + purse.cubes
        assert f"{app.tr('PashaEnd', 'Total')} {final.scores[player]}" in app.heard()


def test_one_person_plays_two_computers_without_a_curtain(app, qtbot, monkeypatch):
    monkeypatch.setitem(bot_scheduler.PAUSES_MS, Pace.NORMAL, 0)
    pasha.set_up(app, ["Zoé"])
    app.press("Add a computer")
    app.press("Add a computer")
    app.press("Player 3: level")
    app.press("Expert")
    app.press(gold(app))
    assert [person.bot for person in app.page.controller.people.values()] == [None, "normal", "expert"]
    while view(app).outcome is None:
        qtbot.waitUntil(lambda: app.page.controller.next_bot is None, timeout=60_000)
        assert not app.all(Curtain)
        if view(app).queue:
            pasha.play_turn(app)
        else:
            app.press(gold(app))
    assert view(app).purses["p3"].cubes_spent


def test_computers_wait_while_the_menu_is_open(app):
    start_game(app.context, pasha_game([], bots=["easy", "easy"]))
    app.key(Qt.Key.Key_Escape)
    before = app.page.session.snapshot()
    app.end_bot_pause()
    assert app.page.session.snapshot() == before
    app.key(Qt.Key.Key_Escape)
    app.end_bot_pause()
    assert app.page.session.snapshot() != before


def test_a_hand_is_only_behind_its_curtain_unless_the_table_turns_that_off(app):
    start_game(app.context, pasha_game(NAMES[:2]))
    assert not app.window.findChildren(PointCard)
    hand = [card.value for card in pasha.see_hand(app)]
    assert hand == list(view(app, view(app).player).hand)
    app.key(Qt.Key.Key_Escape)
    assert not app.window.findChildren(PointCard)
    start_game(app.context, pasha_game(NAMES[:2], curtain=False))
    assert [card.value for card in app.all(PointCard)] == hand


def test_number_keys_keep_dice_and_only_the_others_are_rerolled(app):
    after_first_roll(app)
    before = view(app).throw.dice
    for die in pasha.dice(app):
        if die.isChecked():
            app.press(die)
    for key in (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_4, Qt.Key.Key_2, Qt.Key.Key_5):
        app.key(key)
    app.double_click("Reroll 2 dice")
    throw = view(app).throw
    assert (throw.last_rolled, throw.rolls_made, throw.dice[3:]) == ((1, 2), 2, before[3:])


def test_a_nudge_moves_the_landing_square_and_can_be_taken_back(app):
    after_first_roll(app)
    before = view(app).throw.dice
    app.press("Use a cube")
    app.press("Turn die 1 up" if before[0] < 6 else "Turn die 1 down")
    assert (view(app).cubes, app.all(Board)[0]._lit) == (4, square_of(view(app).throw.dice))
    app.press("Turn die 1 back and regain a cube")
    assert (view(app).cubes, view(app).throw.dice) == (5, before)


def test_the_headline_names_who_is_rolling_until_the_dice_land(app, monkeypatch):
    start_game(app.context, pasha_game(NAMES[:2]))
    pasha.lay(app)
    # The tumble stays at its start until it is let go.
    tumbles, play = [], Timeline.play
    monkeypatch.setattr(Timeline, "play", lambda timeline: tumbles.append(timeline))
    app.press(gold(app))
    name, headline = app.page.controller.people[view(app).player].name, app.page.scene.header.headline
    assert headline.text() == f"{name} is rolling…"
    play(tumbles[-1])
    assert headline.text().startswith(f"{name}: ")


def test_a_restart_of_the_app_shows_the_same_roll(launch):
    app = launch()
    after_first_roll(app)
    faces = [die.face for die in pasha.dice(app)]
    app = launch(seed=99)
    app.press("Continue")
    assert [die.face for die in pasha.dice(app)] == faces


def test_real_dice_are_typed_and_the_coach_advises_on_them(app):
    after_first_roll(app, real_dice=("p1", "p2"))
    for key in (Qt.Key.Key_6, Qt.Key.Key_9, Qt.Key.Key_3, Qt.Key.Key_Backspace, Qt.Key.Key_1):
        app.key(key)
    for _ in range(3):
        app.press("6")
    app.press("That is my roll")
    assert view(app).throw.dice == (6, 1, 6, 6, 6)
    app.press("Coach")
    app.press("Five of a kind (6s)")
    app.press("Cubes I would spend: less")
    assert "about 3 times out of 10 (30.6%)" in app.heard()
    assert "Keep 6, 6, 6 and 6, and reroll the other die." in app.heard()
    app.press("Do that")
    assert view(app).throw.last_rolled == (1,)


def test_a_table_may_do_without_the_coach(app):
    after_first_roll(app, coach=False)
    assert "Coach" not in app.heard()


def test_only_the_first_round_has_hints_and_its_end_gives_reasons(app):
    start_game(app.context, pasha_game(NAMES[:3]))
    pasha.see_hand(app)
    assert "a prize for anyone" in app.heard()
    pasha.play_round(app)
    assert "strongest, so the highest card" in app.heard()
    app.press(gold(app))
    pasha.see_hand(app)
    assert "a prize for anyone" not in app.heard()


def test_a_faulty_data_file_stops_the_start_with_its_name(app):
    make_own(FILE_NAME).write_text("cubes = many")
    pasha.start(app)
    assert "pasha.toml is damaged" in app.heard()


def test_real_dice_can_be_typed_straight_after_laying_a_card(app):
    start_game(app.context, pasha_game(NAMES[:2], real_dice=("p1", "p2")))
    pasha.lay(app)
    for face in "66621":
        app.key(Qt.Key(ord(face)))
    app.key(Qt.Key.Key_Return)
    assert view(app).throw.dice == (6, 6, 6, 2, 1)
