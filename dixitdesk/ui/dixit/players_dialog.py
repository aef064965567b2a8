"""Joining and leaving a game in progress."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.characters import new_computer
from dixitdesk.bots.players import STAND_IN, is_away
from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.entries import Abandon, Join, Leave
from dixitdesk.people import Person, UsualRabbits, name_problems
from dixitdesk.refusals import explain
from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.typed_text import tidy
from dixitdesk.ui.dixit.bots.character_wording import character_line
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.text_prompt import TextPrompt

_ROWS_A_COLUMN = 6


class PlayersDialog(Dialog):
    """The dialog for joining, leaving and renaming during a game."""

    def __init__(self, table: DixitTable) -> None:
        language = table.language
        self._table, self._language = table, language
        joins = language.translate("DixitSeats", "Someone joins")
        if table.controller.view.seating.rules.teams:
            joins = language.translate("DixitSeats", "A team joins")
        replies = [
            DialogButton(language.translate("Table", "Back to the game")),
            DialogButton(joins, partial(self._join, self._name_newcomers), Icon.PLUS),
        ]
        if table.controller.view.real is None:
            add = language.translate("DixitSeats", "A computer joins")
            replies.append(DialogButton(add, partial(self._join, self._seat_computers), Icon.ROBOT))
        # A computer's row has a third button, and its character.
        width = 45 if any(person.bot for person in table.session.seated.values()) else 38
        super().__init__(
            Command.PLAYERS.caption(language),
            "",
            replies,
            body=self._rows,
            width=width if len(table.controller.view.players) <= _ROWS_A_COLUMN else 55,
        )

    def _rows(self, _: Dialog) -> QWidget:
        rows = [self._row(player) for player in self._table.controller.view.players]
        half = len(rows) if len(rows) <= _ROWS_A_COLUMN else math.ceil(len(rows) / 2)
        columns = [part for part in (rows[:half], rows[half:]) if part]
        return row(*(Grow(column(*part, Grow(), gap=0, least=22)) for part in columns), gap=1.5)

    def _row(self, player: PlayerId) -> QWidget:
        language, table = self._language, self._table
        person = table.controller.people[player]
        offers = {language.translate("DixitSeats", "Rename"): self._rename}
        if is_away(person):
            offers[language.translate("DixitSeats", "Is back")] = partial(self._stand_in, None)
        elif person.bot:
            offers[language.translate("DixitComputers", "Take over")] = partial(self._stand_in, None)
        if player not in table.controller.view.departing:
            offers[language.translate("DixitSeats", "Leaves")] = self._leave
        buttons = [
            PushButton(caption, self.closing(partial(action, player))) for caption, action in offers.items()
        ]
        for button in buttons:
            button.setAccessibleName(f"{person.name}, {button.accessibleName()}")
        character = character_line(language, person)
        about = Text(character, SMALL, Tone.SOFT, LEFT) if character else None
        who = column(Grow(), NameTag(person.rabbit, person.name), about, Grow(), gap=0)
        return row(Grow(who), row(*buttons, gap=0.1), gap=0.1)

    def _ask(self, dialog: Dialog) -> None:
        self._table.context.stack.open_overlay(dialog)

    def _check_name(self, name: str, others: Iterable[str]) -> str:
        if problem := name_problems([*others, name])[-1]:
            raise problem
        return tidy(name)

    def _rename(self, player: PlayerId) -> None:
        session, context = self._table.session, self._table.context

        def rename(name: str) -> None:
            others = (person.name for other, person in session.seated.items() if other != player)
            was, name = session.people[player], self._check_name(name, others)
            session.update_person(player, replace(was, name=name))
            if (
                accessibility := context.settings.current.player_accessibility(was.name)
            ) != PlayerAccessibility():
                context.settings.store(
                    context.settings.current.with_player_accessibility(name, accessibility)
                )

        title = self._language.translate("DixitSeats", "A new name")
        self._ask(TextPrompt(self._language, title, "", session.people[player].name, rename, lambda: None))

    def _stand_in(self, bot: str | None, player: PlayerId) -> None:
        table = self._table
        with table.context.messages.reporting(self._language.translate("Table", "That move was not made")):
            table.session.update_person(player, replace(table.session.people[player], bot=bot))

    def _join(self, seat: Callable[[tuple[PlayerId, ...], dict[PlayerId, Person]], None]) -> None:
        language, table = self._language, self._table
        ids = table.session.new_ids(2 if table.controller.view.seating.rules.teams else 1)
        if not table.controller.view.between_turns:
            table.context.messages.tell(
                language.translate("DixitSeats", "Not just yet"),
                language.translate("DixitSeats", "Newcomers can sit down once this turn is revealed."),
            )
            return
        with table.context.messages.reporting(language.translate("DixitSeats", "There is no room")):
            table.session.check(Join(ids, table.controller.view.players[0]))
            seat(ids, {})

    def _seat_computers(self, ids: tuple[PlayerId, ...], newcomers: dict[PlayerId, Person]) -> None:
        """They have no name to type and no favourite neighbour, so nothing is asked."""
        table = self._table
        for player in ids:
            present = [*table.session.seated.values(), *newcomers.values()]
            computer, taken = new_computer(each.name for each in present), {each.rabbit for each in present}
            spare = UsualRabbits(table.context.settings.current.people).spare(taken)
            newcomers[player] = replace(computer, rabbit=spare) if computer.rabbit in taken else computer
        table.controller.play(Join(ids, table.controller.view.players[-1]), people=newcomers)

    def _name_newcomers(self, ids: tuple[PlayerId, ...], newcomers: dict[PlayerId, Person]) -> None:
        language, table = self._language, self._table
        if len(newcomers) == len(ids):
            title = language.translate("DixitSeats", "After whom does {name} sit?").format(
                name=newcomers[ids[0]].name
            )
            about = language.translate("DixitSeats", "A newcomer starts level with the last rabbit.")
            neighbours: dict[PlayerId, str] = {
                player: person.name for player, person in table.session.seated.items()
            }
            self._ask(
                picker(
                    language,
                    title,
                    neighbours,
                    "",
                    lambda after: table.controller.play(Join(ids, after), people=self._making_way(newcomers)),
                    about,
                )
            )
            return

        def accept(name: str) -> None:
            present = [*table.session.seated.values(), *newcomers.values()]
            name = self._check_name(name, (person.name for person in present))
            settings = table.context.settings.current
            known, taken = settings.person_named(name), {person.rabbit for person in present}
            computers = {person.rabbit for person in present if person.bot and not is_away(person)}
            if known and known.rabbit not in taken - computers:
                rabbit = known.rabbit
            else:
                rabbit = UsualRabbits(settings.people).spare(taken)
            newcomers[ids[len(newcomers)]] = Person(name, rabbit, known.language if known else None)

        title = (
            language.translate("DixitSeats", "And their partner?")
            if newcomers
            else language.translate("DixitSeats", "Who joins?")
        )
        self._ask(TextPrompt(language, title, "", "", accept, partial(self._name_newcomers, ids, newcomers)))

    def _making_way(self, newcomers: dict[PlayerId, Person]) -> dict[PlayerId, Person]:
        """The newcomers, and any computer player that gives one of them their rabbit back."""
        seated, changed = self._table.session.seated, dict(newcomers)
        usual = UsualRabbits(self._table.context.settings.current.people)
        for player, person in seated.items():
            if any(person.rabbit is newcomer.rabbit for newcomer in newcomers.values()):
                taken = {each.rabbit for each in (*seated.values(), *changed.values())}
                changed[player] = replace(person, rabbit=usual.spare(taken))
        return changed

    def _leave(self, player: PlayerId) -> None:
        language, table, view = self._language, self._table, self._table.controller.view
        names = [table.controller.people[each].name for each in view.seating.side_of(player)]
        title = language.translate("DixitSeats", "{names} leave(s) the game?", "", len(names)).format(
            names=language.listed(names)
        )
        leave = partial(table.controller.play, Leave(player))
        replies = [DialogButton(language.translate("DixitSeats", "No, stay"))]
        abandon = language.translate("DixitSeats", "Abandon this turn")
        message = language.translate(
            "DixitSeats", "Whoever leaves cannot win, and their cards are discarded."
        )
        if view.real is not None and not view.between_turns:
            # Real cards need hands to play them, so the app cannot finish the turn for anyone.
            replies.append(DialogButton(abandon, partial(table.controller.play, Abandon(), leave)))
        elif (refusal := self._refusal_of(Leave(player))) is not None:
            title = language.translate("DixitSeats", "The table cannot do without {name}").format(
                name=table.controller.people[player].name
            )
            message = explain(refusal, language)
            replies = [DialogButton(language.translate("Table", "Back to the game"))]
            if view.real is None:
                replies.append(
                    DialogButton(
                        language.translate("DixitSeats", "Play for them at random"),
                        partial(self._stand_in, "random", player),
                    )
                )
            if not view.between_turns:
                replies.append(DialogButton(abandon, partial(table.controller.play, Abandon())))
        elif view.between_turns:
            replies.append(DialogButton(language.translate("DixitSeats", "Yes, leave"), leave))
        else:
            absent = {player: replace(table.session.people[player], bot="random")}
            replies.append(
                DialogButton(
                    language.translate("DixitSeats", "Finish their turn at random"),
                    partial(leave, people=absent),
                )
            )
            replies.append(DialogButton(abandon, partial(leave, partial(table.controller.play, Abandon()))))
        if view.real is None and not table.controller.people[player].bot:
            stand_in = language.translate("DixitComputers", "Let a computer keep the seat")
            replies.insert(1, DialogButton(stand_in, partial(self._stand_in, STAND_IN, player), Icon.ROBOT))
        self._ask(Dialog(title, message, replies))

    def _refusal_of(self, move: Move) -> Refusal | None:
        try:
            self._table.session.check(move)
        except Refusal as refusal:
            return refusal
        return None
