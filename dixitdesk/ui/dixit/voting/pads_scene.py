"""The public scene of a vote with pads."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.dixit.cards import TableCard, card_of
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.voting.pads import PadVote, buttons_for_cards
from dixitdesk.ui.dixit.waiting import NextStep, WaitingForVotesScene
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Holder, Item, ShowIf, column, middle, row, set_available, wide
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pads.buttons import PadButton
from dixitdesk.ui.pads.glyphs import Glyph, glyphs_of, paint_glyph
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.table.card_viewer import connect_card_viewer

# In ems.
_CALL_SIDE, _SMALLEST_SIDE = 1.5, 1.4


class _MarkedCard(TableCard):
    """A card that shows the button that votes for it, once for each make of pad at the table."""

    _glyphs: tuple[Glyph, ...] = ()

    def set_glyphs(self, glyphs: list[Glyph]) -> None:
        if tuple(glyphs) != self._glyphs:
            self._glyphs = tuple(glyphs)
            self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """The buttons take the number's place, where they hide least of the picture."""
        self.numbered = not self._glyphs
        super().paint(painter, box)
        self.numbered = True
        for index, glyph in enumerate(self._glyphs):
            paint_glyph(painter, self._glyph_place(box, index), glyph)

    def _glyph_place(self, box: QRectF, index: int) -> QRectF:
        """Side by side above the card or, where they would be too small for that, one below the other."""
        room, count = self.number_room, len(self._glyphs)
        if self.number_beside:
            return QRectF(box.left() - room * 0.97, box.top() + index * room, room, room)
        side = min(max(room, box.width() * 0.24), box.width() / count)
        if side >= unscaled_em(self, _SMALLEST_SIDE):
            return QRectF(box.center().x() + (index - count / 2) * side, box.top() - room, side, side)
        return QRectF(box.center().x() - room / 2, box.top() + (index - 1) * room, room, room)


