"""A window's contents: a stack of pages, of which the last shows, and overlays above it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Slot, discard, enabled_child
from dixitdesk.ui.kit.painting import Backdrop, painting
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.theme import THEME, faded, plain_font
from dixitdesk.ui.pieces.landscape import paint_sky
from dixitdesk.ui.shell.commands import Command


class Layer(Slot):
    """Keeps its state in attributes and builds its widgets from them, so a new language is a rebuild."""

    def __init__(self) -> None:
        super().__init__()
        # Set by `build`.
        self.first_focus: QWidget | None = None

    def build(self) -> QWidget:
        raise NotImplementedError

    def refresh(self, focus_on: str = "") -> None:
        """The focus goes to the widget of that object name, or back to where it was."""
        focused = self.window().focusWidget()
        name = focus_on or (focused.objectName() if focused and self.isAncestorOf(focused) else "")
        self.first_focus = None
        self.hold(self.build())
        self.take_focus(enabled_child(self, name))

    def take_focus(self, widget: QWidget | None = None) -> None:
        if (target := widget or self.first_focus) is not None:
            target.setFocus()


class Page(Layer):
    def commands(self) -> dict[Command, Action]:
        return {}

    def conceal(self) -> None:
        """Takes any secret off the screen."""

    def take_files(self, paths: Sequence[Path]) -> None:
        """Pictures, folders or ZIPs were dropped on the window."""


class Overlay(Layer):
    # One that shows a secret may lie over other secrets, and goes when they do.
    secret = False
    dimming = 0.72
    closed = Signal()

    def dismiss(self) -> None:
        if isinstance(stage := self.parentWidget(), Stage):
            stage.close_overlay(self)
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), faded(THEME.table_edge, self.dimming))


class Stage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        # Each with the widget that had the focus before it.
        self._overlays: dict[Overlay, QWidget | None] = {}
        self._keyboard = Keyboard(self)
        self._sky = Backdrop(paint_sky)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def overlay(self) -> Overlay | None:
        return next(reversed(self._overlays), None)

    def push(self, page: Page, *, from_home: bool = False) -> None:
        self._leave_page()
        while from_home and len(self.pages) > 1:
            discard(self.pages.pop())
        self.pages.append(page)
        page.setParent(self)
        self._enter_page()

    def pop(self, *, to_home: bool = False) -> None:
        self._leave_page()
        while len(self.pages) > 1:
            discard(self.pages.pop())
            if not to_home:
                break
        self._enter_page()

    def open_overlay(self, overlay: Overlay) -> None:
        if not overlay.secret:
            self.conceal()
        below: Layer = self.overlay or self.page
        self._overlays[overlay] = self.focusWidget()
        overlay.setParent(self)
        overlay.setGeometry(self.rect())
        overlay.show()
        overlay.refresh()
        below.setEnabled(False)
        announce(self, overlay.accessibleName())

    def close_overlay(self, overlay: Overlay) -> None:
        focused = self._overlays.pop(overlay)
        top: Layer = self.overlay or self.page
        top.setEnabled(True)
        discard(overlay)
        # The widget may have been rebuilt away meanwhile.
        top.take_focus(focused if focused in top.findChildren(QWidget) else None)

    def conceal(self) -> None:
        for overlay in [overlay for overlay in self._overlays if overlay.secret]:
            self.close_overlay(overlay)
        self.page.conceal()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._keyboard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(plain_font(THEME.em_for(self.size())))
        for layer in (*self.pages[-1:], *self._overlays):
            layer.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._sky.draw(painter, self)

    def _leave_page(self) -> None:
        while self.overlay is not None:
            self.close_overlay(self.overlay)
        if self.pages:
            self.page.conceal()
            self.page.hold(None)
            self.page.hide()

    def _enter_page(self) -> None:
        self.page.setGeometry(self.rect())
        self.page.show()
        self.page.refresh()
