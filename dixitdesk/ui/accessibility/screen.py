"""The accessibility settings screen, and the functions that change those settings."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.storage.accessibility import Scanning, ThemeName
from dixitdesk.storage.settings import Settings
from dixitdesk.ui.accessibility.key_list import KeyScreen, change_keys_caption
from dixitdesk.ui.accessibility.shortcuts import key_name
from dixitdesk.ui.accessibility.switch_dialogs import LearnSwitchDialog, TrialDialog, asks_more, switch_name
from dixitdesk.ui.displays.large_screen import set_large_screen
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton, Switch, choice_row
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Grow, Item, Panel, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import ScreenUser
from dixitdesk.ui.shell.pickers import question_row
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.sound.cues import Cue

TEXT_PERCENTS = (100, 125, 150, 175, 200)
_SCAN_MILLISECONDS = (800, 1500, 2500, 4000, 7000)
_VOLUMES = (20, 40, 60, 80, 100)
_MOST_NAMES = 12
_SPACE, _ENTER = f"key:{Qt.Key.Key_Space.value}", f"key:{Qt.Key.Key_Return.value}"


class AccessibilityScreen(Screen):
    """The settings for sight, sound and switches, of everyone or of one player. Each applies at once."""

    def __init__(self, context: AppContext, player: str | None = None) -> None:
        """`player` is a name."""
        super().__init__(context)
        self._player = player

    def screen_user(self, below: ScreenUser) -> ScreenUser:
        return replace(below, active_player=self._player)

    def build(self) -> QWidget:
        language = self.language
        title = Command.COMFORT.caption(language)
        if self._player is not None:
            title = language.translate("Accessibility", "Just for {name}").format(name=self._player)
        return self.framed(title, self.panels(self._players()))

    def panels(self, *more: Item) -> QWidget:
        senses = row(Grow(self._sight_panel()), Grow(self._sound_panel()))
        return Scroller(middle(column(senses, self._switches_panel(), *more, Grow(), width=58, least=16)))

    def _sight_panel(self) -> QWidget:
        language, context = self.language, self.context
        percent = language.translate("Accessibility", "{number}%")
        sizes = {size: percent.format(number=size) for size in TEXT_PERCENTS}
        panel = self._panel(
            language.translate("Accessibility", "Sight"),
            self._options("text_percent", language.translate("Accessibility", "Text size"), sizes),
            self._options("theme", language.translate("Accessibility", "Colours"), theme_names(language)),
            self._switch("one_card", language.translate("Accessibility", "Show one large card at a time")),
        )
        if self._player is None:
            large = Switch(
                language.translate("Accessibility", "Large screen, seen from the sofa"),
                on=context.settings.current.large_screen,
                on_change=partial(set_large_screen, context),
            )
            large.setObjectName("large_screen")
            animate = language.translate("Settings", "Animate cards and rabbits")
            panel.add(large, self._switch("animations", animate))
        return panel

    def _sound_panel(self) -> QWidget:
        language = self.language
        panel = self._panel(
            language.translate("Accessibility", "Sound"),
            self._switch("speech", language.translate("Accessibility", "Read the game aloud")),
        )
        if self._player is None:
            percent = language.translate("Accessibility", "{number}%")
            volumes = {volume: percent.format(number=volume) for volume in _VOLUMES}
            key = key_name(Command.MUTE, self.context.settings.current.keys)
            panel.add(
                self._switch("sounds", language.translate("Accessibility", "Sound effects")),
                self._options(
                    "sounds_volume", language.translate("Accessibility", "Volume of the effects"), volumes
                ),
                self._switch("music", language.translate("Accessibility", "Music")),
                self._options(
                    "music_volume", language.translate("Accessibility", "Volume of the music"), volumes
                ),
                self._switch("muted", f"{Command.MUTE.caption(language)} ({key})"),
            )
        return panel

    def _switches_panel(self) -> QWidget:
        language, context = self.language, self.context
        about = language.translate(
            "Accessibility",
            "With one, the ring moves by itself. With two, one switch moves it and the other presses.",
        )
        seconds = language.translate("Accessibility", "{number} s")
        speeds = {
            time: seconds.format(number=QLocale(language.code).toString(time / 1000))
            for time in _SCAN_MILLISECONDS
        }
        keys = PushButton(change_keys_caption(language), lambda: context.stack.push(KeyScreen(context)))
        speed = column(
            self._options(
                "scan_milliseconds", language.translate("Accessibility", "Time on each button"), speeds
            ),
            row(keys, Grow()) if self._player is None else None,
            Grow(),
            gap=0.1,
            least=22,
        )
        mode = column(
            self._options("scanning", about, scanning_names(language)),
            *self._learnt_switches(),
            Grow(),
            gap=0.1,
            least=22,
        )
        return self._panel(
            language.translate("Accessibility", "Switches"), row(Grow(mode), Grow(speed), gap=2)
        )

    def _learnt_switches(self) -> list[QWidget]:
        language, settings = self.language, self._settings
        if settings.scanning is Scanning.OFF:
            return []
        if settings.scanning is Scanning.ONE_SWITCH:
            title = language.translate("Switches", "Your switch")
            return [self._learnt_switch("press_switch", title, settings.press_switch or _SPACE)]
        move, press = settings.move_switch or _SPACE, settings.press_switch or _ENTER
        moves = language.translate("Switches", "The switch that moves")
        presses = language.translate("Switches", "The switch that presses")
        return [
            self._learnt_switch("move_switch", moves, move, (press, _ENTER)),
            self._learnt_switch("press_switch", presses, press, (move, _SPACE)),
        ]

    def _learnt_switch(self, setting: str, title: str, switch: str, taken: tuple[str, ...] = ()) -> QWidget:
        ask = partial(self._learn, setting, title, taken)
        return row(
            Grow(question_row(setting, title, switch_name(self.context, switch), ask)), margin=(0.3, 0)
        )

    def _learn(self, setting: str, title: str, taken: tuple[str, ...]) -> None:
        def learn(switch: str) -> None:
            # These two have their own meaning in either mode.
            self.change(setting, None if switch in (_SPACE, _ENTER) else switch)

        self.context.stack.open_overlay(LearnSwitchDialog(self.context, title, taken, learn))

    @property
    def _settings(self) -> Settings:
        settings = self.context.settings.current
        return settings if self._player is None else settings.for_player(self._player)

    def _players(self) -> QWidget | None:
        context = self.context
        names = context.stack.screen_user.seated or [
            person.name for person in context.settings.current.people[:_MOST_NAMES]
        ]
        if self._player is not None or not names:
            return None
        buttons = (PushButton(name, partial(open_accessibility, context, name)) for name in names)
        title = self.language.translate("Accessibility", "Just for one player")
        return self._panel(title, row(*buttons, Grow(), gap=0.1))

    def _panel(self, title: str, *items: Item) -> Panel:
        return Panel(Text(title, HEADING, Tone.ACCENT, LEFT), *items, Grow(), gap=0.1, least=23)

    def _options(self, setting: str, caption: str, captions: Mapping[Any, str]) -> QWidget:
        if self._player is None:
            chosen = getattr(self.context.settings.current, setting)
        else:
            chosen = getattr(self.context.settings.current.player_accessibility(self._player), setting)
            captions = {None: self.language.translate("Settings", "As the table"), **captions}
        options = choice_row(setting, captions, chosen, partial(self.change, setting), caption)
        return column(row(Text(caption, SMALL, Tone.SOFT, LEFT), margin=(0.3, 0)), options, gap=0.1)

    def _switch(self, setting: str, caption: str) -> QWidget:
        if self._player is not None:
            yes, no = (
                self.language.translate("Accessibility", "Yes"),
                self.language.translate("Accessibility", "No"),
            )
            return self._options(setting, caption, {True: yes, False: no})
        switch = Switch(
            caption,
            on=getattr(self.context.settings.current, setting),
            on_change=partial(self.change, setting),
        )
        switch.setObjectName(setting)
        return switch

    def change(self, setting: str, value: object) -> None:
        context, stored, before = self.context, self.context.settings.current, self._settings

        def undo() -> None:
            context.settings.store(stored)
            self.refresh()

        change_accessibility(context, self._player, setting, value)
        if setting in ("scanning", "press_switch", "move_switch"):
            self.refresh()
        if Keyboard.in_use and asks_more(before, self._settings):
            context.stack.open_overlay(TrialDialog(context, undo))


def open_accessibility(context: AppContext, player: str | None = None) -> None:
    context.stack.push(AccessibilityScreen(context, player))


def change_accessibility(context: AppContext, player: str | None, setting: str, value: object) -> None:
    if setting in ("speech", "sounds", "music"):
        context.speaker.retry()
    if player is None:
        context.settings.change(**{setting: value})
    else:
        own = replace(context.settings.current.player_accessibility(player), **{setting: value})
        context.settings.store(context.settings.current.with_player_accessibility(player, own))
    if setting in ("sounds", "sounds_volume") and value and not context.settings.current.muted:
        context.speaker.play(Cue.POINTS)
    elif setting == "music" and value:
        context.speaker.check_output()
    elif setting == "speech" and value:
        _check_voices(context, context.stack.screen_user.seated if player is None else [player])


def _check_voices(context: AppContext, names: Iterable[str]) -> None:
    people = filter(None, map(context.settings.current.person_named, names))
    for language in dict.fromkeys([context.language, *map(context.settings.language_for, people)]):
        context.speaker.check_voice(language)


def theme_names(language: Language) -> dict[ThemeName, str]:
    return {
        ThemeName.SYSTEM: language.translate("Settings", "As the computer"),
        ThemeName.DARK: language.translate("Accessibility", "Dark"),
        ThemeName.LIGHT: language.translate("Accessibility", "Light"),
        ThemeName.HIGH_CONTRAST: language.translate("Accessibility", "High contrast"),
    }


def scanning_names(language: Language) -> dict[Scanning | None, str]:
    return {
        Scanning.OFF: language.translate("Accessibility", "None"),
        Scanning.ONE_SWITCH: language.translate("Accessibility", "One switch"),
        Scanning.TWO_SWITCHES: language.translate("Accessibility", "Two switches"),
    }


def adjust_accessibility(context: AppContext, setting: str, value: object) -> None:
    """Changes a setting from a shortcut: the player's own where they have one, or else the shared one."""
    active_player = context.stack.screen_user.active_player
    own = (
        active_player is not None
        and getattr(context.settings.current.player_accessibility(active_player), setting) is not None
    )
    change_accessibility(context, active_player if own else None, setting, value)
    _refresh_settings_screen(context)


