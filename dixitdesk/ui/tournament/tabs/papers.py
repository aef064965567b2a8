"""The Papers tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from dixitdesk.games.tournament_rules import tournament_games
from dixitdesk.language import LANGUAGE_NAMES, Language, language_of
from dixitdesk.storage.tournaments.tournament_file import SUFFIX, export_tournament
from dixitdesk.tournament import documents, printouts, wording
from dixitdesk.tournament.changes import Name, Score
from dixitdesk.tournament.export.results import tournament_results
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.proposals import usual_plan
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.printing.certificates import certificates_printout
from dixitdesk.ui.printing.door_list import door_list_printout
from dixitdesk.ui.printing.missing_glyphs import unprintable_names
from dixitdesk.ui.printing.output import Printout, save_pdf, send_to_printer
from dixitdesk.ui.printing.seating import seating_printout
from dixitdesk.ui.printing.slips import slips_printout
from dixitdesk.ui.printing.standings import standings_printout
from dixitdesk.ui.printing.table_cards import table_cards_printout
from dixitdesk.ui.printing.track import track_printout
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_save, file_name
from dixitdesk.ui.shell.pickers import picker, question_row
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.publishing import ways_to_publish

_MOST_NAMES_LISTED = 6


def export(screen: TournamentScreenBase) -> None:
    write = partial(export_tournament, screen.tournament_session.journal)
    ask_to_save(screen.context, file_name(screen.state.name, SUFFIX), write)


def paper_buttons(
    screen: TournamentScreenBase, caption: str, make_printout: Callable[[], Printout]
) -> QWidget:
    language = screen.language

    def to_printer(printout: Printout) -> None:
        with screen.context.messages.reporting(language.translate("Papers", "Nothing was printed")):
            send_to_printer(printout, screen.window())

    def to_pdf(printout: Printout) -> None:
        name = file_name(f"{screen.state.name} {caption}", ".pdf")
        ask_to_save(screen.context, name, partial(save_pdf, printout))

    buttons = [
        PushButton("PDF", lambda: _check_fonts(screen, make_printout(), to_pdf)),
        PushButton(
            language.translate("Papers", "Print"), lambda: _check_fonts(screen, make_printout(), to_printer)
        ),
    ]
    for button in buttons:
        button.setAccessibleName(f"{button.accessibleName()} · {caption}")
    return row(*buttons, gap=0.1)


def _check_fonts(screen: TournamentScreenBase, printout: Printout, then: Callable[[Printout], None]) -> None:
    if not (names := unprintable_names(printout)):
        then(printout)
        return
    language, listed = screen.language, names[:_MOST_NAMES_LISTED]
    if more := len(names) - len(listed):
        listed.append(language.translate("Papers", "and %n more", "", more))
    title = language.translate("Papers", "%n name(s) would print with boxes", "", len(names))
    message = language.translate(
        "Papers",
        "No font on this computer has all the characters of:\n{names}\n"
        "Change the spelling, or install a font that has them and start DixitDesk again.",
    )
    anyway = DialogButton(language.translate("Papers", "Go on anyway"), partial(then, printout))
    screen.offer(title, message.format(names="\n".join(listed)), [anyway])


class PapersTab:
    """The tab that prints, saves PDFs and spreadsheets, and exports the tournament."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen = screen
        self._second: str | None = None

    def build(self) -> QWidget:
        language = self._screen.language
        heading = Text(language.translate("Papers", "On paper"), HEADING, Tone.ACCENT, LEFT)
        lines = [self._line(caption, printout) for caption, printout in self._printouts().items()]
        printable = Panel(
            heading, Grow(Scroller(column(*lines, self._second_language(), Grow(), gap=0.1))), least=22
        )
        return row(Grow(printable), self._files(), gap=0.6)

    def _printouts(self) -> dict[str, Callable[[], Printout]]:
        language, state = self._screen.language, self._screen.state
        # Before there is a plan, any game may be meant.
        plans = [state.plan] if state.plan else [usual_plan(game) for game in tournament_games()]
        present = state.present_round
        found: dict[str, Callable[[], Printout]] = {}
        if state.is_over and state.has_results:
            found[language.translate("Papers", "Certificates for the winners")] = partial(
                self._certificates, False
            )
            found[language.translate("Papers", "Certificates for everyone")] = partial(
                self._certificates, True
            )
        if present is not None and present.open_tables:
            name = wording.round_name(language, present)
            seating = language.translate("Papers", "Seating · {round}").format(round=name)
            found[seating] = lambda: seating_printout([printouts.seating(language, state, present)], language)
            slips = language.translate("Papers", "Score slips · {round}").format(round=name)
            found[slips] = lambda: slips_printout(
                printouts.slips(language, state, present), language, self._other
            )
        if state.has_results:
            found[printouts.standings_title(language, state)] = lambda: standings_printout(
                self._standings(decimals=1), language
            )
        if state.players and not state.has_results:
            found[language.translate("Door", "The list for the door")] = partial(
                door_list_printout, state, language
            )
        if state.plan and not state.is_over:
            most = max(state.plan.of_round(each + 1).tables for each in range(state.plan.all_rounds))
            numbers = range(1, max(most, len(present.tables) if present else 0) + 1)
            found[language.translate("Papers", "Number cards for the tables")] = partial(
                table_cards_printout, state.name, numbers, language
            )
        blank = language.translate("Papers", "A blank score slip")
        for plan in plans:
            found[blank if state.plan else f"{blank} · {plan.game_name}"] = partial(self._blank_slip, plan)
        track = language.translate("Papers", "A numbered score track")
        found[track] = lambda: track_printout(printouts.track(state, plans[0]), language)
        return found

    def _line(self, caption: str, make_printout: Callable[[], Printout]) -> QWidget:
        return row(Grow(Text(caption, BODY, align=LEFT)), paper_buttons(self._screen, caption, make_printout))

    @property
    def _other(self) -> Language:
        own = self._screen.language.code
        return language_of(next(code for code in (self._second, *LANGUAGE_NAMES) if code and code != own))

    def _second_language(self) -> QWidget:
        screen, language = self._screen, self._screen.language
        question = language.translate("Papers", "Second language on the slips")
        names = {code: name for code, name in LANGUAGE_NAMES.items() if code != language.code}

        def take(code: str) -> None:
            self._second = code
            screen.refresh()

        def ask() -> None:
            screen.open(picker(language, question, names, self._other.code, take))

        return question_row("second-language", question, names[self._other.code], ask)

    def _blank_slip(self, plan: Plan) -> Printout:
        return slips_printout(
            [printouts.blank_slip(self._screen.state, plan)], self._screen.language, self._other
        )

    def _standings(self, decimals: int) -> documents.Standings:
        return printouts.standings(
            self._screen.language, self._screen.state, self._screen.tournament_session.standings, decimals
        )

    def _certificates(self, everyone: bool) -> Printout:
        """Dated by the last result, whenever they are printed."""
        language, tournament_session = self._screen.language, self._screen.tournament_session
        last = next(
            line.at for line in reversed(tournament_session.journal.log) if isinstance(line.change, Score)
        )
        date = QLocale(language.code).toString(
            QDateTime.fromSecsSinceEpoch(int(last.timestamp())), "d MMMM yyyy"
        )
        made = printouts.certificates(
            tournament_session.state, tournament_session.standings, date, everyone=everyone
        )
        return certificates_printout(made, language)

    def _files(self) -> QWidget:
        screen, language = self._screen, self._screen.language

        def gather() -> documents.Results:
            return tournament_results(language, screen.state, screen.tournament_session.standings)

        moving = language.translate("Papers", "The whole tournament, to keep or to open on another computer:")
        return Panel(
            Text(language.translate("Papers", "As a file"), HEADING, Tone.ACCENT, LEFT),
            *(PushButton(way.caption, way.action) for way in ways_to_publish(screen.context, gather)),
            Text(moving, SMALL, Tone.SOFT, LEFT),
            PushButton(Command.EXPORT.caption(language), partial(export, screen)),
            Grow(),
            PushButton(language.translate("Papers", "Rename the tournament"), self._rename),
            gap=0.1,
            width=18,
        )

    def _rename(self) -> None:
        screen, language = self._screen, self._screen.language
        title = language.translate("Tournaments", "The tournament’s name")
        screen.open(
            TextPrompt(
                language,
                title,
                "",
                screen.state.name,
                lambda name: screen.tournament_session.make(Name(name)),
                screen.show_change,
            )
        )
