"""Adds players to the roster: typed, pasted or from a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from dixitdesk.engine.contract import PlayerId
from dixitdesk.storage.tournaments.roster_file import read_draft
from dixitdesk.tournament.changes import AnyChange, CheckIn, ComeBack, Enter
from dixitdesk.tournament.roster.draft import RosterDraft
from dixitdesk.tournament.roster.entrants import Entrant, entrant, person_key
from dixitdesk.tournament.roster.reading import SUFFIXES, draft_from_text
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase
from dixitdesk.ui.tournament.roster_preview import RosterPreview


def enter_one(screen: TournamentScreenBase, new: Entrant, then: Action | None = None) -> None:
    """A namesake is asked about first, since it is more often the same person twice."""
    language, state = screen.language, screen.state

    def enter() -> None:
        players = screen.tournament_session.journal.newcomers([new])
        seat_or_wait(screen, new.name, partial(Enter, players), then)

    alike = [
        player.id for player in state.players.values() if person_key(player.name) == person_key(new.name)
    ]
    if not alike:
        enter()
        return
    has_come = language.translate("History", "{name} is here")
    awaited = [
        DialogButton(has_come.format(name=state.names[player]), partial(come_back, screen, player, then))
        for player in alike
        if player in state.out
    ]
    screen.offer(
        language.translate("Organiser", "{name} is on the list already").format(name=new.name),
        language.translate(
            "Organiser", "Two people with one name are told apart by their club, or by a number."
        ),
        [*awaited, DialogButton(language.translate("Organiser", "This is someone else: add them"), enter)],
        gold=len(awaited) == 1,
    )


def come_back(screen: TournamentScreenBase, player: PlayerId, then: Action | None = None) -> None:
    """For someone who has left, or had not come yet."""

    def change(table: int | None) -> AnyChange:
        is_new = table is None and player in screen.state.absent
        return CheckIn((player,), here=True) if is_new else ComeBack(player, table)

    present = screen.state.present_round
    if present is not None and present.table_of(player):
        screen.make(change(None), then)
    else:
        seat_or_wait(screen, screen.state.names[player], change, then)


def seat_or_wait(
    screen: TournamentScreenBase,
    name: str,
    change: Callable[[int | None], AnyChange],
    then: Action | None = None,
) -> None:
    """For someone who arrives while a table of the present round still has room."""
    language, table = screen.language, screen.state.free_table()
    if table is None:
        screen.make(change(None), then)
        return
    now = language.translate("Organiser", "Join table {number} now").format(number=table.number)
    replies = [
        DialogButton(now, partial(screen.make, change(table.number), then)),
        DialogButton(
            language.translate("Organiser", "Wait for the next round"),
            partial(screen.make, change(None), then),
        ),
    ]
    screen.offer(name, language.translate("Organiser", "A missed round earns 0 points."), replies, gold=True)


def ask_late_name(screen: TournamentScreenBase) -> None:
    language = screen.language
    typed: list[Entrant] = []
    screen.open(
        TextPrompt(
            language,
            language.translate("Organiser", "The newcomer’s name"),
            "",
            "",
            accept=lambda name: typed.append(entrant(name)),
            then=lambda: enter_one(screen, typed[-1]),
        )
    )


def paste_roster(screen: TournamentScreenBase) -> None:
    language, text = screen.language, QGuiApplication.clipboard().text()
    title = language.translate("Organiser", "Nobody was added")
    if not text.strip():
        advice = language.translate(
            "Organiser", "First copy the names from a message or a spreadsheet, one a line."
        )
        screen.context.messages.tell(title, advice)
        return
    with screen.context.messages.reporting(title):
        _preview(screen, draft_from_text(text))


def ask_for_roster(screen: TournamentScreenBase) -> None:
    kind = screen.language.translate("Organiser", "Lists of players")
    ask_for_file(screen.context, kind, SUFFIXES, partial(open_roster, screen))


def open_roster(screen: TournamentScreenBase, path: Path) -> None:
    with screen.context.messages.reporting(screen.language.translate("Organiser", "Nobody was added")):
        _preview(screen, read_draft(path))


def _preview(screen: TournamentScreenBase, draft: RosterDraft) -> None:
    def add(entrants: Sequence[Entrant]) -> None:
        players = screen.tournament_session.journal.newcomers(entrants)
        awaited = screen.state.door_used and not screen.state.rounds
        # If they are refused, the preview stays with its corrections.
        screen.make(Enter(players, absent=awaited), added)

    def added() -> None:
        preview.dismiss()
        screen.show_tab(Tab.PLAYERS, "next-step")

    draft.leave_out(screen.state.players.values())
    screen.open(preview := RosterPreview(screen, draft, add))
