"""The menu during a game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QLocale

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.room.large_screen import set_large_screen, toggle_full_screen
from dixitdesk.ui.shell.sheets import Reply, Sheet


def unsaved_warning(desk: Desk, language: Language) -> str:
    return "" if desk.library.durable else language.translate("Table", "Not being saved")


def game_menu(
    desk: Desk, language: Language, commands: Mapping[Command, Action], way_back: Reply | None
) -> Sheet:
    def save_again() -> None:
        with desk.reporting(unsaved_warning(desk, language)):
            desk.library.return_to_disk()
            desk.stage.page.refresh()

    large, captions = desk.settings.large_screen, {}
    actions: dict[Command, Action] = {
        Command.LARGE_SCREEN: partial(set_large_screen, desk, not large),
        **commands,
    }
    if large:
        captions[Command.LARGE_SCREEN] = language.translate("Table", "Leave large screen")
    else:
        actions[Command.FULL_SCREEN] = partial(toggle_full_screen, desk)
    if desk.stage.isFullScreen():
        captions[Command.FULL_SCREEN] = language.translate("Table", "Leave full screen")
    if desk.displays.in_use:
        actions[Command.SWAP_SCREENS] = desk.displays.swap
    replies = [Reply(language.translate("Table", "Back to the game")), *filter(None, [way_back])]
    if desk.library.has_left_disk:
        replies.append(Reply(language.translate("Table", "Try saving again"), save_again))
    replies += [
        Reply(captions.get(command) or command.caption(language), actions[command])
        for command in Command
        if command in actions and command.in_menu
    ]
    note = unsaved_warning(desk, language) or language.translate("Table", "Every move is saved as you play.")
    sheet = Sheet(language.translate("Table", "Menu"), note, replies, width=22)
    sheet.setLocale(QLocale(language.code))
    return sheet
