"""Behind the curtain: telling, giving and voting. Each is choose, then confirm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import Move
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LONGEST_CLUE, Give, Tell, Vote
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.view import Secrets, View
from dixitdesk.refusals import explain
from dixitdesk.typed_text import tidy
from dixitdesk.ui.dixit.frame import DixitFrame, card_buttons
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import asks_to_enlarge, digit_of
from dixitdesk.ui.kit.layout import row
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.pieces.spreads import Fan, Rows, Spread
from dixitdesk.ui.shell.close_up import offer_close_ups
from dixitdesk.ui.shell.scene import Scene

Submit = Callable[[Move], None]


@dataclass
class Draft:
    """What a player has chosen but not confirmed. It outlives a curtain that falls in between."""

    cards: list[CardId] = field(default_factory=list)
    clue: str = ""
    # Why a typed vote was refused: for its voter's eyes only.
    refusal: str = ""


class _Choosing(Scene):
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
        super().__init__(language, table.corners(language), table.headline(language))
        self._table, self._player, self._draft, self._count = table, own.player, draft, count
        self._name = table.people[own.player].name
        self._cards = card_buttons(table.desk.shelf, language, shown, numbered=numbered)
        draft.cards = [card for card in draft.cards if card in shown]
        for card in self._cards:
            card.setCheckable(True)
            card.setChecked(card.card.id in draft.cards)
            card.toggled.connect(partial(self._on_toggled, card))
        self._enlarge = offer_close_ups(table.desk.stage, language, self._cards, self._choose)
        self._confirm = Pill("", lambda: submit(self._move()), Look.GOLD)
        self._confirm.guarded = True
        self._after_choosing: QWidget = self._confirm

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None and 1 <= digit <= len(self._cards) and self._cards[digit - 1].available:
            self._choose(self._cards[digit - 1])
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

    def _lay_out(self, spread: Spread, hint: str, extra: QWidget | None = None) -> None:
        self._spread = spread
        enlarge = Pill(
            self.language.translate("DixitPrivate", "Enlarge"), self._enlarge_chosen, icon=Icon.ENLARGE
        )
        track = self._table.score_track(self.language)
        self.furnish(
            spread, enlarge, extra, self._confirm, track=track, hint=self._table.hint(self.language, hint)
        )
        self.first_focus = next(card for card in self._cards if card.available)
        self._update_confirm()

    def _update_confirm(self) -> None:
        self._confirm.relabel(self._caption())
        self._confirm.setEnabled(self._ready())

    def _choose(self, card: CardButton) -> None:
        card.setChecked(True)

    def _on_toggled(self, card: CardButton, checked: bool) -> None:
        chosen = self._draft.cards
        if checked:
            chosen.append(card.card.id)
            if len(chosen) > self._count:
                next(other for other in self._cards if other.card.id == chosen[0]).setChecked(False)
        else:
            chosen.remove(card.card.id)
        self._update_confirm()
        if checked and len(chosen) == self._count:
            self._after_choosing.setFocus()

    def _enlarge_chosen(self) -> None:
        latest = self._draft.cards[-1:]
        self._enlarge(next((card for card in self._cards if card.card.id in latest), self._cards[0]))


class Telling(_Choosing):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        super().__init__(table, own, draft, submit, shown=own.hand, count=1, numbered=False)
        language = self.language
        self.headline.setText(
            language.translate("DixitPrivate", "{name}, your turn to tell").format(name=self._name)
        )
        self._advice = language.translate(
            "DixitPrivate", "Choose a card, then say your clue aloud or type it."
        )
        clue = Field(
            language.translate("DixitPrivate", "Clue"),
            draft.clue,
            language.translate("DixitPrivate", "Type your clue (optional)"),
        )
        clue.submits_to(self._confirm)
        clue.textEdited.connect(self._on_typed)
        self._after_choosing = self._field = clue
        hint = language.translate(
            "DixitPrivate", "A good clue is found by some players, but not by all of them."
        )
        self._lay_out(Fan(self._cards), hint, row(clue, width=19))
        self._on_typed(draft.clue)

    def begin(self) -> None:
        self._spread.deal()

    def _on_typed(self, text: str) -> None:
        self._draft.clue = text
        too_long = len(tidy(text)) > LONGEST_CLUE
        problem = (
            explain(IllegalMove("clue-too-long", longest=LONGEST_CLUE), self.language) if too_long else ""
        )
        self._field.set_problem(problem)
        self.prompt(problem or self._advice)
        self._update_confirm()

    def _ready(self) -> bool:
        return super()._ready() and len(tidy(self._draft.clue)) <= LONGEST_CLUE

    def _caption(self) -> str:
        if tidy(self._draft.clue):
            return self.language.translate("DixitPrivate", "Give this clue")
        return self.language.translate("DixitPrivate", "I said it aloud")

    def _move(self) -> Move:
        return Tell(self._player, self._draft.cards[0], tidy(self._draft.clue))


class Giving(_Choosing):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        super().__init__(table, own, draft, submit, shown=own.hand, count=view.cards_to_give, numbered=False)
        language = self.language
        prompt = language.translate(
            "DixitPrivate", "{name}, choose the %n card(s) closest to the clue.", "", self._count
        )
        self.prompt(prompt.format(name=self._name))
        hint = language.translate(
            "DixitPrivate", "Fool the others: each vote for your card earns you a point."
        )
        self._lay_out(Fan(self._cards), hint)

    def begin(self) -> None:
        self._spread.deal()

    def _caption(self) -> str:
        return self.language.translate("DixitPrivate", "Give the card(s)", "", self._count)

    def _move(self) -> Move:
        return Give(self._player, tuple(self._draft.cards))


class Voting(_Choosing):
    def __init__(self, table: DixitFrame, view: View, own: Secrets, draft: Draft, submit: Submit) -> None:
        super().__init__(table, own, draft, submit, shown=view.table, count=1, numbered=True)
        language = self.language
        for card in self._cards:
            if card.card.id in own.played:
                card.set_aside(language.translate("DixitPrivate", "Yours"))
        question = language.translate("DixitPrivate", "{name}, which card did {storyteller} play?")
        self.prompt(
            draft.refusal or question.format(name=self._name, storyteller=table.people[view.storyteller].name)
        )
        hint = language.translate(
            "DixitPrivate", "Look for the storyteller’s card. You cannot vote for your own."
        )
        self._lay_out(Rows(self._cards), hint)

    def _numbers(self) -> tuple[int, ...]:
        return tuple(card.number for card in self._cards if card.card.id in self._draft.cards)

    def _caption(self) -> str:
        if numbers := self._numbers():
            return self.language.translate("DixitPrivate", "Vote for card {number}").format(number=numbers[0])
        return self.language.translate("DixitPrivate", "Vote")

    def _move(self) -> Move:
        return Vote(self._player, self._numbers())
