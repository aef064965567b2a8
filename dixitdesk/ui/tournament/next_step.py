"""Works out what the organiser most likely does next."""

from functools import partial

from dixitdesk.tournament import changes
from dixitdesk.tournament.draw import final_has_free_seat
from dixitdesk.tournament.plan import Plan
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.door import open_door
from dixitdesk.ui.tournament.incidents import seat_again
from dixitdesk.ui.tournament.podium_screen import PodiumScreen
from dixitdesk.ui.tournament.projector.screen import Projector
from dixitdesk.ui.tournament.seating import seat_round, seating_caption
from dixitdesk.ui.tournament.slip_screen import SlipScreen
from dixitdesk.ui.tournament.tabs.players import FEWEST_TO_PLAN


def next_step(screen: TournamentScreenBase, projector: Projector, draft: Plan | None) -> DialogButton | None:
    """None where the tab has the primary button itself, or says what is in the way."""
    language, state, tab = screen.language, screen.state, screen.tab
    if not state.rounds and len(state.active) < FEWEST_TO_PLAN <= len(state.active) + len(state.absent):
        return DialogButton(language.translate("Door", "Check people in"), partial(open_door, screen))
    if not state.rounds and len(state.active) < FEWEST_TO_PLAN:
        enter = DialogButton(
            language.translate("Organiser", "Enter the players"),
            partial(screen.show_tab, Tab.PLAYERS, "new-name"),
        )
        return None if tab is Tab.PLAYERS else enter
    if tab is Tab.PLAN and draft != state.plan:
        use = language.translate("Organiser", "Use this plan")
        return DialogButton(use, partial(screen.make, changes.Replan(draft))) if draft else None
    if state.plan is None:
        choose = DialogButton(
            language.translate("Organiser", "Choose tables and rounds"),
            partial(screen.show_tab, Tab.PLAN, "next-step"),
        )
        return None if tab is Tab.PLAN else choose
    if state.is_over:
        return DialogButton(
            language.translate("Organiser", "To the podium"), partial(_show_podium, screen, projector)
        )
    return _during_a_round(screen) or DialogButton(seating_caption(screen), partial(seat_round, screen))


def _during_a_round(screen: TournamentScreenBase) -> DialogButton | None:
    language, state, present = screen.language, screen.state, screen.state.present_round
    played, _ = next(state.open_tables(), (None, None))
    if present is None or played is None:
        return None
    if played is present:
        too_small = any(len(table.players) < present.plan.seats[0] for table in present.open_tables)
        not_begun = not (state.clock.has_run or present.has_results)
        # One latecomer who was offered a seat has chosen to wait.
        left_out = len(state.waiting()) > (state.free_table() is not None)
        if too_small or (not_begun and (present.outdated or left_out or final_has_free_seat(state))):
            return seat_again(screen)
        if not_begun:
            return DialogButton(
                language.translate("Organiser", "Start the clock"), partial(screen.make, changes.StartClock())
            )
    caption = language.translate("Tables", "Type in the scores")
    if played is not present:
        caption = language.translate("Organiser", "Type in the scores of round {number}").format(
            number=played.number
        )
    number = played.number
    return DialogButton(caption, lambda: screen.context.stack.push(SlipScreen(screen, number)))


def _show_podium(screen: TournamentScreenBase, projector: Projector) -> None:
    def to_certificates() -> None:
        screen.tab = Tab.PAPERS
        screen.context.stack.pop()

    screen.context.stack.push(PodiumScreen(screen, projector, to_certificates))
