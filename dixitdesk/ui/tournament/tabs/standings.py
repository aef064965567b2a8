"""The Standings tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.tournament import explanations, printouts, wording
from dixitdesk.tournament.standings import TIE_BREAKS, RankCriterion, Standing
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, TileButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, row, wide
from dixitdesk.ui.kit.pager import Pager, PageState, named
from dixitdesk.ui.kit.text import BODY, CENTRE, HEADING, LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.cell import Cell
from dixitdesk.ui.tournament.formats.rankings import rankings_button
from dixitdesk.ui.tournament.incidents import ask_which_score

_A_PAGE = 24
_cell = partial(Cell, width=6.2)


class StandingsTab:
    """The tab that ranks the players, with the reason for every place."""

    def __init__(self, screen: TournamentScreenBase) -> None:
        self._screen, self._paging = screen, PageState()

    def build(self) -> QWidget:
        screen, language, state = self._screen, self._screen.language, self._screen.state
        how = PushButton(
            language.translate("Standings", "How it is counted"), self._explain, ButtonStyle.BARE, Icon.BULB
        )
        title = Text(printouts.standings_title(language, state), HEADING, Tone.ACCENT, LEFT)
        bar = row(Grow(title), rankings_button(screen), how, margin=(0.4, 0))
        if not state.has_results:
            empty = language.translate("Standings", "The standings appear here with the first result.")
            return column(bar, Grow(Text(empty, HEADING, Tone.SOFT)))
        ranked = screen.tournament_session.standings
        pages = Pager(
            language,
            range(len(ranked)),
            self._lines,
            self._paging,
            size=_A_PAGE,
            words=lambda index: state.names[ranked[index].player],
        )
        return column(bar, Grow(pages), gap=0)

    def _figures(self, standing: Standing) -> dict[RankCriterion, str]:
        return {
            merit: wording.number(
                self._screen.language, standing.merits[merit], signed=merit is RankCriterion.MARGIN
            )
            for merit in (RankCriterion.POINTS, *TIE_BREAKS)
        }

    def _lines(self, indexes: Sequence[int]) -> QWidget:
        language = self._screen.language
        titles = [
            _cell(explanations.merit_name(language, merit), SMALL, Tone.SOFT)
            for merit in (RankCriterion.POINTS, *TIE_BREAKS)
        ]
        heading = row(
            Grow(), titles[0], *(ShowIf(wide, title) for title in titles[1:]), gap=0.2, margin=(1, 0)
        )
        return column(heading, *map(self._line, indexes), gap=0)

    def _line(self, index: int) -> QWidget:
        language, state, ranked = (
            self._screen.language,
            self._screen.state,
            self._screen.tournament_session.standings,
        )
        standing = ranked[index]
        name, place, figures = (
            state.names[standing.player],
            explanations.place_label(standing),
            self._figures(standing),
        )
        note = " · ".join(self._notes(index))
        who = Text(name, STRONG, align=LEFT)
        content = row(
            Cell(place, HEADING, Tone.ACCENT, 2.6, CENTRE),
            Grow(column(who, Text(note, SMALL, Tone.SOFT, LEFT), gap=0) if note else who),
            _cell(figures[RankCriterion.POINTS], STRONG, Tone.PLAIN),
            *(ShowIf(wide, _cell(figures[merit], BODY, Tone.SOFT)) for merit in TIE_BREAKS),
            gap=0.2,
            margin=(1, 0.55),
        )
        tile = TileButton(f"{place}. {name}", partial(self._open, index), content)
        spoken = [f"{explanations.merit_name(language, merit)} {figure}" for merit, figure in figures.items()]
        tile.setAccessibleDescription(", ".join(filter(None, [*spoken, note])))
        return named(tile, f"standing-{standing.player}")

    def _notes(self, index: int) -> list[str]:
        language, state, ranked = (
            self._screen.language,
            self._screen.state,
            self._screen.tournament_session.standings,
        )
        standing = ranked[index]
        notes = [
            explanations.final_note(language, standing),
            *explanations.adjustments(language, state, standing.player),
            explanations.tie_note(language, ranked, index, state.names),
            language.translate("Hall", "dropped out") if standing.player in state.out else "",
        ]
        return list(filter(None, notes))

    def _open(self, index: int) -> None:
        screen, language, standing = (
            self._screen,
            self._screen.language,
            self._screen.tournament_session.standings[index],
        )
        figures = [
            f"{explanations.merit_name(language, merit)} {each}"
            for merit, each in self._figures(standing).items()
        ]
        lines = [
            *explanations.round_by_round(language, screen.state, standing),
            *self._notes(index)[bool(explanations.final_note(language, standing)) :],
        ]
        replies = [DialogButton(language.translate("Desk", "OK"))]
        if standing.has_played:
            wrong = language.translate("Mishaps", "A score is wrong")
            replies.append(DialogButton(wrong, partial(ask_which_score, screen, standing.player)))
        title = f"{explanations.place_label(standing)}. {screen.state.names[standing.player]}"
        screen.open(_reading(title, " · ".join(figures), lines, replies))

    def _explain(self) -> None:
        language = self._screen.language
        lines = explanations.how_it_counts(language, self._screen.state)
        title = language.translate("Standings", "How it is counted")
        self._screen.open(_reading(title, "", lines, [DialogButton(language.translate("Desk", "OK"))]))


def _reading(title: str, message: str, lines: Sequence[str], replies: Sequence[DialogButton]) -> Dialog:
    dialog = Dialog(
        title, message, replies, body=lambda _: column(*(Text(each, align=LEFT) for each in lines)), width=42
    )
    dialog.setAccessibleName("\n".join(filter(None, [title, message, *lines])))
    return dialog
