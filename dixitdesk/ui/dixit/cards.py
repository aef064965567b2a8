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
from dixitdesk.people import Person
from dixitdesk.storage.deck_store import DeckStore
from dixitdesk.ui.kit.motion import eased
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect, saved_state
from dixitdesk.ui.kit.text import SMALL, measure
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.pieces.card import CardButton, paint_number
from dixitdesk.ui.pieces.rabbit import paint_name_tag, paint_token, token_indent

_PLACES = frozenset(places(MOST_PLAYERS))
_VOTE_HEIGHT = 1.95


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
    """A card button that can carry votes. A stand-in for a real card shows a large number until it does."""

    def __init__(self, card: Card, language: Language, number: int, *, numbered: bool) -> None:
        self.is_stand_in = card.id in _PLACES
        super().__init__(card, language, number, numbered=numbered)
        self._language, self._plain_name = language, self.accessibleName()
        self.voters: Sequence[Person] = ()
        self._turned = 0.0

    def carry_votes(self, voters: Sequence[Person]) -> None:
        name = self._plain_name
        if voters:
            votes = self._language.translate("DixitBoard", "{card}, chosen by {names}")
            name = votes.format(card=name, names=self._language.listed([voter.name for voter in voters]))
        self.voters, self._turned = voters, len(voters)
        self.setAccessibleName(f"{name} ({self.ribbon})" if self.ribbon else name)
        self.update()

    def show_votes(self, index: int, progress: float) -> None:
        self._turned = index + progress
        self.update()

    def face_name(self) -> str:
        return str(self.card.file) if self.numbered and not (self.is_stand_in or self.card.is_missing) else ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.is_stand_in and not self.voters:
            paint_number(painter, box.center(), self.number, box.width() * 0.68)
        super().paint(painter, box)
        height = em(self, _VOTE_HEIGHT)
        widest = max((self._chip_width(voter) for voter in self.voters), default=0)
        named = widest < box.width() * 0.96 and len(self.voters) * height < box.height() * 0.55
        if not named:
            height = round(min(height, box.width() / 3.2))
        across = 1 if named else min(len(self.voters), 3)
        for index, voter in enumerate(self.voters):
            if (turned := min(self._turned - index, 1)) <= 0:
                return
            line, place = divmod(index, across)
            with saved_state(painter):
                painter.translate(
                    (place - (across - 1) / 2) * height, box.bottom() - (line + 0.65) * height * 1.04
                )
                painter.scale(1, eased(turned))
                if named:
                    self._paint_chip(painter, voter, height)
                else:
                    paint_token(painter, centred(QPointF(), height), voter.rabbit)

    def _chip_width(self, voter: Person) -> int:
        return token_indent(self, SMALL) + measure(self, voter.name, SMALL).width() + em(self, 0.9)

    def _paint_chip(self, painter: QPainter, voter: Person, height: float) -> None:
        chip = centred(QPointF(), self._chip_width(voter), height)
        paint_rounded_rect(painter, chip, height / 2, THEME.well, THEME.text, 1)
        tag = chip.adjusted(em(self, 0.22), 0, -em(self, 0.4), 0)
        paint_name_tag(painter, tag, voter.rabbit, voter.name, SMALL, centre=False)


def _stand_in_words(_: Path) -> Words:
    titles = {code: language_of(code).translate("DixitBoard", "On your table") for code in LANGUAGE_NAMES}
    return {"title": titles, "description": dict.fromkeys(LANGUAGE_NAMES, "")}
