"""The public scenes while players choose: who is awaited, who is done, and the cards that all may see."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dixitdesk.bots.dixit.clue_translations import clue_in
from dixitdesk.bots.players import STAND_IN, is_away
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import Give, LayOut, NextTurn, Tell
from dixitdesk.games.dixit.state import Phase
from dixitdesk.language import Language
from dixitdesk.session.events import EntrySummary, GameEvent
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit.face_down import FaceDownCards
from dixitdesk.ui.dixit.parts import DixitTable, public_cards, shuffle_once_shown, track_under_cards
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import HALF_PRIMARY_HEIGHT, ButtonStyle, PushButton, Switch
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Item, ShowIf, TightBox, column, middle, roomy, set_available, wide
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape, TileRow
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.table.offer_button import AutoStepButton
from dixitdesk.ui.table.phone_status import phone_status
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.slideshow import start_slideshow


class NextStep(NamedTuple):
    """What the gold button does while players are still awaited."""

    caption: str
    action: Action
    icon: Icon | None = None


class _WaitingScene(Scene):
    """A tile for each player, and the table's next step once nobody is awaited."""

    def __init__(self, table: DixitTable, shape: Shape) -> None:
        controller = table.controller
        super().__init__(table.language, table.header_info(table.language))
        self._table, self._controller = table, controller
        people = controller.people
        self._tiles = {
            player: PlayerTile(people[player], "", None, awaited=False, shape=shape)
            for player in controller.view.players
        }
        self._step = AutoStepButton(controller, controller.auto_step.clock)
        self._wait = PushButton(self.language.translate("DixitRoom", "Wait!"), controller.auto_step.hold)

    @property
    def spoken(self) -> str:
        waiting = self._controller.presenter().waiting_line(self._controller.session.awaited)
        return "\n".join(dict.fromkeys([*super().spoken.splitlines(), waiting]))

    def update_from(self, event: GameEvent) -> None:
        controller, presenter = self._controller, self._controller.presenter()
        awaited = self._called()
        self.header.set_texts(self._headline(), self._table.for_the_room(self._prompt, awaited))
        for player, tile in self._tiles.items():
            tile.set_state(self._status(player), self._action(player), awaited=player in awaited)
        self._step.set_offer(next(iter(presenter.offers), None))
        set_available(self._wait, controller.auto_step.is_coming)
        if self._step.offer is not None:
            self.first_focus = self._step
        elif callers := self._awaited_here or (awaited if self.first_focus in (None, self._step) else []):
            self.first_focus = self._tiles[callers[0]]

    def _headline(self) -> str:
        """One of the app's own clues comes in the language of each person at the computer too."""
        controller, view = self._controller, self._controller.view
        others = {*map(controller.language_of, filter(controller.at_computer, view.players))} - {
            self.language
        }
        if not (others and view.clue):
            return controller.presenter().headline
        is_computers = bool(controller.people[view.storyteller].bot)
        told = partial(clue_in, clue=tidy_clue(view.clue), from_computer=is_computers)
        headlines: dict[str, str] = {}
        for language in (self.language, *sorted(others, key=lambda each: each.code)):
            headlines.setdefault(told(language.code), controller.presenter(language).headline)
        return " · ".join(headlines.values())

    def _called(self) -> list[PlayerId]:
        """The people whose move it is."""
        people = self._controller.session.people
        return [player for player in self._controller.view.waiting_for if not people[player].bot]

    @property
    def _awaited_here(self) -> list[PlayerId]:
        return list(filter(self._controller.at_computer, self._controller.view.waiting_for))

    def _prompt(self, language: Language) -> str:
        """What those who are awaited at the computer should do, if there are any."""
        return self._controller.presenter(language).prompt

    def _action(self, player: PlayerId) -> Action | None:
        controller, view = self._controller, self._controller.view
        if controller.session.people[player].bot or player not in (*view.waiting_for, *view.chosen):
            return None
        if controller.on_phone(player):
            return partial(self._table.context.phones.ask_about, player)
        return partial(
            controller.step_up if player in view.waiting_for else controller.offer_take_back, player
        )

    def _status(self, player: PlayerId) -> str:
        controller, view = self._controller, self._controller.view
        language, person = controller.language_of(player), controller.session.people[player]
        if person.bot == STAND_IN:
            return language.translate("DixitComputers", "A computer stands in")
        if is_away(person):
            return language.translate("DixitRoom", "Away")
        if player in view.waiting_for:
            if controller.on_phone(player):
                return phone_status(controller, language, player)
            thinking = language.translate("DixitComputers", "Thinking…")
            return thinking if person.bot else language.translate("DixitRoom", "Your move!")
        if player in view.chosen:
            if controller.on_phone(player):
                return language.translate("Phone", "Ready")
            done = language.translate("DixitComputers", "Done")
            return done if person.bot else language.translate("DixitRoom", "Done · change?")
        if view.phase is Phase.TELL:
            return language.translate("DixitRoom", "Waits for the clue")
        if view.phase is Phase.GIVE:
            return language.translate("DixitRoom", "Will vote")
        return language.translate("DixitRoom", "Does not vote")


