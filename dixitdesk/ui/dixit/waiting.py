"""The room's view while players choose: who is awaited, who is done, and the cards that all may see."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.ui.dixit import prompts
from dixitdesk.ui.dixit.bots.moves import computer_status
from dixitdesk.ui.dixit.cards import card_buttons, card_of
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.wording import storyteller_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import HALF_GOLD_HEIGHT, ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import digit_of
from dixitdesk.ui.kit.layout import Grow, Item, ShowIf, column, middle, roomy
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, paint_plate
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.card import ASPECT, paint_back
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape, labelled_tiles
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.table.card_viewer import connect_card_viewer
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.slideshow import start_slideshow

OnPlayer = Callable[[PlayerId], None]


class _WaitingScene(Scene):
    def __init__(self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer) -> None:
        super().__init__(table.language, table.header_info(table.language), table.headline(table.language))
        self._table, self._view, self._step_up, self._take_back = table, view, step_up, take_back
        self._awaits_only_phones = bool(view.waiting_for) and all(
            map(table.context.phones.holds, view.waiting_for)
        )

    @property
    def spoken(self) -> str:
        return f"{super().spoken}\n{self._table.waiting_line(self.language)}"

    def _tiles(self, shape: Shape) -> list[PlayerTile]:
        people, view, tiles = self._table.people, self._view, []
        for player in view.players:
            present = not people[player].bot
            awaited = present and player in view.waiting_for
            action: Action | None = None
            if awaited or (present and player in view.chosen):
                action = partial(self._step_up if awaited else self._take_back, player)
            if self._table.context.phones.holds(player):
                action = partial(self._table.context.phones.ask_about, player) if action else None
            status = self._status(self._table.language_of(player), player)
            tiles.append(PlayerTile(people[player], status, action, awaited=awaited, shape=shape))
            if awaited and self.first_focus is None:
                self.first_focus = tiles[-1]
        return tiles

    def _status(self, language: Language, player: PlayerId) -> str:
        view = self._view
        if status := computer_status(language, self._table.people[player], view, player):
            return status
        if (phones := self._table.context.phones).holds(player) and player in view.waiting_for:
            return phones.status(language, player)
        if phones.holds(player) and player in view.chosen:
            return language.translate("Phone", "Ready")
        if player in view.waiting_for:
            return language.translate("DixitRoom", "Your move!")
        if player in view.chosen:
            return language.translate("DixitRoom", "Done · change?")
        if view.phase is Phase.TELL:
            return language.translate("DixitRoom", "Waits for the clue")
        if view.phase is Phase.GIVE:
            return language.translate("DixitRoom", "Will vote")
        return language.translate("DixitRoom", "Does not vote")

    def _next_step(self) -> PushButton:
        caption, move = prompts.all_chosen_step(self.language, self._view)
        button = PushButton(caption, partial(self._table.play, move), ButtonStyle.PRIMARY)
        button.guarded = True
        self.first_focus = button
        return button


class WaitingForCardsScene(_WaitingScene):
    def __init__(self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer) -> None:
        super().__init__(table, view, step_up, take_back)
        language = self.language
        if view.phase is Phase.TELL:
            self.headline.setText(storyteller_line(language, table.people[view.storyteller]))
        self.prompt(table.for_the_room(self._words, view.waiting_for))
        body = column(
            Grow(_FaceDown(language, view.cards_played, view.seating.table_size)),
            self._rows_of_tiles(),
            gap=0.3,
            margin=(0, 0.2),
        )
        if view.waiting_for:
            hint = language.translate("DixitRoom", "Any order will do. Whoever sits nearest can go first.")
            self.set_content(
                body,
                track=table.score_track(language),
                hint=table.hint(language, hint) if view.chosen and not self._awaits_only_phones else None,
            )
        else:
            self.set_content(body, self._next_step(), track=table.score_track(language))

    def _rows_of_tiles(self) -> QWidget:
        return middle(*self._tiles(Shape.TALL if len(self._view.players) <= 6 else Shape.LYING), gap=0.1)

    def _words(self, language: Language) -> str:
        if self._view.phase is Phase.TELL:
            return language.translate("DixitRoom", "The others wait for the clue.")
        if self._awaits_only_phones:
            return self._table.waiting_line(language)
        if self._view.waiting_for and self._view.seating.rules.teams:
            return language.translate(
                "DixitRoom", "One partner gives a card, and the other will vote. Pick your rabbit."
            )
        if self._view.waiting_for:
            return language.translate("DixitRoom", "Ready to give a card? Pick your rabbit.")
        return prompts.all_chosen_prompt(language, self._view)


class WaitingForVotesScene(_WaitingScene):
    """`open_votes` is for a table with real cards, whose votes may lie on it already."""

    def __init__(
        self, table: DixitFrame, view: View, step_up: OnPlayer, take_back: OnPlayer, open_votes: Action
    ) -> None:
        super().__init__(table, view, step_up, take_back)
        language, context = self.language, table.context
        self.prompt(table.for_the_room(self._words, view.waiting_for))
        self._cards = _public_cards(table, view, language)
        tiles = self._tiles(Shape.LYING if len(view.players) <= 5 else Shape.SMALL)
        body = column(
            Grow(self._cards), labelled_tiles(language.translate("DixitRoom", "Who votes?"), tiles), gap=0
        )
        # As tall as the gold button to come, so that the cards keep their size and are not painted anew.
        footer: list[Item] = [ShowIf(roomy, column(margin=(0, HALF_GOLD_HEIGHT)))] if view.waiting_for else []
        if view.waiting_for and view.real is None:
            parade = partial(
                start_slideshow,
                context,
                language,
                [card_of(context.data.deck_store, card) for card in view.table],
            )
            one_by_one = PushButton(language.translate("DixitRoom", "One by one"), parade, icon=Icon.PLAY)
            footer.append(one_by_one)
            one_by_one.setAccessibleDescription(
                language.translate("DixitRoom", "Shows and reads out every card for the same time.")
            )
        if view.waiting_for and not self._awaits_only_phones:
            hurry = language.translate("DixitRoom", "In a hurry? Type your votes, without the curtain")
            footer.append(
                Switch(
                    hurry,
                    on=context.settings.current.typed_votes,
                    on_change=lambda on: context.settings.change(typed_votes=on),
                )
            )
        elif not view.waiting_for:
            footer.append(self._next_step())
        if view.real is not None and not view.chosen:
            footer.append(
                PushButton(language.translate("DixitReal", "Our votes lie on the table"), open_votes)
            )
        self.set_content(body, *footer, track=table.track_under_the_table(language))

    def begin(self) -> None:
        if all(self._table.people[player].bot for player in self._view.chosen):
            self._cards.deal()

    def _words(self, language: Language) -> str:
        view = self._view
        if self._awaits_only_phones:
            return self._table.waiting_line(language)
        if view.waiting_for and view.real is not None and not view.chosen:
            return language.translate(
                "DixitReal",
                "Give your cards, shuffle them and lay them in a row. Then pick your rabbit to vote.",
            )
        if view.waiting_for and view.seating.rules.party:
            return language.translate(
                "DixitRoom", "Which card will most players choose? Pick your rabbit to vote."
            )
        if view.waiting_for:
            return language.translate(
                "DixitRoom", "Which card is the storyteller’s? Pick your rabbit to vote."
            )
        return prompts.all_chosen_prompt(language, view)


class TypedVoteScene(Scene):
    """The cards stay on view, and nothing on screen changes while the number is typed."""

    engaged = True

    def __init__(
        self, table: DixitFrame, view: View, voter: PlayerId, cast: Callable[[tuple[int, ...]], None]
    ) -> None:
        language, person = table.language_of(voter), table.people[voter]
        prompt = language.translate(
            "DixitRoom", "{name}, hide the keys, type the card’s number, then press Enter."
        )
        super().__init__(
            language, table.header_info(language), table.headline(language), prompt.format(name=person.name)
        )
        self._numbers, self.active_player = [0], voter
        self.first_focus = vote = PushButton(
            language.translate("DixitRoom", "Cast my vote"),
            lambda: cast(tuple(self._numbers)),
            ButtonStyle.PRIMARY,
        )
        vote.guarded = True
        back = PushButton(language.translate("DixitRoom", "Not yet"), table.show_room)
        status = language.translate("DixitRoom", "Nothing you type shows")
        if view.seating.votes_allowed > 1:
            status = language.translate("DixitRoom", "Two votes? Type 3+5")
        tile = PlayerTile(person, status, None, awaited=True, shape=Shape.LYING)
        body = column(Grow(_public_cards(table, view, language)), middle(tile), gap=0)
        self.set_content(body, back, vote, track=table.track_under_the_table(language))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is not None:
            self._numbers[-1] = min(self._numbers[-1] * 10 + digit, 1000)
        elif event.text() in ("+", ",", ".", ";"):
            self._numbers.append(0)
        elif event.key() == Qt.Key.Key_Backspace:
            self._numbers = [0]
        else:
            super().keyPressEvent(event)


def _public_cards(table: DixitFrame, view: View, language: Language) -> Rows:
    cards = card_buttons(table.context.data.deck_store, language, view.table, numbered=True)
    if view.real is None:
        connect_card_viewer(table.context.stack, language, cards)
    for card in cards:
        card.setEnabled(view.real is None)
    return Rows(cards)


class _FaceDown(PaintedWidget):
    def __init__(self, language: Language, played: int, places: int) -> None:
        super().__init__(language.translate("DixitRoom", "%n card(s) face down", "", played))
        self._played, self._places = played, places
        self._picture = PaintCache(self._paint_places)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._picture.draw(painter, self)

    def _paint_places(self, painter: QPainter, box: QRectF) -> None:
        width = min(box.height() / ASPECT * 0.9, box.width() / self._places / 1.2)
        if width < em(self):
            return
        for index in range(self._places):
            centre = box.center() + QPointF((index - (self._places - 1) / 2) * width * 1.2, 0)
            if index < self._played:
                paint_back(painter, centre, width, (-3, 2, -1, 3)[index % 4])
            else:
                place = centred(centre, width, width * ASPECT)
                paint_plate(painter, place, width * 0.06, faded(THEME.well, 0.35), faded(THEME.outline, 0.6))
