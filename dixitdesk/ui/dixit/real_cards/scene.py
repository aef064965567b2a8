"""The scenes in which a table with real cards enters or corrects a turn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LONGEST_CLUE
from dixitdesk.games.dixit.real_cards import places
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.state import Phase
from dixitdesk.people import Person
from dixitdesk.refusals import explain
from dixitdesk.session.events import GameEvent
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.parts import DixitTable, track_under_cards
from dixitdesk.ui.dixit.real_cards.entry import Question, TurnEntry
from dixitdesk.ui.dixit.real_cards.owner_card import owner_cards
from dixitdesk.ui.dixit.result.caption import CaptionGroup, CaptionSize, CardFacts
from dixitdesk.ui.dixit.result.captioned_cards import CaptionedCards
from dixitdesk.ui.dixit.result.facts import Ribbon
from dixitdesk.ui.dixit.wording import owner_of_card, storyteller_line
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, Holder, column, middle, row
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape, TileRow
from dixitdesk.ui.table.scene import Scene

_MOST_CARDS_WITH_NAMES = 6


class TurnEntryScene(Scene):
    """Asks for a turn's votes and owners, one question at a time. The cards stay meanwhile."""

    def __init__(self, table: DixitTable) -> None:
        language, self._controller = table.language, table.controller
        super().__init__(language, table.header_info(language))
        self._people, self._deck_store = table.controller.people, table.context.data.deck_store
        self._spread, self._question, self._buttons = Holder(), Holder(grows=False), Holder(grows=False)
        self._laid_out: TurnEntry | None = None
        self._shown: int | None = None
        body = column(Grow(self._spread), self._question, gap=0)
        self.set_content(body, self._buttons, track=track_under_cards(table, language))

    def update_from(self, event: GameEvent) -> None:
        entry, language = self._entry, self.language
        if entry is not self._laid_out:
            self._lay_out(entry)
        if self._shown == (shown := entry.answer_count):
            return
        self._shown, self.first_focus = shown, self._cards[0]
        self._update_cards()
        question, buttons = self._ask()
        undo = PushButton(
            language.translate("DixitReal", "Undo"), partial(self._answer, TurnEntry.undo), icon=Icon.UNDO
        )
        undo.setEnabled(bool(entry.answer_count))
        self._question.hold(question)
        self._buttons.hold(middle(self._way_out(), undo, *buttons, gap=0.3))
        self.once_shown(self.first_focus.setFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None and self._cards[0].isEnabled() and (digit or 10) <= len(self._cards):
            self._answer(TurnEntry.answer_number, digit or 10)
        elif event.key() == Qt.Key.Key_Backspace and self._entry.answer_count:
            self._answer(TurnEntry.undo)
        else:
            super().keyPressEvent(event)

    @property
    def _entry(self) -> TurnEntry:
        entry = self._controller.turn_entry
        assert entry is not None
        return entry

    def _title(self) -> str:
        return storyteller_line(self.language, self._people[self._entry.seating.storyteller])

    def _lay_out(self, entry: TurnEntry) -> None:
        language, seating, deck_store = self.language, entry.seating, self._deck_store
        self._laid_out, self._shown = entry, None
        self.header.headline.setText(self._title())
        if entry.by_owner:
            self._cards = owner_cards(deck_store, language, seating, self._people, entry.ballots.owners)
        else:
            self._cards = card_buttons(deck_store, language, places(seating.table_size), numbered=True)
        for card in self._cards:
            card.clicked.connect(partial(self._answer, TurnEntry.answer_number, card.number))
        size = CaptionSize.SMALL if len(self._cards) <= _MOST_CARDS_WITH_NAMES else CaptionSize.TINY
        group = CaptionGroup(language, size, (CardFacts() for _ in self._cards))
        self._captions = group.captions
        self._spread.hold(CaptionedCards(self._cards, group))

    def _way_out(self) -> PushButton | None:
        if self._controller.view.phase is not Phase.VOTE or self._entry.votes:
            return None
        caption = self.language.translate("DixitReal", "Vote in secret here")
        return PushButton(caption, partial(self._controller.set_open_votes, False), ButtonStyle.BARE)

    def _update_cards(self) -> None:
        entry = self._entry
        highlighted = {entry.card_to_claim} if entry.ask is Question.OWNER else set()
        if entry.ask is Question.OWN_VOTE and (voter := entry.own_voter):
            highlighted = {*entry.own_votes(voter)}
        owners = {number: self._side(owner) for number, owner in entry.owners.items()}
        for card, caption in zip(self._cards, self._captions, strict=True):
            voters = [self._side(voter) for voter, vote in entry.votes.items() if card.number in vote]
            card.highlighted = card.number in highlighted
            card.name_voters(voters)
            card.setEnabled(entry.ask in (Question.VOTE, Question.TRAP))
            card.update()
            ribbon = Ribbon(side.name, side.rabbit) if (side := owners.get(card.number)) else None
            if card.number == entry.trap:
                ribbon = Ribbon(self.language.translate("DixitBoard", "Trap!"), is_warning=True)
            caption.set_facts(CardFacts(ribbon, voters))
            caption.setAccessibleName(ribbon.name if ribbon else "")

    def _ask(self) -> tuple[QWidget | None, list[QWidget]]:
        """Sets the prompt. Gives what stands under the cards, and the buttons."""
        language, entry, prompt = self.language, self._entry, self.header.prompt
        buttons: list[QWidget] = []
        if last := entry.may_vote_twice:
            caption = language.translate("DixitReal", "{name} voted twice").format(
                name=self._people[last].name
            )
            buttons.append(
                PushButton(caption, partial(self._answer, TurnEntry.add_second_vote), icon=Icon.PLUS)
            )
        if entry.voter is not None:
            side, status = self._side(entry.voter), language.translate("DixitReal", "voted for…")
            question = language.translate("DixitReal", "{name}, which card did you vote for?")
            if entry.by_owner:
                question = language.translate("DixitReal", "{name}, whose card did you vote for?")
            prompt.setText(question.format(name=side.name))
            return middle(PlayerTile(side, status, None, awaited=True, shape=Shape.LYING)), buttons
        if entry.ask is Question.TRAP:
            prompt.setText(language.translate("DixitReal", "Which card did the storyteller trap?"))
            return None, buttons
        if entry.ask is Question.OWNER:
            question = language.translate("DixitReal", "Whose is card {number}?")
            prompt.setText(question.format(number=entry.card_to_claim))
            return self._owner_tiles(), buttons
        if (voter := entry.own_voter) is not None:
            return None, self._ask_about_own_vote(voter)
        prompt.setText(language.translate("DixitReal", "Is this how everyone voted?"))
        self.first_focus = score = PushButton(
            language.translate("DixitReal", "Count the points"),
            lambda: self._controller.play(entry.move),
            ButtonStyle.PRIMARY,
        )
        score.guarded = True
        votes = self._button(language.translate("DixitReal", "Change the votes"), TurnEntry.forget_votes)
        owners = None
        if entry.owners and not entry.by_owner:
            owners = self._button(
                language.translate("DixitReal", "Change the owners"), TurnEntry.forget_owners
            )
        return middle(self._clue_field(score), votes, owners), [score]

    def _clue_field(self, score: PushButton) -> QWidget | None:
        language, entry = self.language, self._entry
        prompt, too_long = (
            self.header.prompt.text(),
            IllegalMove(DixitCode.CLUE_TOO_LONG, longest=LONGEST_CLUE),
        )

        def note(text: str) -> None:
            entry.clue = tidy_clue(text)
            problem = explain(too_long, language) if len(entry.clue) > LONGEST_CLUE else ""
            field.set_problem(problem)
            score.setEnabled(not problem)
            self.announce_prompt(problem or prompt)

        placeholder = language.translate("DixitReal", "Note the clue (optional)")
        field = Field(language.translate("DixitPrivate", "Clue"), entry.clue, placeholder)
        field.submits_to(score)
        field.textChanged.connect(note)
        return row(field, width=20, least=11)

    def _ask_about_own_vote(self, voter: PlayerId) -> list[QWidget]:
        language = self.language
        problem = language.translate(
            "DixitReal", "{name}: that is a vote for your own card, which is not allowed."
        )
        self.header.prompt.setText(problem.format(name=self._side(voter).name))
        correct = self._button(
            language.translate("DixitReal", "Correct the vote"), TurnEntry.forget_votes, voter
        )
        correct.set_style(ButtonStyle.PRIMARY)
        self.first_focus = correct
        return [
            self._button(language.translate("DixitReal", "Don’t count it"), TurnEntry.void, voter),
            correct,
        ]

    def _owner_tiles(self) -> QWidget:
        entry = self._entry
        status = self.language.translate("DixitReal", "It’s mine")
        shape = Shape.LYING if entry.seating.table_size <= 5 else Shape.SMALL
        # A tile that is used up keeps its place, so that the next tap lands where it was aimed.
        tiles = []
        for player in entry.givers:
            free = player in entry.possible_owners
            claim = partial(self._answer, TurnEntry.answer_owner, player) if free else None
            tiles.append(
                PlayerTile(self._side(player), status if free else "", claim, awaited=free, shape=shape)
            )
        self.first_focus = next(tile for tile in tiles if tile.available)
        return TileRow(self.language.translate("DixitReal", "Whose?"), tiles)

    def _button(self, caption: str, change: Callable[..., None], *arguments: object) -> PushButton:
        return PushButton(caption, partial(self._answer, change, *arguments))

    def _side(self, player: PlayerId) -> Person:
        return owner_of_card(self._entry.seating, self._people, player)

    def _answer(self, change: Callable[..., None], *arguments: object) -> None:
        change(self._entry, *arguments)
        self._controller.request_redraw()


class CorrectionScene(TurnEntryScene):
    """The same questions, for a turn that was scored already."""

    def _title(self) -> str:
        title = self.language.translate("DixitReal", "Correcting turn {number}")
        return title.format(number=self._entry.corrects)

    def _way_out(self) -> PushButton:
        cancel = partial(self._controller.correct, None)
        return PushButton(self.language.translate("App", "Cancel"), cancel, ButtonStyle.BARE)

    def _clue_field(self, score: PushButton) -> None:
        """The turn keeps its clue."""
