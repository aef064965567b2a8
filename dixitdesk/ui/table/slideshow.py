"""Before a vote, every card is shown and read out for the same time, so that none is given away."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, row
from dixitdesk.ui.kit.screen_reader import screen_reader_is_running
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import CardViewer

_LOOKING_MS, _FOLLOW_MS = 7000, 500
# A slow voice.
_MS_A_WORD = 420


def start_slideshow(context: AppContext, language: Language, clue: str, cards: Sequence[Card]) -> None:
    context.stack.open_overlay(
        CardSlideshow(language, clue, cards, aloud=context.accessibility.speech or screen_reader_is_running())
    )


class CardSlideshow(CardViewer):
    """A card viewer that steps through the cards by itself."""

    def __init__(self, language: Language, clue: str, cards: Sequence[Card], *, aloud: bool) -> None:
        super().__init__(language, cards, 0, clue)
        words = max(len(f"{card.title[language.code]} {card.alt_text(language)}".split()) for card in cards)
        # Each gets the time that the longest description takes, its number included.
        self.clock = QTimer(self, interval=max(_LOOKING_MS, aloud * (words + 6) * _MS_A_WORD))
        self.clock.timeout.connect(self._go_on)
        self.clock.start()
        follow = QTimer(self, interval=_FOLLOW_MS)
        follow.timeout.connect(self._follow_the_words)
        follow.start()

    def tools(self) -> list[QWidget]:
        return []

    def offers(self) -> list[QWidget]:
        pause, go_on = (
            self.language.translate("Slideshow", "Pause"),
            self.language.translate("Slideshow", "Go on"),
        )
        self.first_focus = PushButton(
            pause if self.clock.isActive() else go_on, self._toggle, ButtonStyle.PRIMARY
        )
        return [row(self.first_focus, Grow())]

    def step(self, change: int) -> None:
        if self.clock.isActive():
            self.clock.start()
        super().step(change)

    def _toggle(self) -> None:
        if self.clock.isActive():
            self.clock.stop()
        else:
            self.clock.start()
        self.refresh()

    def _follow_the_words(self) -> None:
        """A description that is too long for its place moves up as the time runs."""
        if self.clock.isActive():
            passed = 1 - self.clock.remainingTime() / self.clock.interval()
            for scroller in self.findChildren(Scroller):
                scroller.bar.setValue(round(scroller.bar.maximum() * (1.6 * passed - 0.3)))

    def _go_on(self) -> None:
        if not self.isEnabled():
            return
        if self.index + 1 < len(self.cards):
            self.step(1)
        else:
            self.dismiss()
