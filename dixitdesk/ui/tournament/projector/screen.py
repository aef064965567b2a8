"""The projector's controller, and its window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.tournament import wording
from dixitdesk.typed_text import tidy
from dixitdesk.ui.accessibility.shortcuts import all_keys_of, key_name
from dixitdesk.ui.displays.second_screen import SecondScreenWindow
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import Switch, choice_row
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.shell.appearance import appearance_for
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import PublicView
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.clock_label import TICK_MS
from dixitdesk.ui.tournament.podium import podium_places
from dixitdesk.ui.tournament.projector.page import ProjectorChoices, ProjectorMode, ProjectorPage, fitting

_PAGE_MS, _LONGEST_MESSAGE = 10_000, 120
_SETUP, _FIRST_NAMES = "projector", {"first_names": True}


class Projector(QObject):
    """Keeps the projector up to date and turns its pages, on the second screen or in a window of its own."""

    turned = Signal(int)
    time_is_up = Signal()
    place_revealed = Signal()

    def __init__(self, screen: TournamentScreenBase) -> None:
        super().__init__(screen)
        self._screen, self._context, self._tournament_session = (
            screen,
            screen.context,
            screen.tournament_session,
        )
        # None shows whatever fits the moment.
        self._chosen_mode: ProjectorMode | None = None
        self._page = self.revealed = 0
        self._message, self._was_over = "", screen.state.is_over
        self._shown, self._was_up = self._showing(), screen.state.is_time_up(screen.tournament_session.now())
        self.window: ProjectorWindow | None = None
        # The pages keep their pace, however often a new score redraws them.
        self.pager, watch = QTimer(self, interval=_PAGE_MS), QTimer(self, interval=TICK_MS)
        self.pager.timeout.connect(self._turn_by_itself)
        watch.timeout.connect(self._watch_the_clock)
        self.pager.start()
        watch.start()
        self._tournament_session.subscribe(self._publish)
        self._context.settings.changed.connect(self._publish)

    @property
    def is_on(self) -> bool:
        return self._context.displays.in_use or (self.window is not None and self.window.isVisible())

    @property
    def _first_names(self) -> bool:
        """Remembered, or a restart would put the surnames on the wall."""
        return self._context.settings.current.setups.get(_SETUP) == _FIRST_NAMES

    @property
    def held_places(self) -> list[int]:
        """Those of the podium that the room has yet to see, the next one first."""
        session = self._tournament_session
        return podium_places(session.standings)[self.revealed :] if session.state.is_over else []

    def reveal_caption(self) -> str:
        language = self._context.language
        return {
            1: language.translate("Projector", "Reveal first place"),
            2: language.translate("Projector", "Reveal second place"),
            3: language.translate("Projector", "Reveal third place"),
        }[self.held_places[0]]

    def reveal(self) -> None:
        place, session = self.held_places[0], self._tournament_session
        self.revealed += 1
        self.show(None)
        self.place_revealed.emit()
        self._context.play_sound(Cue.CHIME if self.held_places else Cue.FANFARE)
        names = [session.state.names[each.player] for each in session.standings if each.place == place]
        announce(self._screen, f"{place}. {self._context.language.listed(names)}")

    def view(self) -> PublicView:
        changes, language = len(self._tournament_session.journal.events), self._context.language
        choices = ProjectorChoices(self._shown, self._first_names, self._message, self.revealed)
        return PublicView(
            (self, changes, language, choices, self._was_up), partial(self._build_page, choices)
        )

    def show(self, mode: ProjectorMode | None) -> None:
        self._chosen_mode = mode
        self._publish()

    def turn(self, step: int) -> None:
        self._page += step
        self.turned.emit(self._page)

    def _turn_by_itself(self) -> None:
        """Not while it is off, so that it opens on the first page."""
        if self.is_on:
            self.turn(1)

    def _step(self, step: int) -> None:
        """For a key in the projector's window, or a presenter's remote."""
        if step > 0 and self._shown is ProjectorMode.PODIUM and self.held_places:
            self.reveal()
        else:
            self.turn(step)

    def offer(self) -> None:
        language, displays = self._context.language, self._context.displays
        if self.is_on:
            replies = [
                DialogButton(language.translate("App", "OK")),
                DialogButton(language.translate("Projector", "Show a message…"), self._ask_for_message),
                DialogButton(language.translate("Projector", "Close the projector"), self._close),
            ]
            if self._message:
                remove = language.translate("Projector", "Take the message away")
                replies.insert(2, DialogButton(remove, partial(self._set_message, "")))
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
        self._screen.open(Dialog(title, about, replies, body=self._controls, width=46))

    def _controls(self, _: Dialog) -> QWidget:
        language = self._context.language
        captions: dict[ProjectorMode | None, str] = {None: language.translate("Projector", "Automatic")}
        captions |= {each: each.caption(language) for each in ProjectorMode if self._can_show(each)}
        return column(
            choice_row("showing", captions, self._chosen_mode, self.show),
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

    def _ask_for_message(self) -> None:
        language = self._context.language
        title = language.translate("Projector", "A message for the room")
        about = language.translate(
            "Projector", "It stays at the top of the projector until you take it away."
        )
        self._screen.open(TextPrompt(language, title, about, self._message, self._set_message))

    def _set_message(self, text: str) -> None:
        if len(tidy(text)) > _LONGEST_MESSAGE:
            raise Refusal(Code.LINE_TOO_LONG, longest=_LONGEST_MESSAGE)
        self._message = tidy(text)
        self._publish()

    def _set_first_names(self, on: bool) -> None:
        self._context.settings.change(
            setups=self._context.settings.current.setups | {_SETUP: _FIRST_NAMES if on else {}}
        )

    def _can_show(self, showing: ProjectorMode) -> bool:
        state = self._tournament_session.state
        return {ProjectorMode.PODIUM: state.is_over, ProjectorMode.FINALISTS: state.has_final}.get(
            showing, True
        )

    def _showing(self) -> ProjectorMode:
        if self._chosen_mode and self._can_show(self._chosen_mode):
            return self._chosen_mode
        return fitting(self._tournament_session.state, self._tournament_session.now())

    def _build_page(self, choices: ProjectorChoices) -> QWidget:
        page = ProjectorPage(self._context.language, self._tournament_session, choices)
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
        if self._was_over != self._tournament_session.state.is_over:
            # Standings that were left on would show the winner with the last slip.
            self._was_over, self._chosen_mode, self.revealed = not self._was_over, None, 0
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
            self.window = ProjectorWindow(self._step)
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
        steps |= dict.fromkeys((*ENTER, Qt.Key.Key_Space), 1)
        if step := steps.get(Qt.Key(event.key())):
            if not Keyboard.is_held(event):
                self._turn(step)
        elif QKeySequence(event.keyCombination()) in self.full_screen_keys or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self._toggle_full_screen()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
