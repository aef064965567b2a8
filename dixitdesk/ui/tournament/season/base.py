"""The base class of the season's screen, on which its dialogs depend."""

from collections.abc import Sequence

from dixitdesk.session.season import SeasonSession
from dixitdesk.tournament.season.record import Season
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.screen import Screen


class SeasonScreenBase(Screen):
    """A screen that holds a season's session, and offers one way to change it."""

    backdrop = Backdrop.PLAIN

    def __init__(self, context: AppContext, season_session: SeasonSession) -> None:
        super().__init__(context)
        self.season_session = season_session

    @property
    def season(self) -> Season:
        return self.season_session.season

    def change(self, season: Season) -> None:
        self.make(lambda: self.season_session.change(season))

    def make(self, change: Action) -> None:
        """Saves the change and shows it, or says why not."""
        with self.context.messages.reporting(
            self.language.translate("Organiser", "That change was not made")
        ):
            change()
            self.refresh()
            announce(self, self.language.translate("Season", "The season is up to date."))

    def offer(self, title: str, message: str, replies: Sequence[DialogButton]) -> None:
        cancel = DialogButton(self.language.translate("App", "Cancel"), icon=Icon.CLOSE)
        self.context.stack.open_overlay(Dialog(title, message, [*replies, cancel], width=36, gold=False))
