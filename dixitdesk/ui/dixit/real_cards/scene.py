"""The scene in which a table with real cards fills in its slip."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.real_cards import places
from dixitdesk.people import Person
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.real_cards.entry import Question, TurnEntry
from dixitdesk.ui.dixit.wording import owner_of_card, storyteller_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.text import SMALL
from dixitdesk.ui.pieces.pawns import NameTag, PlayerTile, Shape, labelled_tiles
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.table.scene import Scene


class TurnEntryScene(Scene):
    """`other_way` leaves the slip: for secret votes, or without correcting anything."""

    def __init__(
        self, table: DixitFrame, entry: TurnEntry, submit: Action, other_way: DialogButton | None
    ) -> None:
        language = table.language
        title = storyteller_line(language, table.people[entry.seating.storyteller])
        if entry.corrects is not None:
            title = language.translate("DixitReal", "Correcting turn {number}").format(number=entry.corrects)
        super().__init__(language, table.header_info(language), title)
        self.engaged = entry.corrects is not None
        self._table, self._entry, self._people = table, entry, table.people
        self._cards = card_buttons(
            table.context.data.deck_store, language, places(entry.seating.table_size), numbered=True
        )
        for card in self._cards:
            card.carry_votes(
                [self._side(voter) for voter, vote in entry.votes.items() if card.number in vote]
            )
            card.highlighted = entry.ask is Question.OWNER and card.number == len(entry.owners) + 1
            if entry.ask is Question.OWN_VOTE and (voter := entry.own_voter):
                card.highlighted = card.number in entry.votes[voter] and card.number in entry.seating.barred(
                    voter, entry.owners
                )
            card.setEnabled(entry.ask in (Question.VOTE, Question.TRAP))
            card.clicked.connect(partial(self._answer, entry.answer_number, card.number))
            if card.number == entry.trap:
                card.mark(language.translate("DixitBoard", "Trap!"))
        tags: list[QWidget] = [
            row(NameTag(side.rabbit, side.name, SMALL, centre=True), least=6)
            for side in map(self._side, entry.owners)
        ]
        tags += [column(margin=(0, 0.75)) for _ in self._cards[len(tags) :]]
        self.first_focus = self._cards[0]
        asked, buttons = self._question(submit)
        undo = PushButton(
            language.translate("DixitReal", "Undo"), partial(self._answer, entry.undo), icon=Icon.UNDO
        )
        undo.setEnabled(entry.can_undo)
        way_out = PushButton(other_way.caption, other_way.action, ButtonStyle.BARE) if other_way else None
        body = column(Grow(Rows(self._cards, tags)), asked, gap=0)
        self.set_content(body, way_out, undo, *buttons, track=table.track_under_the_table(language))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None and self._cards[0].isEnabled() and (digit or 10) <= len(self._cards):
            self._answer(self._entry.answer_number, digit or 10)
        elif event.key() == Qt.Key.Key_Backspace and self._entry.can_undo:
            self._answer(self._entry.undo)
        else:
            super().keyPressEvent(event)

    def _question(self, submit: Action) -> tuple[QWidget | None, list[QWidget]]:
        """Sets the prompt. Gives what stands under the cards, and the buttons."""
        language, entry = self.language, self._entry
        buttons: list[QWidget] = []
        if last := entry.may_vote_twice:
            caption = language.translate("DixitReal", "{name} voted twice").format(
                name=self._people[last].name
            )
            buttons.append(PushButton(caption, partial(self._answer, entry.add_second_vote), icon=Icon.PLUS))
        if entry.voter is not None:
            side = self._side(entry.voter)
            self.prompt(
                language.translate("DixitReal", "{name}: which card got your vote?").format(name=side.name)
            )
            status = language.translate("DixitReal", "voted for…")
            return middle(PlayerTile(side, status, None, awaited=True, shape=Shape.LYING)), buttons
        if entry.ask is Question.TRAP:
            self.prompt(language.translate("DixitReal", "Which card did the storyteller trap?"))
            return None, buttons
        if entry.ask is Question.OWNER:
            self.prompt(
                language.translate("DixitReal", "Whose is card {number}?").format(
                    number=len(entry.owners) + 1
                )
            )
            return self._owner_tiles(), buttons
        if (voter := entry.own_voter) is not None:
            self.prompt(
                language.translate(
                    "DixitReal", "{name}: that is a vote for your own card, which is not allowed."
                ).format(name=self._side(voter).name)
            )
            self.first_focus = PushButton(
                language.translate("DixitReal", "Correct the vote"),
                partial(self._answer, entry.forget_votes, voter),
                ButtonStyle.PRIMARY,
            )
            return None, [
                PushButton(
                    language.translate("DixitReal", "Don’t count it"),
                    partial(self._answer, entry.void, voter),
                ),
                self.first_focus,
            ]
        self.prompt(language.translate("DixitReal", "Is this how it lies on your table?"))
        self.first_focus = score = PushButton(
            language.translate("DixitReal", "Count the points"), submit, ButtonStyle.PRIMARY
        )
        score.guarded = True
        redo = [
            PushButton(
                language.translate("DixitReal", "Change the votes"), partial(self._answer, entry.forget_votes)
            )
        ]
        if entry.owners:
            redo.append(
                PushButton(
                    language.translate("DixitReal", "Change the owners"),
                    partial(self._answer, entry.forget_owners),
                )
            )
        return middle(*redo), [score]

    def _owner_tiles(self) -> QWidget:
        entry = self._entry
        status = self.language.translate("DixitReal", "It’s mine")
        shape = Shape.LYING if entry.seating.table_size <= 5 else Shape.SMALL
        # A tile that is used up keeps its place, so that the next tap lands where it was aimed.
        tiles = []
        for player in entry.givers:
            free = player in entry.possible_owners
            claim = partial(self._answer, entry.answer_owner, player) if free else None
            tiles.append(
                PlayerTile(self._side(player), status if free else "", claim, awaited=free, shape=shape)
            )
        self.first_focus = next(tile for tile in tiles if tile.available)
        return labelled_tiles(self.language.translate("DixitReal", "Whose?"), tiles)

    def _side(self, player: PlayerId) -> Person:
        return owner_of_card(self._entry.seating, self._people, player)

    def _answer(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        self._table.show_room()
