"""The album's first screen."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum, auto
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.people import Mood
from dixitdesk.storage.album.contents import Evening
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.family.game_records import GameRecord
from dixitdesk.storage.family.records import Member
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.chapters import CardChapter, PersonChapter
from dixitdesk.ui.album.ornaments import paint_flourish
from dixitdesk.ui.album.pages import PAGE_WIDTH, AlbumPages
from dixitdesk.ui.album.search import AlbumSearch
from dixitdesk.ui.album.turn_page import PaperPanel, PaperTile, card_picture, rabbit_picture
from dixitdesk.ui.family.player_screen import PlayerScreen
from dixitdesk.ui.kit.buttons import PushButton, choice_row
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Holder, Plate, column, enabled_child, middle, row
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.scrolling import Scroller, reveal
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Page

_GAMES_IN_A_ROW = 3
# In ems: four fit a page.
_TILE_WIDTH = 12.2
_Row = Evening | list[GameRecord] | KeptTurn


class _Order(StrEnum):
    EVENINGS = auto()
    PEOPLE = auto()
    CARDS = auto()


class AlbumScreen(AlbumPages):
    """The album by evening, by person or by card, with a search."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._order, self._query = _Order.EVENINGS, ""
        # The object name of the tile that was opened, to come back to.
        self._opened = ""

    def refresh(self, focus_on: str = "") -> None:
        opened, self._opened = self._opened, ""
        super().refresh(focus_on or opened)
        if tile := enabled_child(self, opened):
            QTimer.singleShot(0, tile, partial(reveal, tile))

    def build(self) -> QWidget:
        language, note = self.language, self.read_album()
        if not (self.contents.evenings or self.contents.people):
            return self.framed(wording.album_title(language), column(Grow(), note or self._empty(), Grow()))
        self._results = Holder()
        self._show_results()
        tools = middle(self._tools())
        return self.framed(wording.album_title(language), column(tools, note, Grow(self._results), gap=0.3))

    def _tools(self) -> QWidget:
        language = self.language
        captions = {
            _Order.EVENINGS: language.translate("Album", "Evenings"),
            _Order.PEOPLE: language.translate("Album", "People"),
            _Order.CARDS: language.translate("Album", "Cards"),
        }
        orders = choice_row("order", captions, self._order, lambda order: self._look(order, self._query))
        self.first_focus = orders.findChild(QWidget, f"order-{self._order}")
        search = Field(name := language.translate("Album", "Search"), self._query, name)
        search.setObjectName("search")
        search.textChanged.connect(lambda query: self._look(self._order, query))
        pdf = PushButton(language.translate("Album", "PDF to print"), self._save_pdf)
        return row(orders, Grow(search), pdf, width=PAGE_WIDTH)

    def _look(self, order: _Order, query: str) -> None:
        self._order, self._query = order, query
        self.start_at_the_top()
        self._show_results()

    def _search(self) -> AlbumSearch:
        return AlbumSearch(self.contents, self.context.data.deck_store, self.language, self._query)

    def _show_results(self) -> None:
        search, found = self._search(), None
        if self._order is _Order.PEOPLE and (people := search.people()):
            found = self.long_list(people, self._person_tile, batch=20, direction=ACROSS)
        elif self._order is _Order.CARDS and (cards := search.cards()):
            found = self.long_list(cards, self._card_tile, batch=8, direction=ACROSS)
        elif self._order is _Order.EVENINGS and (evenings := search.evenings()):
            found = self.long_list([each for evening in evenings for each in _rows(evening)], self._row)
        hint: QWidget | None = None
        if found is None and self._query.strip():
            hint = Text(self.language.translate("Album", "Nothing in the album has those words."), HEADING)
        elif found is None:
            hint = self._empty()
        elif self._order is _Order.EVENINGS and not self.contents.turns:
            hint = Text(self._advice(), SMALL, Tone.SOFT)
        # Filled afterwards, since a new scroller measures what it holds before it has the window's font.
        scroller = Scroller(page := column())
        page.add(hint, found and middle(found), Grow())
        self._results.hold(scroller)

    # By evening.

    def _row(self, item: _Row) -> QWidget:
        if isinstance(item, KeptTurn):
            return self.turn_row(item)
        if isinstance(item, list):
            return row(*(Grow(self._game_plate(game)) for game in item), gap=0.3)
        day = wording.day_name(self.language, item.day, weekday=True)
        souvenir = PushButton(
            self.language.translate("Album", "Souvenir"),
            partial(self._show_souvenir, item.day),
            icon=Icon.PICTURE,
        )
        souvenir.setObjectName(f"souvenir-{item.day}")
        souvenir.setAccessibleDescription(day)
        return row(
            Grow(Text(day, Style(1.5, bold=True, display=True), Tone.ACCENT, LEFT)),
            souvenir,
            margin=(0.3, 0.1),
        )

    def _game_plate(self, game: GameRecord) -> QWidget:
        result = self.contents.result(game)
        words = column(
            Grow(),
            Text(wording.result_line(self.language, result), STRONG, align=LEFT),
            Text(wording.scores_line(result), SMALL, Tone.SOFT, LEFT),
            Grow(),
            gap=0,
        )
        winner = rabbit_picture(result.standings[0][0], Mood.CROWNED, 2.8)
        return Plate(ACROSS, winner, Grow(words), gap=0.5, least=16)

    # By person and by card.

    def _person_tile(self, member: Member) -> QWidget:
        language, name, told = self.language, member.person.name, len(self.contents.people[member])
        counts = [
            language.translate("Album", "%n game(s)", "", len(member.games)),
            *([language.translate("Album", "%n kept turn(s)", "", told)] if told else []),
        ]
        face = column(
            middle(rabbit_picture(member.person, Mood.WAITING, 5.5)),
            Text(name, Style(1.2, bold=True, display=True), Tone.INK),
            Text("\n".join(counts), SMALL, Tone.INK),
            Grow(),
            gap=0.1,
            margin=(1, 1.1),
            width=_TILE_WIDTH,
        )
        screen = PersonChapter if told else PlayerScreen
        return self._tile(
            f"person-{name}", ", ".join([name, *counts]), face, partial(screen, self.context, name)
        )

    def _card_tile(self, card: Card) -> QWidget:
        language, sayings = self.language, self.contents.sayings(card.id)
        clue = language.quoted(sayings[0].clue) if sayings else ""
        more = len(sayings) - 1
        count = language.translate("Album", "and %n other clue(s)", "", more) if more > 0 else ""
        face = column(
            middle(card_picture(card.image, 9), gap=0),
            Text(clue, Style(1, bold=True, display=True), Tone.INK),
            Text(count, SMALL, Tone.INK) if count else None,
            Grow(),
            gap=0.1,
            margin=(1, 1),
            width=_TILE_WIDTH,
        )
        name = ", ".join(filter(None, (card.title[language.code], clue, count))) or wording.album_title(
            language
        )
        return self._tile(f"card-{card.id}", name, face, partial(CardChapter, self.context, card))

    def _tile(self, key: str, name: str, face: QWidget, chapter: Callable[[], Page]) -> QWidget:
        def open_chapter() -> None:
            self._opened = key
            self.context.stack.push(chapter())

        tile = PaperTile(name, open_chapter, face)
        tile.setObjectName(key)
        return tile

    # The rest.

    def _advice(self) -> str:
        return self.language.translate(
            "Album", "When a turn of Dixit makes you laugh, press its heart. It gets a page here."
        )

    def _empty(self) -> QWidget:
        deck = built_in_deck().cards
        fan = (
            card_picture(deck[card].image, 7, angle, mounted=True)
            for card, angle in (("whale-town", -4), ("heart-workshop", 1), ("moon-fisher", 4))
        )
        title = self.language.translate("Album", "Your evenings will be kept here")
        sheet = PaperPanel(
            middle(*fan, gap=0.2),
            Text(title, Style(1.5, bold=True, display=True), Tone.INK),
            middle(FixedPicture(paint_flourish, 9, 1)),
            Text(self._advice(), BODY, Tone.INK),
            width=31,
        )
        return middle(sheet)

    def _save_pdf(self) -> None:
        """What the search has left is printed, so one evening or one person can be too."""
        # Lazy, like the souvenir, so that the album opens sooner.
        from dixitdesk.ui.album.pdf_export import ask_to_save_album

        ask_to_save_album(self.context, self.contents, self._search().evenings() or self.contents.evenings)

    def _show_souvenir(self, day: date) -> None:
        """A search leaves only part of an evening, and its souvenir is of the whole."""
        from dixitdesk.ui.album.souvenir_dialog import SouvenirDialog

        evening = next(each for each in self.contents.evenings if each.day == day)
        self.context.stack.open_overlay(SouvenirDialog(self.context, self.contents, evening))


def _rows(evening: Evening) -> list[_Row]:
    games = evening.games
    in_threes = (games[start : start + _GAMES_IN_A_ROW] for start in range(0, len(games), _GAMES_IN_A_ROW))
    return [evening, *in_threes, *evening.turns]
