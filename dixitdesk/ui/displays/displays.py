"""A second screen: offering it, remembering the answer, swapping, and losing one."""

from functools import partial

from PySide6.QtCore import QLocale, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.displays.large_screen import ask_who_sees
from dixitdesk.ui.displays.second_screen import SecondScreenWindow
from dixitdesk.ui.kit.layout import discard
from dixitdesk.ui.shell.appearance import appearance_for
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

# While windows change places, they and the keyboard pass through states that need no mending.
_SETTLING_MS = 400


def connected_screens() -> dict[str, QScreen]:
    """By a name that lasts from day to day. Screens that mirror each other count as one."""
    by_place = {
        screen.geometry().topLeft().toTuple(): screen for screen in reversed(QGuiApplication.screens())
    }
    return {f"{screen.name()} {screen.model()}".strip(): screen for screen in reversed(by_place.values())}


def name_of_screen_under(window: QWidget) -> str:
    here = window.screen().geometry().topLeft()
    return next(
        (name for name, screen in connected_screens().items() if screen.geometry().topLeft() == here), ""
    )


def _is_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def _reaches_onto(window: QWidget, screen: str) -> bool:
    overlap = window.geometry().intersected(connected_screens()[screen].geometry())
    return name_of_screen_under(window) == screen or not overlap.isEmpty()


