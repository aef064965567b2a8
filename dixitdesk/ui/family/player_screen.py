"""One player's page: their games and wins, who understands them, their favourite cards and their races."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.places import places_of
from dixitdesk.games.registry import plugins
from dixitdesk.people import Mood, Person
from dixitdesk.refusals import explain
from dixitdesk.storage.album.contents import evening_of
from dixitdesk.storage.family.game_records import GameRecord
from dixitdesk.storage.family.records import FamilyRecords, Member, Understanding
from dixitdesk.ui.family.member_actions import MemberActions
from dixitdesk.ui.family.race_chart import RaceChart
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Grow, ManualLayoutWidget, Panel, column, middle, row
from dixitdesk.ui.kit.long_list import LongList
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, RIGHT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, Tone, em
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import paint_rabbit, score_line
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.family_loader import load_family
from dixitdesk.ui.shell.open_game import resume_game
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.table.card_viewer import connect_card_viewer

_MOST_COMPANIONS, _MOST_FAVOURITES, _RACES_AT_A_TIME = 3, 3, 6
# In ems. A first evening fills only one column.
_COLUMN_WIDTH, _NARROWEST_PAGE = 21.4, 30
_SUBHEADING = Style(1.15, bold=True, display=True)
_Race = tuple[GameRecord, PlayerId]


class PlayerScreen(Screen):
    """The page of the member who has that name."""

    def __init__(self, context: AppContext, name: str) -> None:
        super().__init__(context)
        self._name = name
        self._records: FamilyRecords | Refusal | None = None
        self._races: LongList[_Race] | None = None
        load_family(self, context.data, self._take)

    def build(self) -> QWidget:
        language, records = self.language, self._records
        if records is None:
            body: QWidget = Text(language.translate("Player", "Counting the games…"), HEADING, Tone.SOFT)
        elif isinstance(records, Refusal):
            body = Text(explain(records, language), BODY, Tone.WARNING)
        elif member := records.named(self._name):
            body = Scroller(middle(self._page(records, member)))
        else:
            body = Text(language.translate("Player", "No finished game yet"), HEADING, Tone.SOFT)
        return self.framed(self._name, body)

    def _take(self, records: FamilyRecords | Refusal) -> None:
        self._records = records
        if self.content is not None:
            self.refresh()

    def _changed(self, name: str | None) -> None:
        if name is None:
            self.go_back()
        else:
            self._name = name
            load_family(self, self.context.data, self._take)

    def _page(self, records: FamilyRecords, member: Member) -> QWidget:
        actions = MemberActions(self.context, records, member, self._changed)
        panels = self._summary(member), self._companions(records, member), self._favourites(records, member)
        shown = self._races.shown if self._races else 0
        self._races = LongList(
            self.language,
            lambda count: member.games[:count],
            partial(self._race, records),
            batch=_RACES_AT_A_TIME,
            shown=shown,
            direction=ACROSS,
        )
        filled = [Grow(panel) for panel in panels if panel]
        columns = max(len(filled), min(len(member.games), len(panels)))
        return column(
            row(*filled),
            middle(*actions.buttons(), gap=0.2),
            Grow(self._races),
            width=max(_NARROWEST_PAGE, columns * _COLUMN_WIDTH),
        )

    def _summary(self, member: Member) -> QWidget:
        language, wins = self.language, member.wins
        mood = Mood.CROWNED if wins else Mood.CHEERING
        rabbit = FixedPicture(
            lambda painter, box: paint_rabbit(painter, box, member.person.rabbit, mood), 7.5, 9.75
        )
        lines: list[QWidget] = [
            column(
                Text(plugins()[game].name, _SUBHEADING, Tone.ACCENT),
                Text(language.translate("Player", "{n} game(s)", "", played).format(n=played), STRONG),
                Text(language.translate("Player", "{n} win(s)", "", wins[game]).format(n=wins[game]))
                if wins[game]
                else None,
                gap=0,
            )
            for game, played in sorted(member.played.items())
        ]
        counts = lines or [Text(language.translate("Player", "No finished game yet"), BODY, Tone.SOFT)]
        beside = column(Grow(), *counts, Grow(), gap=0.7, least=6)
        return Panel(Grow(), middle(rabbit, beside), Grow(), least=16.6, solid=True)

    def _companions(self, records: FamilyRecords, member: Member) -> QWidget | None:
        language = self.language
        titles = (
            language.translate("Player", "Who finds my cards"),
            language.translate("Player", "Whose cards I find"),
        )
        lists = [
            self._companion_list(title, shares[:_MOST_COMPANIONS])
            for title, shares in zip(titles, records.understanding(member), strict=True)
            if shares
        ]
        return Panel(*lists, Grow(), least=17, solid=True) if lists else None

    def _companion_list(self, title: str, shares: Sequence[Understanding]) -> QWidget:
        def line(share: Understanding) -> QWidget:
            count = self.language.translate("Player", "{found} of {chances}")
            words = Text(count.format(found=share.found, chances=share.chances), SMALL, Tone.SOFT, RIGHT)
            bar = FixedPicture(partial(_paint_bar, share), 3.6, 1.6)
            person = share.other.person
            return row(Grow(row(NameTag(person.rabbit, person.name, BODY), least=5)), words, bar, gap=0.4)

        return column(Text(title, _SUBHEADING, Tone.ACCENT, LEFT), *map(line, shares), gap=0)

    def _favourites(self, records: FamilyRecords, member: Member) -> QWidget | None:
        language, deck_store = self.language, self.context.data.deck_store
        kept = (each for each in records.favourite_cards(member) if deck_store.has_card(each[0]))
        favourites = list(islice(kept, _MOST_FAVOURITES))
        if not favourites:
            return None
        cards = [
            CardButton(deck_store.card(card), language, number, numbered=False)
            for number, (card, _) in enumerate(favourites, 1)
        ]
        connect_card_viewer(self.context.stack, language, "", cards)
        about = language.translate("Player", "Most often told or voted for")
        return Panel(
            Text(language.translate("Player", "Favourite cards"), _SUBHEADING, Tone.ACCENT),
            Grow(_CardRow(cards)),
            Text(about, SMALL, Tone.SOFT),
            gap=0.1,
            least=15,
            solid=True,
        )

    def _race(self, records: FamilyRecords, race: _Race) -> QWidget:
        language, (game, player) = self.language, race
        scores = {each: seat.score for each, seat in game.seats.items()}
        places = places_of(scores, [each for each, seat in game.seats.items() if seat.won])
        day = evening_of(game.played_at)
        date = QLocale(language.code).toString(QDate(day.year, day.month, day.day), "d MMM yyyy")
        title, points = f"{plugins()[game.game].name} · {date}", language.points(scores[player])
        won = game.seats[player].won
        result = language.translate("Player", "Won with {points}").format(points=points) if won else points
        face = column(
            Text(title, SMALL, Tone.SOFT),
            RaceChart(game, player),
            Text(result, STRONG, Tone.ACCENT if won else Tone.PLAIN),
            gap=0.1,
            margin=(0.8, 0.6),
            least=15,
        )
        tile = TileButton(f"{title}, {result}", partial(resume_game, self.context, game.id), face)
        named: dict[PlayerId, Person] = {
            each: member.person if member else seat.person
            for each, seat in game.seats.items()
            if (member := records.member_at(seat)) or seat.person.bot
        }
        ranked = (score_line(named[each], scores[each], language) for each in places if each in named)
        tile.setAccessibleDescription(", ".join(ranked))
        return tile


class _CardRow(ManualLayoutWidget):
    """A few cards side by side, each at a slight angle."""

    def __init__(self, cards: Sequence[CardButton]) -> None:
        super().__init__()
        self._cards = cards
        for card in cards:
            card.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 9.5))

    def arrange(self) -> None:
        pitch = min(self.width() / len(self._cards), self.height() / 1.55)
        for index, card in enumerate(self._cards):
            offset = index - (len(self._cards) - 1) / 2
            card.place(
                QPointF(self.width() / 2 + offset * pitch, self.height() / 2), pitch * 0.86, offset * 2
            )


def _paint_bar(share: Understanding, painter: QPainter, box: QRectF) -> None:
    bar = inset(box, 1, box.height() * 0.3)
    paint_rounded_rect(painter, bar, bar.height() / 2, THEME.well, THEME.outline)
    if share.found:
        bar.setWidth(max(bar.height(), bar.width() * share.found / share.chances))
        paint_rounded_rect(
            painter, bar, bar.height() / 2, RABBIT_COLOURS[share.other.person.rabbit], THEME.outline
        )
