"""The settings for sight, sound and switches, of the table or of one player. Each shows at once."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.storage.comfort import Scanning, ThemeName
from dixitdesk.ui.kit.buttons import Pill, Switch, choices
from dixitdesk.ui.kit.layout import Grow, Item, Panel, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.access.key_list import KeyScreen, change_keys_caption
from dixitdesk.ui.shell.access.shortcuts import key_name
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.room.large_screen import set_large_screen
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.stage import Audience
from dixitdesk.ui.sound.cues import Cue

TEXT_PERCENTS = (100, 125, 150, 175, 200)
_SCAN_MILLISECONDS = (800, 1500, 2500, 4000, 7000)
_MOST_NAMES = 12


class ComfortScreen(Screen):
    def __init__(self, desk: Desk, player: str | None = None) -> None:
        """`player` is a name."""
        super().__init__(desk)
        self._player = player

    def audience(self, below: Audience) -> Audience:
        return replace(below, holder=self._player)

    def build(self) -> QWidget:
        language = self.language
        title = Command.COMFORT.caption(language)
        if self._player is not None:
            title = language.translate("Comfort", "Just for {name}").format(name=self._player)
        return self.framed(title, self.panels(self._players()))

    def panels(self, *more: Item) -> QWidget:
        left, right = column(self._seeing(), Grow()), column(self._hearing(), self._operating(), Grow())
        return Scroller(middle(column(row(Grow(left), Grow(right)), *more, Grow(), width=58, least=16)))

    def _seeing(self) -> QWidget:
        language, desk = self.language, self.desk
        themes = {
            ThemeName.SYSTEM: language.translate("Settings", "As the computer"),
            ThemeName.DARK: language.translate("Comfort", "Dark"),
            ThemeName.LIGHT: language.translate("Comfort", "Light"),
            ThemeName.HIGH_CONTRAST: language.translate("Comfort", "High contrast"),
        }
        percent = language.translate("Comfort", "{number}%")
        sizes = {size: percent.format(number=size) for size in TEXT_PERCENTS}
        panel = self._panel(
            language.translate("Comfort", "Sight"),
            self._options("text_percent", language.translate("Comfort", "Text size"), sizes),
            self._options("theme", language.translate("Comfort", "Colours"), themes),
            self._switch("one_card", language.translate("Comfort", "Show one large card at a time")),
        )
        if self._player is None:
            large = Switch(
                language.translate("Comfort", "Large screen, seen from the sofa"),
                on=desk.settings.large_screen,
                on_change=partial(set_large_screen, desk),
            )
            large.setObjectName("large_screen")
            animate = language.translate("Settings", "Animate cards and rabbits")
            panel.add(large, self._switch("animations", animate))
        return panel

    def _hearing(self) -> QWidget:
        language = self.language
        sounds = language.translate("Comfort", "Play soft sounds")
        return self._panel(
            language.translate("Comfort", "Sound"),
            self._switch("speech", language.translate("Comfort", "Read the game aloud")),
            self._switch("sounds", sounds) if self._player is None else None,
        )

    def _operating(self) -> QWidget:
        language, desk = self.language, self.desk
        modes = {
            Scanning.OFF: language.translate("Comfort", "None"),
            Scanning.ONE_SWITCH: language.translate("Comfort", "One switch"),
            Scanning.TWO_SWITCHES: language.translate("Comfort", "Two switches"),
        }
        about = language.translate(
            "Comfort",
            "With one, the ring moves by itself and Space presses. With two, Space moves and Enter presses.",
        )
        seconds = language.translate("Comfort", "{number} s")
        speeds = {
            time: seconds.format(number=QLocale(language.code).toString(time / 1000))
            for time in _SCAN_MILLISECONDS
        }
        keys = Pill(change_keys_caption(language), lambda: desk.stage.push(KeyScreen(desk)))
        return self._panel(
            language.translate("Comfort", "Switches"),
            self._options("scanning", about, modes),
            self._options("scan_milliseconds", language.translate("Comfort", "Time on each button"), speeds),
            row(keys, Grow()) if self._player is None else None,
        )

    def _players(self) -> QWidget | None:
        desk = self.desk
        names = desk.stage.audience.seated or [person.name for person in desk.settings.people[:_MOST_NAMES]]
        if self._player is not None or not names:
            return None
        pills = (Pill(name, partial(open_comfort, desk, name)) for name in names)
        title = self.language.translate("Comfort", "Just for one player")
        return self._panel(title, row(*pills, Grow(), gap=0.1))

    def _panel(self, title: str, *items: Item) -> Panel:
        return Panel(Text(title, HEADING, Tone.ACCENT, LEFT), *items, gap=0.1, least=23)

    def _options(self, setting: str, caption: str, captions: Mapping[Any, str]) -> QWidget:
        if self._player is None:
            chosen = getattr(self.desk.settings, setting)
        else:
            chosen = getattr(self.desk.settings.own_comfort(self._player), setting)
            captions = {None: self.language.translate("Settings", "As the table"), **captions}
        options = choices(setting, captions, chosen, partial(self.change, setting), caption)
        return column(row(Text(caption, SMALL, Tone.SOFT, LEFT), margin=(0.3, 0)), options, gap=0.1)

    def _switch(self, setting: str, caption: str) -> QWidget:
        if self._player is not None:
            yes, no = self.language.translate("Comfort", "Yes"), self.language.translate("Comfort", "No")
            return self._options(setting, caption, {True: yes, False: no})
        switch = Switch(
            caption, on=getattr(self.desk.settings, setting), on_change=partial(self.change, setting)
        )
        switch.setObjectName(setting)
        return switch

    def change(self, setting: str, value: object) -> None:
        change_comfort(self.desk, self._player, setting, value)


def open_comfort(desk: Desk, player: str | None = None) -> None:
    desk.stage.push(ComfortScreen(desk, player))


def change_comfort(desk: Desk, player: str | None, setting: str, value: object) -> None:
    if setting in ("speech", "sounds"):
        desk.speaker.close()
    if player is None:
        desk.change_settings(**{setting: value})
    else:
        own = msgspec.structs.replace(desk.settings.own_comfort(player), **{setting: value})
        desk.store_settings(desk.settings.with_own_comfort(player, own))
    if setting == "sounds":
        desk.sound(Cue.CHIME)


def adjust_comfort(desk: Desk, setting: str, value: object) -> None:
    """By a shortcut: it is the player's own where they have one, and otherwise the table's."""
    holder = desk.stage.audience.holder
    own = holder is not None and getattr(desk.settings.own_comfort(holder), setting) is not None
    change_comfort(desk, holder if own else None, setting, value)
    if isinstance(desk.stage.page, ComfortScreen) and desk.stage.overlay is None:
        desk.stage.page.refresh()


def step_text_size(desk: Desk, step: int) -> None:
    size = desk.comfort.text_percent + step * (TEXT_PERCENTS[1] - TEXT_PERCENTS[0])
    adjust_comfort(desk, "text_percent", min(max(size, TEXT_PERCENTS[0]), TEXT_PERCENTS[-1]))


def toggle_speech(desk: Desk) -> None:
    adjust_comfort(desk, "speech", not desk.comfort.speech)
    if desk.comfort.speech:
        news = desk.language.translate("Comfort", "Speech is on. {key} lists the keys.")
        announce(desk.stage, news.format(key=key_name(Command.KEYS, desk.settings.keys)))
