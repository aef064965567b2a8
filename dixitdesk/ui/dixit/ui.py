"""Dixit's screens, as the registry names them."""

from dixitdesk.games.dixit.fresh_cards import with_fresh_cards_on_top
from dixitdesk.storage.seen_cards import card_ages
from dixitdesk.ui.dixit.phone import DixitPhonePresenter
from dixitdesk.ui.dixit.rules import rules_screen
from dixitdesk.ui.dixit.screen import DixitScreen
from dixitdesk.ui.dixit.setup import DixitSetup
from dixitdesk.ui.shell.game_ui import GameUi

UI = GameUi(
    DixitSetup,
    DixitScreen,
    rules_screen,
    DixitPhonePresenter(),
    DixitSetup.with_real_cards,
    prepare=lambda context, match: with_fresh_cards_on_top(match, card_ages(context.data.game_store)),
)
