"""The dialog that lists what may go wrong during the day, each with its action."""

from collections.abc import Callable, Sequence
from functools import partial

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import changes, wording
from dixitdesk.tournament.attendance import no_show
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.tournament import player_dialog
from dixitdesk.ui.tournament.add_players import ask_late_name, come_back
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.door import open_door
from dixitdesk.ui.tournament.formats.adjustment import AdjustmentDialog
from dixitdesk.ui.tournament.player_picker import choose, choose_player
from dixitdesk.ui.tournament.seating import seat_round
from dixitdesk.ui.tournament.slip_screen import SlipScreen


def ask_what_happened(screen: TournamentScreenBase) -> None:
    language, state, present = screen.language, screen.state, screen.state.rounds[-1]
    has_several_open = len(present.open_tables) > 1

    def about_someone(
        caption: str,
        question: str,
        players: Sequence[PlayerId],
        then: Callable[[PlayerId], object],
        note: str = "",
    ) -> DialogButton | None:
        return (
            DialogButton(caption, partial(choose_player, screen, question, players, then, note))
            if players
            else None
        )

    replies = [
        DialogButton(
            language.translate("Incidents", "Someone arrives late"),
            partial(open_door if state.absent else ask_late_name, screen),
        ),
        about_someone(
            language.translate("Incidents", "Someone is not at their table"),
            language.translate("Organiser", "Who is not here?"),
            [player for table in present.open_tables for player in table.players],
            lambda player: screen.make(no_show(state, player, present.number)),
            language.translate("Incidents", "The seat is freed, and they are out until they come back."),
        ),
        about_someone(
            language.translate("Incidents", "Someone drops out"),
            language.translate("Incidents", "Who drops out?"),
            state.active,
            lambda player: screen.make(changes.Drop(player)),
            language.translate(
                "Incidents", "They keep their results and their present seat, and get no new one."
            ),
        ),
        about_someone(
            language.translate("Incidents", "Someone is back"),
            language.translate("Incidents", "Who is back?"),
            list(state.out),
            partial(come_back, screen),
        ),
        about_someone(
            language.translate("Incidents", "Move someone to another table"),
            language.translate("Incidents", "Who moves?"),
            [
                player
                for player in player_dialog.movable(state)
                if has_several_open or present.table_of(player) is None
            ],
            partial(player_dialog.ask_table_for, screen),
        ),
        about_someone(
            language.translate("Incidents", "Two players swap places"),
            language.translate("Incidents", "Who swaps?"),
            player_dialog.movable(state),
            partial(player_dialog.ask_swap_with, screen),
        ),
        about_someone(
            language.translate("Incidents", "A score is wrong"),
            language.translate("Incidents", "Whose score is wrong?"),
            [each.player for each in screen.tournament_session.standings if each.has_played],
            partial(ask_which_score, screen),
        ),
        about_someone(
            language.translate("Incidents", "A penalty or a bonus"),
            language.translate("Incidents", "For whom?"),
            [each.player for each in screen.tournament_session.standings],
            lambda player: screen.open(AdjustmentDialog(screen, player)),
        ),
    ]
    if present.open_tables:
        replies.append(seat_again(screen))
    if not present.has_results:
        too_early = language.translate("Incidents", "Seated too early: take the round back")
        replies.append(DialogButton(too_early, partial(screen.make, changes.Unseat())))
    note = language.translate("Incidents", "Results are kept, and everything can be undone.")
    screen.offer(language.translate("Incidents", "What has happened?"), note, replies)


def seat_again(screen: TournamentScreenBase) -> DialogButton:
    language = screen.language
    caption = language.translate("Incidents", "Seat this round again")
    if screen.state.rounds[-1].has_results:
        caption = language.translate("Incidents", "Seat the unplayed tables again")
    return DialogButton(caption, partial(seat_round, screen, again=True))


def ask_which_score(screen: TournamentScreenBase, player: PlayerId) -> None:
    language, state = screen.language, screen.state

    def correct(round_number: int, table: int) -> None:
        screen.context.stack.push(SlipScreen(screen, round_number, table))
        screen.context.stack.page.refresh(f"score-{player}")

    games = {
        f"{wording.round_at(language, played, table)} · {language.points(table.scores[player])}": partial(
            correct, played.number, table.number
        )
        for played in state.rounds
        if (table := played.table_of(player)) and table.scores
    }
    choose(screen, language.translate("Incidents", "In which round?"), games, state.names[player])
