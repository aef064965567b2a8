"""Behind the curtain: telling, giving and voting. Each is choose, then confirm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import Move
from dixitdesk.games.dixit.entries import Give, Tell, Vote
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.view import Secrets, View
from dixitdesk.ui.dixit import prompts
from dixitdesk.ui.dixit.bots.clue_ideas import IdeaButton
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.clue import ClueField
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import asks_to_enlarge, digit_of
from dixitdesk.ui.kit.layout import row
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.pieces.spreads import Fan, Rows, Spread
from dixitdesk.ui.table.card_viewer import connect_card_viewer
from dixitdesk.ui.table.scene import Scene

Submit = Callable[[Move], None]


@dataclass
class Draft:
    """What a player has chosen but not confirmed. It outlives a curtain that falls in between."""

    cards: list[CardId] = field(default_factory=list)
    clue: str = ""
    # A party's storyteller has chosen this vote, and goes on to the trap.
    vote: tuple[int, ...] = ()
    # Why a typed vote was refused: for its voter's eyes only.
    refusal: str = ""


class _ChoiceScene(Scene):
    def __init__(
        self,
        table: DixitFrame,
        own: Secrets,
        draft: Draft,
        submit: Submit,
        *,
        shown: Sequence[CardId],
        count: int,
        numbered: bool,
    ) -> None:
        language = table.language_of(own.player)
        super().__init__(language, table.header_info(language), table.headline(language))
        self._table, self._player, self._draft, self._count = table, own.player, draft, count
        self.active_player = own.player
        self._name = table.people[own.player].name
        self._cards = card_buttons(table.context.data.deck_store, language, shown, numbered=numbered)
        draft.cards = [card for card in draft.cards if card in shown]
        for card in self._cards:
            card.setCheckable(True)
            card.setChecked(card.card.id in draft.cards)
            card.toggled.connect(partial(self._on_toggled, card))
        self._enlarge = connect_card_viewer(table.context.stack, language, self._cards, self._choose)
        self._confirm = PushButton("", lambda: submit(self._move()), ButtonStyle.PRIMARY)
        self._confirm.guarded = True
        self._after_choosing: QWidget = self._confirm
        self._typed_one = False

    def begin(self) -> None:
        if isinstance(self._spread, Fan):
            self._spread.deal()
        if self._table.context.accessibility.one_card and not self._cards[0].is_stand_in:
            self._enlarge_chosen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None:
            self._on_digit(digit)
        elif asks_to_enlarge(event):
            self._enlarge_chosen()
        else:
            super().keyPressEvent(event)

    def _move(self) -> Move:
        raise NotImplementedError

    def _caption(self) -> str:
        raise NotImplementedError

    def _ready(self) -> bool:
        return len(self._draft.cards) == self._count

    def _lay_out(self, spread: Spread, hint: str, *extras: QWidget) -> None:
        self._spread = spread
        enlarge = PushButton(
            self.language.translate("DixitPrivate", "Enlarge"), self._enlarge_chosen, icon=Icon.ENLARGE
        )
        table = self._table
        track = (
            table.track_under_the_table(self.language)
            if isinstance(spread, Rows)
            else table.track_under_the_hand(self.language)
        )
        self.set_content(
            spread,
            None if self._cards[0].is_stand_in else enlarge,
            *extras,
            self._confirm,
            track=track,
            hint=self._table.hint(self.language, hint),
        )
        self.first_focus = next(card for card in self._cards if card.available)
        self._update_confirm()

    def _update_confirm(self) -> None:
        self._confirm.relabel(self._caption())
        self._confirm.setEnabled(self._ready())

    def _choose(self, card: CardButton) -> None:
        card.setChecked(True)

    def _on_digit(self, digit: int) -> None:
        """A 1 was the start of 10, 11 or 12 if it is followed by such a digit, however much later."""
        number = digit + 10 if self._typed_one and digit + 10 <= len(self._cards) else digit
        self._typed_one = number == 1
        if number >= 10:
            self._cards[0].setChecked(False)
        if 1 <= number <= len(self._cards) and self._cards[number - 1].available:
            self._choose(self._cards[number - 1])

    def _on_toggled(self, card: CardButton, checked: bool) -> None:
        chosen = self._draft.cards
        if checked:
            chosen.append(card.card.id)
            if len(chosen) > self._count:
                next(other for other in self._cards if other.card.id == chosen[0]).setChecked(False)
        else:
            chosen.remove(card.card.id)
        self._update_confirm()
        if checked and (len(chosen) == self._count or self._ready()):
            self._after_choosing.setFocus()

    def _enlarge_chosen(self) -> None:
        latest = self._draft.cards[-1:]
        self._enlarge(next((card for card in self._cards if card.card.id in latest), self._cards[0]))


class TellScene(_ChoiceScene):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        super().__init__(table, own, draft, submit, shown=own.hand, count=1, numbered=False)
        language = self.language
        self.headline.setText(prompts.telling_headline(language, self._name))
        required = table.computers.need_typed_clue
        self._advice = prompts.telling_prompt(language, view, must_type=required)
        self._field = ClueField(language, draft.clue, self._confirm, self._on_typed, required=required)
        self._after_choosing = self._field
        self._idea = IdeaButton(table, language, self._field, lambda: draft.cards[0])
        hint = language.translate(
            "DixitPrivate", "A good clue is found by some players, but not by all of them."
        )
        self._lay_out(Fan(self._cards), hint, row(self._field, width=19, least=11), self._idea)
        self._on_typed()

    def _on_typed(self) -> None:
        self._draft.clue = self._field.text()
        self.prompt(self._field.problem or self._advice)
        self._update_confirm()

    def _update_confirm(self) -> None:
        super()._update_confirm()
        self._idea.setEnabled(bool(self._draft.cards))

    def _ready(self) -> bool:
        return super()._ready() and self._field.ready

    def _caption(self) -> str:
        return self._field.caption

    def _move(self) -> Move:
        return Tell(self._player, self._draft.cards[0], self._field.clue)


class GiveScene(_ChoiceScene):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        super().__init__(
            table,
            own,
            draft,
            submit,
            shown=own.hand,
            count=view.seating.cards_from(own.player),
            numbered=False,
        )
        language = self.language
        self.prompt(prompts.giving_prompt(language, self._name, self._count))
        hint = language.translate(
            "DixitPrivate", "Fool the others: each vote for your card earns you a point."
        )
        if view.seating.rules.party:
            hint = language.translate(
                "DixitPrivate", "Whose card it is does not matter: only the votes will count."
            )
        self._lay_out(Fan(self._cards), hint)

    def _caption(self) -> str:
        return prompts.giving_caption(self.language, self._count)

    def _move(self) -> Move:
        return Give(self._player, tuple(self._draft.cards))


class VoteScene(_ChoiceScene):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        seating = view.seating
        super().__init__(
            table, own, draft, submit, shown=view.table, count=seating.votes_allowed, numbered=True
        )
        language = self.language
        for number in own.barred:
            self._cards[number - 1].set_aside(prompts.barred_ribbon(language, view))
        question = prompts.voting_prompt(language, view, self._name, table.people[view.storyteller].name)
        hint = language.translate(
            "DixitPrivate", "Look for the storyteller’s card. You cannot vote for your own."
        )
        if draft.vote:
            question = prompts.trapping_prompt(language, self._name)
            hint = language.translate("DixitPrivate", "Trap the card that you think the others will choose.")
        elif seating.rules.party:
            hint = language.translate(
                "DixitPrivate", "You may vote for your own card. But mind the storyteller’s trap!"
            )
        elif seating.votes_allowed > 1:
            hint = prompts.two_votes_hint(language)
        self.prompt(draft.refusal or question)
        self._lay_out(Rows(self._cards), hint)

    def _numbers(self) -> tuple[int, ...]:
        return tuple(card.number for card in self._cards if card.card.id in self._draft.cards)

    def _ready(self) -> bool:
        return bool(self._draft.cards)

    def _caption(self) -> str:
        if self._draft.vote:
            return prompts.trapping_caption(self.language)
        return prompts.voting_caption(self.language, [str(number) for number in self._numbers()], self._count)

    def _move(self) -> Move:
        if self._draft.vote:
            return Vote(self._player, self._draft.vote, trap=self._numbers()[0])
        return Vote(self._player, self._numbers())
