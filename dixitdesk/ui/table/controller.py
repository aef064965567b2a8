"""The state of a table that is not part of the game: who has the computer, and whether a secret shows."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from dixitdesk.engine.contract import ROOM, Move, PlayerId, ViewT
from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.presenter import AnyPresenter, Offer, People
from dixitdesk.session.events import NO_MOVE, GameEvent
from dixitdesk.session.game import GameSession
from dixitdesk.session.hearts import GameHearts
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.settings_controller import SettingsController

PresenterT = TypeVar("PresenterT", bound=AnyPresenter)
# A scene that computers are about to end is shown only if one of them takes longer than this.
_BOT_GRACE_MS = 100


class Mode(Enum):
    """What the computer's own screen is doing."""

    PUBLIC = auto()
    # A public scene is still showing how a turn ended.
    ANIMATING = auto()
    CURTAIN = auto()
    SECRET = auto()
    # A player makes a choice that needs no curtain.
    CHOOSING = auto()


class PhoneState(Enum):
    """The state of a seat's phone."""

    CONNECTED = auto()
    ASLEEP = auto()
    # The computer cannot serve it, so the seat plays at the computer for now.
    UNREACHABLE = auto()


class TableController(QObject, Generic[ViewT, PresenterT]):
    """Decides what a game's screen shows, and passes its moves to the session. It has no widgets.

    A game's subclass names its presenter, keeps what players have begun to choose, and may override the
    methods in the last part of this class.
    """

    # At most once for each turn of the event loop, with all that happened since the last time.
    redraw_requested = Signal(GameEvent)
    # The secret on screen must go now, and not at the next redraw.
    concealed = Signal()
    # One of `mode`, `covered`, `at_podium`, `results_shown` and `hearts` may have changed.
    state_changed = Signal()
    # The refusal, and an action that tries the move again.
    move_refused = Signal(Refusal, object)

    presenter_type: type[PresenterT]

    def __init__(self, session: GameSession[ViewT], settings: SettingsController) -> None:
        super().__init__()
        self.session, self.settings = session, settings
        self.view = session.view(ROOM)
        self.mode = Mode.PUBLIC
        # Who is at the curtain, or choosing.
        self.active_player: PlayerId | None = None
        # The game's own reason for the curtain. None is a player's ordinary move.
        self.purpose: Enum | None = None
        # Whether a dialog or another page lies over the table.
        self.covered = False
        self.at_podium = session.outcome is not None
        # Phones do not tell of a turn's points before the table has.
        self.results_shown = self.presenter().result_count
        self.phones: Mapping[PlayerId, PhoneState] = {}
        # For a game whose turns can be kept in the album.
        self.hearts: GameHearts | None = None
        self._choice: object = None
        self._undrawn: GameEvent | None = None
        self._bot_grace = QTimer(self, singleShot=True, interval=_BOT_GRACE_MS)
        self._bot_grace.timeout.connect(self.redraw_now)
        session.subscribe(self._on_event)
        self._ask_sole_player()

    # What scenes read.

    def presenter(self, language: Language | None = None, player: PlayerId | None = None) -> PresenterT:
        """For the shared screen's language and the room's view, unless told otherwise."""
        view = self.view if player is None else self.session.view(player)
        return self.presenter_type(view, self.session.people, language or self.settings.language)

    @property
    def people(self) -> People:
        return self.presenter().people

    def language_of(self, player: PlayerId) -> Language:
        return self.settings.language_for(self.session.people[player])

    def on_phone(self, player: PlayerId) -> bool:
        return self.phones.get(player) in (PhoneState.CONNECTED, PhoneState.ASLEEP)

    def at_computer(self, player: PlayerId) -> bool:
        return not (self.session.people[player].bot or self.on_phone(player))

    @property
    def lone_person(self) -> PlayerId | None:
        """The only person among computers, who has nobody to hide anything from."""
        people = [player for player, person in self.session.seated.items() if not person.bot]
        return people[0] if len(people) == 1 else None

    @property
    def is_free(self) -> bool:
        """Whether a dialog may open unasked, as nobody is choosing, reading or watching an animation."""
        return not self.covered and self.mode in (Mode.PUBLIC, Mode.CURTAIN)

    @property
    def is_idle(self) -> bool:
        """Whether a phone or a computer may take the game into its next phase."""
        return self.is_free and self.mode is Mode.PUBLIC

    @property
    def secrets_stand(self) -> bool:
        """Whether it is too late to take back a secret choice that the rules would still let go."""
        return False

    # What players do.

    def play(self, move: Move, then: Action | None = None, people: People | None = None) -> None:
        """`then` is called if the move was made. Only the scene that it leaves is drawn."""
        try:
            self.session.play(move, people)
        except Refusal as refusal:
            self.move_refused.emit(refusal, partial(self.play, move, then, people))
            return
        if then is not None:
            then()
        if (following := self.automatic_move()) is not None:
            self.play(following)

    def accept(self, offer: Offer) -> None:
        if offer.move is None:
            self.show_podium()
        else:
            self.play(offer.move)

    def ask(self, player: PlayerId, purpose: Enum | None = None) -> None:
        """Gives a player the computer, behind a curtain if one is needed."""
        self._enter(Mode.CURTAIN if self.needs_curtain(player) else Mode.CHOOSING, player, purpose)

    def show_choice(self, player: PlayerId) -> None:
        """Lifts the curtain, if there is one."""
        self._enter(Mode.SECRET if self.needs_curtain(player) else Mode.CHOOSING, player)

    def conceal(self) -> None:
        if self.mode is Mode.SECRET:
            self._enter(Mode.CURTAIN, self.active_player)

    def show_public(self) -> None:
        self._enter(Mode.PUBLIC, None)

    def show_podium(self) -> None:
        self.at_podium = True
        self.show_public()
        # They are for a first game. Settings can bring them back.
        self.turn_hints_off()

    @property
    def shows_hints(self) -> bool:
        return self.session.game_name not in self.settings.current.learnt

    def turn_hints_off(self) -> None:
        if self.shows_hints:
            self.settings.store(self.settings.current.with_hints(self.session.game_name, False))

    # What the screen and the phones report.

    def set_covered(self, covered: bool) -> None:
        if covered != self.covered:
            self.covered = covered
            self.state_changed.emit()

    def set_animating(self, animating: bool) -> None:
        """Called for each new scene, and again when its animation ends."""
        if self.mode in (Mode.PUBLIC, Mode.ANIMATING):
            self.mode = Mode.ANIMATING if animating else Mode.PUBLIC
        if not animating:
            self.results_shown = self.presenter().result_count
        self.state_changed.emit()

    def set_phones(self, phones: Mapping[PlayerId, PhoneState]) -> None:
        if phones != self.phones:
            before, self.phones = self._seat_kinds(), phones
            # A phone that only falls asleep must not bring back a curtain that somebody just left.
            if self._seat_kinds() != before:
                self._review_choice()
            self.request_redraw()

    # Redrawing.

    def request_redraw(self, event: GameEvent = NO_MOVE) -> None:
        self._undrawn = (self._undrawn or NO_MOVE) + event
        # Unlike a timer, a posted event comes before the next paint.
        QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))

    def redraw_now(self) -> None:
        self._bot_grace.stop()
        event, self._undrawn = self._undrawn or NO_MOVE, None
        self.redraw_requested.emit(event)

    def customEvent(self, event: QEvent) -> None:
        if self._undrawn is None:
            return
        people = self.session.people
        if self.bots_move_at_once and all(each and people[each].bot for each in self.session.awaited):
            self._bot_grace.start()
        else:
            self.redraw_now()

    def _on_event(self, event: GameEvent) -> None:
        self.view = self.session.view(ROOM)
        # A correction can take a game's end back.
        self.at_podium &= self.session.outcome is not None
        # The turn that was under way has no result to show first.
        self.at_podium |= event.has(EndNow)
        # Calling the last turn outdates nothing that somebody has begun to enter.
        if not event.has(CallLastTurn, CancelLastTurn):
            self.update_drafts(event)
        self._review_choice()
        self.request_redraw(event)

    def _review_choice(self) -> None:
        """Ends a choice that is no longer to be made here, as when a partner's phone gave a card first."""
        if self.active_player is not None and self._choice != self._choice_of(self.active_player):
            self.show_public()
        if self.active_player is None:
            self._ask_sole_player()

    def _ask_sole_player(self) -> None:
        if (player := self.sole_player()) is not None and self.at_computer(player):
            self.ask(player)

    def _choice_of(self, player: PlayerId) -> object:
        is_awaited = player in self.session.awaited
        return self.presenter().phase_key, is_awaited, self.at_computer(player), self.needs_curtain(player)

    def _seat_kinds(self) -> dict[PlayerId, bool]:
        return {player: self.on_phone(player) for player in self.phones}

    def _enter(self, mode: Mode, player: PlayerId | None, purpose: Enum | None = None) -> None:
        covers = self.mode is Mode.SECRET and (mode, player) != (self.mode, self.active_player)
        self.mode, self.active_player, self.purpose = mode, player, purpose
        self._choice = None if player is None else self._choice_of(player)
        if covers:
            self.concealed.emit()
        self.request_redraw()
        self.state_changed.emit()

    # What a game may override.

    def sole_player(self) -> PlayerId | None:
        """Who is asked to the computer without a press, because nobody else can be meant."""
        return None

    def needs_curtain(self, player: PlayerId) -> bool:
        return self.lone_person is None

    def update_drafts(self, event: GameEvent) -> None:
        """Drops the unconfirmed choices that an event has outdated."""

    def automatic_move(self) -> Move | None:
        """A step of the table that follows a move without a press."""
        return None

    @property
    def next_bot(self) -> PlayerId | None:
        return next((each for each in self.session.awaited if each and self.session.people[each].bot), None)

    @property
    def bots_move_at_once(self) -> bool:
        """Whether the next computer moves without a pause, even while somebody is choosing."""
        return False


AnyTableController = TableController[Any, Any]
