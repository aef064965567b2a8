"""Adds players to the roster: typed, pasted or from a file."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dixitdesk.refusals import explain
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.tournament.changes import AnyChange, Enter
from dixitdesk.tournament.roster.entrants import Entrant, Roster, entrant, told_apart
from dixitdesk.tournament.roster.reading import SUFFIXES, roster_from_text
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.layout import Grow, column
from dixitdesk.ui.kit.pager import Pager, PageState, grid
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.base import Tab, TournamentScreenBase

_NAMES_A_PAGE, _MOST_NOTES = 24, 6


def enter_one(screen: TournamentScreenBase, new: Entrant, then: Action | None = None) -> None:
    """A namesake is asked about first, since it is more often the same person twice."""
    language = screen.language

    def enter() -> None:
        players = screen.tournament_session.journal.newcomers([new])
        seat_or_wait(screen, new.name, partial(Enter, players), then)

    if not any(unaccented(player.name) == unaccented(new.name) for player in screen.state.players.values()):
        enter()
        return
    screen.offer(
        language.translate("Hall", "{name} is on the list already").format(name=new.name),
        language.translate("Hall", "Two people with one name are told apart by their club, or by a number."),
        [DialogButton(language.translate("Hall", "This is someone else: add them"), enter)],
    )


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
    now = language.translate("Hall", "Join table {number} now").format(number=table.number)
    replies = [
        DialogButton(now, partial(screen.make, change(table.number), then)),
        DialogButton(
            language.translate("Hall", "Wait for the next round"), partial(screen.make, change(None), then)
        ),
    ]
    screen.offer(name, language.translate("Hall", "A missed round earns 0 points."), replies, gold=True)


def ask_late_name(screen: TournamentScreenBase) -> None:
    language = screen.language
    typed: list[Entrant] = []
    screen.open(
        TextPrompt(
            language,
            language.translate("Hall", "The newcomer’s name"),
            "",
            "",
            accept=lambda name: typed.append(entrant(name)),
            then=lambda: enter_one(screen, typed[-1]),
        )
    )


def paste_roster(screen: TournamentScreenBase) -> None:
    language, text = screen.language, QGuiApplication.clipboard().text()
    title = language.translate("Hall", "Nobody was added")
    if not text.strip():
        advice = language.translate(
            "Hall", "First copy the names from a message or a spreadsheet, one a line."
        )
        screen.context.messages.tell(title, advice)
        return
    with screen.context.messages.reporting(title):
        _preview(screen, roster_from_text(text))


def ask_for_roster(screen: TournamentScreenBase) -> None:
    kind = screen.language.translate("Hall", "Lists of players")
    ask_for_file(screen.context, kind, SUFFIXES, partial(open_roster, screen))


def open_roster(screen: TournamentScreenBase, path: Path) -> None:
    with screen.context.messages.reporting(screen.language.translate("Hall", "Nobody was added")):
        _preview(screen, read_roster(path))


def _preview(screen: TournamentScreenBase, roster: Roster) -> None:
    language, paging = screen.language, PageState()
    new = _not_yet_entered(screen, roster.entrants)
    notes = [explain(note, language) for note in roster.notes[:_MOST_NOTES]]
    if more := len(roster.notes) - len(notes):
        notes.append(language.translate("Hall", "%n more remark(s).", "", more))
    if known := len(roster.entrants) - len(new):
        notes.insert(0, language.translate("Hall", "%n of these name(s) is on the list already.", "", known))

    def add(entrants: Sequence[Entrant]) -> None:
        change = Enter(screen.tournament_session.journal.newcomers(entrants))
        screen.make(change, then=partial(screen.show_tab, Tab.PLAYERS, "next-step"))

    def line(name: str, one: Entrant) -> str:
        group = one.group if one.group not in name else ""
        access = language.translate("Hall", "accessible table") if one.accessible else ""
        return " · ".join(filter(None, (name, group, access)))

    def body(_: Dialog) -> QWidget:
        lines = list(map(line, told_apart(roster.entrants), roster.entrants))
        return column(
            *(Text(note, SMALL, Tone.WARNING, LEFT) for note in notes),
            Pager(
                language,
                lines,
                _in_columns,
                paging,
                size=_NAMES_A_PAGE,
                scrolls=False,
            ),
        )

    replies = []
    if new:
        replies.append(
            DialogButton(language.translate("Hall", "Add %n player(s)", "", len(new)), partial(add, new))
        )
    if known:
        anyway = language.translate("Hall", "Add them all, as namesakes")
        replies.append(DialogButton(anyway, partial(add, roster.entrants)))
    title = language.translate("Hall", "%n name(s) found", "", len(roster.entrants))
    ordered = [*replies, screen.cancel()] if new else [screen.cancel(), *replies]
    screen.open(Dialog(title, "", ordered, body=body, width=50))


def _in_columns(lines: Sequence[str]) -> QWidget:
    height = -(-len(lines) // 3)
    parts = (lines[start : start + height] for start in range(0, len(lines), height))
    return grid([column(*(Text(line, align=LEFT) for line in part), Grow(), gap=0.1) for part in parts], 15.5)


def _not_yet_entered(screen: TournamentScreenBase, entrants: Sequence[Entrant]) -> list[Entrant]:
    """A list that has grown since it was last opened adds only its new names."""
    entered = Counter(
        (unaccented(each.name), unaccented(each.group)) for each in screen.state.players.values()
    )
    new = []
    for each in entrants:
        name = unaccented(each.name)
        if key := next((key for key in ((name, unaccented(each.group)), (name, "")) if entered[key]), None):
            entered[key] -= 1
        else:
            new.append(each)
    return new