def _refresh_settings_screen(context: AppContext) -> None:
    if isinstance(context.stack.page, AccessibilityScreen) and context.stack.overlay is None:
        context.stack.page.refresh()


def step_text_size(context: AppContext, step: int) -> None:
    # Between moves the size on screen may be one player's own, which this does not change.
    is_shared = context.stack.screen_user.active_player is None
    settings = context.settings.current if is_shared else context.accessibility
    size = settings.text_percent + step * (TEXT_PERCENTS[1] - TEXT_PERCENTS[0])
    adjust_accessibility(context, "text_percent", min(max(size, TEXT_PERCENTS[0]), TEXT_PERCENTS[-1]))


def toggle_mute(context: AppContext) -> None:
    context.settings.change(muted=not context.settings.current.muted)
    _refresh_settings_screen(context)
    context.play_sound(Cue.POINTS)
    if context.settings.current.muted:
        announce(context.stack, context.language.translate("Accessibility", "Effects and music are muted."))
    else:
        announce(
            context.stack,
            context.language.translate("Accessibility", "Effects and music are no longer muted."),
        )


def toggle_speech(context: AppContext) -> None:
    adjust_accessibility(context, "speech", not context.accessibility.speech)
    if context.accessibility.speech:
        message = context.language.translate("Accessibility", "Speech is on. {key} lists the keys.")
        announce(context.stack, message.format(key=key_name(Command.KEYS, context.settings.current.keys)))
