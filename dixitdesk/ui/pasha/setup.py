"""Setting up a game of Pasha."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import check_player_count
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import FEWEST_PLAYERS, MOST_PLAYERS, Options, Variants
from dixitdesk.storage.data_files import data_file, make_own
from dixitdesk.ui.kit.buttons import PushButton, Switch
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, Plate, column, row
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha.choices import PashaSetupChoices, variant_switch
from dixitdesk.ui.pasha.lesson.screen import lesson_button
from dixitdesk.ui.pasha.palace.cover import paint_cover
from dixitdesk.ui.pasha.rules import rules_screen
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.player_list import SeatChoice
from dixitdesk.ui.table.setup import SetupScreen


class PashaSetup(SetupScreen[PashaSetupChoices]):
    """The screen that sets up a game of Pasha."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, PASHA, PashaSetupChoices, FEWEST_PLAYERS)
        self._unfolded = False

    def check_count(self, players: int) -> None:
        check_player_count(players, FEWEST_PLAYERS, MOST_PLAYERS)

    def options(self, seats: Mapping[PlayerId, SeatChoice]) -> Options:
        choices = self.choices
        return Options(
            variants=choices.variants,
            real_dice=tuple(player for player, seat in seats.items() if choices.real_dice and not seat.bot),
            curtain=choices.curtain,
            coach=choices.coach,
            components=data_file(FILE_NAME, parse_components),
        )

    def game_panel(self) -> QWidget:
        language = self.language
        captions = {
            "curtain": language.translate("PashaSetup", "Hide hands behind the curtain"),
            "coach": language.translate("PashaSetup", "Allow the coach"),
            "real_dice": language.translate("PashaSetup", "We roll our own dice"),
        }
        switches = [
            Switch(caption, on=getattr(self.choices, field), on_change=partial(setattr, self.choices, field))
            for field, caption in captions.items()
        ]
        rules = PushButton(Command.RULES.caption(language), self._show_rules)
        learning: QWidget = row(lesson_button(self.context), rules, Grow(), gap=0.1)
        if PASHA.id not in self.context.settings.current.learnt:
            welcome = language.translate("PashaSetup", "New to Pasha? One short round shows you how to play.")
            invitation = column(Text(welcome, STRONG, align=LEFT), learning, gap=0.2, margin=(0.4, 0.2))
            learning = Plate(DOWN, invitation, highlighted=True)
        parts = column(learning, *switches, *self._more(), Grow(Decoration(paint_cover)), gap=0)
        return Panel(
            Text(language.translate("PashaSetup", "How do you play?"), HEADING, Tone.ACCENT, LEFT),
            Grow(Scroller(parts)),
        )

    def _more(self) -> list[QWidget]:
        language = self.language
        self._unfolded |= self.choices.variants != Variants()
        if not self._unfolded:
            return [
                row(
                    PushButton(
                        language.translate("PashaSetup", "Rule options"), self._unfold, icon=Icon.PLUS
                    ),
                    Grow(),
                )
            ]
        switches = [variant_switch(language, self.choices, field) for field in Variants.__struct_fields__]
        own = PushButton(
            language.translate("PashaSetup", "Match the cards and tiles to my box"), self._offer_data_file
        )
        return [*switches, row(own, Grow())]

    def _unfold(self) -> None:
        self._unfolded = True
        self.refresh(focus_on="cube_buys_roll")

    def _show_rules(self) -> None:
        self.context.stack.push(rules_screen(self.context, self.choices))

    def _offer_data_file(self) -> None:
        title = self.language.translate("PashaSetup", "Your own cards and tiles")
        advice = self.language.translate(
            "PashaSetup", "Edit this file in a text editor, and new games will use it. Delete it to go back."
        )
        with self.context.messages.reporting(title):
            self.context.messages.tell(title, f"{advice}\n{make_own(FILE_NAME)}")
