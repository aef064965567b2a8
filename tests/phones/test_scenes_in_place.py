"""A public scene stays through its phase, and animates only what has just happened."""

from unittest import mock

import pytest
from PySide6.QtWidgets import QApplication

from dixitdesk.games.dixit.state import Phase
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.scene import Scene
from tests.games.pasha.playing import pasha_game
from tests.phones.test_window import play_until, table  # noqa: F401
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import cards, gold
from tests.support.drivers import ESCAPE
from tests.support.fake_table import dixit_game
from tests.ui.test_screens import Desktop, second_screen


def announcements(app):
    said = []
    app.window.announced.connect(lambda words, _: said.append(words))
    return said


def test_a_phones_vote_leaves_the_focus_on_the_card_and_says_only_what_changed(table, random):  # noqa: F811
    window, app, *phones = table(dixit_game(), "p2", "p3", "p4")
    play_until(window, lambda view: view.phase is Phase.VOTE)
    scene, card, said = app.page.scene, cards(app)[2], announcements(app)
    card.setFocus()
    for phone in phones:
        phone.take_turn(random)
        window.settle()
        assert (app.page.scene, QApplication.focusWidget()) == (scene, card)
    assert said == [
        "Waiting for Mamie and Lotte.",
        "Waiting for Lotte.",
        "Everyone has voted. Gather round!\nAnyone may take the next step.",
    ]


def test_a_focus_that_nobody_moved_goes_on_to_the_next_step(table, random):  # noqa: F811
    window, app, *phones = table(dixit_game(), "p2", "p3", "p4")
    play_until(window, lambda view: view.phase is Phase.VOTE)
    for phone in phones:
        phone.take_turn(random)
    assert gold(app).hasFocus()


def test_the_table_says_when_a_phone_takes_its_clue_back(table, random):  # noqa: F811
    _, app, phone = table(dixit_game(), "p1")
    phone.take_turn(random)
    app.settle()
    phone.press("Take back my choice")
    assert "Zoé took back the clue" in app.heard()


def test_the_cards_are_dealt_once_and_not_again_after_a_curtain_or_the_rules(launch):
    app = launch()
    dixit.start(app)
    dixit.tell(app)
    dixit.give_all(app)
    with mock.patch.object(Rows, "deal") as deal:
        dixit.lay_out(app)
        app.press(dixit.tile(app, dixit.view(app).waiting_for[0]))
        app.press("Back")
        app.key(ESCAPE)
        app.press("Rules")
        app.key(ESCAPE)
    assert (len(cards(app)), deal.call_count) == (4, 1)


def test_the_dice_stay_through_rerolls_and_nudges(launch):
    app = launch()
    start_game(app.context, pasha_game(["Zoé", "Daan"]))
    pasha.lay(app)
    app.press(gold(app))
    dice = pasha.dice(app)
    said = announcements(app)
    app.press(gold(app))
    assert said[0].startswith(", ".join(map(str, dixit.view(app).throw.dice)))
    app.press("Use a cube")
    app.press(next(each for each in app.all() if "nudge" in each.objectName() and each.isEnabled()))
    assert pasha.dice(app) == dice
    assert tuple(die.face for die in dice) == dixit.view(app).throw.dice
    assert all(words in app.heard() for words in ("Roll 2 of", "4 cubes"))
    app.press("Done with cubes")
    assert not [
        each
        for each in app.window.findChildren(PushButton)
        if "nudge" in each.objectName() and each.isEnabled()
    ]


@pytest.mark.parametrize("covered", [False, True])
def test_a_reveal_is_animated_once_on_each_screen(table, monkeypatch, qapp, covered):  # noqa: F811
    window, app = table(dixit_game(), animations=True)
    Desktop(monkeypatch, qapp.primaryScreen()).connect(app, "laptop", "tv")
    app.press("Use it")
    play_until(window, lambda view: view.phase is Phase.VOTE and not view.waiting_for)
    if covered:
        app.key(ESCAPE)
    with mock.patch.object(AnimatedScene, "animate", autospec=True) as animate:
        play_until(window, lambda view: view.history)
        on_the_television = second_screen(app).findChild(Scene)
        assert animate.call_count == (1 if covered else 2)
        if covered:
            app.key(ESCAPE)
        animated = {call.args[0] for call in animate.call_args_list}
        assert animated == {app.page.scene, on_the_television}
        app.context.settings.change(language="fr")
        app.settle()
        assert animate.call_count == 2
