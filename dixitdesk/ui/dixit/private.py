"""The scenes in which one player tells, gives or votes. Each is choose, then confirm."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.games.dixit.entries import Give, LayOut, Tell, Vote
from dixitdesk.games.dixit.state import Phase
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.dixit.bots.clue_ideas import HearButton, IdeaButton
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.clue import ClueField, ClueRow, SpokenCluePresenter
from dixitdesk.ui.dixit.parts import DixitTable, shuffle_once_shown, track_under_cards
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import asks_to_enlarge, digit_of
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.spreads import Fan, Rows, Spread
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.card_viewer import connect_card_viewer
from dixitdesk.ui.table.scene import Scene


class _ChoiceScene(Scene):
    """A player's hand or the cards on the table, of which `count` can be chosen."""

    def __init__(self, table: DixitTable, player: PlayerId, count: int) -> None:
        controller = table.controller
        self._presenter = presenter = controller.presenter(language := controller.language_of(player), player)
        super().__init__(language, table.header_info(language), presenter.headline, presenter.prompt)
        view, draft = presenter.view, controller.drafts[player]
        assert view.own is not None
        self._table, self._player, self._draft, self._count = table, player, draft, count
        self.active_player, self._barred = player, view.own.barred
        voting = view.phase is Phase.VOTE
        shown = view.table if voting else view.own.hand
        self._cards = card_buttons(table.context.data.deck_store, language, shown, numbered=voting)
        draft.cards = [card for card in draft.cards if card in shown]
        for card in self._cards:
            card.setCheckable(True)
            card.setChecked(card.card.id in draft.cards)
            card.toggled.connect(partial(self._on_toggled, card))
        self._enlarge = connect_card_viewer(
            table.context.stack, language, presenter.headline, self._cards, self._choose
        )
        self._confirm = PushButton("", lambda: controller.submit(player, self._move()), ButtonStyle.PRIMARY)
        self._confirm.guarded = True
        self._after_choosing: QWidget = self._confirm
        self._typed_one = False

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

    def _hand(self) -> Fan:
        """The fan, which is dealt if it holds cards that the player has not seen yet."""
        view, hands = self._presenter.view, self._table.controller.seen_hands
        fan, seen = Fan(self._cards, view.pile_size), hands.get(self._player, frozenset())
        hands[self._player] = frozenset(card.card.id for card in self._cards)
        if unseen := [card for card in self._cards if card.card.id not in seen]:
            # At a party, hands come from a neighbour and not from the pile.
            self.once_shown(partial(fan.deal, () if seen and view.seating.rules.party else unseen))
            self.play_sound(Cue.DEAL)
        else:
            self.once_shown(fan.appear)
        return fan

    def _lay_out(self, spread: Spread, hint: str, *extras: QWidget) -> None:
        language, table, enlarge = self.language, self._table, None
        if not self._cards[0].is_stand_in:
            caption = language.translate("DixitPrivate", "Enlarge")
            enlarge = PushButton(caption, self._enlarge_chosen, icon=Icon.ENLARGE, terse=True)
            self.once_shown(self._open_one_card_view)
        track = track_under_cards(table, language)
        self.set_content(
            spread, enlarge, *extras, self._confirm, track=track, hint=table.hint(language, hint)
        )
        self.first_focus = next(card for card in self._cards if card.available)
        self._update_confirm()

    def _open_one_card_view(self) -> None:
        # Only now do this player's own settings apply.
        if self._table.context.accessibility.one_card:
            self._enlarge_chosen()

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
    """The storyteller chooses a card and gives a clue."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        super().__init__(table, player, 1)
        language, draft = self.language, self._draft
        # Alone among computers, nobody would hear it.
        if table.controller.lone_person is None:
            self._presenter = SpokenCluePresenter(self._presenter.view, self._presenter.people, language)
        self._after_choosing = self._field = ClueField(self._presenter, draft, self._confirm, self._on_typed)
        self._field.check_for_computers(table, [card.card for card in self._cards])
        self._idea = IdeaButton(table, language, self._field, draft)
        self._hear = HearButton(table, language, self._field, self._idea)
        hint = language.translate(
            "DixitPrivate", "A good clue is found by some players, but not by all of them."
        )
        self._lay_out(self._hand(), hint, ClueRow(self._field, self._idea, self._hear))
        self._on_typed()

    def _on_typed(self) -> None:
        self.announce_prompt(self._field.problem or self._field.advice or self._presenter.prompt)
        self._update_confirm()

    def _update_confirm(self) -> None:
        super()._update_confirm()
        self._idea.setEnabled(bool(self._draft.cards))
        self._hear.setEnabled(bool(self._draft.cards))

    def _on_toggled(self, card: CardButton, checked: bool) -> None:
        super()._on_toggled(card, checked)
        idea, its_card = self._draft.idea
        if checked and card.card.id != its_card and self._field.text() == idea:
            self._field.clear()

    def _ready(self) -> bool:
        return super()._ready() and self._field.ready

    def _caption(self) -> str:
        return self._field.caption

    def _move(self) -> Move:
        return Tell(self._player, self._draft.cards[0], self._field.clue)


class GiveScene(_ChoiceScene):
    """A player gives the cards that fit the clue."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        seating = table.controller.view.seating
        super().__init__(table, player, seating.cards_from(player))
        hint = self.language.translate(
            "DixitPrivate", "Fool the others: each vote for your card earns you a point."
        )
        if seating.rules.party:
            hint = self.language.translate(
                "DixitPrivate", "Whose card it is does not matter: only the votes will count."
            )
        self._lay_out(self._hand(), hint)

    def _caption(self) -> str:
        return self._presenter.giving_caption(self._count)

    def _move(self) -> Move:
        return Give(self._player, tuple(self._draft.cards))


