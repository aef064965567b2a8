"""The computer players' thoughts on the reveal's screen."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.ui.dixit.bots.thoughts import Thought
from dixitdesk.ui.kit.layout import ShowIf, column, middle, roomy
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import SMALL, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit

# In ems.
_RABBIT_HEIGHT, _TAIL, _PADDING, _NARROWEST_WORDS = 2.2, 0.4, 0.6, 9
_MOST_BUBBLES, _MOST_IN_A_CROWD, _CROWD = 4, 1, 10
_READING_MS = 4000


def speech_bubbles(thoughts: Sequence[Thought], cards: int) -> QWidget | None:
    """The first few thoughts. The cards need the rest of the room, and all of it in a cramped window."""
    shown = thoughts[: _MOST_BUBBLES if cards < _CROWD else _MOST_IN_A_CROWD]
    return column(ShowIf(roomy, middle(*map(SpeechBubble, shown), gap=0.7))) if shown else None


class PassingBubbles(QTimer):
    """Shows each thought that has no bubble of its own for a moment, over the foot of its card."""

    def __init__(self, scene: QWidget, thoughts: Sequence[Thought], cards: Sequence[PlayingCard]) -> None:
        super().__init__(scene, interval=_READING_MS)
        shown = [each.thought for each in scene.findChildren(SpeechBubble) if each.isVisibleTo(scene)]
        self._scene, self._cards = scene, cards
        self._waiting = [thought for thought in thoughts if thought not in shown]
        self.timeout.connect(self._show_next)
        self.start()
        self._show_next()

    def _show_next(self) -> None:
        if not self._waiting:
            self.stop()
            return
        scene, bubble = self._scene, SpeechBubble(thought := self._waiting.pop(0))
        bubble.setParent(scene)
        bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        bubble.ensurePolished()
        card, width = self._cards[thought.number - 1], min(bubble.sizeHint().width(), scene.width())
        foot, height = card.mapTo(scene, card.rect().bottomLeft()), bubble.heightForWidth(width)
        left = min(max(0, foot.x() + (card.width() - width) // 2), scene.width() - width)
        bubble.setGeometry(left, foot.y() - height - em(scene, _PADDING), width, height)
        bubble.show()
        QTimer.singleShot(_READING_MS, bubble, bubble.deleteLater)


class SpeechBubble(PaintedWidget):
    """A computer's rabbit, and what it says."""

    def __init__(self, thought: Thought) -> None:
        super().__init__(thought.line)
        self.thought = thought
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._beside_words + measure(self, self.thought.words, SMALL).width(), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._beside_words + least_width(self, self.thought.words, SMALL, _NARROWEST_WORDS), 0)

    def heightForWidth(self, width: int) -> int:
        return max(em(self, _RABBIT_HEIGHT), self._bubble_height(width))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height, tail, padding = em(self, _RABBIT_HEIGHT), em(self, _TAIL), em(self, _PADDING)
        middle_y, bubble_height = box.center().y(), self._bubble_height(self.width())
        rabbit = QRectF(0, middle_y - height / 2, height / RABBIT_ASPECT, height)
        paint_rabbit(painter, rabbit, self.thought.computer.rabbit)
        bubble = QRectF(0, middle_y - bubble_height / 2, box.width(), bubble_height)
        bubble.setLeft(rabbit.right() + tail)
        paint_rounded_rect(painter, bubble, padding, THEME.ivory)
        set_brush_and_pen(painter, THEME.ivory)
        root = bubble.left() + tail / 2
        corners = (root, middle_y - tail), (rabbit.right(), middle_y + tail / 2), (root, middle_y + tail)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        paint_text(painter, bubble - QMarginsF(padding, 0, padding, 0), self.thought.words, SMALL, THEME.ink)

    @property
    def _beside_words(self) -> int:
        return em(self, _RABBIT_HEIGHT / RABBIT_ASPECT + _TAIL + 2 * _PADDING) + 2

    def _bubble_height(self, width: int) -> int:
        return measure(self, self.thought.words, SMALL, width - self._beside_words).height() + em(self, 0.4)