class PadVoteScene(WaitingForVotesScene):
    """The cards lie face up, each with a button's picture. It shows who has voted, and nothing more."""

    def __init__(self, table: DixitTable, vote: PadVote) -> None:
        language, view, self._vote = table.language, table.controller.view, vote
        self._buttons = [
            _MarkedCard(card_of(table.context.data.deck_store, card), language, number, numbered=True)
            for number, card in enumerate(view.table, 1)
        ]
        self._decline = PushButton(
            language.translate("DixitPads", "Without pads"), vote.decline, icon=Icon.HAND, terse=True
        )
        self._swap = PushButton(
            language.translate("DixitPads", "Swap pads"), vote.share_out_again, icon=Icon.TURN, terse=True
        )
        self._call = Holder(grows=False)
        self._skip = PushButton(
            language.translate("DixitPads", "I have no pad"), vote.skip_called, ButtonStyle.BARE, Icon.CLOSE
        )
        self._note = Text("", tone=Tone.ACCENT)
        # A narrow window keeps only what the vote cannot do without.
        note = self._note if view.seating.rules.party else ShowIf(wide, column(self._note))
        extras = row(self._decline, self._swap, self._call, self._skip, note)
        super().__init__(table, Rows(self._buttons), extras)
        clue = table.controller.presenter().headline
        connect_card_viewer(table.context.stack, language, clue, self._buttons)

    def update_from(self, event: GameEvent) -> None:
        super().update_from(event)
        vote, called = self._vote, self._vote.called
        is_voting = vote.is_open and called is None
        for card in self._buttons:
            card.set_glyphs(self._glyphs_for(card) if is_voting else [])
        self._note.set_or_hide(self._advice() if is_voting else "")
        self._show_call(called)
        set_available(self._skip, called is not None)
        set_available(self._decline, not vote.is_open)
        set_available(self._swap, not vote.is_open and vote.has_owners)
        if vote.is_open:
            # Their prompts would name buttons that now vote, and a ring would look like somebody's choice.
            for control in (self._slideshow, self._wait, self._step):
                set_available(control, False)
            self.first_focus = self
            self.once_shown(self.setFocus)
        elif self.hasFocus():
            self.once_shown(self._onward.setFocus)

    @property
    def spoken(self) -> str:
        """With each card's button, for whoever cannot see it."""
        vote, line = self._vote, self.language.translate("DixitPads", "Card {number}: press {button}.")
        if not vote.is_open or vote.called is not None:
            return super().spoken
        keys = (
            line.format(number=card.number, button=_labels(self._glyphs_for(card))) for card in self._buttons
        )
        return "\n".join([super().spoken, self._note.text(), *keys])

    def _glyphs_for(self, card: TableCard) -> list[Glyph]:
        pads = self._table.context.pads.connected
        return glyphs_of({pad.make: buttons_for_cards(pad.make)[card.number - 1] for pad in pads})

    def _glyphs_to_take_a_pad(self) -> list[Glyph]:
        return glyphs_of({pad.make: PadButton.A for pad in self._table.context.pads.connected})

    def _show_call(self, called: PlayerId | None) -> None:
        """A rabbit and a button, for a child who cannot read the prompt."""
        set_available(self._call, called is not None)
        if called is None:
            self._call.hold(None)
            return
        glyphs = (
            FixedPicture(partial(paint_glyph, glyph=glyph), _CALL_SIDE, _CALL_SIDE)
            for glyph in self._glyphs_to_take_a_pad()
        )
        words = Text(
            self._controller.language_of(called).translate("DixitPads", "It’s mine!"),
            Style(1.35, bold=True),
            Tone.ACCENT,
        )
        rabbit = FixedPicture(
            partial(paint_rabbit, rabbit=self._controller.people[called].rabbit), _CALL_SIDE, _CALL_SIDE * 1.2
        )
        self._call.hold(middle(rabbit, ShowIf(wide, words), *glyphs, gap=0.3))

    def _track(self) -> Item:
        """The whole room reads the cards at once, so they take its space."""
        return None

    def _next_step(self) -> NextStep | None:
        caption = self.language.translate("DixitPads", "Vote with the pads")
        return None if self._vote.is_open else NextStep(caption, self._vote.open, Icon.PAD)

    def _called(self) -> list[PlayerId]:
        return super()._called() if self._vote.called is None else [self._vote.called]

    def _prompt(self, language: Language) -> str:
        vote, controller = self._vote, self._controller
        if not vote.is_open:
            return self._question(language)
        if vote.called is not None:
            line = language.translate("DixitPads", "{name}, take a pad and press its button {button}.")
            return line.format(
                name=controller.people[vote.called].name, button=_labels(self._glyphs_to_take_a_pad())
            )
        if not vote.voters:
            return language.translate("DixitPads", "Last chance to change your vote!")
        return language.translate("DixitPads", "Hide your pad, and press the button by the card you want.")

    def _advice(self) -> str:
        language, seating = self.language, self._controller.view.seating
        if seating.rules.party:
            line = language.translate("DixitPads", "{name}, your second press sets the trap.")
            is_trapping = seating.storyteller in self._vote.voters
            return line.format(name=self._controller.people[seating.storyteller].name) if is_trapping else ""
        if seating.votes_allowed > 1:
            return language.translate(
                "DixitPads", "Press two cards for two votes. Press one again to keep only that one."
            )
        return language.translate(
            "DixitPads", "Your own card gives a long rumble. Press again to change your vote."
        )

    def _action(self, player: PlayerId) -> Action | None:
        """A tile that can be pressed and is not awaited shows a tick."""
        is_next = self._vote.called not in (None, player) and player in self._controller.view.waiting_for
        return None if is_next else super()._action(player)

    def _status(self, player: PlayerId) -> str:
        vote, language = self._vote, self._controller.language_of(player)
        if not self._controller.at_computer(player):
            return super()._status(player)
        if player in self._controller.view.chosen:
            return language.translate("DixitPads", "Has voted")
        if vote.is_trapping(player):
            return language.translate("DixitPads", "Now the trap")
        is_voting = player == vote.called or (vote.is_open and vote.called is None and player in vote.voters)
        if player in self._controller.view.waiting_for and not is_voting:
            return language.translate("DixitRoom", "Will vote")
        return super()._status(player)


def _labels(glyphs: list[Glyph]) -> str:
    return " / ".join(glyph.label for glyph in glyphs)
