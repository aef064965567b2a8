"""The window on the room's screen. Nobody operates it, and it is only ever given a `PublicView`."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.buttons import PushButton, Switch
from dixitdesk.ui.kit.layout import Grow, Holder, column, middle
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import ThemedWindow
from dixitdesk.ui.pieces.backdrop import Backdrop, BackdropCache
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.pieces.meadow import Meadow
from dixitdesk.ui.shell.page_stack import PublicView

_PAGE_MS = 6000
_IDLE = "idle"


class SecondScreenWindow(ThemedWindow):
    """The window on a second screen. It shows a `PublicView`, and takes no input."""

    dismissed = Signal()
    speaks = False

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("DixitDesk")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.slot = Holder()
        self.slot.setParent(self)
        self.slot.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._backdrop = BackdropCache()
        self._key: object = None
        self._pager = QTimer(self, interval=_PAGE_MS)
        self._pager.timeout.connect(self._turn_pages)

    def present(self, view: PublicView | None) -> None:
        view = view or PublicView(_IDLE, _idle_picture)
        if view.key == self._key:
            return
        self._key, content = view.key, view.build()
        for control in (*content.findChildren(PushButton), *content.findChildren(Switch)):
            control.hide()
        self.slot.hold(Scroller(content, apart=True))
        self._pager.start()
        self.update()

    def arrange(self) -> None:
        self.slot.setGeometry(self.contentsRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.draw(self, Backdrop.HOME if self._key == _IDLE else Backdrop.TABLE)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()

    def _turn_pages(self) -> None:
        """What does not fit scrolls by itself."""
        for scroller in self.findChildren(Scroller):
            if not scroller.bar.move_by(1):
                scroller.bar.setValue(0)


def _idle_picture() -> QWidget:
    title = Banner(Text("DixitDesk", Style(4, bold=True, display=True), Tone.INK, height=5.5), width=26)
    rabbits = Meadow(*zip(Rabbit, (Mood.WAITING, Mood.CHEERING, Mood.HOPPING, Mood.THINKING), strict=False))
    return column(Grow(), middle(title), Grow(rabbits, 2), margin=(0, 3))
