"""Buttons for the cards of a game, which may be the app's pictures or stand-ins for real ones."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.decks.deck import CARD_BACK, Card, Words
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.real_cards import places
from dixitdesk.games.dixit.rule_sets import MOST_PLAYERS
from dixitdesk.language import LANGUAGE_NAMES, Language, language_of
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.kit.painting import centred, inset
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.card import ASPECT, paint_number
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.rabbit import paint_token

_PLACES = frozenset(places(MOST_PLAYERS))


def card_of(deck_store: DeckStore, card: CardId) -> Card:
    return Card(card, CARD_BACK, _stand_in_words) if card in _PLACES else deck_store.card(card)


def card_buttons(
    deck_store: DeckStore, language: Language, cards: Sequence[CardId], *, numbered: bool
) -> list["TableCard"]:
    return [
        TableCard(card_of(deck_store, card), language, number, numbered=numbered)
        for number, card in enumerate(cards, 1)
    ]


class TableCard(CardButton):
    """A card button whose name can tell its voters. A stand-in for a real card shows a large number."""

    def __init__(self, card: Card, language: Language, number: int, *, numbered: bool) -> None:
        self.is_stand_in = card.id in _PLACES
        super().__init__(card, language, number, numbered=numbered)
        self._language, self._plain_name = language, self.accessibleName()
        self._tokens: list[Rabbit] = []

    def set_tokens(self, rabbits: Sequence[Rabbit]) -> None:
        """Shows the voters' symbols, on a card that lies upright. Its picture is not painted again."""
        if list(rabbits) != self._tokens:
            picture = centred(QRectF(self.rect()).center(), self.pose.width, self.pose.width * ASPECT)
            before, self._tokens = self.token_boxes(picture), list(rabbits)
            for box in (*before, *self.token_boxes(picture)):
                self.update(inset(box, -2).toAlignedRect())

    def name_voters(self, voters: Sequence[Person]) -> None:
        name = self._plain_name
        if voters:
            votes = self._language.translate("DixitBoard", "{card}, chosen by {names}")
            name = votes.format(card=name, names=self._language.listed([voter.name for voter in voters]))
        self.setAccessibleName(name)

    def face_name(self) -> str:
        return str(self.card.file) if self.numbered and not (self.is_stand_in or self.card.is_missing) else ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.is_stand_in:
            paint_number(painter, box.center(), self.number, box.width() * 0.68)
        super().paint(painter, box)
        for rabbit, place in zip(self._tokens, self.token_boxes(box), strict=True):
            paint_token(painter, place, rabbit)

    def token_boxes(self, picture: QRectF) -> list[QRectF]:
        """In line with the number, which leaves the picture clear. In a crowd they overlap."""
        badge, count = self._badge_side, len(self._tokens)
        if self.number_beside:
            side, room = badge * 0.9, picture.height() - badge
            pitch = min(side * 1.05, (room - side) / max(count - 1, 1))
            first = picture.topLeft() + QPointF(-0.5 * badge, badge + side / 2)
            return [centred(first + QPointF(0, index * pitch), side) for index in range(count)]
        # They go right and left of it by turns.
        room = (picture.width() - badge) / 2 + unscaled_em(self, 0.2)
        side = min(badge * 0.92, room)
        pitch = min(side * 1.05, (room - side) / max((count - 1) // 2, 1))
        offsets = ((-1) ** index * ((badge + side) / 2 + index // 2 * pitch) for index in range(count))
        return [
            centred(QPointF(picture.center().x() + x, picture.top() - badge * 0.53), side) for x in offsets
        ]


def _stand_in_words(_: Path) -> Words:
    titles = {code: language_of(code).translate("DixitBoard", "On your table") for code in LANGUAGE_NAMES}
    return {"title": titles, "description": dict.fromkeys(LANGUAGE_NAMES, "")}
