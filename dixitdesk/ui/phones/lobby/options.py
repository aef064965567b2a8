"""A game's options, opened from the lobby."""

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, middle, row
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.table.setup import AnySetupScreen


def options_title(language: Language) -> str:
    return language.translate("Lobby", "Options")


class OptionsScreen(Screen):
    """The game's own panel from the set-up, on a page by itself."""

    def __init__(self, setup: AnySetupScreen) -> None:
        super().__init__(setup.context)
        self._setup = setup

    def build(self) -> QWidget:
        language = self.language
        self.first_focus = done = PushButton(
            language.translate("Lobby", "Done"), self.go_back, ButtonStyle.PRIMARY
        )
        done.setObjectName("done")
        body = middle(row(Grow(self._setup.game_panel()), width=34))
        return self.framed(options_title(language), body, middle(done))
