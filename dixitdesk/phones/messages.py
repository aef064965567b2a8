"""The protocol between a phone and the server, one JSON object a message. Pages are in `page`."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import LanguageCode, Rabbit

_Short = Annotated[str, Meta(max_length=64)]
_Few = Annotated[tuple[_Short, ...], Meta(max_length=12)]


class Message(Struct, frozen=True, tag_field="kind"):
    """Base class of all messages. The tags and field names are the wire format."""


class Hello(Message, frozen=True, tag="hello"):
    """A phone's first message.

    A phone keeps the tokens of its last few games, and cannot know which one is on.
    """

    tokens: _Few = ()
    # The browser's, and the one that was chosen on this phone.
    languages: _Few = ()
    language: LanguageCode | None = None
    # A random secret of the browser's, by which it finds its request for a seat again.
    device: _Short = ""


class SetLanguage(Message, frozen=True, tag="speak"):
    language: LanguageCode


class SubmitCode(Message, frozen=True, tag="knock"):
    code: _Short


class RequestSeat(Message, frozen=True, tag="ask"):
    """Asks for a seat or, with None, withdraws the request."""

    player: PlayerId | None


class JoinLobby(Message, frozen=True, tag="join"):
    """Takes a new seat in the lobby."""

    name: str


class ChooseRabbit(Message, frozen=True, tag="rabbit"):
    rabbit: Rabbit


class LeaveLobby(Message, frozen=True, tag="leave"):
    pass


class Play(Message, frozen=True, tag="play"):
    """Makes a move."""

    # As in a game's log.
    move: Any
    # The revision of the page on which the move was chosen.
    moment: _Short = ""


class ShowPodium(Message, frozen=True, tag="podium"):
    pass


class PlayAgain(Message, frozen=True, tag="again"):
    """Starts the rematch of a game that is over."""

    moment: _Short = ""


class KeepTurn(Message, frozen=True, tag="heart"):
    """Keeps a revealed turn in the album, or takes it out again."""

    turn: int
    kept: bool = True
    # The words of a clue that was said aloud.
    clue: str | None = None
    moment: _Short = ""


class CheckClue(Message, frozen=True, tag="check"):
    """Asks about a clue that is being typed. A refusal is only advice: the clue may still be given."""

    clue: str


class Ping(Message, frozen=True, tag="ping"):
    """A heartbeat. A page cannot see a WebSocket's own pings, so this tells it of a dead connection."""


PhoneRequest = (
    Hello
    | SetLanguage
    | SubmitCode
    | RequestSeat
    | JoinLobby
    | ChooseRabbit
    | LeaveLobby
    | Play
    | ShowPodium
    | PlayAgain
    | KeepTurn
    | CheckClue
    | Ping
)


class Seated(Message, frozen=True, tag="seated"):
    token: str


class Done(Message, frozen=True, tag="done"):
    pass


class Refused(Message, frozen=True, tag="refused"):
    code: str
    text: str


class Pong(Message, frozen=True, tag="pong"):
    pass


_REQUESTS: msgspec.json.Decoder[PhoneRequest] = msgspec.json.Decoder(PhoneRequest)


def read_request(data: object) -> PhoneRequest | None:
    """The decoded request, or None for anything malformed."""
    try:
        return _REQUESTS.decode(data) if isinstance(data, str) else None
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None
