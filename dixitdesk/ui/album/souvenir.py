"""An evening as one picture to send."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterStateGuard

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person
from dixitdesk.storage.album.contents import AlbumContents, Evening, GameResult
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.card_printer import CardPrinter
from dixitdesk.ui.album.ornaments import paint_flourish, paint_heart, paint_paper
from dixitdesk.ui.kit.painting import SMOOTH, centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import DARK, faded, using
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit
from dixitdesk.ui.printing.page_painter import CENTRE, SOFT_INK, PagePainter, TextStyle

PAGE = QRectF(0, 0, 1920, 1280)
_MOST_TURNS, _MOST_GAMES, _MOST_GUESTS = 4, 4, 12
_TURNS_WITHOUT_HEARTS = 3
_LONGEST_LARGE_CLUE = 50


@dataclass(frozen=True)
class Souvenir:
    """The contents of a game's souvenir picture."""

    day: str
    guests: Sequence[Person]
    results: Sequence[GameResult]
    turns: Sequence[KeptTurn]
    has_hearts: bool

    @classmethod
    def of(cls, data: UserData, contents: AlbumContents, evening: Evening, language: Language) -> Self:
        """Of more kept turns than fit, those whose clue is known come first."""
        kept = sorted(evening.turns, key=lambda turn: not turn.clue)[:_MOST_TURNS]
        return cls(
            wording.day_name(language, evening.day, weekday=True),
            contents.guests(evening)[:_MOST_GUESTS],
            [contents.result(game) for game in evening.games[-_MOST_GAMES:]],
            [contents.present(turn) for turn in kept or _closest_turns(data, contents, evening)],
            has_hearts=bool(kept),
        )

    def spoken(self, language: Language) -> str:
        results = (wording.result_line(language, result) for result in self.results)
        return "\n".join([self.day, *results, *(wording.kept_clue(language, turn) for turn in self.turns)])


def _closest_turns(data: UserData, contents: AlbumContents, evening: Evening) -> list[KeptTurn]:
    """For an evening without hearts: its last game of Dixit's turns that the fewest found, but some did."""
    for game in [each for each in evening.games if each.game == "dixit"][-1:]:
        with suppress(Refusal):
            saved = data.game_store.load(game.id)
            view: View = saved.match.view(None)
            turns = [
                KeptTurn.of(turn, saved.people, id="", game_key=game.key, played_at=0, real_cards=False)
                for turn in (() if view.real else view.history)
                if contents.records.member_at(game.seats[turn.storyteller])
            ]
            turns.sort(key=lambda turn: (not turn.clue, not turn.cards[0].voters, len(turn.cards[0].voters)))
            return turns[:_TURNS_WITHOUT_HEARTS]
    return []


def souvenir_picture(souvenir: Souvenir, cards: CardPrinter, language: Language) -> QImage:
    picture = QImage(PAGE.size().toSize(), QImage.Format.Format_RGB32)
    with using(DARK), QPainter(picture) as canvas:
        canvas.setRenderHints(SMOOTH)
        painter, world = PagePainter(canvas, PAGE), QImage(str(RESOURCES / "world" / "home-night-1920.jpg"))
        canvas.drawImage(centred(PAGE.center(), PAGE.height() * 16 / 9, PAGE.height()), world)
        paint_rounded_rect(canvas, inset(PAGE, 16), 24, None, DARK.gold, 4)
        title = centred(QPointF(PAGE.center().x(), 96), 900, 112)
        paint_paper(canvas, title, 18)
        painter.text(inset(title, 40, 12), souvenir.day, TextStyle(56, display=True), CENTRE)
        for place, turn in enumerate(souvenir.turns):
            offset = place - (len(souvenir.turns) - 1) / 2
            with QPainterStateGuard(canvas):
                canvas.translate(PAGE.center().x() + offset * 440, 490 + abs(offset) * 14)
                canvas.rotate(offset * 2.5)
                _paint_turn(painter, turn, cards, language, has_heart=souvenir.has_hearts)
        _paint_guests(painter, souvenir)
        _paint_results(painter, souvenir, language)
    return picture


def _paint_turn(
    painter: PagePainter, turn: KeptTurn, cards: CardPrinter, language: Language, *, has_heart: bool
) -> None:
    sheet = centred(QPointF(), 390, 630)
    painter.plate(sheet.translated(0, 8), "#66100e2a", radius=18)
    paint_paper(painter.painter, sheet, 16)
    cards.paint(painter, turn.cards[0], QPointF(0, -62), 300, 0)
    told = QRectF(-170, 258, 340, 36)
    if turn.clue:
        # A text that must shrink a long way would have its words broken.
        style = TextStyle(34 if len(turn.clue) <= _LONGEST_LARGE_CLUE else 22, display=True)
        painter.text(QRectF(-172, 168, 344, 92), wording.kept_clue(language, turn), style, CENTRE)
    else:
        paint_flourish(painter.painter, QRectF(-120, 195, 240, 30))
        told.translate(0, -16)
    painter.text(told, wording.told_by(language, turn), TextStyle(25, bold=True, colour=SOFT_INK), CENTRE)
    if has_heart:
        paint_heart(painter.painter, centred(sheet.topRight() + QPointF(-22, 24), 84))


def _paint_guests(painter: PagePainter, souvenir: Souvenir) -> None:
    winners = {winner.name for result in souvenir.results for winner in result.winners}
    # The winners stand in the middle.
    ranked = sorted(souvenir.guests, key=lambda guest: guest.name not in winners)
    guests = ranked[1::2][::-1] + ranked[::2]
    pitch = min(250 if souvenir.turns else 380, 1800 / max(1, len(guests)))
    height, feet = (
        min(pitch * RABBIT_ASPECT, 235 if souvenir.turns else 480),
        1075 if souvenir.turns else 1020,
    )
    for place, guest in enumerate(guests):
        x = PAGE.center().x() + (place - (len(guests) - 1) / 2) * pitch
        mood = Mood.CROWNED if guest.name in winners else Mood.CHEERING
        paint_rabbit(painter.painter, QRectF(x - pitch / 2, feet - height, pitch, height), guest.rabbit, mood)
        style = TextStyle(28 if souvenir.turns else 40, bold=True)
        tag = centred(
            QPointF(x, feet + style.size), min(pitch - 10, style.width(guest.name) + 40), style.size * 1.8
        )
        painter.plate(tag, DARK.ivory, DARK.deep_gold, 16, 2)
        painter.text(inset(tag, 8, 2), guest.name, style, CENTRE)


def _paint_results(painter: PagePainter, souvenir: Souvenir, language: Language) -> None:
    count = len(souvenir.results)
    line, scores = TextStyle(36, display=True, colour=DARK.accent), TextStyle(25, colour=DARK.text)
    widest = max((scores.width(wording.scores_line(result)) for result in souvenir.results), default=0)
    pitch = min(max(800, widest + 80), 1840 / max(1, count))
    for place, result in enumerate(souvenir.results):
        plate = centred(QPointF(PAGE.center().x() + (place - (count - 1) / 2) * pitch, 1196), pitch - 16, 106)
        paint_rounded_rect(painter.painter, plate, 22, faded(DARK.well, 0.88), DARK.gold, 2)
        painter.text(plate.adjusted(16, 5, -16, -54), wording.result_line(language, result), line, CENTRE)
        painter.text(plate.adjusted(16, 52, -16, -6), wording.scores_line(result), scores, CENTRE)
