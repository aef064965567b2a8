"""A window's contents: a stack of pages, of which the last shows, and overlays above it."""

from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Holder, discard, enabled_child
from dixitdesk.ui.kit.navigation import FocusMemory, controls_in, go_vertically, neighbour
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.scrolling import Scroller, follow_focus
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.kit.themed_window import ThemedWindow
from dixitdesk.ui.pieces.backdrop import Backdrop, BackdropCache
from dixitdesk.ui.shell.commands import Command


class ScreenUser(Struct, frozen=True):
    """Whom the screen is for."""

    # The name of the player who has the controls. Their own accessibility settings then apply.
    active_player: str | None = None
    # Everyone at the table, any of whom may need to take the controls.
    seated: tuple[str, ...] = ()
    secret: bool = False
    headphones: bool = False
    # Those who have something to do here, where that is not everyone.
    called: tuple[str, ...] | None = None
    # Whether one press may show the active player's secret.
    at_curtain: bool = False


class PublicView(Struct, frozen=True):
    """What a second screen shows to everyone. It is built anew whenever the key differs."""

    key: object
    build: Callable[[], QWidget]


class Layer(Holder):
    """Base class of pages and overlays.

    It keeps its state in attributes and builds its widgets from them, so a new language is a rebuild.
    Whatever does not fit the window scrolls.
    """

    def __init__(self) -> None:
        super().__init__()
        # Set by `build`.
        self.first_focus: QWidget | None = None

    def build(self) -> QWidget:
        raise NotImplementedError

    def public_view(self) -> PublicView | None:
        """None leaves the second screen to the layer below."""
        return None

    def refresh(self, focus_on: str = "") -> None:
        """The focus goes to the widget of that object name, or back to where it was."""
        focus, self.first_focus = FocusMemory(self), None
        scrolled = [scroller.bar.value() for scroller in self.findChildren(Scroller)]
        self.hold(Scroller(self.build(), apart=True, parent=self))
        if target := enabled_child(self, focus_on) if focus_on else focus.find():
            for scroller, value in zip(self.findChildren(Scroller), scrolled, strict=False):
                scroller.bar.setValue(value)
        self.take_focus(target)
        if isinstance(stack := self.parentWidget(), PageStack):
            stack.changed.emit()

    def take_focus(self, widget: QWidget | None = None) -> None:
        candidates = (each for each in (widget, self.first_focus) if each is not None)
        # Another size of text may have hidden it.
        usable = (each for each in candidates if each.isEnabled() and each.isVisibleTo(self))
        if (target := next(usable, None) or next(iter(controls_in(self)), None)) is not None:
            target.setFocus()


class Page(Layer):
    """A layer that fills the window."""

    # Whether the screen should stay on although nobody touches anything.
    keeps_awake = False
    backdrop = Backdrop.TABLE

    def screen_user(self, below: ScreenUser) -> ScreenUser:
        """`below` is that of the page under this one."""
        return below

    def commands(self) -> dict[Command, Action]:
        return {}

    def conceal(self) -> None:
        """Takes any secret off the screen."""

    def unsaved_work(self) -> str:
        """A heading that says what quitting would lose, or nothing."""
        return ""

    def wants(self, path: Path) -> bool:
        """Whether it has its own use for a dropped game, which would otherwise be opened."""
        return False

    def take_files(self, paths: Sequence[Path]) -> None:
        """Pictures, folders or ZIPs were dropped on the window."""


class Overlay(Layer):
    """A layer above the page, such as a dialog."""

    # One that shows a secret may lie over other secrets, and goes when they do.
    secret = False
    opaque = False
    closed = Signal()

    def dismiss(self) -> None:
        if isinstance(stack := self.parentWidget(), PageStack):
            stack.close_overlay(self)
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), THEME.table_edge if self.opaque else faded(THEME.shadow, 0.72))


class PageStack(ThemedWindow):
    """A window that holds a stack of pages, of which the last shows, and the overlays above it."""

    # Another page, overlay or scene shows.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        # While that is the only way to keep it off the second screen.
        self.stays_full_screen = False
        # Each with where the focus was before it.
        self._overlays: dict[Overlay, FocusMemory] = {}
        self._watchers: list[QObject] = [Keyboard(self)]
        self._backdrop = BackdropCache()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def overlay(self) -> Overlay | None:
        return next(reversed(self._overlays), None)

    @property
    def top(self) -> Layer:
        return self.overlay or self.page

    @property
    def screen_user(self) -> ScreenUser:
        return reduce(lambda below, page: page.screen_user(below), self.pages, ScreenUser())

    def public_view(self) -> PublicView | None:
        layers = reversed([*self.pages, *self._overlays])
        return next(filter(None, (layer.public_view() for layer in layers)), None)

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
        below = self.top
        self._overlays[overlay] = FocusMemory(below)
        overlay.setParent(self)
        self.arrange()
        overlay.show()
        overlay.refresh()
        below.setEnabled(False)
        announce(overlay, overlay.accessibleName())

    def close_overlay(self, overlay: Overlay) -> None:
        focus = self._overlays.pop(overlay)
        top = self.top
        top.setEnabled(True)
        discard(overlay)
        top.take_focus(focus.find())
        self.changed.emit()

    def conceal(self) -> None:
        self.close_secret_overlays()
        self.page.conceal()

    def close_secret_overlays(self) -> None:
        for overlay in [overlay for overlay in self._overlays if overlay.secret]:
            self.close_overlay(overlay)

    def set_full_screen(self, on: bool) -> None:
        if (on or self.stays_full_screen) != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def watch_input(self, watcher: QObject) -> None:
        """The watcher sees each event before any widget does, and after the keyboard's own watcher."""
        self._watchers.insert(0, watcher)

    def showEvent(self, event: QShowEvent) -> None:
        for watcher in self._watchers:
            self.windowHandle().installEventFilter(watcher)

    def arrange(self) -> None:
        for layer in (*self.pages[-1:], *self._overlays):
            layer.setContentsMargins(self.contentsMargins())
            layer.setGeometry(self.rect())
            layer.flow.arrange()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if target := neighbour(controls_in(self.top), self.focusWidget(), 1 if forward else -1):
            target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Right)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            go_vertically(controls_in(self.top), self.focusWidget(), step)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            pages = 1 if event.key() == Qt.Key.Key_PageDown else -1
            any(scroller.bar.move_by(pages) for scroller in self.top.findChildren(Scroller))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.draw(self, self.page.backdrop if self.pages else Backdrop.PLAIN)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is not None and self.isAncestorOf(focused):
            follow_focus(focused)

    def _leave_page(self) -> None:
        while self.overlay is not None:
            self.close_overlay(self.overlay)
        if self.pages:
            self.page.conceal()
            self.page.hold(None)
            self.page.hide()

    def _enter_page(self) -> None:
        self._backdrop.prefetch(self, self.page.backdrop)
        self.arrange()
        self.page.show()
        self.page.refresh()
