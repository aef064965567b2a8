"""Parts that several of Dixit's scenes have."""

from functools import partial

from dixitdesk.language import Language
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.controller import DixitController
from dixitdesk.ui.kit.layout import Item, ShowIf, roomy
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.card_viewer import connect_card_viewer
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene import Scene

DixitTable = GameScreen[DixitController]
# With more cards than this on the table, they need the track's space.
_MOST_CARDS_ABOVE_A_TRACK = 7


def track_under_cards(table: DixitTable, language: Language) -> Item:
    """In a short window or at a full table the cards come first. The scores are a key away."""
    if table.controller.view.seating.table_size > _MOST_CARDS_ABOVE_A_TRACK:
        return None
    return ShowIf(roomy, table.track(language))


def shuffle_once_shown(scene: Scene, cards: Rows) -> None:
    """Shuffles the scene's cards and turns them over, with the sound of each."""
    play = scene.sound_requested.emit
    scene.once_shown(partial(cards.deal, partial(play, Cue.SHUFFLE), partial(play, Cue.FLIP)))


def public_cards(table: DixitTable, language: Language) -> Rows:
    """The cards on the table, for everyone to look at."""
    view = table.controller.view
    cards = card_buttons(table.context.data.deck_store, language, view.table, numbered=True)
    if view.real is None:
        connect_card_viewer(
            table.context.stack, language, table.controller.presenter(language).headline, cards
        )
    for card in cards:
        card.setEnabled(view.real is None)
    return Rows(cards)
