"""The lesson's controller, which waits for the learner before each sentence and each rival's move."""

from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.state import Phase
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.pasha.controller import PashaController
from dixitdesk.ui.pasha.lesson.prepared_game import FIRST, LEARNER, RIVALS_CARDS, SECOND
from dixitdesk.ui.pasha.lesson.presenter import LessonPresenter


class LessonController(PashaController):
    """The controller of the prepared round."""

    presenter_type = LessonPresenter
    # How many sentences have been read since the last move.
    _read = 0

    def sentence(self, language: Language) -> str:
        return self._sentences(language)[self._read]

    @property
    def is_learners_turn(self) -> bool:
        return self.view.queue[:1] == (LEARNER,)

    @property
    def is_finished(self) -> bool:
        return not self.view.queue and not self._has_more_to_say

    def go_on(self) -> None:
        """Goes to the next sentence, with the rivals' moves that it tells of."""
        if self._has_more_to_say:
            self._read += 1
            self.request_redraw()
        else:
            for move in self._rivals_moves():
                self.play(move)

    @property
    def next_bot(self) -> PlayerId | None:
        """The rivals never move by themselves, so that nobody has to read fast."""
        return None

    @property
    def shows_hints(self) -> bool:
        return False

    def update_drafts(self, event: GameEvent) -> None:
        super().update_drafts(event)
        self._read = 0

    @property
    def _has_more_to_say(self) -> bool:
        return self._read + 1 < len(self._sentences(self.settings.language))

    def _sentences(self, language: Language) -> list[str]:
        return LessonPresenter(self.view, self.people, language).sentences(self.selection.loose)

    def _rivals_moves(self) -> list[Move]:
        rival = self.view.player
        if self.view.phase is Phase.LAY:
            return [entries.LayCard(rival, RIVALS_CARDS[rival])]
        if self.view.phase is Phase.READY:
            return [entries.Roll(rival, ALL_DICE)]
        if rival == FIRST:
            lay = entries.LayCard(SECOND, RIVALS_CARDS[SECOND])
            return [entries.Place(FIRST), lay, entries.Roll(SECOND, ALL_DICE)]
        return [entries.Place(rival)]
