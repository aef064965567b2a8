"""Who plays: a name, a rabbit and a language for each seat, in seat order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.bots.characters import new_computer
from dixitdesk.bots.players import levels_of
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.people import Mood, Person, Rabbit, UsualRabbits, name_problems
from dixitdesk.refusals import explain
from dixitdesk.typed_text import name_key, tidy
from dixitdesk.ui.accessibility.needs import NeedsButton
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.meadow import Meadow
from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.screens.settings import seat_languages
from dixitdesk.ui.shell.pickers import level_name, picker, rabbit_picker
from dixitdesk.ui.shell.screen import Screen

_SUGGESTIONS = 3


@dataclass(eq=False)
class SeatChoice:
    """What set-up has chosen for one seat so far."""

    name: str
    rabbit: Rabbit
    language: str | None = None
    bot: str | None = None
    # Whether the rabbit was chosen on purpose.
    picked: bool = False

    @property
    def key(self) -> str:
        """Names its widgets, so that the focus follows the seat when it moves."""
        return f"seat-{id(self)}"

    @property
    def person(self) -> Person:
        return Person(tidy(self.name), self.rabbit, self.language, self.bot)


class PlayerListEditor:
    """Set-up's list of players. `check_count` refuses a number that the game cannot seat."""

    def __init__(self, screen: Screen, game: str, fewest: int, check_count: Callable[[int], object]) -> None:
        self._screen, self._context = screen, screen.context
        self.fewest, self._check_count = fewest, check_count
        self._refusal: Refusal | None = None
        self._insist_on_names = False
        self._fields: list[tuple[Field, Text]] = []
        self._pawns: list[Pawn] = []
        self._meadow: Meadow | None = None
        self._usual = UsualRabbits(self._context.settings.current.people)
        self.seats: list[SeatChoice] = []
        self.levels = levels_of(game)
        # For a game whose computers have a character: the line under each one's name.
        self.describe_computer: Callable[[Language, Person], str] | None = None
        self.most = next((count for count in range(len(Rabbit)) if self._why_no_room(count)), len(Rabbit))
        self.set_people(self._context.phones.company or self._context.settings.current.last_table(game))
        # That table may have borrowed rabbits, or be older than a player's last pick.
        for seat in self.seats:
            seat.picked = False
        self._share_out_rabbits()

    def set_people(self, people: Sequence[Person]) -> None:
        """As many as this game can seat. Whoever stays keeps their `SeatChoice`, which options name."""
        before, self.seats = {name_key(seat.name): seat for seat in self.seats}, []
        for person in [person for person in people if person.bot in (None, *self.levels)][: self.most]:
            seat = self._seat(person)
            seat.picked = self._usual.has_picked(person, people)
            if kept := before.get(name_key(person.name)):
                vars(kept).update(vars(seat))
                self.seats[-1] = kept
        while len(self.seats) < self.fewest:
            self._seat(None)

    def named(self) -> list[Person]:
        """Those whose name can be used."""
        problems = name_problems([seat.name for seat in self.seats])
        return [seat.person for seat, problem in zip(self.seats, problems, strict=True) if not problem]

    def label(self, seat: SeatChoice) -> str:
        numbered = self._screen.language.translate("Roster", "Player {number}")
        return tidy(seat.name) or numbered.format(number=self.seats.index(seat) + 1)

    def people(self) -> Sequence[Person] | None:
        """None while a name is at fault. It then says so beside the field."""
        self._insist_on_names = True
        if at_fault := self._show_problems():
            at_fault.setFocus()
            announce(at_fault, at_fault.accessibleDescription())
            return None
        return [seat.person for seat in self.seats]

    def build(self, *, computers: bool = True) -> QWidget:
        language = self._screen.language
        self._fields, self._pawns, self._meadow = [], [], Meadow()
        rows = [self._row(seat) for seat in self.seats]
        self._show_rabbits()
        self._show_problems()
        self._screen.first_focus = next((field for field, _ in self._fields if not field.text()), None)
        add = PushButton(
            language.translate("Roster", "Add a player"), lambda: self._add(None), icon=Icon.PLUS
        )
        add.setObjectName("add-player")
        computer = (
            PushButton(language.translate("Roster", "Add a computer"), self._add_computer, icon=Icon.ROBOT)
            if self.levels and computers
            else None
        )
        refusal = Text(explain(self._refusal, language), SMALL, Tone.WARNING, LEFT) if self._refusal else None
        return Panel(
            Text(language.translate("Roster", "Who is playing?"), HEADING, Tone.ACCENT, LEFT),
            Grow(
                Scroller(
                    column(
                        *rows,
                        row(add, computer, Grow(), gap=0),
                        refusal,
                        self._suggestions(),
                        Grow(self._meadow),
                        gap=0.15,
                    )
                )
            ),
            least=23,
        )

    def _row(self, seat: SeatChoice) -> QWidget:
        language, number = self._screen.language, self.seats.index(seat) + 1

        named = partial(self._control_name, number)
        self._pawns.append(rabbit := Pawn(seat.rabbit, "", partial(self._pick_rabbit, seat)))
        field = Field(
            named(language.translate("Roster", "name")), seat.name, language.translate("Roster", "Name")
        )
        if seat.bot:
            trait = PushButton(
                level_name(seat.bot, language), partial(self._pick_level, seat), ButtonStyle.BARE, Icon.ROBOT
            )
            trait.setAccessibleDescription(trait.accessibleName())
            trait.setAccessibleName(named(language.translate("Roster", "level")))
        else:
            trait = PushButton("", partial(self._pick_language, seat), ButtonStyle.BARE)
            trait.setAccessibleName(named(language.translate("Roster", "language")))
            self._show_language(seat, trait)
        up = icon_button(
            Icon.UP,
            named(language.translate("Roster", "move up a seat")),
            partial(self._move_up, seat),
            ButtonStyle.BARE,
        )
        up.setEnabled(number > 1)
        remove = icon_button(
            Icon.CLOSE,
            named(language.translate("Roster", "remove")),
            partial(self._remove, seat),
            ButtonStyle.BARE,
        )
        remove.setEnabled(len(self.seats) > self.fewest)
        for part, widget in (("rabbit", rabbit), ("name", field), ("trait", trait), ("up", up)):
            widget.setObjectName(f"{seat.key}-{part}")
        problem = Text("", SMALL, Tone.WARNING, LEFT)
        field.textChanged.connect(partial(self._rename, seat, trait))
        needs = None if seat.bot else NeedsButton(self._context, lambda: seat.person, named)
        if needs is not None:
            needs.setObjectName(f"{seat.key}-needs")
            field.textChanged.connect(needs.follow_player)
        field.returnPressed.connect(partial(self._focus_after, number))
        self._fields.append((field, problem))
        return column(
            row(
                rabbit,
                Grow(field),
                row(needs, row(trait, width=7.5 if seat.bot else 3), up, remove, gap=0.05),
                gap=0.05,
            ),
            row(problem, margin=(3.4, 0)),
            self._character(seat, field),
            needs and needs.badge,
            gap=0,
        )

    def _character(self, seat: SeatChoice, name: Field) -> QWidget | None:
        if not (seat.bot and (describe := self.describe_computer)):
            return None
        language = self._screen.language
        line = Text(describe(language, seat.person), SMALL, Tone.SOFT, LEFT)
        name.textChanged.connect(lambda: line.setText(describe(language, seat.person)))
        return row(Grow(line), margin=(3.4, 0))

    def _control_name(self, number: int, action: str) -> str:
        name = self._screen.language.translate("Roster", "Player {number}: {action}")
        return name.format(number=number, action=action)

    def _share_out_rabbits(self) -> None:
        picked = [index for index, seat in enumerate(self.seats) if seat.picked]
        table = self._usual.share_out([seat.person for seat in self.seats], picked)
        for seat, person in zip(self.seats, table, strict=True):
            seat.rabbit = person.rabbit

    def _show_rabbits(self) -> None:
        """In place, because rabbits change hands while a name is being typed."""
        for number, (seat, pawn) in enumerate(zip(self.seats, self._pawns, strict=True), 1):
            name = rabbit_name(seat.rabbit, self._screen.language)
            pawn.set_rabbit(seat.rabbit, self._control_name(number, name))
        if self._meadow is not None:
            self._meadow.set_rabbits(*((seat.rabbit, Mood.WAITING) for seat in self.seats))

    def _suggestions(self) -> QWidget | None:
        seated = {name_key(seat.name) for seat in self.seats}
        absent = [
            person for person in self._context.settings.current.people if name_key(person.name) not in seated
        ]
        pills = [
            PushButton(person.name, partial(self._add, person), ButtonStyle.BARE, Icon.PLUS)
            for person in absent[:_SUGGESTIONS]
        ]
        return row(*pills, Grow(), gap=0) if pills else None

    def _show_problems(self) -> Field | None:
        first = None
        problems = name_problems([seat.name for seat in self.seats])
        for (field, label), problem in zip(self._fields, problems, strict=True):
            shown = problem is not None and (self._insist_on_names or problem.code != "empty-name")
            message = explain(problem, self._screen.language) if problem and shown else ""
            field.set_problem(message)
            label.set_or_hide(message)
            first = first or (field if message else None)
        return first

    def _show_language(self, seat: SeatChoice, button: PushButton) -> None:
        name = button.accessibleName()
        button.relabel((seat.language or "").upper(), None if seat.language else Icon.GLOBE)
        button.setAccessibleName(name)
        button.setAccessibleDescription(seat_languages(self._screen.language)[seat.language])

    def _rename(self, seat: SeatChoice, language_button: PushButton, name: str) -> None:
        # A remembered player's language comes and goes with their name.
        was, becomes = (self._context.settings.current.person_named(each) for each in (seat.name, name))
        if not seat.bot and seat.language == (was and was.language):
            seat.language = becomes.language if becomes else None
            self._show_language(seat, language_button)
        if was and was is not becomes:
            seat.picked = False
        seat.name = name
        self._share_out_rabbits()
        self._show_rabbits()
        self._show_problems()

    def _focus_after(self, number: int) -> None:
        if number < len(self._fields):
            self._fields[number][0].setFocus()
        else:
            self._screen.take_focus(self._screen.findChild(QWidget, "start"))

    def _seat(self, person: Person | None) -> SeatChoice:
        taken = {seat.rabbit for seat in self.seats}
        rabbit = person.rabbit if person and person.rabbit not in taken else self._usual.spare(taken)
        seat = (
            SeatChoice(person.name, rabbit, person.language, person.bot) if person else SeatChoice("", rabbit)
        )
        self.seats.append(seat)
        return seat

    def _add(self, person: Person | None) -> None:
        empty = [seat for seat in self.seats if not seat.name]
        # A computer leaves the first seat free for whoever is setting up.
        if person and empty and not (person.bot and empty == self.seats[:1]):
            self.seats.remove(empty[-1 if person.bot else 0])
        self._refusal = self._why_no_room(len(self.seats))
        if self._refusal is not None:
            announce(self._screen, explain(self._refusal, self._screen.language))
            self._screen.refresh()
            return
        self._insist_on_names = False
        seat = self._seat(person)
        self._share_out_rabbits()
        self._screen.refresh(focus_on=f"{seat.key}-name")

    def _add_computer(self) -> None:
        self._add(new_computer(seat.name for seat in self.seats))

    def _why_no_room(self, seated: int) -> Refusal | None:
        try:
            self._check_count(max(seated + 1, self.fewest))
        except Refusal as refusal:
            return refusal
        return None

    def _remove(self, seat: SeatChoice) -> None:
        self.seats.remove(seat)
        self._refusal = None
        self._share_out_rabbits()
        self._screen.refresh(focus_on="add-player")

    def _move_up(self, seat: SeatChoice) -> None:
        index = self.seats.index(seat)
        self.seats.insert(index - 1, self.seats.pop(index))
        self._screen.refresh(focus_on=f"{seat.key}-{'up' if index > 1 else 'name'}")

    def _pick_rabbit(self, seat: SeatChoice) -> None:
        def swap(rabbit: Rabbit) -> None:
            for other in self.seats:
                # Or its owner would take it straight back.
                other.picked |= self._usual.of(other.person) is rabbit
                if other.rabbit is rabbit:
                    other.rabbit = seat.rabbit
            seat.rabbit, seat.picked = rabbit, True
            self._share_out_rabbits()
            self._screen.refresh()

        self._context.stack.open_overlay(
            rabbit_picker(self._screen.language, self.label(seat), seat.rabbit, swap)
        )

    def _pick_language(self, seat: SeatChoice) -> None:
        language = self._screen.language
        title = language.translate("Roster", "A language for {name}").format(name=self.label(seat))
        about = language.translate("Roster", "The app speaks it whenever this player has the controls.")
        choose = partial(self._set, seat, "language")
        self._context.stack.open_overlay(
            picker(language, title, seat_languages(language), seat.language, choose, about)
        )

    def _pick_level(self, seat: SeatChoice) -> None:
        language = self._screen.language
        title = language.translate("Roster", "How well does {name} play?").format(name=self.label(seat))
        levels = {level: level_name(level, language) for level in self.levels}
        self._context.stack.open_overlay(
            picker(language, title, levels, seat.bot or "", partial(self._set, seat, "bot"))
        )

    def _set(self, seat: SeatChoice, trait: str, value: object) -> None:
        setattr(seat, trait, value)
        self._screen.refresh()
