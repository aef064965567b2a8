"""The last scene of any game."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, ShowIf, TightBox, narrow, wide
from dixitdesk.ui.kit.text import HEADING, LEFT, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.game_over_stage import GameOverStage
from dixitdesk.ui.pieces.podium import Podium
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.game_screen import AnyGameScreen
from dixitdesk.ui.table.scene import Scene


class GameOverScene(Scene):
    """The podium and medals, the game's own account of how it went, and a rematch with the given options."""

    def __init__(self, table: AnyGameScreen, account: QWidget, rematch_options: object) -> None:
        language, presenter, outcome = table.language, table.controller.presenter(), table.session.outcome
        assert outcome is not None
        info = replace(table.header_info(language), progress="", detail="", supply="")
        ending = table.prompt_for_all(lambda told: told.ending, lambda told: told.winners_line(outcome))
        super().__init__(language, info, presenter.winners_line(outcome), ending)
        scores = {player: table.session.scores[player] for player in presenter.sides}
        self._podium = Podium(language, presenter.sides, scores, outcome.winners)
        story = Panel(
            Text(language.translate("GameOver", "The story of the game"), HEADING, Tone.ACCENT, LEFT),
            Grow(account),
            gap=0.3,
            least=21,
        )
        medals, people, large = (
            table.session.medals(language),
            table.session.people,
            size_class_of(table).large,
        )
        self._stage = GameOverStage(language, self._podium, story, medals, people, large=large)
        self._medals = self._stage.shelf
        rematch = DialogButton(
            language.translate("GameOver", "Rematch"), lambda: table.rematch(rematch_options)
        )
        onward = table.way_back or rematch
        self.first_focus = again = PushButton(onward.caption, onward.action, ButtonStyle.PRIMARY)
        again.guarded = True
        home = PushButton(Command.HOME.caption(language), table.commands()[Command.HOME])
        keepsake = partial(table.context.screens.souvenir, table.context, table.session.game_id)
        caption = language.translate("Album", "Souvenir")
        souvenirs = (
            ShowIf(wide, PushButton(caption, keepsake, icon=Icon.PICTURE)),
            ShowIf(narrow, icon_button(Icon.PICTURE, caption, keepsake)),
        )
        buttons = home, *(() if table.way_back else souvenirs), self._stage.next_button, again
        self.set_content(self._stage, TightBox(ACROSS, *buttons, gap=0.3, margin=(0, 0.3)), track=None)
        self.play_sound(Cue.FANFARE)
        self.once_shown(self._podium.entrance.play)
        self.once_shown(self._medals.entrance.play)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stage.adapt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The buttons work all along, so skipping the entrance costs no press."""
        self._podium.entrance.skip()
        self._medals.entrance.skip()
        super().keyPressEvent(event)

    @property
    def spoken(self) -> str:
        return f"{super().spoken}\n{self._podium.accessibleName()}\n{self._medals.spoken}".strip()
