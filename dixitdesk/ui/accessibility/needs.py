"""The button for one player's own settings, and the badge that lists them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.storage.accessibility import PlayerAccessibility, Scanning
from dixitdesk.typed_text import name_key
from dixitdesk.ui.accessibility.screen import open_accessibility, scanning_names, theme_names
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import Box, Grow, set_available
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.text import SMALL, Text, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, Tone, em
from dixitdesk.ui.kit.themed_window import target_side, unscaled_em
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext


class NeedsButton(Button):
    """A button that opens a player's own settings. Its caption is under its icon, to fit a crowded row."""

    def __init__(
        self, context: AppContext, player: Callable[[], Person], named: Callable[[str], str]
    ) -> None:
        self._caption = context.language.translate("Roster", "Needs")
        super().__init__(named(self._caption), lambda: open_accessibility(context, player().name))
        self._context, self._player = context, player
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        # For the caller to place.
        self.badge = _Badge()
        self.follow_player()

    def follow_player(self) -> None:
        """Needs belong to a name, so they come and go as that is typed."""
        context, player = self._context, self._player()
        own = context.settings.current.player_accessibility(player.name)
        self.badge.set_words(words := _describe(context.language, own))
        self.setEnabled(bool(name_key(player.name)))
        self.setAccessibleDescription(words or Command.COMFORT.caption(context.language))
        if own.speech:
            context.speaker.check_voice(context.settings.language_for(player))

    def sizeHint(self) -> QSize:
        words, side = measure(self, self._caption, SMALL), target_side(self)
        return QSize(
            max(side, words.width() + em(self, 0.9)),
            max(side, words.height() + max(unscaled_em(self, 1.3), em(self, 1.1))),
        )

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), THEME.raised)
        icon = box.adjusted(0, 0, 0, -measure(self, self._caption, SMALL).height())
        ink = THEME.text if self.available else THEME.soft_text
        paint_icon(painter, icon, Icon.EYE, ink)
        paint_text(painter, box.adjusted(0, icon.height(), 0, 0), self._caption, SMALL, ink)


class _Badge(Box):
    """A few words on a plate, which is hidden while it has none."""

    def __init__(self) -> None:
        self._words = Text("", SMALL, Tone.ACCENT)
        super().__init__(ACROSS, Grow(self._words), margin=(0.6, 0.15))

    def set_words(self, words: str) -> None:
        self._words.setText(words)
        set_available(self, bool(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_rounded_rect(
                painter, inset(QRectF(self.rect()), 1), em(self, 0.6), THEME.well, THEME.accent, 1
            )


def _describe(language: Language, own: PlayerAccessibility) -> str:
    """A player's own settings in a few words, or nothing if they have none."""
    size = language.translate("Accessibility", "Text at {number}%").format(number=own.text_percent)
    needs = [
        own.text_percent and size,
        own.theme and theme_names(language)[own.theme],
        own.one_card and language.translate("Accessibility", "One large card"),
        own.speech and language.translate("Accessibility", "Read aloud"),
        own.scanning not in (None, Scanning.OFF) and scanning_names(language)[own.scanning],
    ]
    other = language.translate("Accessibility", "Own settings") if own != PlayerAccessibility() else ""
    return " · ".join(need for need in needs if isinstance(need, str)) or other
