"""The list of decks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.decks.deck import Deck
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.ui.decks.gallery import GalleryScreen
from dixitdesk.ui.decks.import_buttons import import_buttons
from dixitdesk.ui.decks.importing import import_as_new_deck
from dixitdesk.ui.decks.phone_button import phone_button
from dixitdesk.ui.decks.scan.entry import open_review
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, LEFT, SMALL, TITLE, Text
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size
from dixitdesk.ui.pieces.pictures import is_decoded
from dixitdesk.ui.shell.screen import Screen


class DecksScreen(Screen):
    """The screen that lists the decks, and imports a new one."""

    def wants(self, path: Path) -> bool:
        return path.suffix.lower() == ".dixitdeck"

    def take_files(self, paths: Sequence[Path]) -> None:
        import_as_new_deck(self.context, paths, self._open)

    def build(self) -> QWidget:
        language = self.language
        decks, problems = self.context.data.deck_store.survey()
        tiles = [_deck_tile(language, deck, partial(self._open, deck.id)) for deck in decks]
        self.first_focus = tiles[0]
        faults = [Text(explain(problem, language), SMALL, Tone.WARNING) for problem in problems]
        invitation = language.translate(
            "Decks",
            "Play with your own cards, drawings or photos: drop a folder, a ZIP "
            "or pictures on this window to make a deck.",
        )
        body = Scroller(middle(column(*tiles, *faults, Grow(), gap=0.2, width=46)))
        photograph = PushButton(
            language.translate("Scan", "Photograph your cards"),
            partial(open_review, self.context, self._open),
            ButtonStyle.PRIMARY,
            Icon.CAMERA,
        )
        phone = phone_button(self, lambda photos: open_review(self.context, self._open, photos=photos))
        footer = column(
            Text(invitation, SMALL, Tone.SOFT),
            middle(*import_buttons(self.context, self.take_files), phone, photograph, gap=0.2),
        )
        return self.framed(language.translate("Decks", "Cards"), body, footer)

    def _open(self, deck_id: str) -> None:
        self.context.stack.push(GalleryScreen(self.context, deck_id))


def _deck_tile(language: Language, deck: Deck, action: Action) -> TileButton:
    name, size = deck_name(deck), deck_size(language, deck)
    words = column(Text(name, TITLE, align=LEFT, height=3), Text(size, BODY, Tone.SOFT, LEFT), least=11)
    content = row(Grow(words, 2), Grow(_Samples(deck), 3), margin=(1.2, 0.6))
    return TileButton(f"{name}, {size}", action, content)


class _Samples(PaintedWidget):
    """A preview of a deck's cards."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(least=(9, 7))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        cards = [deck.cards[card] for card in deck.in_play]
        self._images = [card.image for card in cards[:: max(len(cards) // 6, 1)][:6]]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = em(self, 4.2)
        for index, image in enumerate(self._images[: int(box.width() / width - 0.1)]):
            centre = QPointF(box.right() - width * (0.56 + 0.98 * index), box.center().y())
            if is_decoded(self, image, width * ASPECT):
                paint_card(painter, centre, width, image, (2, -3, 1, -2)[index % 4])
