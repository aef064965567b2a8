"""Choosing the card to put at stake."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from dixitdesk.games.pasha.entries import LayCard
from dixitdesk.games.pasha.view import View
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pasha.frame import PashaFrame, TurnScene
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pieces.card import paint_back
from dixitdesk.ui.pieces.spreads import Fan


class LayCardScene(TurnScene):
    def __init__(self, table: PashaFrame, view: View) -> None:
        """`view` is the player's own."""
        super().__init__(table, view)
        language = self.language
        self.say(
            language.translate("PashaLay", "{name}, lay a card"),
            language.translate("PashaLay", "It goes to whoever wins it, and that may not be you."),
            language.translate(
                "PashaLay",
                "The card you lay is a prize for anyone! The best roll takes the "
                "highest card; the worst takes the minus cards.",
            ),
        )
        self._cards = [
            PointCard(language, value, number, view.options.components)
            for number, value in enumerate(view.hand, 1)
        ]
        for card in self._cards:
            card.setCheckable(True)
            card.toggled.connect(partial(self._on_toggled, card))
        self._fan = Fan(self._cards)
        self._confirm = PushButton(
            language.translate("PashaLay", "Lay this card"), self._lay, ButtonStyle.PRIMARY
        )
        self._confirm.guarded = True
        self._confirm.setEnabled(False)
        self.first_focus = self._cards[0]
        abilities = dict.fromkeys(card.accessibleName() for card in self._cards if card.ability)
        legend = Text(" · ".join(abilities), SMALL, Tone.SOFT) if abilities else None
        self.lay_out(self._fan, legend, middle(self._confirm))

    def begin(self) -> None:
        self._fan.deal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) and digit <= len(self._cards):
            self._cards[digit - 1].setChecked(True)
        else:
            super().keyPressEvent(event)

    def _on_toggled(self, card: PointCard, checked: bool) -> None:
        for other in self._cards:
            if checked and other is not card:
                other.setChecked(False)
        self._confirm.setEnabled(any(each.isChecked() for each in self._cards))
        if checked:
            self._confirm.setFocus()

    def _lay(self) -> None:
        self.table.play(
            LayCard(self.view.player, next(card.value for card in self._cards if card.isChecked()))
        )


class WaitingForCardScene(TurnScene):
    """What the room sees meanwhile. A last card needs no curtain, since there is nothing to choose."""

    def __init__(self, table: PashaFrame, view: View, see_hand: Action, lay_last: Action) -> None:
        super().__init__(table, view)
        language, count = self.language, view.cards_to_choose_from
        backs = Decoration(partial(_paint_backs, count))
        if table.context.phones.holds(view.player):
            self.say(language.translate("PashaLay", "{name} is choosing a card…"), "")
            status = table.context.phones.status(language, view.player)
            self.lay_out(
                backs, middle(PushButton(status, partial(table.context.phones.ask_about, view.player)))
            )
            return
        if self.person.bot:
            self.say(language.translate("PashaLay", "{name} is choosing a card…"), "")
            self.lay_out(backs)
            return
        self.say(
            language.translate("PashaLay", "{name}, lay a card"),
            language.translate("PashaLay", "You hold %n card(s).", "", count),
        )
        if count == 1:
            button = PushButton(
                language.translate("PashaLay", "Lay my last card"), lay_last, ButtonStyle.PRIMARY
            )
        else:
            button = PushButton(
                language.translate("PashaLay", "Choose my card"), see_hand, ButtonStyle.PRIMARY
            )
        button.guarded = True
        self.first_focus = button
        self.lay_out(backs, middle(button))


def _paint_backs(count: int, painter: QPainter, box: QRectF) -> None:
    width = min(box.height() / 1.8, box.width() / 3)
    for index in range(count):
        side = index - (count - 1) / 2
        paint_back(painter, box.center() + QPointF(side * 0.6, abs(side) * 0.07) * width, width, side * 11)
