"""The one thing that the organiser most likely does next."""

from functools import partial

from dixitdesk.tournament import changes
from dixitdesk.tournament.draw import final_has_room
from dixitdesk.tournament.plan import Plan
from dixitdesk.ui.shell.sheets import Reply
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.tournament.mishaps import seat_again
from dixitdesk.ui.tournament.office import Office, Tab
from dixitdesk.ui.tournament.players_tab import FEWEST_TO_PLAN
from dixitdesk.ui.tournament.podium import PodiumScreen
from dixitdesk.ui.tournament.seating import seat_round, seating_caption
from dixitdesk.ui.tournament.slip_screen import SlipScreen


def next_step(office: Office, draft: Plan | None) -> Reply | None:
    """None where the tab has the gold button itself, or says what is in the way."""
    language, state, tab = office.language, office.state, office.tab
    if not state.rounds and len(state.active) < FEWEST_TO_PLAN:
        enter = Reply(
            language.translate("Hall", "Enter the players"), partial(office.show_tab, Tab.PLAYERS, "new-name")
        )
        return None if tab is Tab.PLAYERS else enter
    if tab is Tab.PLAN and draft != state.plan:
        use = language.translate("Hall", "Use this plan")
        return Reply(use, partial(office.make, changes.Replan(draft))) if draft else None
    if state.plan is None:
        choose = Reply(
            language.translate("Hall", "Choose tables and rounds"),
            partial(office.show_tab, Tab.PLAN, "next-step"),
        )
        return None if tab is Tab.PLAN else choose
    if state.is_over:
        return Reply(language.translate("Hall", "To the podium"), partial(_show_podium, office))
    return _during_a_round(office) or Reply(seating_caption(office), partial(seat_round, office))


def _during_a_round(office: Office) -> Reply | None:
    language, state, present = office.language, office.state, office.state.present_round
    played, _ = next(state.open_tables(), (None, None))
    if present is None or played is None:
        return None
    if played is present:
        too_small = any(len(table.players) < present.plan.seats[0] for table in present.open_tables)
        not_begun = not (state.clock.has_run or present.has_results)
        # One latecomer who was offered a seat has chosen to wait.
        left_out = len(state.waiting()) > (state.free_table() is not None)
        if too_small or (not_begun and (present.outdated or left_out or final_has_room(state))):
            return seat_again(office)
        if not_begun:
            return Reply(
                language.translate("Hall", "Start the clock"), partial(office.make, changes.StartClock())
            )
    caption = language.translate("Tables", "Type in the scores")
    if played is not present:
        caption = language.translate("Hall", "Type in the scores of round {number}").format(
            number=played.number
        )
    number = played.number
    return Reply(caption, lambda: office.desk.stage.push(SlipScreen(office, number)))


def _show_podium(office: Office) -> None:
    def to_certificates() -> None:
        office.tab = Tab.PAPERS
        office.desk.stage.pop()

    office.desk.sound(Cue.FANFARE)
    office.desk.stage.push(PodiumScreen(office, to_certificates))
