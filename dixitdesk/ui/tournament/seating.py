"""Seating a round: the search runs in another process, and a misfit comes with what would work."""

from functools import partial

from PySide6.QtCore import QTimer

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.tournament import wording
from dixitdesk.tournament.changes import Replan, Seat
from dixitdesk.tournament.draw import Draw, draw, remedies
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.rounds import plan_of
from dixitdesk.tournament.seating.request import Request
from dixitdesk.tournament.seating.worker import Job
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.tournament.office import Office, Tab

_POLL_MS = 30


def seating_caption(office: Office) -> str:
    language, state = office.language, office.state
    if len(state.rounds) == plan_of(state).rounds:
        return language.translate("Hall", "Seat the final")
    return language.translate("Hall", "Seat round {number}").format(number=len(state.rounds) + 1)


def seat_round(office: Office, *, again: bool = False) -> None:
    try:
        drawn = draw(office.state, office.desk.random.getrandbits(32), again=again)
    except Refusal as refusal:
        _offer_remedies(office, refusal, again)
        return
    if drawn.request is None:
        _seat(office, drawn.change())
    else:
        office.open(Searching(office, drawn, drawn.request))


class Searching(Sheet):
    """Closing it ends the search, and nothing has changed."""

    def __init__(self, office: Office, drawn: Draw, request: Request) -> None:
        language = office.language
        super().__init__(
            language.translate("Hall", "Finding the best seats…"),
            language.translate("Hall", "This takes a few seconds at most."),
            [office.cancel()],
            gold=False,
        )
        self._office, self._drawn = office, drawn
        self._job = job = Job(request)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self.closed.connect(self._timer.stop)
        self.destroyed.connect(lambda: job.cancel())

    def _look(self) -> None:
        try:
            answer = self._job.result()
        except Refusal as refusal:
            self.dismiss()
            _offer_remedies(self._office, refusal, self._drawn.again)
            return
        if answer is not None:
            self.dismiss()
            _seat(self._office, self._drawn.change(answer))


def _seat(office: Office, change: Seat) -> None:
    # What was typed for a seating that this one replaces is for other tables.
    number = len(office.state.rounds) + (not change.again)
    office.typed_scores = {key: text for key, text in office.typed_scores.items() if key[0] != number}
    office.make(change, then=partial(office.show_tab, Tab.TABLES, "next-step"))


def _offer_remedies(office: Office, refusal: Refusal, again: bool) -> None:
    language, plan = office.language, plan_of(office.state)

    def go_on() -> None:
        office.refresh()
        if again or not office.state.all_seated:
            seat_round(office, again=again)

    def reply(other: Plan) -> Reply:
        return Reply(wording.remedy(language, plan, other), partial(office.make, Replan(other), go_on))

    # A search that failed would not be helped by another plan.
    plans = (
        [] if refusal.code in ("seating-failed", "too-many-pinned") else remedies(office.state, again=again)
    )
    title = language.translate("Hall", "The round cannot be seated like this")
    office.offer(title, explain(refusal, language), [*map(reply, plans)], gold=True)