class WaitingForCardsScene(_WaitingScene):
    """The table while the storyteller tells and the others give their cards."""

    def __init__(self, table: DixitTable) -> None:
        view = table.controller.view
        is_crowd = len(view.players) > 6
        super().__init__(table, Shape.LYING if is_crowd else Shape.TALL)
        self._face_down = FaceDownCards(self.language, view.seating.table_size)
        self._latest: EntrySummary | None = None
        tiles = middle(*self._tiles.values(), gap=0.1)
        body = column(tiles, Grow(self._face_down), gap=0, margin=(0, 0.2))
        track = ShowIf(roomy if is_crowd else wide, table.track(self.language))
        self.set_content(body, _room_for_step(), self._wait, self._step, track=track)

    def update_from(self, event: GameEvent) -> None:
        self._latest = event.entries[-1] if event.entries else self._latest
        super().update_from(event)
        view = self._controller.view
        self._face_down.set_counts(view.cards_played, view.pile_size)
        # At a party the storyteller gives a card after the clue, like everyone else.
        kinds = (Give,) if view.seating.rules.party else (Give, Tell)
        givers = [player for kind, player in event.entries if kind in kinds and player in self._tiles]
        tiles = [self._tiles[each] for each in givers for _ in range(view.seating.cards_from(each))]
        self.once_shown(partial(self._face_down.receive, tiles, self, self.sound_requested.emit))

    def _prompt(self, language: Language) -> str:
        view = self._controller.view
        if view.phase is Phase.TELL:
            news = self._controller.presenter(language).news(self._latest) if self._latest else ""
            return news or language.translate("DixitRoom", "The others wait for the clue.")
        if not self._awaited_here:
            return super()._prompt(language)
        if view.seating.rules.teams:
            return language.translate(
                "DixitRoom", "One partner gives a card, and the other will vote. Pick your rabbit."
            )
        return language.translate("DixitRoom", "Pick your rabbit to give a card, or to take one back.")


class WaitingForVotesScene(_WaitingScene):
    """The table while the cards lie face up and the players vote."""

    def __init__(self, table: DixitTable, cards: Rows | None = None, extra: QWidget | None = None) -> None:
        controller, settings = table.controller, table.context.settings
        super().__init__(table, Shape.LYING if len(controller.view.players) <= 5 else Shape.SMALL)
        language = self.language
        self._cards, self._is_new = cards or public_cards(table, language), True
        self._onward = PushButton("", self._go_on, ButtonStyle.PRIMARY)
        self._onward.guarded = True
        self._slideshow = PushButton(
            language.translate("DixitRoom", "One by one"), self._start_slideshow, icon=Icon.PLAY, terse=True
        )
        self._slideshow.setAccessibleDescription(
            language.translate("DixitRoom", "Shows and reads out every card for the same time.")
        )
        self._typed_votes = Switch(
            language.translate("DixitRoom", "In a hurry? Type your votes, without the curtain"),
            on=settings.current.typed_votes,
            on_change=lambda on: settings.change(typed_votes=on),
        )
        self._open_votes = PushButton(
            language.translate("DixitReal", "Our votes lie on the table"),
            partial(controller.set_open_votes, True),
        )
        tiles = TileRow(language.translate("DixitRoom", "Who votes?"), list(self._tiles.values()))
        self.set_content(
            self._cards,
            tiles,
            _room_for_step(),
            self._slideshow,
            self._typed_votes,
            extra,
            self._onward,
            self._wait,
            self._step,
            self._open_votes,
            track=self._track(),
        )

    def _track(self) -> Item:
        return track_under_cards(self._table, self.language)

    def update_from(self, event: GameEvent) -> None:
        super().update_from(event)
        view = self._controller.view
        set_available(self._slideshow, self._offers_slideshow())
        set_available(self._typed_votes, view.real is not None and bool(self._awaited_here))
        set_available(self._open_votes, view.real is not None and not view.chosen)
        if step := self._next_step():
            self._onward.relabel(step.caption, step.icon)
            self.first_focus = self._onward
        set_available(self._onward, step is not None)
        if event.has(LayOut, NextTurn):
            shuffle_once_shown(self, self._cards)
        elif self._is_new:
            self.once_shown(self._cards.appear)
        self._is_new = False

    def _offers_slideshow(self) -> bool:
        view = self._controller.view
        return bool(view.waiting_for) and view.real is None

    def _next_step(self) -> NextStep | None:
        """With real cards, the table is still giving its cards."""
        if not self._awaited_here or self._controller.view.real is not None:
            return None
        return NextStep(
            self.language.translate("DixitRoom", "Vote in turn"), self._controller.call_next, Icon.EYE
        )

    def _go_on(self) -> None:
        if step := self._next_step():
            step.action()

    def _prompt(self, language: Language) -> str:
        view = self._controller.view
        if not self._awaited_here:
            return super()._prompt(language)
        if view.real is not None and not view.chosen:
            return language.translate(
                "DixitReal",
                "Give your cards, shuffle them and lay them in a row. Then pick your rabbit to vote.",
            )
        if any(map(self._controller.at_computer, view.chosen)) or view.real is not None:
            return language.translate("DixitRoom", "Pick your rabbit to vote, or to take your vote back.")
        return self._question(language)

    def _question(self, language: Language) -> str:
        if self._controller.view.seating.rules.party:
            return language.translate("DixitRoom", "Which card will most players choose?")
        return language.translate("DixitRoom", "Which card is the storyteller’s?")

    def _start_slideshow(self) -> None:
        cards = [button.card for button in self._cards.findChildren(CardButton)]
        start_slideshow(self._table.context, self.language, self.header.headline.text(), cards)


def _room_for_step() -> QWidget:
    """A strut as tall as the primary button to come, so that the cards keep their size."""
    return TightBox(DOWN, margin=(0, HALF_PRIMARY_HEIGHT))
