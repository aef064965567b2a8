"""The steps in which a player chooses the card to put at stake."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.entries import LayCard
from dixitdesk.language import Language
from dixitdesk.session.events import GameEvent
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, roomy
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pasha.turn.scene import TurnScene, TurnStep
from dixitdesk.ui.pieces.card import paint_back
from dixitdesk.ui.pieces.spreads import Fan
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.phone_status import phone_status


class LayCardStep(TurnStep):
    """A player's hand, from which they lay one card."""

    def __init__(self, scene: TurnScene, player: PlayerId) -> None:
        super().__init__(scene)
        language, self._own = self.language, self.controller.presenter(self.language, player)
        view = self._own.view
        self._cards = [
            PointCard(language, value, number, view.options.components)
            for number, value in enumerate(view.hand, 1)
        ]
        for card in self._cards:
            card.setCheckable(True)
            card.toggled.connect(partial(self._on_toggled, card))
        self._confirm = PushButton(self._own.laying_caption, partial(self._lay, player), ButtonStyle.PRIMARY)
        self._confirm.guarded = True
        self._confirm.setEnabled(False)
        scene.first_focus = self._cards[0]
        hint = language.translate(
            "PashaLay",
            "The card you lay is a prize for anyone! The best roll takes the "
            "highest card; the worst takes the minus cards.",
        )
        self.lay_out(_under_hint(scene, hint, fan := Fan(self._cards)), middle(self._confirm))
        if self.controller.spread_in.get(player) == (this_round := len(view.history)):
            scene.once_shown(fan.appear)
        else:
            self.controller.spread_in[player] = this_round
            scene.once_shown(fan.deal)
            scene.play_sound(Cue.DEAL)

    def texts(self) -> tuple[str, str]:
        return self._own.headline, self._own.prompt

    def goal(self) -> str:
        """The chosen card explains itself, in a narrow window only by its power if it has one."""
        if (card := self._chosen) is None:
            return _laying_goal(self.language)
        return (size_class_of(self.scene).narrow and card.ability) or card.accessibleDescription()

    def take_key(self, event: QKeyEvent) -> bool:
        if not (digit := digit_of(event)) or digit > len(self._cards):
            return False
        self._cards[digit - 1].setChecked(True)
        return True

    @property
    def _chosen(self) -> PointCard | None:
        return next((card for card in self._cards if card.isChecked()), None)

    def _on_toggled(self, card: PointCard, checked: bool) -> None:
        for other in self._cards:
            if checked and other is not card:
                other.setChecked(False)
        self._confirm.setEnabled(self._chosen is not None)
        self.scene.goal.setText(self.goal())
        if checked:
            self._confirm.setFocus()

    def _lay(self, player: PlayerId) -> None:
        if (card := self._chosen) is not None:
            self.controller.play(LayCard(player, card.value))


class WaitingForCardStep(TurnStep):
    """The backs of the hand from which a card is about to be laid."""

    def __init__(self, scene: TurnScene) -> None:
        super().__init__(scene)
        controller, language = self.controller, self.language
        player, count = controller.view.player, controller.view.cards_to_choose_from
        self._phone, hint = None, ""
        if controller.on_phone(player):
            self._phone = PushButton("", partial(scene.table.context.phones.ask_about, player))
        if controller.at_computer(player):
            button = PushButton(
                language.translate("PashaLay", "Choose my card"), self._choose, ButtonStyle.PRIMARY
            )
            if count == 1:
                button.relabel(language.translate("PashaLay", "Lay my last card"))
            button.guarded = True
            scene.first_focus = button
        if controller.people[player].bot:
            hint = language.translate(
                "PashaLay",
                "Watch: each player lays a card as a prize, then rolls. "
                "The best roll takes the highest card.",
            )
        below = scene.first_focus or self._phone
        backs = Decoration(partial(_paint_backs, count), (1, 1), scenery=f"{count} backs")
        self.lay_out(_under_hint(scene, hint, backs), middle(below) if below else None)

    def update_from(self, event: GameEvent) -> None:
        if self._phone is not None:
            self._phone.relabel(phone_status(self.controller, self.language, self.controller.view.player))

    def texts(self) -> tuple[str, str]:
        presenter = self.scene.presenter
        is_here = self.controller.at_computer(presenter.view.player)
        return super().texts() if is_here else (presenter.choosing_line, "")

    def goal(self) -> str:
        return _laying_goal(self.language)

    def _choose(self) -> None:
        view = self.controller.view
        if view.cards_to_choose_from == 1:
            self.controller.lay_last_card()
        else:
            self.controller.ask(view.player)


def _under_hint(scene: TurnScene, words: str, cards: QWidget) -> QWidget:
    """Only the first round has hints, and a cramped window has no space for them."""
    is_first_round = scene.controller.view.round_number == 1
    hint = scene.table.hint(scene.language, words) if words and is_first_round else None
    return column(ShowIf(roomy, column(hint)), Grow(cards), gap=0) if hint else cards


def _laying_goal(language: Language) -> str:
    return language.translate("PashaLay", "The best roll wins the highest card laid.")


def _paint_backs(count: int, painter: QPainter, box: QRectF) -> None:
    width = min(box.height() / 1.8, box.width() / 3)
    for index in range(count):
        side = index - (count - 1) / 2
        paint_back(painter, box.center() + QPointF(side * 0.6, abs(side) * 0.07) * width, width, side * 11)
