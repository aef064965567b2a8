"""The end of any game: the podium, the game's own account of how it went, and a rematch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, Panel, row
from dixitdesk.ui.kit.text import HEADING, LEFT, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.podium import Podium
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene import Scene


class GameOverScene(Scene):
    sound = Cue.FANFARE

    def __init__(
        self,
        table: GameScreen[Any],
        outcome: Outcome,
        scores: Mapping[PlayerId, int],
        why: str,
        account: QWidget,
        rematch: Action,
    ) -> None:
        language = table.language
        names = [table.people[winner].name for winner in outcome.winners]
        scores = {player: scores[player] for player in table.sides}
        headline = language.translate("Finale", "{names} win(s)!", "", len(names)).format(
            names=language.listed(names)
        )
        super().__init__(
            language, replace(table.header_info(language), progress="", leader="", supply=""), headline, why
        )
        self._podium = Podium(language, table.sides, scores, outcome.winners)
        story = Panel(
            Text(language.translate("Finale", "The story of the game"), HEADING, Tone.ACCENT, LEFT),
            Grow(account),
            gap=0.3,
            least=21,
        )
        onward = table.way_back or DialogButton(language.translate("Finale", "Rematch"), rematch)
        self.first_focus = again = PushButton(onward.caption, onward.action, ButtonStyle.PRIMARY)
        again.guarded = True
        home = PushButton(Command.HOME.caption(language), table.commands()[Command.HOME])
        body = row(Grow(self._podium, 5), Grow(story, 4), gap=1, margin=(0.3, 0.4))
        self.set_content(body, row(home, again, gap=0.3, margin=(0, 0.6)), track=None)

    @property
    def spoken(self) -> str:
        return f"{super().spoken}\n{self._podium.accessibleName()}"

    def begin(self) -> None:
        self._podium.rise()
