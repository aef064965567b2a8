"""The album's pages of one person, and of one card."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.people import Mood
from dixitdesk.storage.album.contents import Saying
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.pages import AlbumPages
from dixitdesk.ui.album.turn_page import PaperTile, card_picture, rabbit_picture
from dixitdesk.ui.family.player_screen import PlayerScreen
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import LEFT, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import CardViewer

_SAYING = Style(1.25, display=True)
_SAYINGS_BESIDE_THE_CARD = 6


class PersonChapter(AlbumPages):
    """The kept turns that one person told, and the way to their record."""

    def __init__(self, context: AppContext, name: str) -> None:
        super().__init__(context)
        self._name = name

    def build(self) -> QWidget:
        language, note = self.language, self.read_album()
        member = next((each for each in self.contents.people if each.person.name == self._name), None)
        turns = self.contents.people[member] if member else []
        if not (turns or note):
            # They were renamed or forgotten, or their last page was taken out.
            QTimer.singleShot(0, self, self.go_back)
        top = None
        if member and member.seats:
            self.first_focus = record = PushButton(
                language.translate("Album", "Games, wins and favourite cards"),
                self._show_record,
                ButtonStyle.PRIMARY,
                Icon.PODIUM,
            )
            top = middle(rabbit_picture(member.person, Mood.CHEERING, 3), column(Grow(), record, Grow()))
        pages = middle(self.long_list(turns, self.turn_row))
        return self.framed(self._name, Scroller(column(note, top, pages, Grow())))

    def _show_record(self) -> None:
        self.context.stack.push(PlayerScreen(self.context, self._name))


class CardChapter(AlbumPages):
    """All that the family has said of one card, and the kept turns that it heads."""

    def __init__(self, context: AppContext, card: Card) -> None:
        super().__init__(context)
        self._card = card

    def build(self) -> QWidget:
        language, card, note = self.language, self._card, self.read_album()
        turns = self.contents.turns_of(card.id)
        # A clue that has its page is not listed as well.
        sayings = [
            each for each in self.contents.sayings(card.id) if each.clue not in {turn.clue for turn in turns}
        ]
        beside, rest = sayings[:_SAYINGS_BESIDE_THE_CARD], sayings[_SAYINGS_BESIDE_THE_CARD:]
        items: list[KeptTurn | list[Saying] | Saying] = [*turns, *([beside] if beside else []), *rest]
        if not (items or note):
            QTimer.singleShot(0, self, self.go_back)
        title = language.translate("Album", "What we have said of this card")
        return self.framed(title, Scroller(column(note, middle(self.long_list(items, self._row)), Grow())))

    def _sheet(self, sayings: list[Saying]) -> QWidget:
        language, card = self.language, self._card
        lines = [wording.saying_line(language, each) for each in sayings]
        words = column(Grow(), *(Text(line, _SAYING, Tone.INK, LEFT) for line in lines), Grow(), least=15)
        picture = column(Grow(), middle(card_picture(card.image, 13.5, -2, mounted=True)), Grow(), gap=0)
        face = row(picture, Grow(words), gap=1, margin=(1.4, 1.1))
        return PaperTile(
            "\n".join(lines), lambda: self.context.stack.open_overlay(CardViewer(language, [card], 0)), face
        )

    def _row(self, item: KeptTurn | list[Saying] | Saying) -> QWidget:
        if isinstance(item, list):
            return self._sheet(item)
        if isinstance(item, KeptTurn):
            return self.turn_row(item)
        return Text(wording.saying_line(self.language, item), _SAYING)
