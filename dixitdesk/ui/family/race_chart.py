"""A small chart of one game's race."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Mood
from dixitdesk.storage.family.game_records import GameRecord
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit, paint_token

# In ems.
_RABBIT_WIDTH, _TOKEN = 2, 0.95
# As shares of the sky.
_STARS = ((0.07, 0.2), (0.16, 0.42), (0.24, 0.12), (0.37, 0.3), (0.5, 0.1), (0.63, 0.2))


class RaceChart(PaintedWidget):
    """Each player's score turn by turn, at night. One player's is a hill, with their rabbit on top."""

    def __init__(self, game: GameRecord, player: PlayerId) -> None:
        super().__init__(least=(9, 7.5))
        self._game, self._player = game, player

    def paint(self, painter: QPainter, box: QRectF) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(box, em(self, 0.5), em(self, 0.5))
        self._paint_sky(painter, box, frame)
        trails = self._trails(box.adjusted(em(self, 0.4), em(self, 2.5), -em(self, 2.6), -em(self, 0.6)))
        own, seats = trails.pop(self._player), self._game.seats
        colour = RABBIT_COLOURS[seats[self._player].person.rabbit]
        self._paint_hill(painter, box, frame, own, colour)
        for player, trail in trails.items():
            self._stroke(painter, trail, RABBIT_COLOURS[seats[player].person.rabbit], 0.08)
        for player, trail in sorted(trails.items(), key=lambda each: seats[each[0]].score):
            place = centred(trail.currentPosition(), em(self, _TOKEN))
            paint_token(painter, place, seats[player].person.rabbit)
        feet = own.currentPosition() + QPointF(em(self, 1.3), 0)
        own.lineTo(feet)
        self._stroke(painter, own, colour, 0.22)
        width, height = em(self, _RABBIT_WIDTH), em(self, _RABBIT_WIDTH * RABBIT_ASPECT)
        mood = Mood.CROWNED if seats[self._player].won else Mood.CHEERING
        place = centred(feet - QPointF(0, height * 0.45), width, height)
        paint_rabbit(painter, place, seats[self._player].person.rabbit, mood)

    def _trails(self, plot: QRectF) -> dict[PlayerId, QPainterPath]:
        """A newcomer's starts where they sat down."""
        final = {player: seat.score for player, seat in self._game.seats.items()}
        standings = [*(turn.scores_before for turn in self._game.turns), final]
        scores = [score for standing in standings for score in standing.values()]
        lowest, step = min(scores), plot.width() / max(1, len(standings) - 1)
        rise = plot.height() / max(1, max(scores) - lowest)
        trails: dict[PlayerId, QPainterPath] = {}
        for index, standing in enumerate(standings):
            for player, score in standing.items():
                point = QPointF(plot.left() + index * step, plot.bottom() - (score - lowest) * rise)
                if player in trails:
                    trails[player].lineTo(point)
                else:
                    trails[player] = QPainterPath(point)
        return trails

    def _paint_sky(self, painter: QPainter, box: QRectF, frame: QPainterPath) -> None:
        night, sky = THEME.night, QLinearGradient(box.topLeft(), box.bottomLeft())
        sky.setColorAt(0, QColor(night.well))
        sky.setColorAt(1, QColor(night.table_centre))
        painter.fillPath(frame, sky)
        for index, (across, down) in enumerate(_STARS if night.time_of_day else ()):
            star, radius = QPainterPath(), em(self) * (0.05, 0.08)[index % 2]
            star.addEllipse(
                box.topLeft() + QPointF(across * box.width(), down * box.height()), radius, radius
            )
            painter.fillPath(star, faded(night.bright_gold, 0.8))

    def _paint_hill(
        self, painter: QPainter, box: QRectF, frame: QPainterPath, trail: QPainterPath, colour: str
    ) -> None:
        hill, glow = QPainterPath(trail), QLinearGradient(box.topLeft(), box.bottomLeft())
        hill.lineTo(box.right(), trail.currentPosition().y())
        hill.lineTo(box.bottomRight())
        hill.lineTo(trail.boundingRect().left(), box.bottom())
        glow.setColorAt(0.3, faded(colour, 0.5))
        glow.setColorAt(1, faded(colour, 0.06))
        painter.fillPath(hill.intersected(frame), glow)

    def _stroke(self, painter: QPainter, trail: QPainterPath, colour: str, width: float) -> None:
        pen = QPen(QColor(colour), em(self) * width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(trail, pen)
