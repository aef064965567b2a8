"""Voting by typing a number, without a curtain."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dixitdesk.engine.contract import PlayerId
from dixitdesk.ui.dixit.parts import DixitTable, public_cards, track_under_cards
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, narrow, wide
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.table.scene import Scene


class TypedVoteScene(Scene):
    """A vote that is typed in front of everyone. Nothing on screen changes while the number is typed."""

    def __init__(self, table: DixitTable, voter: PlayerId) -> None:
        controller = table.controller
        presenter = controller.presenter(language := controller.language_of(voter))
        person = presenter.people[voter]
        prompt = language.translate(
            "DixitRoom", "{name}, hide the keys, type the card’s number, then press Enter."
        )
        super().__init__(
            language, table.header_info(language), presenter.headline, prompt.format(name=person.name)
        )
        self._numbers, self.active_player = [0], voter
        self.first_focus = vote = PushButton(
            language.translate("DixitRoom", "Cast my vote"),
            lambda: controller.cast_typed_vote(voter, tuple(self._numbers)),
            ButtonStyle.PRIMARY,
        )
        vote.guarded = True
        back = PushButton(language.translate("DixitTable", "Someone else"), controller.let_anyone_choose)
        status = language.translate("DixitRoom", "Nothing you type shows")
        two_votes = None
        if controller.view.seating.votes_allowed > 1:
            status = language.translate("DixitRoom", "Two votes? Type 3+5")
            two_votes = ShowIf(narrow, Text(status, SMALL, Tone.ACCENT))
        tile = PlayerTile(person, status, None, awaited=True, shape=Shape.LYING)
        body = column(Grow(public_cards(table, language)), ShowIf(wide, middle(tile)), two_votes, gap=0)
        self.set_content(body, back, vote, track=track_under_cards(table, language))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is not None:
            self._numbers[-1] = min(self._numbers[-1] * 10 + digit, 1000)
        elif event.text() in ("+", ",", ".", ";"):
            self._numbers.append(0)
        elif event.key() == Qt.Key.Key_Backspace:
            self._numbers = [0]
        else:
            super().keyPressEvent(event)
