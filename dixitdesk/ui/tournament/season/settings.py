"""The dialog that says how a season is counted, and renames it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament.season.record import MOST_EVENINGS
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.fields import Field, Stepper
from dixitdesk.ui.kit.layout import column, middle, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.season.base import SeasonScreenBase


class SeasonSettingsDialog(Dialog):
    """The form for a season's name, its best results and what an evening earns."""

    def __init__(self, screen: SeasonScreenBase) -> None:
        language = screen.language
        cancel = [DialogButton(language.translate("App", "Cancel"))]
        title = language.translate("Season", "Name and counting")
        super().__init__(title, "", cancel, body=self._form, width=38, gold=False)
        self._screen = screen
        self._best = screen.season.best or max(len(screen.season_session.evenings) - 1, 1)

    def _form(self, _: Dialog) -> QWidget:
        language, season = self._screen.language, self._screen.season
        self.first_focus = self._name = Field(language.translate("Season", "The season’s name"), season.name)
        caption, allowed = language.translate("Season", "Results that count"), range(1, MOST_EVENINGS + 1)
        best = Stepper(language, caption, self._best, allowed, partial(setattr, self, "_best"))
        best.setHidden(not season.best)
        only_best = language.translate("Season", "Only each member’s best results count")
        self._only_best = Switch(only_best, on=bool(season.best), on_change=best.setVisible)
        by_points = language.translate("Season", "Add up the evenings’ own points, not 100 to 0 by place")
        self._by_points = Switch(by_points, on=season.by_points, on_change=lambda _: None)
        self._problem = Text("", SMALL, Tone.WARNING)
        self._problem.hide()
        save = PushButton(language.translate("App", "OK"), self._save, ButtonStyle.PRIMARY)
        self._name.submits_to(save)
        return column(
            Text(self._name.accessibleName(), SMALL, Tone.SOFT, LEFT),
            self._name,
            self._only_best,
            best,
            self._by_points,
            self._problem,
            middle(row(save, width=20)),
            gap=0.15,
        )

    def _save(self) -> None:
        screen, best = self._screen, self._best if self._only_best.isChecked() else 0
        season = replace(
            screen.season, name=tidy(self._name.text()), best=best, by_points=self._by_points.isChecked()
        )
        try:
            if season != screen.season:
                screen.season_session.change(season)
        except Refusal as refusal:
            self._problem.set_or_hide(explain(refusal, screen.language))
            announce(self, self._problem.text())
        else:
            self.closing(screen.refresh)()
