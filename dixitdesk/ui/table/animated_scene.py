"""The base of a scene that shows how a turn or a round ended."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dixitdesk.presenter import Offer
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import set_available
from dixitdesk.ui.kit.motion import Step, Timeline, call
from dixitdesk.ui.pieces.score_board.scores import BoardScores, Scores
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.controller import AnyTableController
from dixitdesk.ui.table.header import HeaderInfo
from dixitdesk.ui.table.hop_show import HopShow
from dixitdesk.ui.table.offer_button import OfferButton
from dixitdesk.ui.table.scene import Scene


class AnimatedScene(Scene):
    """A scene with an animation. Its primary button skips that first, and takes the next step after it."""

    finished = Signal()

    def __init__(self, controller: AnyTableController, info: HeaderInfo) -> None:
        presenter = controller.presenter()
        super().__init__(presenter.language, info, presenter.headline, presenter.prompt)
        self._controller = controller
        # With the gains of this turn, once it has been animated.
        self.scores = BoardScores(presenter.sides, controller.session.scores, presenter.target)
        self._step: Offer = next(offer for offer in presenter.offers if offer.primary)
        self.timeline = Timeline(self)
        self.first_focus = self.button = PushButton(self._step.caption, self._on_press, ButtonStyle.PRIMARY)
        self.button.guarded = True
        self.other_buttons = [OfferButton(controller, each) for each in presenter.offers if not each.primary]

    @property
    def is_animating(self) -> bool:
        return not self.timeline.done

    def animate(
        self, steps: Sequence[Step], afterwards: Sequence[QWidget] = (), *, scores_before: Scores
    ) -> None:
        """Plays the steps, then the rabbits' hop. `afterwards` are widgets that would give the end away."""

        def finish() -> None:
            self.button.relabel(self._step.caption)
            for widget in afterwards:
                set_available(widget, True)
            self.finished.emit()

        for widget in afterwards:
            set_available(widget, False)
        self.button.relabel(self.language.translate("Animation", "Skip"))
        self.scores = replace(self.scores, before=scores_before)
        self._show_on_track(self.scores.earlier)
        show = HopShow(self, self.language, self.scores, self._skip)
        show.sound_requested.connect(self.sound_requested)
        hops = show.steps(on_landing=partial(self._show_on_track, replace(self.scores, before=None)))
        self.timeline = Timeline(self, *steps, *hops, call(finish))
        # A show that moves makes its own sounds.
        if not Timeline.enabled:
            self.play_sound(Cue.REVEAL)
        self.once_shown(show.prefetch)
        self.once_shown(self.timeline.play)

    def _show_on_track(self, scores: BoardScores) -> None:
        for track in self.findChildren(Track):
            track.show_scores(scores)

    def _skip(self) -> None:
        self.timeline.skip()

    def _on_press(self) -> None:
        if self.timeline.done:
            self._controller.accept(self._step)
        else:
            self.timeline.skip()
