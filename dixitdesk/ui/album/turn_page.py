"""A kept turn as a page of the album."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person, Rabbit
from dixitdesk.storage.album.kept_turn import KeptCard, KeptTurn
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.ornaments import paint_flourish, paint_paper, paint_photo_corners, paint_real_card
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow, Item, column, middle, row
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painted_widget, painting
from dixitdesk.ui.kit.text import BODY, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.pictures import is_decoded
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit

_CLUE, _LONG_CLUE = Style(1.9, bold=True, display=True), Style(1.35, bold=True, display=True)
_LONGEST_LARGE_CLUE = 44
_MOST_RABBITS, _MOST_CARDS_BESIDE = 4, 4


def known_card(deck_store: DeckStore, picture: str) -> Card | None:
    """None for a real card, and for a built-in one of a later version."""
    try:
        return deck_store.card(picture)
    except Refusal:
        return None


def image_of(deck_store: DeckStore, picture: str) -> Path | None:
    card = known_card(deck_store, picture)
    return card.image if card else None


def card_picture(
    image: Path | None, width: float, angle: float = 0, *, rabbit: Rabbit | None = None, mounted: bool = False
) -> QWidget:
    """A card of about that width in ems. It appears once it is decoded, so that no page waits for it."""

    def draw(painter: QPainter, box: QRectF) -> None:
        side = box.width() * 0.86
        if image:
            paint_card(painter, box.center(), side, image, angle)
        else:
            paint_real_card(painter, box.center(), side, angle, rabbit)
        if mounted:
            paint_photo_corners(painter, box.center(), side, angle)

    def paint(painter: QPainter, box: QRectF) -> None:
        if image is None or is_decoded(painted_widget(), image, box.height()):
            paint_cached(painter, box, (image, angle, rabbit, mounted), draw)

    return FixedPicture(paint, width, width * ASPECT * 0.94)


def rabbit_picture(person: Person, mood: Mood, width: float) -> QWidget:
    return FixedPicture(
        lambda painter, box: paint_rabbit(painter, box, person.rabbit, mood), width, width * RABBIT_ASPECT
    )


class PaperPanel(Box):
    """A column on a sheet of paper. Its texts need `Tone.INK`."""

    def __init__(self, *items: Item, width: float) -> None:
        super().__init__(DOWN, *items, gap=0.4, margin=(1.6, 1.4), width=width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_paper(painter, inset(QRectF(self.rect()), 1), em(self, 0.8))


class PaperTile(TileButton):
    """A button that is a sheet of paper. Its texts need `Tone.INK`."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # The focus ring lies on this rim, and so shows beside the paper.
        paint_rounded_rect(painter, QRectF(self.rect()), em(self, 1.1), faded(THEME.well, 0.85))
        paint_paper(painter, inset(box, em(self, 0.08)), self.corner(box) * 0.9)
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), None, THEME.accent, em(self, 0.2))


def turn_page(deck_store: DeckStore, language: Language, turn: KeptTurn, enlarge: Action) -> PaperTile:
    def picture(card: KeptCard, width: float, angle: float, *, mounted: bool = False) -> QWidget:
        rabbit = card.owner.rabbit if card.owner else None
        return card_picture(image_of(deck_store, card.picture), width, angle, rabbit=rabbit, mounted=mounted)

    clue, lean = wording.kept_clue(language, turn), 1 if turn.number % 2 else -1
    style = _CLUE if turn.clue and len(clue) <= _LONGEST_LARGE_CLUE else _LONG_CLUE
    others = [
        _captioned(
            picture(card, 4.6, lean * (2.5 if place % 2 else -2)), wording.card_caption(language, card), card
        )
        for place, card in enumerate(wording.other_cards(turn))
    ]
    strip, is_beside = middle(*others, gap=0.5) if others else None, len(others) <= _MOST_CARDS_BESIDE
    words = column(
        Grow(),
        Text(wording.when_played(language, turn), SMALL, Tone.INK),
        Text(clue, style, Tone.INK),
        middle(FixedPicture(paint_flourish, 9, 1)),
        _who_found_it(language, turn),
        strip if is_beside else None,
        Grow(),
        gap=0.35,
        least=17,
    )
    first = column(Grow(), middle(picture(turn.cards[0], 13.5, -2.5 * lean, mounted=True)), Grow(), gap=0)
    face = column(row(first, Grow(words), gap=0.8), None if is_beside else strip, margin=(1.4, 1.1))
    page = PaperTile(clue, enlarge, face)
    card = known_card(deck_store, turn.cards[0].picture)
    title = card.title[language.code] if card else ""
    page.setAccessibleDescription(f"{title}\n{wording.spoken_turn(language, turn)}".strip())
    return page


def _who_found_it(language: Language, turn: KeptTurn) -> QWidget:
    first = turn.cards[0]
    mood = Mood.SULKING if first.is_trap else Mood.CHEERING
    words = column(
        Grow(),
        Text(wording.told_by(language, turn), STRONG, Tone.INK),
        Text(wording.outcome_line(language, turn), BODY, Tone.INK),
        Grow(),
        gap=0,
        least=10,
    )
    finders = row(*(rabbit_picture(voter, mood, 2.8) for voter in first.voters[:_MOST_RABBITS]), gap=0)
    return middle(rabbit_picture(turn.storyteller, Mood.WAITING, 2.8), words, finders, gap=0.6)


def _captioned(picture: QWidget, caption: str, card: KeptCard) -> QWidget:
    words = Text(caption, Style(SMALL.size, bold=bool(card.voters)), Tone.INK)
    # A long caption gets a wider column, and so about four lines.
    width = min(max(6.4 if card.voters else 5.2, len(caption) / 6), 14)
    return column(middle(picture, gap=0), words, Grow(), gap=0, width=width)
