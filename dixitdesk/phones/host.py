"""The phones of one game."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

import msgspec
from msgspec.structs import replace

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import Move, PlayerId, PlayerMove
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.people import Person
from dixitdesk.phones import words
from dixitdesk.phones.client import Client
from dixitdesk.phones.limits import Limits
from dixitdesk.phones.messages import (
    CheckClue,
    ChooseRabbit,
    Done,
    JoinLobby,
    KeepTurn,
    LeaveLobby,
    PhoneRequest,
    Play,
    PlayAgain,
    Refused,
    ShowPodium,
)
from dixitdesk.phones.page import PhonePage, PhoneScene
from dixitdesk.phones.presenter import AnyPhonePresenter, PageContext, TableProgress
from dixitdesk.phones.seat_host import Answer, ComputerSide, SeatHost
from dixitdesk.phones.seat_tokens import SeatTokens
from dixitdesk.phones.server import Network
from dixitdesk.phones.shared_scenes import phone_medals, rematch_button
from dixitdesk.phones.words import ErrorCode
from dixitdesk.refusals import explain
from dixitdesk.session.events import EntrySummary, GameEvent
from dixitdesk.session.game import AnyGameSession
from dixitdesk.session.hearts import GameHearts
from dixitdesk.storage.errors import StorageError


class TableSide(ComputerSide, Protocol):
    """The computer's side of the table."""

    def table_progress(self) -> TableProgress: ...

    @property
    def hearts(self) -> GameHearts | None: ...

    def card(self, card: str) -> Card: ...

    def play(self, move: Move) -> None:
        """Raises as `GameSession.play` does."""

    def show_podium(self) -> None: ...

    def offers_rematch(self) -> bool: ...

    def rematch(self) -> None:
        """Starts the next game, which closes this host."""


