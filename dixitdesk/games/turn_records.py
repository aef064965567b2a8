"""What a game tells the family's records about each of its finished turns or rounds."""

from msgspec import Struct

from dixitdesk.engine.contract import PlayerId


class TurnRecord(Struct, frozen=True, array_like=True, gc=False):
    """A revealed turn or round. All of it is public, and a game without a storyteller gives only scores."""

    scores_before: dict[PlayerId, int]
    storyteller: PlayerId = ""
    # Empty if it was said aloud.
    clue: str = ""
    # The storyteller's picture. Empty with real cards, and at a party.
    card: str = ""
    # Who looked for the storyteller's card, and who found it.
    guessers: tuple[PlayerId, ...] = ()
    finders: tuple[PlayerId, ...] = ()
    # Each picture that a player told of or voted for.
    picks: tuple[tuple[PlayerId, str], ...] = ()
