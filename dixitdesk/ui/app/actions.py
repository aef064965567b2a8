"""Maps each command to what it does in the window's current state."""

from functools import partial

from dixitdesk.ui.accessibility.key_list import key_list
from dixitdesk.ui.accessibility.screen import (
    AccessibilityScreen,
    open_accessibility,
    step_text_size,
    toggle_mute,
    toggle_speech,
)
from dixitdesk.ui.displays.large_screen import leave_full_screen, set_large_screen, toggle_full_screen
from dixitdesk.ui.kit.announce import announce_again
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.file_dialogs import ask_to_open


def actions_on_offer(context: AppContext) -> dict[Command, Action]:
    stack = context.stack
    actions: dict[Command, Action] = {
        Command.FULL_SCREEN: partial(toggle_full_screen, context),
        Command.LARGE_SCREEN: lambda: set_large_screen(context, not context.settings.current.large_screen),
        Command.SWAP_SCREENS: context.displays.swap,
        Command.QUIT: stack.close,
        Command.SAY_AGAIN: partial(announce_again, stack),
        Command.SPEECH: partial(toggle_speech, context),
        Command.MUTE: partial(toggle_mute, context),
        Command.LARGER_TEXT: partial(step_text_size, context, 1),
        Command.SMALLER_TEXT: partial(step_text_size, context, -1),
    }
    if stack.overlay is not None:
        return actions | {Command.ESCAPE: stack.overlay.dismiss}
    if not isinstance(stack.page, AccessibilityScreen):
        actions[Command.COMFORT] = partial(open_accessibility, context)
    # With nothing else to leave, Escape leaves the full screen.
    if stack.isFullScreen():
        actions[Command.ESCAPE] = partial(leave_full_screen, context)
    actions[Command.OPEN] = partial(ask_to_open, context)
    actions[Command.KEYS] = lambda: stack.open_overlay(key_list(context))
    return actions | stack.page.commands()
