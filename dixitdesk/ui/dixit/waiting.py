"""The room's view while players choose: who is awaited, who is done, and the cards that all may see."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import CARD_BACK
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import LayOut, Reveal
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.ui.dixit.frame import DixitFrame, card_buttons
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, Switch
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, column, middle
from dixitdesk.ui.kit.painting import centred, paint_plate
from dixitdesk.ui.kit.text import Figure
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.close_up import offer_close_ups
from dixitdesk.ui.shell.scene import Scene

OnPlayer = Callable[[PlayerId], None]


class _Waiting(Scene):
    def __init__(self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer) -> None:
        super().__init__(table.language, table.corners(table.language), table.headline(table.language))
        self._table, self._view, self._step_up, self._take_back = table, view, step_up, take_back

    def _tiles(self, *, tall: bool) -> QWidget:
        tiles = []
        for player in self._view.players:
            language, awaited = self._table.language_of(player), player in self._view.waiting_for
            action: Action | None = None
            if awaited or player in self._view.chosen:
                action = partial(self._step_up if awaited else self._take_back, player)
            tile = PlayerTile(
                self._table.people[player], self._status(language, player), action, awaited=awaited, tall=tall
            )
            tiles.append(tile)
            if awaited and self.first_focus is None:
                self.first_focus = tile
        return middle(*tiles, gap=0.1)

    def _status(self, language: Language, player: PlayerId) -> str:
        view = self._view
        if player in view.waiting_for:
            return language.translate("DixitRoom", "Your move!")
        if player in view.chosen:
            return language.translate("DixitRoom", "Done · change?")
        if player == view.storyteller:
            return language.translate("DixitRoom", "Tells, so no vote")
        return language.translate("DixitRoom", "Waits for the clue")

    def _next_step(self, caption: str, action: Action) -> Pill:
        button = Pill(caption, action, Look.GOLD)
        button.guarded = True
        self.first_focus = button
        return button


class Gathering(_Waiting):
    def __init__(self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer) -> None:
        super().__init__(table, view, step_up, take_back)
        language = self.language
        if view.phase is Phase.TELL:
            name = table.people[view.storyteller].name
            self.headline.setText(
                language.translate("DixitRoom", "{name} is the storyteller").format(name=name)
            )
        self.prompt(table.for_the_room(self._words, view.waiting_for))
        places = 1 + (len(view.players) - 1) * view.cards_to_give
        body = column(
            Grow(_FaceDown(language, view.cards_played, places)),
            self._tiles(tall=True),
            gap=0.3,
            margin=(0, 0.2),
        )
        if view.waiting_for:
            hint = language.translate("DixitRoom", "Any order will do. Whoever sits nearest can go first.")
            self.furnish(
                body,
                track=table.score_track(language),
                hint=table.hint(language, hint) if view.chosen else None,
            )
        else:
            lay_out = self._next_step(
                language.translate("DixitRoom", "Turn the cards over"), lambda: table.play(LayOut())
            )
            self.furnish(body, lay_out, track=table.score_track(language))

    def _words(self, language: Language) -> str:
        if self._view.phase is Phase.TELL:
            return language.translate("DixitRoom", "The others wait for the clue.")
        if self._view.waiting_for:
            return language.translate("DixitRoom", "Ready to give a card? Pick your rabbit.")
        return language.translate("DixitRoom", "Every card is in. Everyone may look.")


class Polling(_Waiting):
    def __init__(self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer) -> None:
        super().__init__(table, view, step_up, take_back)
        language, desk = self.language, table.desk
        self.prompt(table.for_the_room(self._words, view.waiting_for))
        self._cards = _public_cards(table, view, language)
        body = column(Grow(self._cards), self._tiles(tall=False), gap=0)
        if view.waiting_for:
            footer: QWidget = Switch(
                language.translate("DixitRoom", "In a hurry? Type your votes, without the curtain"),
                on=desk.settings.typed_votes,
                on_change=lambda on: desk.change_settings(typed_votes=on),
            )
        else:
            footer = self._next_step(
                language.translate("DixitRoom", "Reveal the votes"), lambda: table.play(Reveal())
            )
        self.furnish(body, footer, track=table.score_track(language))

    def begin(self) -> None:
        if not self._view.chosen:
            self._cards.deal()

    def _words(self, language: Language) -> str:
        if self._view.waiting_for:
            return language.translate(
                "DixitRoom", "Which card is the storyteller’s? Pick your rabbit to vote."
            )
        return language.translate("DixitRoom", "Everyone has voted. Gather round!")


class TypedVote(Scene):
    """The cards stay on view, and nothing on screen changes while the number is typed."""

    def __init__(self, table: DixitFrame, view: View, voter: PlayerId, cast: Callable[[int], None]) -> None:
        language, person = table.language_of(voter), table.people[voter]
        prompt = language.translate(
            "DixitRoom", "{name}, hide the keys, type the card’s number, then press Enter."
        )
        super().__init__(
            language, table.corners(language), table.headline(language), prompt.format(name=person.name)
        )
        self._number = 0
        self.first_focus = vote = Pill(
            language.translate("DixitRoom", "Cast my vote"), lambda: cast(self._number), Look.GOLD
        )
        vote.guarded = True
        back = Pill(language.translate("DixitRoom", "Not yet"), table.show_room)
        tile = PlayerTile(
            person, language.translate("DixitRoom", "Nothing you type shows"), None, awaited=True, tall=False
        )
        body = column(Grow(_public_cards(table, view, language)), middle(tile), gap=0)
        self.furnish(body, back, vote, track=table.score_track(language))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is not None:
            self._number = min(self._number * 10 + digit, 1000)
        elif event.key() == Qt.Key.Key_Backspace:
            self._number = 0
        else:
            super().keyPressEvent(event)


def _public_cards(table: DixitFrame, view: View, language: Language) -> Rows:
    cards = card_buttons(table.desk.shelf, language, view.table, numbered=True)
    offer_close_ups(table.desk.stage, language, cards)
    return Rows(cards)


class _FaceDown(Figure):
    def __init__(self, language: Language, played: int, places: int) -> None:
        super().__init__(language.translate("DixitRoom", "%n card(s) face down", "", played))
        self._played, self._places = played, places

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = min(box.height() / ASPECT * 0.9, box.width() / self._places / 1.2)
        for index in range(self._places):
            centre = box.center() + QPointF((index - (self._places - 1) / 2) * width * 1.2, 0)
            if index < self._played:
                paint_card(painter, centre, width, CARD_BACK, (-3, 2, -1, 3)[index % 4])
            else:
                place = centred(centre, width, width * ASPECT)
                paint_plate(painter, place, width * 0.06, faded(THEME.well, 0.35), faded(THEME.outline, 0.6))
