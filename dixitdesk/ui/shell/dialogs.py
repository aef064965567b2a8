"""In-window dialogs: messages, questions and lists to pick from."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.shell.page_stack import Overlay, PageStack

_MOST_IN_A_COLUMN = 7
# In ems.
_PAIRED_WIDTH = 18


class DialogButton(Struct, frozen=True):
    caption: str
    action: Action | None = None
    icon: Icon | None = None


class Dialog(Overlay):
    """A modal overlay with a title, a message and buttons, any of which closes it.

    The first button has the focus, and is the primary one unless `gold` is false: make it the harmless one.
    """

    def __init__(
        self,
        title: str,
        message: str,
        buttons: Sequence[DialogButton],
        *,
        body: Callable[["Dialog"], QWidget] | None = None,
        width: float = 28,
        gold: bool = True,
    ) -> None:
        super().__init__()
        self.title, self.message = title, message
        self._buttons, self._body, self._width, self._first_is_primary = buttons, body, width, gold
        self.setAccessibleName(f"{title}\n{message}".strip())

    def closing(self, action: Action | None) -> Action:
        def close_and_act() -> None:
            self.dismiss()
            if action is not None:
                action()

        return close_and_act

    def build(self) -> QWidget:
        body = self._body(self) if self._body else None
        widgets = [
            PushButton(
                button.caption,
                self.closing(button.action),
                ButtonStyle.PRIMARY if self._first_is_primary and not index else ButtonStyle.OUTLINED,
                button.icon,
            )
            for index, button in enumerate(self._buttons)
        ]
        widgets[0].setAccessibleDescription(self.accessibleName())
        self.first_focus = self.first_focus or widgets[0]
        if len(widgets) > _MOST_IN_A_COLUMN:
            width = max(self._width, 2 * _PAIRED_WIDTH + 2.6)
            footer = middle(*(row(button, width=_PAIRED_WIDTH) for button in widgets), gap=0.1)
        else:
            width, footer = self._width, middle(column(*widgets, gap=0.1, width=min(self._width - 2.4, 20)))
        panel = Panel(
            self._heading(),
            Text(self.message) if self.message else None,
            body,
            footer,
            gap=0.9,
            width=width,
            solid=True,
        )
        return column(Grow(), middle(panel), Grow(), margin=(0.3, 0.6))

    def _heading(self) -> QWidget:
        stack = self.parentWidget()
        if isinstance(stack, PageStack) and stack.page.backdrop is Backdrop.PLAIN:
            return Text(self.title, HEADING, Tone.ACCENT)
        return middle(Banner(Text(self.title, replace(HEADING, bold=True), Tone.INK)))