class PhoneHost(SeatHost):
    """Answers the phones of one game, and sends each its page after every change."""

    def __init__(
        self,
        session: AnyGameSession,
        presenter: AnyPhonePresenter,
        table_side: TableSide,
        seat_tokens: SeatTokens,
        network: Network,
        limits: Limits | None = None,
    ) -> None:
        self._session, self._presenter, self._table_side = session, presenter, table_side
        super().__init__(table_side, seat_tokens, network, limits or Limits())
        session.subscribe(self._on_event)

    @property
    def seated(self) -> Mapping[PlayerId, Person]:
        return self._session.seated

    def plays_on_phone(self, player: PlayerId | None) -> bool:
        key = self._tokens.config.keys.get(player or "")
        return key is not None and key.in_use and player in self.people

    def use_phone(self, player: PlayerId, in_use: bool) -> None:
        self._tokens.use_phone(player, in_use)
        self._changed()

    def close(self, *, handing_over: bool = False) -> None:
        if not self._closed:
            self._session.unsubscribe(self._on_event)
        super().close(handing_over=handing_over)

    # What phones say.

    def _answer_own(self, client: Client, request: PhoneRequest) -> Answer:
        match request:
            case Play():
                return self._play(client, request)
            case ShowPodium() if self._is_offered(client, request):
                self._table_side.show_podium()
            case PlayAgain():
                return self._play_again(client, request)
            case KeepTurn():
                return self._keep_turn(client, request)
            case CheckClue():
                return self._check_clue(client, request)
            case JoinLobby() | ChooseRabbit() | LeaveLobby():
                return ErrorCode.TOO_LATE
            case _:
                return ErrorCode.NOT_YOURS
        return Done()

    def _play(self, client: Client, request: Play) -> Answer:
        player = self._seat_of(client)
        if player is None or not self.plays_on_phone(player):
            return ErrorCode.NOT_YOURS
        try:
            move = msgspec.convert(request.move, self._session.snapshot().match.game.entry_type)
        except msgspec.ValidationError:
            return ErrorCode.MALFORMED
        if request.moment != self._revision(player):
            return ErrorCode.TOO_LATE
        if not (
            move.player == player if isinstance(move, PlayerMove) else self._is_offered(client, Play(move))
        ):
            return ErrorCode.NOT_YOURS
        move = self._presenter.tidied(move)
        if refused := self._presenter.refusal(self._context(client, player), move):
            return refused
        try:
            self._table_side.play(move)
        except IllegalMove as refusal:
            refusal.values["player"] = self.people[player].name
            return Refused(refusal.code, explain(refusal, self._language_of(client)))
        except StorageError:
            return ErrorCode.NOT_SAVED
        return Done()

    def _check_clue(self, client: Client, request: CheckClue) -> Answer:
        player = self._seat_of(client)
        if player is None or not self.plays_on_phone(player):
            return ErrorCode.NOT_YOURS
        advice = self._presenter.advice(self._context(client, player), request.clue)
        return Refused("advice", advice) if advice else Done()

    def _play_again(self, client: Client, request: PlayAgain) -> Answer:
        if (player := self._seat_of(client)) is None or not self._is_offered(client, PlayAgain()):
            return ErrorCode.NOT_YOURS
        if request.moment != self._revision(player):
            return ErrorCode.TOO_LATE
        # Later, so that the phone is answered before this host closes.
        self._table_side.post(self._start_rematch)
        return Done()

    def _keep_turn(self, client: Client, request: KeepTurn) -> Answer:
        """Any turn whose end the table has shown, since a phone keeps a result after the game goes on."""
        hearts = self._table_side.hearts
        if hearts is None or not self.plays_on_phone(self._seat_of(client)):
            return ErrorCode.NOT_YOURS
        is_shown = 1 <= request.turn <= self._table_side.table_progress().endings
        if not is_shown or not request.moment.startswith(f"{self._session.game_id}."):
            return ErrorCode.TOO_LATE
        try:
            if request.kept and request.clue is not None:
                hearts.write_clue(request.turn, request.clue)
            else:
                hearts.set_kept(request.turn, request.kept)
        except IllegalMove as refusal:
            return Refused(refusal.code, explain(refusal, self._language_of(client)))
        except StorageError:
            text = self._language_of(client).translate("Album", "The album was not changed")
            return Refused(ErrorCode.NOT_SAVED.code, text)
        self.publish()
        return Done()

    def _start_rematch(self) -> None:
        """Of several who asked together, the first closes this host, or brings a message to the table."""
        if not self._closed and self._table_side.table_progress().idle:
            self._table_side.rematch()

    def _is_offered(self, client: Client, request: PhoneRequest) -> bool:
        return any(button.request == request for button in self._scene(client).buttons)

    def _revision(self, player: PlayerId) -> str:
        """The last entry that concerns the seat. Its own move is one, so that a repeat comes too late.

        It comes from the log, and so means the same after a restart.
        """
        log = self._session.snapshot().match.log
        numbers = (n for n in range(len(log), 0, -1) if self._presenter.concerns(log[n - 1], player))
        return f"{self._session.game_id}.{next(numbers, 0)}"

    # What they are shown.

    def _on_event(self, _: GameEvent) -> None:
        self.publish()

    def _page(self, client: Client) -> PhonePage:
        page, player = super()._page(client), self._seat_of(client)
        if player and self.plays_on_phone(player) and not self._closed:
            hearts = self._table_side.table_progress().hearts or ()
            return replace(page, moment=self._revision(player), game=self._session.game_id, hearts=hearts)
        return page

    def _seat_scene(self, client: Client, player: PlayerId) -> PhoneScene:
        if not self.plays_on_phone(player):
            return words.resting_page(self._language_of(client), self.seated[player])
        page_context, log = self._context(client, player), self._session.snapshot().match.log
        scene = self._presenter.scene(page_context)
        if scene.ranking:
            medals = self._session.medals(page_context.language)
            scene = replace(scene, medals=phone_medals(page_context, medals))
        if scene.ranking and self._table_side.offers_rematch():
            again = rematch_button(page_context.language, idle=page_context.table_progress.idle)
            scene = replace(scene, buttons=[again])
        news = self._presenter.news(page_context, EntrySummary.of(log[-1])) if log else ""
        return replace(scene, news=news)

    def _newcomer_scene(self, client: Client) -> PhoneScene:
        return words.choosing_a_seat(
            self._language_of(client),
            self.people,
            self._tokens.config.keys,
            turned_away=client.visit.was_turned_away,
        )

    def _context(self, client: Client, player: PlayerId) -> PageContext[object]:
        session, language, card = self._session, self._language_of(client), partial(self._card, player)
        return PageContext(
            player, session.view(player), session.people, language, self._table_side.table_progress(), card
        )

    def _card(self, player: PlayerId, card_id: str) -> tuple[Card, str]:
        card, key = self._table_side.card(card_id), self._tokens.config.keys[player]
        return card, self._pictures.issue(key.token_sha256, card_id, card.image)
