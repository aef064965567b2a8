"""What each command does just now."""

from functools import partial

from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.speech import announce_again
from dixitdesk.ui.shell.access.comfort_screen import (
    ComfortScreen,
    open_comfort,
    step_text_size,
    toggle_speech,
)
from dixitdesk.ui.shell.access.key_list import key_list
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_files import ask_to_open
from dixitdesk.ui.shell.room.large_screen import set_large_screen, toggle_full_screen


def actions_on_offer(desk: Desk) -> dict[Command, Action]:
    stage = desk.stage
    actions: dict[Command, Action] = {
        Command.FULL_SCREEN: partial(toggle_full_screen, desk),
        Command.LARGE_SCREEN: lambda: set_large_screen(desk, not desk.settings.large_screen),
        Command.SWAP_SCREENS: desk.displays.swap,
        Command.QUIT: stage.close,
        Command.SAY_AGAIN: partial(announce_again, stage),
        Command.SPEECH: partial(toggle_speech, desk),
        Command.LARGER_TEXT: partial(step_text_size, desk, 1),
        Command.SMALLER_TEXT: partial(step_text_size, desk, -1),
    }
    if stage.overlay is not None:
        return actions | {Command.ESCAPE: stage.overlay.dismiss}
    if not isinstance(stage.page, ComfortScreen):
        actions[Command.COMFORT] = partial(open_comfort, desk)
    # With nothing else to leave, Escape leaves the full screen.
    if stage.isFullScreen():
        actions[Command.ESCAPE] = actions[Command.FULL_SCREEN]
    actions[Command.OPEN] = partial(ask_to_open, desk)
    actions[Command.KEYS] = lambda: stage.open_overlay(key_list(desk))
    return actions | stage.page.commands()
