"""The settings screen."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.registry import plugin_of, plugins
from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.session.game import AnyGameSession
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.accessibility.screen import open_accessibility
from dixitdesk.ui.kit.buttons import PushButton, Switch, choice_row
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.screens.about import about_button
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.voting_picker import voting_row


def seat_languages(language: Language) -> dict[str | None, str]:
    return {None: language.translate("Settings", "As the table")} | dict(LANGUAGE_NAMES.items())


class SettingsScreen(Screen):
    """The settings for language, play and screens. During a game, each seat's language is here too."""

    def __init__(self, context: AppContext, session: AnyGameSession | None = None) -> None:
        super().__init__(context)
        self._session = session

    def build(self) -> QWidget:
        accessibility = PushButton(
            Command.COMFORT.caption(self.language), partial(open_accessibility, self.context), icon=Icon.EYE
        )
        panels = column(
            middle(accessibility, about_button(self.context)),
            self._languages(),
            self._play_options(),
            self._screens(),
            *self._storage(),
            Grow(),
            gap=0.7,
            width=44,
        )
        return self.framed(Command.SETTINGS.caption(self.language), Scroller(middle(panels)))

    def _languages(self) -> QWidget:
        language, context = self.language, self.context
        captions: dict[str | None, str] = {None: language.translate("Settings", "As the computer")}
        captions.update(LANGUAGE_NAMES)
        panel = Panel(
            Text(language.translate("Settings", "Language"), HEADING, Tone.ACCENT, LEFT),
            choice_row(
                "language",
                captions,
                context.settings.current.language,
                lambda code: context.settings.change(language=code),
            ),
            gap=0.3,
        )
        if self._session is not None:
            about = language.translate("Settings", "Each player can have their own behind the curtain.")
            panel.add(Text(about, SMALL, Tone.SOFT, LEFT))
            panel.add(
                *(
                    self._seat_language(self._session, player)
                    for player, person in self._session.seated.items()
                    if not person.bot
                )
            )
        return panel

    def _seat_language(self, session: AnyGameSession, player: PlayerId) -> QWidget:
        def choose(code: str | None) -> None:
            with self.context.messages.reporting(
                self.language.translate("Settings", "The language was not changed")
            ):
                session.update_person(player, replace(session.people[player], language=code))
                self.context.settings.store(
                    self.context.settings.current.remembering(
                        session.game_name, list(session.seated.values())
                    )
                )

        person = session.people[player]
        options = choice_row(
            player, seat_languages(self.language), person.language, choose, about=person.name
        )
        return row(Grow(NameTag(person.rabbit, person.name)), options)

    def _play_options(self) -> QWidget:
        language, context = self.language, self.context
        speed = language.translate("Settings", "Speed of computer players")
        paces = {
            Pace.SLOW: language.translate("Settings", "Slow"),
            Pace.NORMAL: language.translate("Settings", "Normal"),
            Pace.FAST: language.translate("Settings", "Fast"),
        }
        pace = choice_row(
            "pace",
            paces,
            context.settings.current.bot_pace,
            lambda pace: context.settings.change(bot_pace=pace),
            speed,
        )
        return Panel(
            Text(language.translate("Settings", "At the table"), HEADING, Tone.ACCENT, LEFT),
            *(self._hints(game) for game in plugins()),
            row(Grow(voting_row(context, self.refresh)), margin=(0.3, 0)),
            row(Grow(Text(speed, align=LEFT)), pace, margin=(0.3, 0)),
            self._timer(),
            gap=0.1,
        )

    def _timer(self) -> QWidget:
        language, context = self.language, self.context
        caption = language.translate("Settings", "Timer behind the curtain")
        seconds = language.translate("Accessibility", "{number} s")
        times = {0: language.translate("Settings", "No timer")}
        times |= {time: seconds.format(number=time) for time in (30, 60, 120)}
        options = choice_row(
            "timer",
            times,
            context.settings.current.thinking_seconds,
            lambda time: context.settings.change(thinking_seconds=time),
            caption,
        )
        return row(Grow(Text(caption, align=LEFT)), options, margin=(0.3, 0))

    def _screens(self) -> QWidget:
        language, displays = self.language, self.context.displays
        panel = Panel(Text(language.translate("Settings", "Screens"), HEADING, Tone.ACCENT, LEFT), gap=0.1)
        if displays.available:
            second = language.translate("Settings", "Show the table on the second screen")
            swap = PushButton(Command.SWAP_SCREENS.caption(language), displays.swap, icon=Icon.SCREEN)
            swap.setEnabled(displays.in_use)
            switch = Switch(second, on=displays.in_use, on_change=displays.use)
            switch.toggled.connect(swap.setEnabled)
            panel.add(row(Grow(switch), swap))
        panel.add(
            self._switch("look_away", language.translate("Settings", "Chime when a hand is covered again"))
        )
        return panel

    def _storage(self) -> list[QWidget]:
        if len(self.context.stack.pages) > 2:
            # A game or a tournament lies below, and could be saved meanwhile or be using the model.
            return []
        # Lazy, since they bring every store, and every game imports this screen.
        from dixitdesk.ui.screens.backup import backup_panel
        from dixitdesk.ui.vision.offer import settings_panel

        return [settings_panel(self.context), backup_panel(self.context)]

    def _hints(self, game: str) -> Switch:
        context = self.context
        caption = self.language.translate("Settings", "Show hints for {game}").format(
            game=plugin_of(game).name
        )
        return Switch(
            caption,
            on=game not in context.settings.current.learnt,
            on_change=lambda on: context.settings.store(context.settings.current.with_hints(game, on)),
        )

    def _switch(self, setting: str, caption: str) -> Switch:
        on = getattr(self.context.settings.current, setting)
        return Switch(
            caption, on=on, on_change=lambda value: self.context.settings.change(**{setting: value})
        )
