"""The menu bar that macOS shows at the top of the screen. Other systems have none."""

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from dixitdesk.ui.app.actions import actions_on_offer
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext

# Each menu's commands, in groups with a separator between them.
_MENUS = {
    "file": [[Command.OPEN, Command.EXPORT], [Command.HOME, Command.SETTINGS, Command.QUIT]],
    "edit": [[Command.UNDO, Command.REDO]],
    "game": [
        [Command.SCORES, Command.HISTORY, Command.PLAYERS, Command.PHONES, Command.LAST_TURN],
        [Command.MUTE, Command.SPEECH, Command.SAY_MOVE, Command.SAY_CLUE, Command.SAY_AGAIN],
    ],
    "view": [
        [Command.LARGER_TEXT, Command.SMALLER_TEXT, Command.COMFORT],
        [Command.LARGE_SCREEN, Command.SWAP_SCREENS, Command.FULL_SCREEN],
    ],
    "window": [],
    "help": [[Command.RULES, Command.KEYS]],
}
# These move to the application menu. Without a role, Qt would guess one from each translated text.
_ROLES = {Command.SETTINGS: QAction.MenuRole.PreferencesRole, Command.QUIT: QAction.MenuRole.QuitRole}


class MenuBar(QObject):
    """Fills the window's menu bar, and keeps it in the table's language."""

    def __init__(self, context: AppContext, actions: Mapping[Command, QAction]) -> None:
        super().__init__(context.stack)
        self._context, self._actions = context, actions
        self._menus = {name: context.stack.menuBar().addMenu("") for name in _MENUS}
        for command, action in actions.items():
            action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
        for name, menu in self._menus.items():
            for number, group in enumerate(_MENUS[name]):
                if number:
                    menu.addSeparator()
                menu.addActions([actions[command] for command in group])
            menu.aboutToShow.connect(self._disable_unavailable)
            menu.aboutToHide.connect(self._enable_all)
        self._minimise = QAction(self)
        self._minimise.setMenuRole(QAction.MenuRole.NoRole)
        self._minimise.triggered.connect(context.stack.showMinimized)
        self._menus["window"].addAction(self._minimise)
        context.settings.changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        language = self._context.language
        titles = {
            "file": language.translate("MenuBar", "File"),
            "edit": language.translate("MenuBar", "Edit"),
            "game": language.translate("MenuBar", "Game"),
            "view": language.translate("MenuBar", "View"),
            "window": language.translate("MenuBar", "Window"),
            "help": language.translate("MenuBar", "Help"),
        }
        for name, menu in self._menus.items():
            menu.setTitle(titles[name])
        for command, action in self._actions.items():
            action.setText(command.caption(language))
        self._minimise.setText(language.translate("MenuBar", "Minimise"))
        key = QKeySequence("Ctrl+M")
        is_taken = any(key in action.shortcuts() for action in self._actions.values())
        self._minimise.setShortcut(QKeySequence() if is_taken else key)

    def _disable_unavailable(self) -> None:
        offered = actions_on_offer(self._context)
        for command, action in self._actions.items():
            action.setEnabled(command in offered)

    def _enable_all(self) -> None:
        """A disabled action ignores its key, and the command may be on offer again by then."""
        for action in self._actions.values():
            action.setEnabled(True)
