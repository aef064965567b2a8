"""The scene in which a table with real cards fills in its slip."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.real_cards import places
from dixitdesk.storage.people import Person
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.slip import Ask, Slip
from dixitdesk.ui.dixit.wording import owner_of_card, storyteller_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.text import SMALL
from dixitdesk.ui.pieces.pawns import NameTag, PlayerTile, Shape, labelled_tiles
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.scene import Scene
from dixitdesk.ui.shell.sheets import Reply


class Claiming(Scene):
    """`other_way` leaves the slip: for secret votes, or without correcting anything."""

    def __init__(self, table: DixitFrame, slip: Slip, submit: Action, other_way: Reply | None) -> None:
        language = table.language
        title = storyteller_line(language, table.people[slip.seating.storyteller])
        if slip.corrects is not None:
            title = language.translate("DixitReal", "Correcting turn {number}").format(number=slip.corrects)
        super().__init__(language, table.corners(language), title)
        self.engaged = slip.corrects is not None
        self._table, self._slip, self._people = table, slip, table.people
        self._cards = card_buttons(table.desk.shelf, language, places(slip.seating.table_size), numbered=True)
        for card in self._cards:
            card.carry_votes([self._side(voter) for voter, vote in slip.votes.items() if card.number in vote])
            card.gilded = slip.ask is Ask.OWNER and card.number == len(slip.owners) + 1
            if slip.ask is Ask.OWN_VOTE and (voter := slip.own_voter):
                card.gilded = card.number in slip.votes[voter] and card.number in slip.seating.barred(
                    voter, slip.owners
                )
            card.setEnabled(slip.ask in (Ask.VOTE, Ask.TRAP))
            card.clicked.connect(partial(self._answer, slip.answer_number, card.number))
            if card.number == slip.trap:
                card.mark(language.translate("DixitBoard", "Trap!"))
        tags: list[QWidget] = [
            row(NameTag(side.rabbit, side.name, SMALL, centre=True), least=6)
            for side in map(self._side, slip.owners)
        ]
        tags += [column(margin=(0, 0.75)) for _ in self._cards[len(tags) :]]
        self.first_focus = self._cards[0]
        asked, buttons = self._question(submit)
        undo = Pill(language.translate("DixitReal", "Undo"), partial(self._answer, slip.undo), icon=Icon.UNDO)
        undo.setEnabled(slip.can_undo)
        way_out = Pill(other_way.caption, other_way.action, Look.BARE) if other_way else None
        body = column(Grow(Rows(self._cards, tags)), asked, gap=0)
        self.furnish(body, way_out, undo, *buttons, track=table.track_under_the_table(language))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None and self._cards[0].isEnabled() and (digit or 10) <= len(self._cards):
            self._answer(self._slip.answer_number, digit or 10)
        elif event.key() == Qt.Key.Key_Backspace and self._slip.can_undo:
            self._answer(self._slip.undo)
        else:
            super().keyPressEvent(event)

    def _question(self, submit: Action) -> tuple[QWidget | None, list[QWidget]]:
        """Sets the prompt. Gives what stands under the cards, and the buttons."""
        language, slip = self.language, self._slip
        buttons: list[QWidget] = []
        if last := slip.may_vote_twice:
            caption = language.translate("DixitReal", "{name} voted twice").format(
                name=self._people[last].name
            )
            buttons.append(Pill(caption, partial(self._answer, slip.add_second_vote), icon=Icon.PLUS))
        if slip.voter is not None:
            side = self._side(slip.voter)
            self.prompt(
                language.translate("DixitReal", "{name}: which card got your vote?").format(name=side.name)
            )
            status = language.translate("DixitReal", "voted for…")
            return middle(PlayerTile(side, status, None, awaited=True, shape=Shape.LYING)), buttons
        if slip.ask is Ask.TRAP:
            self.prompt(language.translate("DixitReal", "Which card did the storyteller trap?"))
            return None, buttons
        if slip.ask is Ask.OWNER:
            self.prompt(
                language.translate("DixitReal", "Whose is card {number}?").format(number=len(slip.owners) + 1)
            )
            return self._owner_tiles(), buttons
        if (voter := slip.own_voter) is not None:
            self.prompt(
                language.translate(
                    "DixitReal", "{name}: that is a vote for your own card, which is not allowed."
                ).format(name=self._side(voter).name)
            )
            self.first_focus = Pill(
                language.translate("DixitReal", "Correct the vote"),
                partial(self._answer, slip.forget_votes, voter),
                Look.GOLD,
            )
            return None, [
                Pill(
                    language.translate("DixitReal", "Don’t count it"), partial(self._answer, slip.void, voter)
                ),
                self.first_focus,
            ]
        self.prompt(language.translate("DixitReal", "Is this how it lies on your table?"))
        self.first_focus = score = Pill(
            language.translate("DixitReal", "Count the points"), submit, Look.GOLD
        )
        score.guarded = True
        redo = [
            Pill(
                language.translate("DixitReal", "Change the votes"), partial(self._answer, slip.forget_votes)
            )
        ]
        if slip.owners:
            redo.append(
                Pill(
                    language.translate("DixitReal", "Change the owners"),
                    partial(self._answer, slip.forget_owners),
                )
            )
        return middle(*redo), [score]

    def _owner_tiles(self) -> QWidget:
        slip = self._slip
        status = self.language.translate("DixitReal", "It’s mine")
        shape = Shape.LYING if slip.seating.table_size <= 5 else Shape.SMALL
        # A tile that is used up keeps its place, so that the next tap lands where it was aimed.
        tiles = []
        for player in slip.givers:
            free = player in slip.possible_owners
            claim = partial(self._answer, slip.answer_owner, player) if free else None
            tiles.append(
                PlayerTile(self._side(player), status if free else "", claim, awaited=free, shape=shape)
            )
        self.first_focus = next(tile for tile in tiles if tile.available)
        return labelled_tiles(self.language.translate("DixitReal", "Whose?"), tiles)

    def _side(self, player: PlayerId) -> Person:
        return owner_of_card(self._slip.seating, self._people, player)

    def _answer(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        self._table.show_room()
