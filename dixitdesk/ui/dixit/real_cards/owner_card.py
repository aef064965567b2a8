"""The stand-in for a real card that is known by its owner, and not by its place on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.real_cards import places
from dixitdesk.games.dixit.seating import Seating
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.dixit.cards import TableCard, card_buttons, card_of
from dixitdesk.ui.dixit.wording import owner_of_card
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.rabbit import paint_rabbit


class OwnerCard(TableCard):
    """A stand-in that shows its owner's rabbit in place of a number."""

    def __init__(self, card: Card, language: Language, number: int, owner: Person) -> None:
        super().__init__(card, language, number, numbered=False)
        self._owner = owner
        self._plain_name = language.translate("DixitReal", "{name}’s card").format(name=owner.name)
        self.name_voters(())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rabbit(
            painter, centred(box.center(), box.width() * 0.9, box.height() * 0.8), self._owner.rabbit
        )
        CardButton.paint(self, painter, box)


def owner_cards(
    deck_store: DeckStore, language: Language, seating: Seating, people: People, owners: Sequence[PlayerId]
) -> list[TableCard]:
    return [
        OwnerCard(card_of(deck_store, place), language, number, owner_of_card(seating, people, owner))
        for number, (place, owner) in enumerate(zip(places(len(owners)), owners, strict=True), 1)
    ]


def revealed_cards(deck_store: DeckStore, language: Language, turn: Turn, people: People) -> list[TableCard]:
    if turn.ballots.by_owner is True:
        return owner_cards(deck_store, language, turn.seating, people, turn.ballots.owners)
    return card_buttons(deck_store, language, turn.cards, numbered=True)
