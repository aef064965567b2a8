"""The scene at the end of a turn."""

from functools import partial

from PySide6.QtCore import QAbstractAnimation

from dixitdesk.games.dixit.entries import Reveal, Settle
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.album.heart import heart_button
from dixitdesk.ui.album.memories import MemoryLine
from dixitdesk.ui.dixit.bots.explanations import why_buttons
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.result.show import RevealShow
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.motion import call
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.animated_scene import AnimatedScene


class RevealScene(AnimatedScene):
    """The votes, the storyteller's card and the points, which come one after another when they are new."""

    def __init__(self, table: DixitTable) -> None:
        language = table.language
        super().__init__(table.controller, table.header_info(language))
        presenter = table.controller.presenter()
        self._turn = presenter.view.history[-1]
        heart = heart_button(table, language, self._turn.number)
        buttons = [*why_buttons(table, self._turn), *self.other_buttons, *filter(None, [heart])]
        self._verdict = table.prompt_for_all(lambda told: told.prompt)
        self._suspense = table.prompt_for_all(
            lambda told: told.language.translate("DixitReveal", "The votes are in…")
        )
        self.header.prompt.setText(self._verdict)
        # On one line where both languages fit, since a second would take height from the cards.
        self._note = table.prompt_for_all(lambda told: told.note).replace("\n", " · ")
        note = Text(self._note, SMALL, Tone.ACCENT) if self._note else None
        self._spoilers = [*buttons, note] if note else buttons
        self._memory = MemoryLine(table, language, self._turn)
        self.finished.connect(self._recall)
        self.result = TurnResult(
            table.context,
            language,
            self._turn,
            presenter.people,
            column(note, self._memory, gap=0),
            [*buttons, self.button],
        )
        self.set_content(self.result, track=None)

    def update_from(self, event: GameEvent) -> None:
        if not event.has(Reveal, Settle):
            self._recall()
            return
        self.header.prompt.setText(self._suspense)
        self.once_shown(self.result.spread.appear)
        show = RevealShow(self.result, self._play_in_time)
        steps = [
            *show.steps(on_verdict=call(partial(self.announce_prompt, self._verdict))),
            call(partial(announce, self, f"{self.result.spoken}\n{self._note}".strip())),
        ]
        self.animate(steps, self._spoilers, scores_before=self._turn.scores_before)

    def _recall(self) -> None:
        if not self.is_animating:
            self._memory.recall(self.result.cards)

    def _play_in_time(self, cue: Cue) -> None:
        """A show that is skipped would otherwise play all its sounds at once."""
        if self.timeline.state() is not QAbstractAnimation.State.Stopped:
            self.sound_requested.emit(cue)
