"""A field for one number of a slip."""

import re
from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator

from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.keys import ENTER, Keyboard, digit_of


class NumberField(Field):
    """A line edit for a whole number.

    Takes AZERTY's digits without Shift. What it holds is selected on arrival, so typing replaces it.
    """

    def __init__(
        self,
        name: str,
        text: str,
        on_enter: Callable[[QKeyEvent], object],
        *,
        signed: bool = False,
        on_star: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(name, text)
        self._on_enter, self._signed, self._on_star = on_enter, signed, on_star
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("-?" * signed + "[0-9]{0,4}"), self))

    @property
    def number(self) -> int | None:
        return int(self.text()) if re.fullmatch("-?[0-9]+", self.text()) else None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On French AZERTY the minus sign is also the 6.
        is_sign = event.text() == "-" and self._signed and self.text() == self.selectedText()
        if event.key() in ENTER:
            if not Keyboard.is_held(event):
                self._on_enter(event)
        elif event.text() == "*":
            self._on_star()
        elif not is_sign and (digit := digit_of(event)) is not None:
            self.insert(str(digit))
        elif not (event.text().isdigit() and Keyboard.is_held(event)):
            super().keyPressEvent(event)
