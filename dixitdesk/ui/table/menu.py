"""The menu during a game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QLocale

from dixitdesk.language import Language
from dixitdesk.presenter import EarlyEnd
from dixitdesk.ui.displays.large_screen import set_large_screen, toggle_full_screen
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton


def unsaved_warning(context: AppContext, language: Language) -> str:
    return "" if context.data.game_store.durable else language.translate("Table", "Not being saved")


def game_menu(
    context: AppContext,
    language: Language,
    commands: Mapping[Command, Action],
    way_back: DialogButton | None,
    early_end: EarlyEnd | None,
) -> Dialog:
    def save_again() -> None:
        with context.messages.reporting(unsaved_warning(context, language)):
            context.data.game_store.return_to_disk()
            context.stack.page.refresh()

    large, captions = context.settings.current.large_screen, {}
    actions: dict[Command, Action] = {
        Command.LARGE_SCREEN: partial(set_large_screen, context, not large),
        **commands,
    }
    if early_end is not None:
        captions[Command.LAST_TURN] = early_end.title
    if large:
        captions[Command.LARGE_SCREEN] = language.translate("Table", "Leave large screen")
    else:
        actions[Command.FULL_SCREEN] = partial(toggle_full_screen, context)
    if context.stack.isFullScreen():
        captions[Command.FULL_SCREEN] = language.translate("Table", "Leave full screen")
    if context.displays.in_use:
        actions[Command.SWAP_SCREENS] = context.displays.swap
    replies = [DialogButton(language.translate("Table", "Back to the game")), *filter(None, [way_back])]
    if context.data.game_store.has_left_disk:
        replies.append(DialogButton(language.translate("Table", "Try saving again"), save_again))
    replies += [
        DialogButton(captions.get(command) or command.caption(language), actions[command])
        for command in Command
        if command in actions and command.in_menu
    ]
    note = unsaved_warning(context, language) or language.translate(
        "Table", "Every move is saved as you play."
    )
    dialog = Dialog(language.translate("Table", "Menu"), note, replies, width=22)
    dialog.setLocale(QLocale(language.code))
    return dialog