class Displays(QObject):
    """Watches the connected screens, and keeps the public window and the main one on different ones."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context, self._stack = context, context.stack
        self.second_screen: SecondScreenWindow | None = None
        self._public, self._private = "", ""
        self._offer: Dialog | None = None
        # Both wait until a step of the game, or a flurry of screen changes, is over.
        self._update_timer = QTimer(self, singleShot=True, interval=0)
        self._update_timer.timeout.connect(self._update_second_screen)
        self._assign_timer = QTimer(self, singleShot=True, interval=0)
        self._assign_timer.timeout.connect(self._assign_screens)
        self._settle_timer = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settle_timer.timeout.connect(self._on_settled)
        context.stack.changed.connect(self._update_timer.start)
        context.settings.changed.connect(self._update_timer.start)

    def watch(self) -> None:
        """Once the window is on a screen."""
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.screenAdded.connect(self._on_added)
            application.screenRemoved.connect(self.on_screens_changed)
            if _is_wayland():
                application.focusWindowChanged.connect(self._on_focus_changed)
        self._stack.windowHandle().screenChanged.connect(self._on_window_moved)
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self.on_screens_changed)
        self._assign_timer.start()

    @property
    def in_use(self) -> bool:
        return self.second_screen is not None

    @property
    def available(self) -> bool:
        return len(connected_screens()) > 1

    def on_screens_changed(self, *_: object) -> None:
        # At once, before the system puts this window where everyone sees it.
        self._stack.conceal()
        self._assign_timer.start()

    def use(self, on: bool) -> None:
        others = self._others()
        if on and others and not self.in_use:
            self._remember({others[0]: True})
        elif not on:
            self._remember(dict.fromkeys(connected_screens(), False))

    def swap(self) -> None:
        if self.in_use:
            self._stack.conceal()
            self._remember({self._public: False, self._private: True})

    def close(self) -> None:
        if self.second_screen is not None:
            discard(self.second_screen)
            self.second_screen = None
        if self._stack.stays_full_screen:
            self._stack.stays_full_screen = False
            self._stack.set_full_screen(self._context.settings.current.large_screen)

    def _on_added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.on_screens_changed)
        self.on_screens_changed()

    def _on_window_moved(self, *_: object) -> None:
        self._stack.conceal()
        # It may lie under the public window now. Wayland also tells a new window's screen only this late.
        if self.in_use or self._offer is not None:
            self._settle_timer.start()

    def _others(self) -> list[str]:
        here = name_of_screen_under(self._stack)
        return [name for name in connected_screens() if name != here]

    def _remember(self, choices: dict[str, bool]) -> None:
        self._context.settings.change(room_screens=self._context.settings.current.room_screens | choices)
        self._assign_screens()

    def _assign_screens(self) -> None:
        screens, remembered = connected_screens(), self._context.settings.current.room_screens
        if self._offer is not None:
            self._offer.dismiss()
        public = next((name for name in screens if remembered.get(name)), None)
        if public is not None and len(screens) > 1:
            self._open(public, screens)
            return
        only_public_is_left = self.in_use and list(screens) == [self._public]
        self.close()
        if only_public_is_left:
            ask_who_sees(self._context)
        elif len(screens) > 1 and (new := [name for name in self._others() if name not in remembered]):
            self._offer_screen(new[0])

    def _offer_screen(self, name: str) -> None:
        language = self._context.language
        buttons = [
            DialogButton(language.translate("Displays", "Use it"), partial(self._remember, {name: True})),
            DialogButton(
                language.translate("Displays", "No, thank you"), partial(self._remember, {name: False})
            ),
        ]
        about = language.translate(
            "Displays", "It can show the table to everyone, while hands and votes stay on this screen."
        )
        self._offer = Dialog(language.translate("Displays", "A second screen!"), about, buttons)
        self._offer.destroyed.connect(partial(self._forget, self._offer))
        self._stack.open_overlay(self._offer)

    def _forget(self, offer: Dialog, *_: object) -> None:
        if self._offer is offer:
            self._offer = None

    def _open(self, public: str, screens: dict[str, QScreen]) -> None:
        self._public, self._private = public, name_of_screen_under(self._stack)
        if self._private in (public, ""):
            self._private = next(name for name in screens if name != public)
        # On Wayland only a full-screen window can choose its screen. Any other may land on the public one.
        self._stack.stays_full_screen = _is_wayland()
        if self._stack.stays_full_screen or _reaches_onto(self._stack, public):
            self._stack.conceal()
            full = self._stack.stays_full_screen or self._stack.isFullScreen()
            _move(self._stack, screens[self._private], full=full)
        if self.second_screen is None:
            self.second_screen = SecondScreenWindow()
            self.second_screen.dismissed.connect(partial(self.use, False))
        self._update_second_screen()
        _move(self.second_screen, screens[public], full=True)
        self._stack.activateWindow()

    def _on_focus_changed(self, *_: object) -> None:
        if self.in_use:
            self._settle_timer.start()

    def _on_settled(self) -> None:
        if (
            self.second_screen is not None
            and QGuiApplication.focusWindow() is self.second_screen.windowHandle()
        ):
            # Wayland gives it the keyboard although it declines it. A window that is shown anew gets it back.
            self._stack.conceal()
            self._stack.hide()
            self._assign_screens()
            self._stack.show()
        elif self._offer is not None or (self.in_use and name_of_screen_under(self._stack) == self._public):
            self._assign_screens()

    def _update_second_screen(self) -> None:
        if self.second_screen is not None:
            self.second_screen.setLocale(QLocale(self._context.language.code))
            self.second_screen.set_appearance(appearance_for(self._context.shared_accessibility, large=True))
            self.second_screen.present(self._stack.public_view())


def _move(window: QWidget, screen: QScreen, *, full: bool) -> None:
    """Hidden meanwhile, since a window manager keeps a full-screen window where it is."""
    if window.isVisible() and window.isFullScreen() and window.geometry() == screen.geometry():
        return
    place = screen.geometry()
    if not isinstance(window, SecondScreenWindow):
        # The size that it has, or will have again after the full screen.
        area = screen.availableGeometry()
        place = QRect(area.topLeft(), window.normalGeometry().size().boundedTo(area.size() * 0.85))
        place.moveCenter(area.center())
    state = window.windowState() & Qt.WindowState.WindowMaximized
    window.hide()
    if _is_wayland() and window.windowHandle() is not None:
        # A surface that is used again goes on reporting the screen that it has left.
        window.windowHandle().destroy()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.setGeometry(place)
    window.setWindowState(state | Qt.WindowState.WindowFullScreen if full else state)
    window.setVisible(True)
