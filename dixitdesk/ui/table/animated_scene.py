"""The scene that ends a turn or a round with a little show."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.motion import Step, Timeline, call
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.scene import HeaderInfo, Scene


class AnimatedScene(Scene):
    """Its gold button skips the show first, and goes on after that."""

    def __init__(self, language: Language, header_info: HeaderInfo, headline: str, prompt: str) -> None:
        super().__init__(language, header_info, headline, prompt)
        self._show = Timeline(self)
        self._go_on: Action = lambda: None
        self.first_focus = self.button = PushButton("", self._on_press, ButtonStyle.PRIMARY)
        self.button.guarded = True

    @property
    def is_animating(self) -> bool:
        return not self._show.done

    def lead_to(self, caption: str, action: Action) -> None:
        self.button.relabel(caption)
        self._go_on = action

    def animate(self, steps: Sequence[Step], afterwards: Sequence[QWidget] = ()) -> None:
        """`afterwards` are the widgets that would give the ending away."""
        caption = self.button.accessibleName()

        def finish() -> None:
            self.button.relabel(caption)
            for widget in afterwards:
                widget.setVisible(self.button.isVisibleTo(self) or not isinstance(widget, PushButton))

        for widget in afterwards:
            widget.hide()
        self.button.relabel(self.language.translate("Show", "Skip"))
        self.sound = Cue.REVEAL
        self._show = Timeline(self, *steps, call(finish))

    def begin(self) -> None:
        self._show.play()

    def _on_press(self) -> None:
        if self._show.done:
            self._go_on()
        else:
            self._show.skip()


def podium_caption(language: Language) -> str:
    return language.translate("Show", "And the winner is…")
