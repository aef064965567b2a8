"""The day goes wrong: one list of what may have happened, each with its one action."""

from collections.abc import Callable, Sequence
from functools import partial

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament import changes, wording
from dixitdesk.ui.shell.sheets import Reply
from dixitdesk.ui.tournament import player_sheet
from dixitdesk.ui.tournament.choosing import choose, choose_player
from dixitdesk.ui.tournament.entering import ask_late_name
from dixitdesk.ui.tournament.office import Office
from dixitdesk.ui.tournament.seating import seat_round
from dixitdesk.ui.tournament.slip_screen import SlipScreen


def ask_what_happened(office: Office) -> None:
    language, state, present = office.language, office.state, office.state.rounds[-1]

    def about_someone(
        caption: str,
        question: str,
        players: Sequence[PlayerId],
        then: Callable[[PlayerId], object],
        note: str = "",
    ) -> Reply | None:
        return (
            Reply(caption, partial(choose_player, office, question, players, then, note)) if players else None
        )

    replies = [
        Reply(language.translate("Mishaps", "Someone arrives late"), partial(ask_late_name, office)),
        about_someone(
            language.translate("Mishaps", "Someone is not at their table"),
            language.translate("Hall", "Who is not here?"),
            [player for table in present.open_tables for player in table.players],
            lambda player: office.make(changes.NoShow(player, present.number)),
            language.translate("Mishaps", "The seat is freed, and they are out until they come back."),
        ),
        about_someone(
            language.translate("Mishaps", "Someone drops out"),
            language.translate("Mishaps", "Who drops out?"),
            state.active,
            lambda player: office.make(changes.Drop(player)),
            language.translate(
                "Mishaps", "They keep their results and their present seat, and get no new one."
            ),
        ),
        about_someone(
            language.translate("Mishaps", "Someone is back"),
            language.translate("Mishaps", "Who is back?"),
            list(state.out),
            partial(player_sheet.come_back, office),
        ),
        about_someone(
            language.translate("Mishaps", "Two players swap places"),
            language.translate("Mishaps", "Who swaps?"),
            player_sheet.movable(state),
            partial(player_sheet.ask_swap_with, office),
        ),
        about_someone(
            language.translate("Mishaps", "A score is wrong"),
            language.translate("Mishaps", "Whose score is wrong?"),
            [each.player for each in office.organiser.standings if each.placings or each.final],
            partial(ask_which_score, office),
        ),
    ]
    if present.open_tables:
        replies.append(seat_again(office))
    if not present.has_results:
        too_early = language.translate("Mishaps", "Seated too early: take the round back")
        replies.append(Reply(too_early, partial(office.make, changes.Unseat())))
    note = language.translate("Mishaps", "Results are kept, and everything can be undone.")
    office.offer(language.translate("Mishaps", "What has happened?"), note, replies)


def seat_again(office: Office) -> Reply:
    language = office.language
    caption = language.translate("Mishaps", "Seat this round again")
    if office.state.rounds[-1].has_results:
        caption = language.translate("Mishaps", "Seat the unplayed tables again")
    return Reply(caption, partial(seat_round, office, again=True))


def ask_which_score(office: Office, player: PlayerId) -> None:
    language, state = office.language, office.state

    def correct(round_number: int, table: int) -> None:
        office.desk.stage.push(SlipScreen(office, round_number, table))
        office.desk.stage.page.refresh(f"score-{player}")

    games = {
        f"{wording.round_at(language, played, table)} · {language.points(table.scores[player])}": partial(
            correct, played.number, table.number
        )
        for played in state.rounds
        if (table := played.table_of(player)) and table.scores
    }
    choose(office, language.translate("Mishaps", "In which round?"), games, state.names[player])
