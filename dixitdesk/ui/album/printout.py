"""The album on paper: a cover, and then each evening's games and kept turns. The paper stays white."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.storage.album.contents import AlbumContents, Evening, GameResult
from dixitdesk.storage.album.kept_turn import KeptCard, KeptTurn
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.card_printer import CardPrinter
from dixitdesk.ui.album.ornaments import paint_flourish, paint_photo_corners
from dixitdesk.ui.album.printed_cover import paint_border, paint_cover
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import (
    CENTRE,
    GOLD,
    PORTRAIT,
    SOFT_INK,
    VIOLET,
    PageDrawing,
    PagePainter,
    TextStyle,
)

_BODY = PORTRAIT.adjusted(80, 60, -80, -100)
# Three turns fit a page.
_HEADING_HEIGHT, _TURN_HEIGHT, _SMALL_CARD_HEIGHT = 170, 850, 288
_SCORES_WIDTH, _WORDS_WIDTH, _SMALL_CARD_PITCH = 1165, 1060, 265
_SMALL_CARDS_IN_A_ROW, _SMALL_CARDS_BESIDE, _CAPTION_HEIGHT_BESIDE = 6, 4, 115
_SCORES, _CAPTION = TextStyle(34, colour=SOFT_INK), TextStyle(30, bold=True)
_MOST_KEPT_TOGETHER = 6


@dataclass(frozen=True)
class _Block:
    """A part of a page that is never split."""

    day: str
    height: float
    paint: Callable[[PagePainter, QRectF], None]
    keeps_with_next: bool = False


def album_printout(
    contents: AlbumContents, evenings: Sequence[Evening], deck_store: DeckStore, language: Language
) -> Printout:
    """The evenings are given latest first, and printed in the order in which they happened."""
    cards, evenings = CardPrinter(deck_store), evenings[::-1]
    turns = [contents.present(turn) for evening in evenings for turn in evening.turns]
    visits = [guest for evening in evenings for guest in contents.guests(evening)]
    by_name = {guest.name: guest for guest in visits}
    regulars = [by_name[name] for name, _ in Counter(guest.name for guest in visits).most_common()]
    blocks = [block for evening in evenings for block in _blocks(contents, evening, cards, language)]
    pages: list[PageDrawing] = [partial(paint_cover, language, evenings, turns, regulars, cards)]
    pages += [partial(_paint_page, number, page) for number, page in enumerate(_paginated(blocks), 2)]
    clues = tuple(turn.clue for turn in turns)
    return Printout(wording.album_title(language), tuple(pages), names=tuple(by_name), display_names=clues)


def _blocks(
    contents: AlbumContents, evening: Evening, cards: CardPrinter, language: Language
) -> Iterator[_Block]:
    day = wording.day_name(language, evening.day, weekday=True)
    yield _Block(day, _HEADING_HEIGHT, partial(_paint_heading, day), keeps_with_next=True)
    for result in map(contents.result, evening.games):
        height = 85 + max(65, _SCORES.needs(wording.scores_line(result), _SCORES_WIDTH).height())
        yield _Block(
            day, height, partial(_paint_game, language, result, cards), keeps_with_next=bool(evening.turns)
        )
    for turn in map(contents.present, evening.turns):
        others = wording.other_cards(turn)
        if len(others) <= _SMALL_CARDS_BESIDE and _caption_height(language, others) <= _CAPTION_HEIGHT_BESIDE:
            yield _Block(day, _TURN_HEIGHT, partial(_paint_turn, language, turn, others, cards))
            continue
        yield _Block(day, _TURN_HEIGHT, partial(_paint_turn, language, turn, (), cards), keeps_with_next=True)
        across = math.ceil(len(others) / math.ceil(len(others) / _SMALL_CARDS_IN_A_ROW))
        for start in range(0, len(others), across):
            strip = others[start : start + across]
            height = _SMALL_CARD_HEIGHT + _caption_height(language, strip) + 25
            paint = partial(_paint_small_cards, language, strip, cards)
            yield _Block(day, height, paint, keeps_with_next=start + across < len(others))


def _caption_height(language: Language, cards: Sequence[KeptCard]) -> float:
    captions = (wording.card_caption(language, card) for card in cards)
    return max((_CAPTION.needs(each, _SMALL_CARD_PITCH - 16).height() for each in captions), default=0)


def _paginated(blocks: Sequence[_Block]) -> list[list[_Block]]:
    """Blocks that belong together start a new page, unless they would not fit one either."""
    groups: list[list[_Block]] = [[]]
    for block in blocks:
        groups[-1].append(block)
        if not block.keeps_with_next or len(groups[-1]) == _MOST_KEPT_TOGETHER:
            groups.append([])
    pages: list[list[_Block]] = []
    room = 0.0
    for group in groups:
        needed = sum(block.height for block in group)
        for block in group:
            if (needed if block is group[0] else block.height) > room:
                pages.append([])
                room = _BODY.height()
            pages[-1].append(block)
            room -= block.height
    return pages


def _paint_page(number: int, blocks: Sequence[_Block], painter: PagePainter) -> None:
    paint_border(painter)
    top = _BODY.top()
    gap = min((_BODY.height() - sum(block.height for block in blocks)) / (len(blocks) + 1), 130)
    for block in blocks:
        top += gap if block.height == _TURN_HEIGHT else 0
        block.paint(painter, QRectF(_BODY.left(), top, _BODY.width(), block.height))
        top += block.height
    foot = QRectF(_BODY.left(), _BODY.bottom() + 15, _BODY.width(), 50)
    painter.text(foot, f"{blocks[0].day} · {number}", TextStyle(30, display=True, colour=SOFT_INK), CENTRE)


def _paint_heading(day: str, painter: PagePainter, box: QRectF) -> None:
    painter.text(box.adjusted(0, 40, 0, -30), day, TextStyle(68, display=True, colour=VIOLET), CENTRE)
    painter.line(box.bottomLeft() + QPointF(500, -18), box.bottomRight() - QPointF(500, 18), GOLD)


def _paint_game(
    language: Language, result: GameResult, cards: CardPrinter, painter: PagePainter, box: QRectF
) -> None:
    words = QRectF(box.left() + 335, box.top() + 12, _SCORES_WIDTH, 60)
    winner = QRectF(box.left() + 200, box.top() + 8, 110, 134)
    cards.rabbit(painter, winner, result.standings[0][0].rabbit, Mood.CROWNED)
    painter.text(words, wording.result_line(language, result), TextStyle(42, bold=True))
    scores = QRectF(words.left(), words.bottom(), _SCORES_WIDTH, box.bottom() - words.bottom())
    painter.text(scores, wording.scores_line(result), _SCORES, top=True)


def _paint_turn(
    language: Language,
    turn: KeptTurn,
    beside: Sequence[KeptCard],
    cards: CardPrinter,
    painter: PagePainter,
    box: QRectF,
) -> None:
    # The large card changes sides from one turn to the next.
    side, first = 1 if turn.number % 2 else -1, turn.cards[0]
    centre = box.center() - QPointF(side * (box.width() / 2 - 300), 0)
    cards.paint(painter, first, centre, 510, -2.5 * side)
    paint_photo_corners(painter.painter, centre, 510, -2.5 * side)
    left = box.right() - _WORDS_WIDTH if side > 0 else box.left()
    clue = QRectF(left, box.top() + (15 if beside else 110), _WORDS_WIDTH, 205 if beside else 290)
    style = TextStyle(76 if turn.clue else 52, display=True, colour=VIOLET)
    painter.text(clue, wording.kept_clue(language, turn), style, CENTRE)
    paint_flourish(painter.painter, QRectF(left, clue.bottom() + 5, _WORDS_WIDTH, 40))
    told = QRectF(left, clue.bottom() + 50, _WORDS_WIDTH, 165 if beside else 330)
    cards.rabbit(painter, QRectF(left, told.top(), 130, 160), turn.storyteller.rabbit)
    if first.voters:
        mood = Mood.SULKING if first.is_trap else Mood.CHEERING
        cards.rabbit(painter, QRectF(told.right() - 130, told.top(), 130, 160), first.voters[0].rabbit, mood)
    teller = QRectF(left + 140, told.top() + 12, _WORDS_WIDTH - 280, 55)
    painter.text(teller, wording.told_by(language, turn), TextStyle(40, bold=True), CENTRE)
    outcome = told.adjusted(140, 68, -140, 0)
    painter.text(outcome, wording.outcome_line(language, turn), TextStyle(36), CENTRE, top=True)
    strip = QRectF(left, told.bottom(), _WORDS_WIDTH, box.bottom() - told.bottom())
    _paint_small_cards(language, beside, cards, painter, strip)


def _paint_small_cards(
    language: Language, others: Sequence[KeptCard], cards: CardPrinter, painter: PagePainter, box: QRectF
) -> None:
    for place, card in enumerate(others):
        x = box.center().x() + (place - (len(others) - 1) / 2) * _SMALL_CARD_PITCH
        cards.paint(painter, card, QPointF(x, box.top() + 145), 175, 2 if place % 2 else -2)
        caption = centred(QPointF(x, box.center().y()), _SMALL_CARD_PITCH - 16, box.height())
        style = _CAPTION if card.voters else TextStyle(_CAPTION.size, colour=SOFT_INK)
        words = wording.card_caption(language, card)
        painter.text(caption.adjusted(0, _SMALL_CARD_HEIGHT, 0, 0), words, style, CENTRE, top=True)
