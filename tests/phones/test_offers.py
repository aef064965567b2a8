"""The table and a phone offer the same moves under the same captions."""

from random import Random

import pytest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.engine.contract import PlayerMove
from dixitdesk.games.dixit.entries import TakeBack
from dixitdesk.games.dixit.options import TieRule
from dixitdesk.games.pasha.options import Variants
from dixitdesk.phones.messages import Play
from dixitdesk.phones.presenter import PageContext, TableProgress
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.curtain import Curtain
from tests.games.pasha.playing import pasha_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.fake_table import dixit_game

GAMES = {
    "classic": lambda: dixit_game(target=4, tie=TieRule.DECIDE),
    "party": lambda: dixit_game(6, rules="party", tells=1),
    "team": lambda: dixit_game(6, rules="team", target=3),
    "pasha": lambda: pasha_game(["Zoé", "Daan"], real_dice=("p2",), variants=Variants(cube_buys_roll=True)),
}
# These make no move, or one that takes a choice first. On a phone they are part of the piece.
OTHER_CONTROLS = (
    *("Menu", "Turn hints off", "One by one", "Coach", "Use a cube", "Erase", "That is my roll"),
    "Keep this turn in the album",
    *(
        "Choose my card",
        "Lay my last card",
        "Reroll",
        "Pay a cube,",
        "Rules",
        "All dice are kept",
        "No rolls left",
    ),
)
AT_THE_COMPUTER_ONLY = (
    "Share the win",
    "Scores",
    "Wait!",
    "Ready? 3, 2, 1…",
    "Ready to vote",
    "Set the trap in secret",
)


def phone_buttons(app, player):
    session, controller = app.page.session, app.page.controller
    progress = TableProgress(controller.results_shown, controller.at_podium, idle=True)

    def card(card_id):
        return app.context.data.deck_store.card(card_id), ""

    context = PageContext(player, session.view(player), session.people, app.context.language, progress, card)
    return ui_of(session.game_name).phone.scene(context).buttons


def table_buttons(app):
    buttons = (each for each in app.all(PushButton) if not each.accessibleName().startswith(OTHER_CONTROLS))
    return {each.accessibleName(): each.button_style is ButtonStyle.PRIMARY for each in buttons}


def is_take_back(button):
    return isinstance(button.request, Play) and isinstance(button.request.move, TakeBack)


@pytest.mark.parametrize("game", GAMES)
def test_every_step(launch, game):
    app, random, seen = launch(), Random(2), set()
    start_game(app.context, GAMES[game]())
    session = app.page.session
    for _ in range(45):
        app.page.controller.show_public()
        app.settle()
        mover = session.awaited[0] if session.awaited else None
        buttons = phone_buttons(app, mover or "p1")
        offered = [button for button in buttons if not is_take_back(button) and button.caption != "Coach"]
        shown = {name: gold for name, gold in table_buttons(app).items() if name not in AT_THE_COMPUTER_ONLY}
        assert shown == {button.caption: button.gold for button in offered}
        seen |= set(shown)
        if session.outcome is not None:
            break
        steps = [button for button in offered if random.random() < 0.5]
        if steps:
            made = session.moves_made
            app.press(steps[0].caption)
            assert session.snapshot().match.log[made] == steps[0].request.move
        else:
            move = any_legal_move(session.snapshot().match.game, session.view(mover), random)
            assert isinstance(move, PlayerMove) == (mover is not None)
            session.play(move)
    assert len(seen) >= 3


def test_taking_back_has_the_same_caption_and_warning(launch):
    app = launch()
    start_game(app.context, dixit_game())
    dixit.tell(app, "Far away")
    [offer] = phone_buttons(app, "p1")
    app.press(dixit.tile(app, "p1"))
    assert offer.warning and offer.warning in app.all(Curtain)[0].spoken
    assert dixit.gold(app).accessibleName() == offer.caption


def test_the_coach_gives_the_same_advice_and_the_same_move(launch):
    app = launch()
    start_game(app.context, pasha_game(["Zoé", "Daan"]))
    pasha.lay(app)
    app.press(dixit.gold(app))
    session = app.page.session
    coach, *_ = phone_buttons(app, session.awaited[0])
    made = session.moves_made
    app.press(coach.caption)
    assert coach.warning in app.heard()
    app.press(coach.confirm)
    assert session.snapshot().match.log[made] == coach.request.move
