"""A piece that explains itself in a callout when it is pressed."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.layout import Panel, discard
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.kit.theme import em

_WIDTH = 19
_CLOSING = (QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.Move, QEvent.Type.Resize)


class ExplainedPiece(Button):
    """Base class of a piece with a callout. That is no dialog: play goes on, and the next press closes it."""

    def __init__(self, name: str, explanation: str) -> None:
        self.callout: Callout | None = None
        super().__init__(name, self._toggle_callout)
        self.setAccessibleDescription(explanation)

    def close_callout(self) -> None:
        callout, self.callout = self.callout, None
        if callout is not None:
            discard(callout)

    def event(self, event: QEvent) -> bool:
        if event.type() in _CLOSING:
            self.close_callout()
        elif self.callout is not None and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            # Accepting the override keeps the key from the window's shortcut, which would open the menu.
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.close_callout()
            return True
        return super().event(event)

    def _toggle_callout(self) -> None:
        if self.callout is not None:
            self.close_callout()
            return
        self.callout = Callout(self)
        announce(self, self.accessibleDescription())


class Callout(Panel):
    """A piece's explanation, over the window and as near under the piece as fits."""

    def __init__(self, piece: ExplainedPiece) -> None:
        super().__init__(Text(piece.accessibleDescription()), solid=True)
        self._piece = piece
        window: QWidget = piece.window()
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        safe = window.contentsRect()
        width = min(em(window, _WIDTH), safe.width())
        self.resize(width, self.heightForWidth(width))
        under = piece.mapTo(window, QPoint((piece.width() - width) // 2, piece.height()))
        self.move(
            max(safe.left(), min(under.x(), safe.right() - width)),
            max(safe.top(), min(under.y(), safe.bottom() - self.height())),
        )
        self.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._piece.close_callout()
