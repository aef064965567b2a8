"""The table in which the organiser checks a list before its players are added."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.tournament.roster.draft import DraftRow, RosterDraft
from dixitdesk.tournament.roster.entrants import Entrant
from dixitdesk.tournament.roster.headers import Role
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, named, row, set_available
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import Overlay
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.views.model import RowModel, TableColumn, TableState
from dixitdesk.ui.tournament.views.table import DataTable


def _role_names(language: Language) -> dict[Role, str]:
    return {
        Role.NAME: language.translate("Preview", "Whole name"),
        Role.FIRST_NAME: language.translate("Preview", "First name"),
        Role.PARTICLE: language.translate("Preview", "Prefix, as “van der”"),
        Role.LAST_NAME: language.translate("Preview", "Last name"),
        Role.GROUP: language.translate("Organiser", "Club or family"),
        Role.CATEGORY: language.translate("Preview", "Category"),
        Role.ACCESSIBLE: language.translate("Preview", "Accessible table"),
        Role.EMAIL: language.translate("Preview", "E-mail, not kept"),
        Role.STATUS: language.translate("Preview", "Coming or not"),
        Role.UNUSED: language.translate("Preview", "Not used"),
    }


class RosterPreview(Overlay):
    """Every row of a list, to tick, rename and merge, under titles that say what each column is."""

    def __init__(
        self, screen: TournamentScreenBase, draft: RosterDraft, add: Callable[[Sequence[Entrant]], object]
    ) -> None:
        super().__init__()
        self._screen, self._draft, self._add = screen, draft, add
        self._table_state, self._only_remarks = TableState(), False
        # Those in use come first, and none moves while the organiser works.
        order = list(Role)
        self._columns = sorted(
            draft.columns, key=lambda each: order.index(draft.roles.get(each, Role.UNUSED))
        )
        self.setAccessibleName(screen.language.translate("Preview", "Check the list"))

    def build(self) -> QWidget:
        language, draft = self._screen.language, self._draft
        own = self._own_columns()
        rows = [each for each in draft.rows if not self._only_remarks or self._needs_a_look(each)]
        self._model = RowModel([*own, *map(self._file_column, self._columns)], rows, self._table_state)
        menus = {len(own) + place: partial(self._ask_role, each) for place, each in enumerate(self._columns)}
        table = named(DataTable(self.accessibleName(), self._model, self._open_row, menus), "preview")
        self._primary = named(
            PushButton("", lambda: self._add(draft.entrants), ButtonStyle.PRIMARY), "add-players"
        )
        self._filter = named(Switch("", on=self._only_remarks, on_change=self._filter_rows), "only-remarks")
        notes = " ".join(explain(note, language) for note in draft.notes)
        advice = language.translate(
            "Preview", "Press a name to correct it, or a column’s title to say what the column holds."
        )
        if not draft.has_names:
            notes = language.translate(
                "Preview", "Which column holds the names? Press its title, and say what it holds."
            )
        self._primary.setAccessibleDescription(notes)
        self._show_counts()
        self.first_focus = self._primary if self._primary.isEnabled() else table.header
        cancel = PushButton(self._screen.cancel().caption, self.dismiss, icon=Icon.CLOSE)
        panel = Panel(
            row(
                Text(self.accessibleName(), HEADING, Tone.ACCENT, LEFT),
                Grow(Text(notes or advice, SMALL, Tone.WARNING if notes else Tone.SOFT, LEFT)),
                gap=1,
            ),
            Grow(table),
            row(Grow(self._filter), cancel, self._primary, gap=0.2),
            gap=0.3,
            solid=True,
        )
        return column(Grow(panel), margin=(0.3, 0.3))

    def _own_columns(self) -> list[TableColumn[DraftRow]]:
        language = self._screen.language
        return [
            TableColumn(
                language.translate("Preview", "Line"),
                lambda each: str(each.source.line),
                sort_key=lambda each: each.source.line,
                tone=lambda _: Tone.SOFT,
                is_ticked=lambda each: each.ticked,
                tick=partial(self._change, self._draft.tick),
            ),
            TableColumn(
                language.translate("Organiser", "Name"),
                lambda each: (
                    each.entrant.name if each.ticked or each.source is not self._draft.header else ""
                ),
                tone=lambda each: Tone.PLAIN if each.ticked else Tone.SOFT,
                bold=True,
                widest=15,
                least=9,
                edit=partial(self._change, self._draft.rename),
            ),
            TableColumn(
                language.translate("Preview", "Remark"),
                self._remark,
                tone=lambda each: Tone.WARNING if self._needs_a_look(each) else Tone.SOFT,
                least=9,
            ),
        ]

    def _file_column(self, number: int) -> TableColumn[DraftRow]:
        role = self._draft.roles.get(number, Role.UNUSED)
        return TableColumn(
            _role_names(self._screen.language)[role],
            lambda each: each.source.cell(number),
            tone=lambda each: Tone.PLAIN if each.ticked and role is not Role.UNUSED else Tone.SOFT,
            widest=24 if len(self._columns) < 3 else 7.5,
        )

    def _needs_a_look(self, line: DraftRow) -> bool:
        return line.source is not self._draft.header and bool(line.reason or line.namesake)

    def _remark(self, line: DraftRow) -> str:
        language = self._screen.language
        if line.reason or not line.namesake:
            return explain(line.reason, language) if line.reason else ""
        words = language.translate("Preview", "Same name as line {line}. Merge?")
        return words.format(line=line.namesake.source.line)

    def _show_counts(self) -> None:
        language, ticked = self._screen.language, len(self._draft.entrants)
        remarks = sum(map(self._needs_a_look, self._draft.rows))
        self._primary.relabel(language.translate("Organiser", "Add %n player(s)", "", ticked))
        self._primary.setEnabled(ticked > 0)
        self._filter.setAccessibleName(
            language.translate("Preview", "Show only the %n row(s) with a remark", "", remarks)
        )
        self._filter.update()
        set_available(self._filter, self._only_remarks or remarks > 0)

    def _change(self, change: Callable[..., None], line: DraftRow, *values: object) -> None:
        change(line, *values)
        self._model.cells_changed()
        self._show_counts()
        announce(self, f"{self._remark(line)} {self._primary.accessibleName()}".strip())

    def _filter_rows(self, only_remarks: bool) -> None:
        self._only_remarks, self._table_state.scrolled = only_remarks, (0, 0)
        self.refresh()

    def _open_row(self, line: DraftRow) -> None:
        language = self._screen.language
        if not (line.ticked and line.namesake):
            self._change(self._draft.tick, line, not line.ticked)
            return
        both = "\n".join(
            " · ".join(each.source.cell(number) for number in self._columns[:4] if each.source.cell(number))
            for each in (line.namesake, line)
        )
        merge = partial(self._change, self._draft.merge, line)
        replies = [
            DialogButton(language.translate("Preview", "One person: merge the rows"), merge),
            DialogButton(language.translate("Preview", "Two people: keep both")),
        ]
        self._screen.open(Dialog(line.entrant.name, both, replies, width=36, gold=False))

    def _ask_role(self, number: int) -> None:
        def choose(role: Role) -> None:
            self._draft.set_role(number, role)
            self.refresh()

        language, draft = self._screen.language, self._draft
        question = language.translate("Preview", "What does column “{title}” hold?")
        examples = (each.source.cell(number) for each in draft.rows if each.source is not draft.header)
        self._screen.open(
            picker(
                language,
                question.format(title=draft.title(number)),
                _role_names(language),
                draft.roles.get(number, Role.UNUSED),
                choose,
                " · ".join(list(dict.fromkeys(filter(None, examples)))[:3]),
            )
        )
