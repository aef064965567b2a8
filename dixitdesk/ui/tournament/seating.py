"""Seating a round: the search runs in another process, and a misfit comes with what would work."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import wording
from dixitdesk.tournament.changes import Replan, Seat
from dixitdesk.tournament.draw import Draw, draw, remedies
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.rounds import plan_of
from dixitdesk.tournament.seating.request import SeatedRound, SeatingRequest
from dixitdesk.tournament.seating.worker import Job
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase

# How soon a search notices that it was cancelled.
_CANCEL_SECONDS = 0.05


def seating_caption(screen: TournamentScreenBase) -> str:
    language, state = screen.language, screen.state
    match plan_of(state).key_of(len(state.rounds) + 1):
        case "semis":
            return language.translate("Organiser", "Seat the semi-finals")
        case "final" if plan_of(state).finals > 1:
            return language.translate("Organiser", "Seat the finals")
        case "final":
            return language.translate("Organiser", "Seat the final")
    return language.translate("Organiser", "Seat round {number}").format(number=len(state.rounds) + 1)


def seat_round(screen: TournamentScreenBase, *, again: bool = False) -> None:
    try:
        drawn = draw(screen.state, screen.context.random.getrandbits(32), again=again)
    except Refusal as refusal:
        _offer_remedies(screen, refusal, again)
        return
    if drawn.request is None:
        _seat(screen, drawn.change())
    else:
        screen.open(SeatingDialog(screen, drawn, drawn.request))


class SeatingDialog(Dialog):
    """The dialog shown during a search. Closing it ends the search, and nothing has changed."""

    def __init__(self, screen: TournamentScreenBase, drawn: Draw, request: SeatingRequest) -> None:
        language = screen.language
        super().__init__(
            language.translate("Organiser", "Finding the best seats…"),
            language.translate("Organiser", "This takes a few seconds at most."),
            [screen.cancel()],
            gold=False,
        )
        self._screen, self._drawn = screen, drawn
        self._task = BackgroundTask(self, partial(_search, request), self._finish)
        self.closed.connect(self._task.discard)

    def _finish(self, outcome: Future[tuple[SeatedRound, ...]]) -> None:
        self.dismiss()
        try:
            _seat(self._screen, self._drawn.change(outcome.result()))
        except Refusal as refusal:
            _offer_remedies(self._screen, refusal, self._drawn.again)


def _search(request: SeatingRequest, task: BackgroundTask[Any]) -> tuple[SeatedRound, ...]:
    job, answer = Job(request), None
    while answer is None and not task.isInterruptionRequested():
        answer = job.result(_CANCEL_SECONDS)
    job.cancel()
    # Nobody reads the answer of a search that was cancelled.
    return answer or ()


def _seat(screen: TournamentScreenBase, change: Seat) -> None:
    # What was typed for a seating that this one replaces is for other tables.
    number = len(screen.state.rounds) + (not change.again)
    screen.typed_scores = {key: text for key, text in screen.typed_scores.items() if key[0] != number}
    screen.make(change, then=partial(screen.show_tab, Tab.TABLES, "next-step"))


def _offer_remedies(screen: TournamentScreenBase, refusal: Refusal, again: bool) -> None:
    language, plan = screen.language, plan_of(screen.state)

    def go_on() -> None:
        screen.refresh()
        if again or not screen.state.all_seated:
            seat_round(screen, again=again)

    def reply(other: Plan) -> DialogButton:
        caption = wording.remedy(language, plan, other, len(screen.state.rounds) + (not again))
        return DialogButton(caption, partial(screen.make, Replan(other), go_on))

    # A search that failed would not be helped by another plan.
    plans = (
        [] if refusal.code in ("seating-failed", "too-many-pinned") else remedies(screen.state, again=again)
    )
    title = language.translate("Organiser", "The round cannot be seated like this")
    screen.offer(title, explain(refusal, language), [*map(reply, plans)], gold=True)
