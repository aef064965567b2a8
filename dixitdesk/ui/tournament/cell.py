"""A text that keeps to a column."""

from PySide6.QtCore import QSize, Qt

from dixitdesk.ui.kit.text import RIGHT, Style, Text
from dixitdesk.ui.kit.theme import Tone, em


class Cell(Text):
    """A label of a fixed width.

    It asks for `width` ems whatever it says. A box around each text would double a list's widgets.
    """

    def __init__(
        self, text: str, style: Style, tone: Tone, width: float, align: Qt.AlignmentFlag = RIGHT
    ) -> None:
        super().__init__(text, style, tone, align)
        self._width = width

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._width), self.heightForWidth(em(self, self._width)))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(super().minimumSizeHint().width(), em(self, self._width)), 0)
