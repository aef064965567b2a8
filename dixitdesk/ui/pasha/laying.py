"""The scenes in which a player chooses the card to put at stake."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.entries import LayCard
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import ShowIf, middle, roomy
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pasha.turn_scene import PashaTable, TurnScene
from dixitdesk.ui.pieces.card import paint_back
from dixitdesk.ui.pieces.spreads import Fan
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.phone_status import phone_status


class LayCardScene(TurnScene):
    """A player's hand, from which they lay one card."""

    def __init__(self, table: PashaTable, player: PlayerId) -> None:
        super().__init__(table)
        language, own = self.language, self.controller.presenter(self.language, player)
        self.header.set_texts(own.headline, own.prompt)
        self.show_hint(
            language.translate(
                "PashaLay",
                "The card you lay is a prize for anyone! The best roll takes the "
                "highest card; the worst takes the minus cards.",
            )
        )
        self._cards = [
            PointCard(language, value, number, own.view.options.components)
            for number, value in enumerate(own.view.hand, 1)
        ]
        for card in self._cards:
            card.setCheckable(True)
            card.toggled.connect(partial(self._on_toggled, card))
        self._confirm = PushButton(own.laying_caption, partial(self._lay, player), ButtonStyle.PRIMARY)
        self._confirm.guarded = True
        self._confirm.setEnabled(False)
        self.first_focus = self._cards[0]
        # Its height is kept from the start, so that choosing a card does not move the hand.
        self._caption = Text("", SMALL, Tone.ACCENT, height=2.4)
        self.show_goal(_laying_goal(language))
        self.lay_out(fan := Fan(self._cards), ShowIf(roomy, self._caption), middle(self._confirm))
        if self.controller.spread_in.get(player) == (this_round := len(own.view.history)):
            self.once_shown(fan.appear)
        else:
            self.controller.spread_in[player] = this_round
            self.once_shown(fan.deal)
            self.play_sound(Cue.DEAL)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) and digit <= len(self._cards):
            self._cards[digit - 1].setChecked(True)
        else:
            super().keyPressEvent(event)

    def _on_toggled(self, card: PointCard, checked: bool) -> None:
        for other in self._cards:
            if checked and other is not card:
                other.setChecked(False)
        chosen = next((each for each in self._cards if each.isChecked()), None)
        self._confirm.setEnabled(chosen is not None)
        self._caption.setText(chosen.accessibleDescription() if chosen else "")
        if chosen and self._caption.isHidden():
            # A cramped window has space for one explanation.
            self.header.prompt.clear()
            self.show_goal(self._caption.text())
        if checked:
            self._confirm.setFocus()

    def _lay(self, player: PlayerId) -> None:
        self.controller.play(LayCard(player, next(card.value for card in self._cards if card.isChecked())))


class WaitingForCardScene(TurnScene):
    """The backs of the hand from which a card is about to be laid."""

    def __init__(self, table: PashaTable) -> None:
        super().__init__(table)
        controller, language = self.controller, self.language
        player, count = controller.view.player, controller.view.cards_to_choose_from
        self._phone = None
        if controller.on_phone(player):
            self._phone = PushButton("", partial(table.context.phones.ask_about, player))
        if controller.at_computer(player):
            button = PushButton(
                language.translate("PashaLay", "Choose my card"), self._choose, ButtonStyle.PRIMARY
            )
            if count == 1:
                button.relabel(language.translate("PashaLay", "Lay my last card"))
            button.guarded = True
            self.first_focus = button
        else:
            self.header.set_texts(self.presenter.choosing_line, "")
        self.show_hint("")
        self.show_goal(_laying_goal(language))
        below = self.first_focus or self._phone
        backs = Decoration(partial(_paint_backs, count), scenery=f"{count} backs")
        self.lay_out(backs, middle(below) if below else None)

    def update_from(self, event: GameEvent) -> None:
        if self._phone is not None:
            self._phone.relabel(phone_status(self.controller, self.language, self.controller.view.player))

    def _choose(self) -> None:
        view = self.controller.view
        if view.cards_to_choose_from == 1:
            self.controller.lay_last_card()
        else:
            self.controller.ask(view.player)


def _laying_goal(language: Language) -> str:
    return language.translate("PashaLay", "The best roll wins the highest card laid.")


def _paint_backs(count: int, painter: QPainter, box: QRectF) -> None:
    width = min(box.height() / 1.8, box.width() / 3)
    for index in range(count):
        side = index - (count - 1) / 2
        paint_back(painter, box.center() + QPointF(side * 0.6, abs(side) * 0.07) * width, width, side * 11)