class VoteScene(_ChoiceScene):
    """A player votes for one or two of the cards on the table."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        super().__init__(table, player, table.controller.view.seating.votes_allowed)
        for number in self._barred:
            self._cards[number - 1].set_aside(self._presenter.barred_ribbon)
        if self._draft.refusal:
            self.header.prompt.setText(self._draft.refusal)
        self._rows, self._is_new = Rows(self._cards), True
        self._lay_out(self._rows, self._hint())

    def update_from(self, event: GameEvent) -> None:
        controller = self._table.controller
        if event.has(LayOut) and controller.lone_person is not None:
            shuffle_once_shown(self, self._rows)
        elif self._is_new:
            self.once_shown(self._rows.appear)
        self._is_new = False

    def _hint(self) -> str:
        language = self.language
        if self._presenter.view.seating.rules.party:
            return language.translate(
                "DixitPrivate", "You may vote for your own card. But mind the storyteller’s trap!"
            )
        return self._presenter.two_votes_hint or language.translate(
            "DixitPrivate", "Look for the storyteller’s card. You cannot vote for your own."
        )

    def _numbers(self) -> Sequence[int]:
        return [card.number for card in self._cards if card.card.id in self._draft.cards]

    def _ready(self) -> bool:
        return bool(self._draft.cards)

    def _caption(self) -> str:
        return self._presenter.voting_caption([str(number) for number in self._numbers()])

    def _move(self) -> Move:
        return Vote(self._player, tuple(self._numbers()))


class TrapScene(VoteScene):
    """A party's storyteller, who has chosen a vote, traps a card."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        super().__init__(table, player)
        self.header.prompt.setText(self._presenter.trapping_prompt)

    def _hint(self) -> str:
        return self.language.translate("DixitPrivate", "Trap the card that you think the others will choose.")

    def _caption(self) -> str:
        return self._presenter.trapping_caption

    def _move(self) -> Move:
        return Vote(self._player, self._draft.vote, trap=self._numbers()[0])
