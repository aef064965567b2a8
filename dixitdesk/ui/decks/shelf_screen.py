"""All the decks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Deck
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.ui.decks.bringing import bringing_buttons
from dixitdesk.ui.decks.gallery import Gallery
from dixitdesk.ui.decks.importing import import_as_new_deck
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.layout import Grow, Scroller, column, middle
from dixitdesk.ui.kit.painting import paint_plate
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, TITLE, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size
from dixitdesk.ui.pieces.pictures import arrived
from dixitdesk.ui.shell.screen import Screen


class ShelfScreen(Screen):
    def take_files(self, paths: Sequence[Path]) -> None:
        import_as_new_deck(self.desk, paths, self._open)

    def build(self) -> QWidget:
        language = self.language
        decks, problems = self.desk.shelf.survey()
        tiles = [_DeckTile(language, deck, partial(self._open, deck.id)) for deck in decks]
        self.first_focus = tiles[0]
        faults = [Text(explain(problem, language), SMALL, THEME.warning) for problem in problems]
        invitation = language.translate(
            "Decks",
            "Play with your own cards, drawings or photos: drop a folder, a ZIP "
            "or pictures on this window to make a deck.",
        )
        body = Scroller(middle(column(*tiles, *faults, Grow(), gap=0.2, width=46)))
        footer = column(
            Text(invitation, SMALL, THEME.soft_text), middle(*bringing_buttons(self.desk, self.take_files))
        )
        return self.framed(language.translate("Decks", "Cards"), body, footer)

    def _open(self, deck_id: str) -> None:
        self.desk.stage.push(Gallery(self.desk, deck_id))


class _DeckTile(Button):
    def __init__(self, language: Language, deck: Deck, action: Action) -> None:
        self._name, self._size = deck_name(deck), deck_size(language, deck)
        super().__init__(f"{self._name}, {self._size}", action)
        cards = [deck.cards[card] for card in deck.in_play]
        self._images = [card.image for card in cards[:: max(len(cards) // 6, 1)][:6]]

    def sizeHint(self) -> QSize:
        return QSize(em(self, 30), em(self, 8.4))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(painter, box, self.corner(box), THEME.raised if self.lit else THEME.panel, THEME.outline)
        width = em(self, 4.2)
        for index, image in enumerate(self._images):
            centre = QPointF(box.right() - width * (0.8 + 0.98 * index), box.center().y())
            if arrived(self, image, width * ASPECT):
                paint_card(painter, centre, width, image, (2, -3, 1, -2)[index % 4])
        words = QRectF(box.left() + em(self, 1.2), box.top() + em(self, 1), em(self, 17.5), em(self, 4))
        paint_text(painter, words, self._name, TITLE, THEME.text, LEFT)
        paint_text(
            painter,
            QRectF(words.left(), words.bottom(), words.width(), em(self, 2)),
            self._size,
            BODY,
            THEME.soft_text,
            LEFT,
        )
