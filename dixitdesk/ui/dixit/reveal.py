"""The scene at the end of a turn."""

from functools import partial

from dixitdesk.games.dixit.entries import Reveal, Settle
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.dixit.bots.explanations import why_buttons
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.result.show import RevealShow
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.motion import call
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.table.animated_scene import AnimatedScene


class RevealScene(AnimatedScene):
    """The votes, the storyteller's card and the points, which come one after another when they are new."""

    def __init__(self, table: DixitTable) -> None:
        language = table.language
        super().__init__(table.controller, table.header_info(language))
        self._presenter = presenter = table.controller.presenter()
        self._turn = presenter.view.history[-1]
        buttons = [*why_buttons(table, self._turn), *self.other_buttons]
        notes = [Text(presenter.note, SMALL, Tone.ACCENT, height=2.3)] if presenter.note else []
        self._spoilers = [*notes, *buttons]
        self._result = TurnResult(
            table.context, language, self._turn, presenter.people, *self._spoilers, self.button
        )
        self.set_content(self._result, track=None)

    def update_from(self, event: GameEvent) -> None:
        if not event.has(Reveal, Settle):
            return
        language, turn, presenter = self.language, self._turn, self._presenter
        gains = ", ".join(
            score_line(side, turn.tally.points.get(player, 0), language)
            for player, side in presenter.sides.items()
        )
        self.header.prompt.setText(language.translate("DixitReveal", "The votes are in…"))
        show = RevealShow(self._result, self.sound_requested.emit)
        steps = [
            *show.steps(on_verdict=call(partial(self.announce_prompt, presenter.prompt))),
            call(partial(announce, self, f"{self._result.votes_in_words}\n{gains}")),
        ]
        self.animate(steps, self._spoilers, scores_before=turn.scores_before)
