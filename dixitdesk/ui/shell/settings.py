"""Languages and comforts. During a game, each seat's language is here too."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.sitting.sitting import AnySitting
from dixitdesk.storage.settings import Pace
from dixitdesk.ui.kit.buttons import Switch, choices
from dixitdesk.ui.kit.layout import Grow, Panel, Scroller, column, middle, row
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.screen import Screen


def seat_languages(language: Language) -> dict[str | None, str]:
    return {None: language.translate("Settings", "As the table")} | dict(LANGUAGE_NAMES.items())


class SettingsScreen(Screen):
    def __init__(self, desk: Desk, sitting: AnySitting | None = None) -> None:
        super().__init__(desk)
        self._sitting = sitting

    def build(self) -> QWidget:
        panels = column(self._languages(), self._comforts(), Grow(), gap=0.7, width=41)
        return self.framed(Command.SETTINGS.caption(self.language), Scroller(middle(panels)))

    def _languages(self) -> QWidget:
        language, desk = self.language, self.desk
        captions: dict[str | None, str] = {None: language.translate("Settings", "As the computer")}
        captions.update(LANGUAGE_NAMES)
        panel = Panel(
            Text(language.translate("Settings", "Language"), HEADING, THEME.gold, LEFT),
            choices(
                "language", captions, desk.settings.language, lambda code: desk.change_settings(language=code)
            ),
            gap=0.3,
        )
        if self._sitting is not None:
            about = language.translate("Settings", "Each player can have their own behind the curtain.")
            panel.add(Text(about, SMALL, THEME.soft_text, LEFT))
            panel.add(
                *(
                    self._seat_language(self._sitting, player)
                    for player, person in self._sitting.seated.items()
                    if not person.bot
                )
            )
        return panel

    def _seat_language(self, sitting: AnySitting, player: PlayerId) -> QWidget:
        def choose(code: str | None) -> None:
            with self.desk.reporting(self.language.translate("Settings", "The language was not changed")):
                sitting.describe(player, replace(sitting.people[player], language=code))
                self.desk.store_settings(
                    self.desk.settings.remembering(sitting.game_name, list(sitting.seated.values()))
                )

        person = sitting.people[player]
        options = choices(player, seat_languages(self.language), person.language, choose, about=person.name)
        return row(Grow(NameTag(person.rabbit, person.name)), options)

    def _comforts(self) -> QWidget:
        language, desk = self.language, self.desk
        speed = language.translate("Settings", "Speed of computer players")
        paces = {
            Pace.SLOW: language.translate("Settings", "Slow"),
            Pace.NORMAL: language.translate("Settings", "Normal"),
            Pace.FAST: language.translate("Settings", "Fast"),
        }
        pace = choices(
            "pace", paces, desk.settings.bot_pace, lambda pace: desk.change_settings(bot_pace=pace), speed
        )
        return Panel(
            Text(language.translate("Settings", "At the table"), HEADING, THEME.gold, LEFT),
            *(self._hints(game) for game in self.desk.games),
            self._switch("animations", language.translate("Settings", "Animate cards and rabbits")),
            self._switch(
                "typed_votes", language.translate("Settings", "Vote by typing a number, without the curtain")
            ),
            row(Grow(Text(speed, align=LEFT)), pace, margin=(0.3, 0)),
            gap=0.1,
        )

    def _hints(self, game: str) -> Switch:
        desk = self.desk
        caption = self.language.translate("Settings", "Show hints for {game}").format(
            game=desk.games[game].name
        )
        return Switch(
            caption,
            on=game not in desk.settings.learnt,
            on_change=lambda on: desk.store_settings(desk.settings.with_hints(game, on)),
        )

    def _switch(self, setting: str, caption: str) -> Switch:
        on = getattr(self.desk.settings, setting)
        return Switch(caption, on=on, on_change=lambda value: self.desk.change_settings(**{setting: value}))
