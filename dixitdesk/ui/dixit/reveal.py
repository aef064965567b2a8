"""The scene at the end of a turn."""

from functools import partial

from PySide6.QtCore import QAbstractAnimation

from dixitdesk.games.dixit.entries import Reveal, Settle
from dixitdesk.games.dixit.state import Turn
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.album.heart import heart_button
from dixitdesk.ui.album.memories import MemoryLine
from dixitdesk.ui.dixit.bots.speech_bubbles import PassingBubbles, speech_bubbles
from dixitdesk.ui.dixit.bots.thoughts import Thought, thoughts_on
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.result.show import RevealShow
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.motion import Timeline, call
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.card_viewer import add_remarks


class RevealScene(AnimatedScene):
    """The votes, the storyteller's card and the points, which come one after another when they are new."""

    def __init__(self, table: DixitTable) -> None:
        language = table.language
        super().__init__(table.controller, table.header_info(language))
        presenter = table.controller.presenter()
        self._turn = presenter.view.history[-1]
        heart = heart_button(table, language, self._turn.number)
        buttons = [*self.other_buttons, *filter(None, [heart])]
        self._verdict = table.prompt_for_all(lambda told: told.prompt)
        self._suspense = table.prompt_for_all(
            lambda told: told.language.translate("DixitReveal", "The votes are in…")
        )
        self.header.prompt.setText(self._verdict)
        # On one line where both languages fit, since a second would take height from the cards.
        self._note = table.prompt_for_all(lambda told: told.note).replace("\n", " · ")
        note = Text(self._note, SMALL, Tone.ACCENT) if self._note else None
        self._thoughts = _thoughts(table, self._turn)
        bubbles = speech_bubbles(self._thoughts, len(self._turn.cards))
        self._spoilers = [*buttons, *filter(None, [note, bubbles])]
        self._memory = MemoryLine(table, language, self._turn)
        self.finished.connect(self._recall)
        self.result = TurnResult(
            table.context,
            language,
            self._turn,
            presenter.people,
            column(bubbles, note, self._memory, gap=0),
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
        spoken = filter(None, [self.result.spoken, self._note, *(each.line for each in self._thoughts)])
        steps = [
            *show.steps(on_verdict=call(partial(self.announce_prompt, self._verdict))),
            call(partial(announce, self, "\n".join(spoken))),
        ]
        if self._thoughts and Timeline.enabled:
            self.finished.connect(lambda: PassingBubbles(self, self._thoughts, self.result.cards))
        self.animate(steps, self._spoilers, scores_before=self._turn.scores_before)

    def _recall(self) -> None:
        if not self.is_animating:
            for thought in self._thoughts:
                add_remarks(self.result.cards[thought.number - 1], thought.line)
            self._memory.recall(self.result.cards)

    def _play_in_time(self, cue: Cue) -> None:
        """A show that is skipped would otherwise play all its sounds at once."""
        if self.timeline.state() is not QAbstractAnimation.State.Stopped:
            self.sound_requested.emit(cue)


def _thoughts(table: DixitTable, turn: Turn) -> list[Thought]:
    controller, players = table.controller, turn.seating.players
    computers = {
        each: controller.people[each] for each in players if controller.bot_played(turn.number, each)
    }
    return thoughts_on(table.language, turn, computers, partial(card_of, table.context.data.deck_store))
