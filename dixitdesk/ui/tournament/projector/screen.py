"""The projector's controller, and its window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.tournament import wording
from dixitdesk.ui.accessibility.shortcuts import all_keys_of, key_name
from dixitdesk.ui.displays.second_screen import SecondScreenWindow
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import Switch, choice_row
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.shell.appearance import appearance_for
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import PublicView
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.clock_label import TICK_MS
from dixitdesk.ui.tournament.projector.page import ProjectorMode, ProjectorPage, fitting

_PAGE_MS = 10_000
_SETUP, _FIRST_NAMES = "projector", {"first_names": True}


class Projector(QObject):
    """Keeps the projector up to date and turns its pages, on the second screen or in a window of its own."""

    turned = Signal(int)
    time_is_up = Signal()

    def __init__(self, screen: TournamentScreenBase) -> None:
        super().__init__(screen)
        self._screen, self._context, self._tournament_session = (
            screen,
            screen.context,
            screen.tournament_session,
        )
        # None shows whatever fits the moment.
        self._wish: ProjectorMode | None = None
        self._page = 0
        self._shown, self._was_up = self._showing(), screen.state.is_time_up(screen.tournament_session.now())
        self.window: ProjectorWindow | None = None
        # The pages keep their pace, however often a new score redraws them.
        self.pager, watch = QTimer(self, interval=_PAGE_MS), QTimer(self, interval=TICK_MS)
        self.pager.timeout.connect(partial(self.turn, 1))
        watch.timeout.connect(self._watch_the_clock)
        self.pager.start()
        watch.start()
        self._tournament_session.watchers.append(self._publish)
        self._context.settings.changed.connect(self._publish)

    @property
    def is_on(self) -> bool:
        return self._context.displays.in_use or (self.window is not None and self.window.isVisible())

    @property
    def _first_names(self) -> bool:
        """Remembered, or a restart would put the surnames on the wall."""
        return self._context.settings.current.setups.get(_SETUP) == _FIRST_NAMES

    def view(self) -> PublicView:
        changes, language = len(self._tournament_session.journal.events), self._context.language
        return PublicView(
            (self, changes, language, self._shown, self._first_names, self._was_up), self._build_page
        )

    def show(self, wish: ProjectorMode | None) -> None:
        self._wish = wish
        self._publish()

    def turn(self, step: int) -> None:
        self._page += step
        self.turned.emit(self._page)

    def offer(self) -> None:
        language, displays = self._context.language, self._context.displays
        if self.is_on:
            replies = [
                DialogButton(language.translate("Desk", "OK")),
                DialogButton(language.translate("Projector", "Close the projector"), self._close),
            ]
        else:
            start = partial(displays.use, True) if displays.available else self.open_window
            replies = [
                DialogButton(language.translate("Projector", "Open the projector"), start),
                self._screen.cancel(),
            ]
        about = language.translate(
            "Projector",
            "A second window, for the room. It fills a second screen if there is one, "
            "and follows every change.",
        )
        title = language.translate("Projector", "Projector")
        self._screen.open(Dialog(title, about, replies, body=self._controls, width=40))

    def _controls(self, _: Dialog) -> QWidget:
        language = self._context.language
        captions: dict[ProjectorMode | None, str] = {None: language.translate("Projector", "Automatic")}
        captions |= {each: each.caption(language) for each in ProjectorMode if self._can_show(each)}
        return column(
            choice_row("showing", captions, self._wish, self.show),
            Switch(
                language.translate("Projector", "First names only"),
                on=self._first_names,
                on_change=self._set_first_names,
            ),
            Switch(
                language.translate("Projector", "Turn the pages by itself"),
                on=self.pager.isActive(),
                on_change=lambda on: self.pager.start() if on else self.pager.stop(),
            ),
            gap=0.1,
        )

    def _set_first_names(self, on: bool) -> None:
        self._context.settings.change(
            setups=self._context.settings.current.setups | {_SETUP: _FIRST_NAMES if on else {}}
        )

    def _can_show(self, showing: ProjectorMode) -> bool:
        return showing is not ProjectorMode.PODIUM or self._tournament_session.state.is_over

    def _showing(self) -> ProjectorMode:
        if self._wish and self._can_show(self._wish):
            return self._wish
        return fitting(self._tournament_session.state, self._tournament_session.now())

    def _build_page(self) -> QWidget:
        state = self._tournament_session.state
        names = state.first_names if self._first_names else state.names
        page = ProjectorPage(self._context.language, self._tournament_session, self._shown, names)
        page.turn_to(self._page)
        self.turned.connect(page.turn_to)
        return page

    def _watch_the_clock(self) -> None:
        self._tournament_session.sync_clock()
        is_up = self._tournament_session.state.is_time_up(self._tournament_session.now())
        if is_up and not self._was_up:
            self._context.play_sound(Cue.CHIME)
            announce(self._screen, wording.time_is_up(self._context.language))
            self.time_is_up.emit()
        if (is_up, self._showing()) != (self._was_up, self._shown):
            self._publish()

    def _publish(self) -> None:
        if self._showing() is not self._shown:
            self._shown, self._page = self._showing(), 0
        self._was_up = self._tournament_session.state.is_time_up(self._tournament_session.now())
        self._context.stack.changed.emit()
        if self.window is not None and self.window.isVisible():
            self.window.setLocale(QLocale(self._context.language.code))
            self.window.set_appearance(appearance_for(self._context.settings.current, large=True))
            self.window.present(self.view())

    def open_window(self) -> None:
        if self.window is None:
            self.window = ProjectorWindow(self.turn)
            self.destroyed.connect(self.window.deleteLater)
        language = self._context.language
        keys = self._context.settings.current.keys
        self.window.full_screen_keys = all_keys_of(keys)[Command.FULL_SCREEN]
        title = language.translate("Projector", "Projector · {key} for the full screen")
        self.window.setWindowTitle(title.format(key=key_name(Command.FULL_SCREEN, keys)))
        self.window.setWindowIcon(self._context.stack.windowIcon())
        self.window.show()
        # It covers the organiser's window, where keys would act unseen.
        self.window.activateWindow()
        self._publish()

    def _close(self) -> None:
        if self.window is not None:
            self.window.close()
        if self._context.displays.in_use:
            self._context.displays.use(False)


class ProjectorWindow(SecondScreenWindow):
    """The projector's own window, for one screen or two that mirror each other."""

    def __init__(self, turn: Callable[[int], object]) -> None:
        super().__init__()
        self._turn = turn
        self.full_screen_keys: list[QKeySequence] = []
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, False)
        self.unsetCursor()
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 720)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1}
        if step := steps.get(Qt.Key(event.key())):
            self._turn(step)
        elif QKeySequence(event.keyCombination()) in self.full_screen_keys or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self._toggle_full_screen()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
