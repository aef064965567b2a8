"""Switch scanning. The real focus moves, so the focus ring, speech and screen readers all follow."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.storage.settings import Settings
from dixitdesk.ui.accessibility.table_scan import TableScan, table_scan_of
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.kit.navigation import Group, controls_in, neighbour
from dixitdesk.ui.kit.themed_window import language_at
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

# How long after another key or a click somebody still counts as typing or steering.
_OTHER_INPUT_MS = 10_000


class Scanner(QObject):
    """An event filter that moves the focus for players with one switch or two.

    With one switch the focus moves by itself, but rests while that player has nothing to do or somebody else
    has the controls. A press then only wakes it. Of two switches, one moves and the other presses.
    """

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context, self._stack = context, context.stack
        self.mode = Scanning.OFF
        self.clock = QTimer(self)
        self.clock.timeout.connect(self._on_tick)
        self.other_input = QTimer(self, singleShot=True, interval=_OTHER_INPUT_MS)
        self._clicked_last = False
        self._player: str | None = None
        # Whether the last input came from something else than a switch, and the same for each player's turn.
        self._gave_way = False
        self._gave_way_for: dict[str, bool] = {}
        # Woken although there is nothing to do, to reach the menu for instance.
        self._woken = False
        # Where the app has put the focus is the likeliest choice, so it stays there for a second step.
        self._lingers = True
        # Enter may be somebody's only switch, until another has been pressed.
        self._enter_is_switch = True
        self._table: TableScan | None = None
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._start_over)

    def use(self, mode: Scanning, milliseconds: int) -> None:
        player = self._stack.screen_user.active_player
        if player != self._player:
            self._gave_way = self._gave_way if player is None else self._gave_way_for.get(player, False)
            self._woken = False
        elif mode is not self.mode:
            self._gave_way = False
        if not self._gave_way:
            self.other_input.stop()
        self.mode, self._player = mode, player
        self.clock.setInterval(milliseconds)
        if mode is Scanning.ONE_SWITCH:
            self.clock.start()
        else:
            self.clock.stop()
        Keyboard.in_use |= self.is_running
        self._linger()

    @property
    def is_running(self) -> bool:
        """Whether the focus moves by itself."""
        is_wanted = self._woken or any(own.scanning is Scanning.ONE_SWITCH for own in self.players())
        return self.mode is Scanning.ONE_SWITCH and not self._gave_way and is_wanted

    @property
    def has_controls(self) -> bool:
        """Whether a switch is in use, and not the arrows or the pointer."""
        return self.mode is not Scanning.OFF and not self._gave_way

    @property
    def is_typing(self) -> bool:
        """Whether somebody types in a field, where a switch's key has its usual meaning."""
        is_on_keys = self.other_input.isActive() and not self._clicked_last
        return is_on_keys and isinstance(self._stack.focusWidget(), Field)

    def players(self) -> list[Settings]:
        """The settings of those who have something to do on this screen."""
        called = self._stack.screen_user.called
        if called is None:
            return [self._context.accessibility]
        return [self._context.settings.current.for_player(name) for name in called]

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._give_way(by_click=True)
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_enter = event.key() in ENTER
        if self.mode is Scanning.OFF or not (is_enter or event.key() == Qt.Key.Key_Space):
            self._give_way()
            return False
        if self.is_typing or (self.mode is Scanning.ONE_SWITCH and is_enter and self._is_neighbours_enter()):
            # It may be a switch after all, whose presses must not put off the scan for ever.
            self._note_input(from_switch=False)
            return False
        self._enter_is_switch &= is_enter
        return Keyboard.is_held(event) or self._on_switch(moves=not is_enter)

    def _is_neighbours_enter(self) -> bool:
        return not self._enter_is_switch or (self._gave_way and self.other_input.isActive())

    def _give_way(self, *, by_click: bool = False) -> None:
        self._note_input(from_switch=False)
        self._table, self._clicked_last = None, by_click
        self.other_input.start()

    def _note_input(self, *, from_switch: bool) -> None:
        self._gave_way = not from_switch
        if self._player is not None:
            self._gave_way_for[self._player] = self._gave_way

    def _on_switch(self, *, moves: bool) -> bool:
        """False leaves the press to the control, with its own guards."""
        was_running = self.is_running
        self._note_input(from_switch=True)
        self.other_input.stop()
        self._linger()
        if self.mode is Scanning.TWO_SWITCHES and moves:
            self._step()
        elif self.mode is Scanning.ONE_SWITCH and not was_running:
            self._woken = not self.is_running
        else:
            return self._press(self._stack.focusWidget())
        return True

    def _press(self, focused: QWidget | None) -> bool:
        if self._table is not None:
            self._table.press()
        elif (table := table_scan_of(focused)) is not None:
            self._table = table
        elif isinstance(focused, Group):
            controls_in(focused)[0].setFocus()
        elif isinstance(focused, Field):
            focused.request_keyboard()
        elif isinstance(focused, QPlainTextEdit):
            bar = focused.verticalScrollBar()
            bar.setValue(0 if bar.value() == bar.maximum() else bar.value() + bar.pageStep())
        elif self.mode is Scanning.ONE_SWITCH and isinstance(focused, PushButton) and _is_risky(focused):
            self._confirm(focused)
        else:
            return False
        return True

    def _confirm(self, button: PushButton) -> None:
        """A press that comes a moment late lands on the next button, so that must not be final."""
        language = language_at(button)
        answers = [
            DialogButton(language.translate("Accessibility", "No")),
            DialogButton(language.translate("Accessibility", "Yes"), button.click),
        ]
        question = language.translate("Switches", "Did you mean this?")
        dialog = Dialog(button.accessibleName(), question, answers, gold=False)
        dialog.secret = self._stack.screen_user.secret
        button.destroyed.connect(dialog.dismiss)
        self._stack.open_overlay(dialog)

    def _start_over(self) -> None:
        self._table = None
        self._linger()

    def _linger(self) -> None:
        self._lingers = True
        if self.clock.isActive():
            self.clock.start()

    def _on_tick(self) -> None:
        if not (self.is_running and self._stack.isActiveWindow()):
            self._lingers = True
        elif not self._context.speaker.busy:
            Keyboard.in_use = True
            if not self._lingers:
                self._step()
            elif focused := self._stack.focusWidget():
                focused.update()
            self._lingers = False

    def _step(self) -> None:
        if self._table is not None and self._table.step():
            return
        self._table, focused = None, self._stack.focusWidget()
        stop = _stop_of(focused) if focused else None
        inside = controls_in(stop) if isinstance(stop, Group) and stop is not focused else []
        if focused in inside[:-1]:
            target = neighbour(inside, focused, 1)
        else:
            target = neighbour(list(dict.fromkeys(map(_stop_of, controls_in(self._stack.top)))), stop, 1)
        if target is not None:
            target.setFocus()
            target.update()


def _stop_of(control: QWidget) -> QWidget:
    parent = control.parentWidget()
    return parent if isinstance(parent, Group | Field) else control


def _is_risky(button: PushButton) -> bool:
    """Whether it commits a choice that the table does not suggest."""
    return button.guarded and button.button_style is not ButtonStyle.PRIMARY
