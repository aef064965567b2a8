"""The album on paper: a cover, and then each evening's games and kept turns. The paper stays white."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainterPath

from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.storage.album.contents import AlbumContents, Evening, GameResult
from dixitdesk.storage.album.kept_turn import KeptCard, KeptTurn
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.ornaments import paint_flourish, paint_heart, paint_photo_corners
from dixitdesk.ui.album.turn_page import image_of
from dixitdesk.ui.kit.painting import centred, inset, saved_state
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    GOLD,
    MIST,
    PORTRAIT,
    RULE,
    SOFT_INK,
    VIOLET,
    PageDrawing,
    PagePainter,
    TextStyle,
)

_BODY = PORTRAIT.adjusted(80, 60, -80, -100)
_HEADING_HEIGHT, _GAME_HEIGHT, _TURN_HEIGHT, _SMALL_CARDS_HEIGHT = 170, 150, 900, 400
_SMALL_CARDS_IN_A_ROW, _SMALL_CARDS_BESIDE = 7, 4
# In pixels: 250 or more to the inch, at the size at which a large and a small card are printed.
_LARGE_SIDE, _SMALL_SIDE = 800, 300
_MOST_ON_THE_COVER = 8


@dataclass(frozen=True)
class _Block:
    """A part of a page that is never split."""

    height: float
    paint: Callable[[PagePainter, QRectF], None]
    is_heading: bool = False


class CardPrinter:
    """Paints cards with a `PagePainter`. Each picture is decoded once, and a PDF then holds it once."""

    def __init__(self, deck_store: DeckStore) -> None:
        self._deck_store, self._decode = deck_store, cache(_decode)

    def paint(
        self, painter: PagePainter, card: KeptCard, centre: QPointF, width: float, angle: float
    ) -> None:
        image, box = image_of(self._deck_store, card.picture), centred(QPointF(), width, width * ASPECT)
        picture = self._decode(image, _LARGE_SIDE if width > 200 else _SMALL_SIDE) if image else QImage()
        with saved_state(canvas := painter.painter):
            canvas.translate(centre)
            canvas.rotate(angle)
            painter.plate(box, MIST, RULE, width * 0.055, 2)
            if not picture.isNull():
                outline = QPainterPath()
                outline.addRoundedRect(box, width * 0.055, width * 0.055)
                canvas.setClipPath(outline, Qt.ClipOperation.IntersectClip)
                size = picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
                canvas.drawImage(centred(QPointF(), size.width(), size.height()), picture)
            elif card.owner:
                paint_rabbit(canvas, inset(box, width * 0.1, width * 0.22), card.owner.rabbit, Mood.THINKING)
            else:
                paint_heart(canvas, inset(box, width * 0.3))


def album_printout(
    contents: AlbumContents, evenings: Sequence[Evening], deck_store: DeckStore, language: Language
) -> Printout:
    """The evenings are given latest first, and printed in the order in which they happened."""
    cards, evenings = CardPrinter(deck_store), evenings[::-1]
    turns = [contents.present(turn) for evening in evenings for turn in evening.turns]
    guests = list({each.name: each for evening in evenings for each in contents.guests(evening)}.values())
    blocks = [block for evening in evenings for block in _blocks(contents, evening, cards, language)]
    pages: list[PageDrawing] = [partial(_paint_cover, language, evenings, turns, guests, cards)]
    pages += [partial(_paint_page, number, page) for number, page in enumerate(_paginated(blocks), 2)]
    names, clues = tuple(each.name for each in guests), tuple(turn.clue for turn in turns)
    return Printout(wording.album_title(language), tuple(pages), names=names, display_names=clues)


def _blocks(
    contents: AlbumContents, evening: Evening, cards: CardPrinter, language: Language
) -> Iterator[_Block]:
    day = wording.day_name(language, evening.day, weekday=True)
    yield _Block(_HEADING_HEIGHT, partial(_paint_heading, day), is_heading=True)
    for game in evening.games:
        yield _Block(_GAME_HEIGHT, partial(_paint_game, language, contents.result(game)))
    for turn in map(contents.present, evening.turns):
        others = len(wording.other_cards(turn))
        rows = 0 if others <= _SMALL_CARDS_BESIDE else math.ceil(others / _SMALL_CARDS_IN_A_ROW)
        yield _Block(_TURN_HEIGHT + rows * _SMALL_CARDS_HEIGHT, partial(_paint_turn, language, turn, cards))


def _paginated(blocks: Sequence[_Block]) -> list[list[_Block]]:
    """A heading stays with what follows it."""
    pages: list[list[_Block]] = []
    room = 0.0
    for place, block in enumerate(blocks):
        if sum(each.height for each in blocks[place : place + 1 + block.is_heading]) > room:
            pages.append([])
            room = _BODY.height()
        pages[-1].append(block)
        room -= block.height
    return pages


def _paint_page(number: int, blocks: Sequence[_Block], painter: PagePainter) -> None:
    _paint_border(painter)
    top = _BODY.top()
    # A page that is nearly full is spread out to its foot.
    gap = min((_BODY.height() - sum(block.height for block in blocks)) / (len(blocks) + 1), 130)
    for block in blocks:
        top += gap if block.height >= _TURN_HEIGHT else 0
        block.paint(painter, QRectF(_BODY.left(), top, _BODY.width(), block.height))
        top += block.height
    foot = QRectF(_BODY.left(), _BODY.bottom() + 10, _BODY.width(), 50)
    painter.text(foot, str(number), TextStyle(32, display=True, colour=SOFT_INK), CENTRE)


def _paint_border(painter: PagePainter) -> None:
    painter.plate(painter.page, None, GOLD, 50, 4)
    painter.plate(inset(painter.page, 16), None, GOLD, 36, 1.5)
    inner = inset(painter.page, 55)
    for corner in (inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()):
        painter.star(corner, 20, points=4, waist=0.35)


def _paint_heading(day: str, painter: PagePainter, box: QRectF) -> None:
    painter.text(box.adjusted(0, 40, 0, -30), day, TextStyle(68, display=True, colour=VIOLET), CENTRE)
    painter.line(box.bottomLeft() + QPointF(500, -18), box.bottomRight() - QPointF(500, 18), GOLD)


def _paint_game(language: Language, result: GameResult, painter: PagePainter, box: QRectF) -> None:
    box = inset(box, 200, 8)
    winner = QRectF(box.left(), box.top(), 110, box.height())
    paint_rabbit(painter.painter, winner, result.standings[0][0].rabbit, Mood.CROWNED)
    words = box.adjusted(135, 0, 0, 0)
    painter.text(
        words.adjusted(0, 8, 0, -70), wording.result_line(language, result), TextStyle(42, bold=True)
    )
    painter.text(
        words.adjusted(0, 66, 0, 0), wording.scores_line(result), TextStyle(34, colour=SOFT_INK), top=True
    )


def _paint_turn(
    language: Language, turn: KeptTurn, cards: CardPrinter, painter: PagePainter, box: QRectF
) -> None:
    lean, others = 1 if turn.number % 2 else -1, wording.other_cards(turn)
    # The large card changes sides from one turn to the next.
    centre = QPointF(box.center().x() - lean * (box.width() / 2 - 300), box.top() + _TURN_HEIGHT / 2)
    cards.paint(painter, turn.cards[0], centre, 520, -2.5 * lean)
    paint_photo_corners(painter.painter, centre, 520, -2.5 * lean)
    words = QRectF(box.left() + (640 if lean > 0 else 0), box.top() + 30, box.width() - 640, 0)
    is_beside = 0 < len(others) <= _SMALL_CARDS_BESIDE
    top = words.top() + (0 if is_beside else 170)

    def line(height: float) -> QRectF:
        nonlocal top
        top += height
        return QRectF(words.left(), top - height, words.width(), height)

    clue = TextStyle(76 if turn.clue else 52, display=True, colour=VIOLET)
    painter.text(line(215), wording.kept_clue(language, turn), clue, CENTRE)
    paint_flourish(painter.painter, inset(line(55), 0, 8))
    told = line(175)
    paint_rabbit(painter.painter, QRectF(told.left(), told.top(), 130, 165), turn.storyteller.rabbit)
    if finders := turn.cards[0].voters:
        mood = Mood.SULKING if turn.cards[0].is_trap else Mood.CHEERING
        paint_rabbit(
            painter.painter, QRectF(told.right() - 130, told.top(), 130, 165), finders[0].rabbit, mood
        )
    painter.text(
        told.adjusted(140, 15, -140, -105), wording.told_by(language, turn), TextStyle(40, bold=True), CENTRE
    )
    painter.text(
        told.adjusted(140, 72, -140, -5),
        wording.outcome_line(language, turn),
        TextStyle(36),
        CENTRE,
        top=True,
    )
    if is_beside:
        _paint_small_cards(language, others, cards, painter, line(_SMALL_CARDS_HEIGHT))
        return
    across = math.ceil(len(others) / max(1, math.ceil(len(others) / _SMALL_CARDS_IN_A_ROW))) or 1
    for index, start in enumerate(range(0, len(others), across)):
        strip = QRectF(
            box.left(),
            box.top() + _TURN_HEIGHT + index * _SMALL_CARDS_HEIGHT,
            box.width(),
            _SMALL_CARDS_HEIGHT,
        )
        _paint_small_cards(language, others[start : start + across], cards, painter, strip)


def _paint_small_cards(
    language: Language, others: Sequence[KeptCard], cards: CardPrinter, painter: PagePainter, box: QRectF
) -> None:
    pitch = min(box.width() / len(others), 330)
    for place, card in enumerate(others):
        x = box.center().x() + (place - (len(others) - 1) / 2) * pitch
        cards.paint(painter, card, QPointF(x, box.top() + 145), 175, 2 if place % 2 else -2)
        caption = QRectF(x - pitch / 2 + 8, box.top() + 288, pitch - 16, box.height() - 292)
        style = TextStyle(30, bold=True) if card.voters else TextStyle(30, colour=SOFT_INK)
        painter.text(caption, wording.card_caption(language, card), style, CENTRE, top=True)


def _paint_cover(
    language: Language,
    evenings: Sequence[Evening],
    turns: Sequence[KeptTurn],
    guests: Sequence[Person],
    cards: CardPrinter,
    painter: PagePainter,
) -> None:
    _paint_border(painter)
    middle = painter.page.center().x()
    title = TextStyle(190, display=True, colour=VIOLET)
    painter.text(QRectF(150, 260, 1560, 280), wording.album_title(language), title, CENTRE)
    paint_flourish(painter.painter, centred(QPointF(middle, 600), 760, 80))
    days = dict.fromkeys(wording.day_name(language, each.day) for each in (*evenings[:1], *evenings[-1:]))
    painter.text(
        QRectF(150, 670, 1560, 90), " – ".join(days), TextStyle(54, display=True, colour=SOFT_INK), CENTRE
    )
    latest = list({turn.cards[0].picture: turn.cards[0] for turn in turns if turn.cards[0].picture}.values())[
        -3:
    ]
    for place, card in sorted(enumerate(latest), key=lambda each: -abs(each[0] - (len(latest) - 1) / 2)):
        offset = place - (len(latest) - 1) / 2
        cards.paint(painter, card, QPointF(middle + offset * 470, 1330 + abs(offset) * 60), 520, offset * 10)
    if not latest:
        paint_heart(painter.painter, centred(QPointF(middle, 1330), 520))
    for across, down, radius in (
        (230, 900, 22),
        (1640, 860, 28),
        (330, 1900, 18),
        (1560, 1930, 22),
        (930, 850, 14),
    ):
        painter.star(QPointF(across, down), radius)
    shown = guests[-_MOST_ON_THE_COVER:]
    pitch = min(330, 1640 / max(1, len(shown)))
    for place, guest in enumerate(shown):
        x = middle + (place - (len(shown) - 1) / 2) * pitch
        mood = Mood.WAITING if place % 2 else Mood.CHEERING
        paint_rabbit(painter.painter, QRectF(x - pitch * 0.45, 2000, pitch * 0.9, 400), guest.rabbit, mood)
        name = QRectF(x - pitch / 2 + 8, 2420, pitch - 16, 130)
        painter.text(name, guest.name, TextStyle(44, display=True), CENTRE, top=True)


def _decode(image: Path, side: int) -> QImage:
    reader = QImageReader(str(image))
    if max(reader.size().width(), reader.size().height()) > side:
        reader.setScaledSize(reader.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio))
    # Without transparency, Qt stores it in the PDF as a JPEG alone.
    return reader.read().convertToFormat(QImage.Format.Format_RGB32)
