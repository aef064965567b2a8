"""The description of a page that a phone draws. It is translated already, and holds no rule."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from dixitdesk.engine.contract import Move
from dixitdesk.people import Rabbit
from dixitdesk.phones.messages import Message, PhoneRequest


class PhoneButton(Struct, frozen=True, omit_defaults=True):
    caption: str
    # Without one, it cannot be pressed.
    request: PhoneRequest | None
    gold: bool = False
    # Asked first, where a slip of the thumb would cost others their choice.
    warning: str = ""
    # The caption that confirms after the warning, if it is another.
    confirm: str = ""


class PhonePlayer(Struct, frozen=True, omit_defaults=True):
    name: str
    rabbit: Rabbit
    score: str = ""
    status: str = ""
    awaited: bool = False
    # Of the rabbit. Without one it waits, or thinks while it is awaited.
    mood: str = ""


class Option(Struct, frozen=True, omit_defaults=True):
    """A card, or a number on a dial."""

    # What goes into the move.
    value: int | str
    name: str
    description: str = ""
    picture: str = ""
    # What is written on it.
    label: str = ""
    # Why it cannot be chosen, if it cannot.
    barred: str = ""


OptionStyle = Literal["pictures", "dial", "points"]


class Pick(Struct, frozen=True):
    """A choice among options. It fills one field of a move, with a list if the move has one there."""

    field: str
    prompt: str
    look: OptionStyle
    options: Sequence[Option]
    # The primary button's caption, by how many are chosen, from none to the most.
    # "{0}" and "{1}" are their labels.
    captions: Sequence[str]
    fewest: int = 1


class Clue(Struct, frozen=True):
    """A text field that fills the move's "clue"."""

    name: str
    placeholder: str
    longest: int
    too_long: str
    # The primary button's captions. Without the second, the clue must be typed.
    typed: str
    spoken: str | None
    # What was typed and picked is kept for as long as this stays the same, whoever joins or leaves.
    turn: str = ""
    # Whether to ask the table about the clue whenever the typing pauses.
    checked: bool = False


class Die(Struct, frozen=True, omit_defaults=True):
    """A die, with the buttons that nudge it."""

    name: str
    # None until it is rolled.
    face: int | None
    kept: bool = False
    nudged: bool = False
    up: PhoneButton | None = None
    down: PhoneButton | None = None
    # Whether it sat out the last roll.
    held: bool = False


class Piece(Struct, frozen=True, tag_field="kind"):
    """Base class of what lies in the middle of a page."""


class Form(Piece, frozen=True, tag="form"):
    """Choices, and perhaps a clue, that together complete a move."""

    move: Move
    picks: Sequence[Pick]
    clue: Clue | None = None
    # Stands in for the cards where there is nothing to pick.
    teller: Rabbit | None = None


class PhoneGallery(Piece, frozen=True, tag="gallery"):
    """Cards or numbers that can only be looked at."""

    title: str
    look: OptionStyle
    options: Sequence[Option]


class RerollOffer(Struct, frozen=True):
    """An offer to roll again. It fills the move's "dice" with those that are not kept."""

    move: Move
    advice: str
    # By how many dice are loose.
    captions: Sequence[str]
    gold: bool
    # The sets of loose dice for which the button is gold.
    gold_for: Sequence[Sequence[int]] = ()


class PhoneTray(Piece, frozen=True, tag="tray"):
    # Changes with everything but a nudge.
    roll: str
    dice: Sequence[Die]
    reroll: RerollOffer | None = None


class Keypad(Piece, frozen=True, tag="keypad"):
    """A keypad for real dice. It fills the move's "faces", for the dice that have none."""

    move: Move
    dice: Sequence[Die]
    caption: str


class PhonePortrait(Piece, frozen=True, tag="portrait"):
    rabbit: Rabbit
    # Written large beside it.
    label: str = ""
    mood: str = "waiting"


class CodeField(Piece, frozen=True, tag="code"):
    name: str
    caption: str


class SeatList(Piece, frozen=True, tag="chairs"):
    """The seats to choose from, each with the request that asks for it."""

    chairs: Sequence[tuple[PhonePlayer, PhoneRequest]]


class PhonePrize(Struct, frozen=True, omit_defaults=True):
    """A card or a tile at stake."""

    # What it is and who would take it, in words.
    name: str
    description: str
    picture: str
    label: str
    taker: PhonePlayer | None = None
    # The face that a tile hangs above. A card has none.
    column: int = 0


class PhoneStakes(Struct, frozen=True):
    title: str
    prizes: Sequence[PhonePrize]


class PhonePoints(Struct, frozen=True, omit_defaults=True):
    """Points and their reason. Without points, it is only a remark."""

    reason: str
    points: int | None = None


class PhoneVoter(Struct, frozen=True):
    player: PhonePlayer
    earned: Sequence[PhonePoints]


class RevealedCard(Struct, frozen=True, omit_defaults=True):
    """A card on the table, with its owner and those who voted for it. A real card has no picture."""

    card: Option
    ribbon: str
    # Gives the ribbon its colour. At a party, no card has an owner.
    owner: Rabbit | None
    earned: Sequence[PhonePoints]
    voters: Sequence[PhoneVoter]
    # Whether it is the storyteller's card or, at a party, the trap.
    spotlit: bool = False


class PhoneHeart(Struct, frozen=True):
    """The heart that keeps a turn in the album, and the field for a clue that was said aloud."""

    turn: int
    name: str
    question: str
    caption: str
    longest: int


class PhoneReveal(Struct, frozen=True):
    """A revealed turn: the seat's own points, and then every card, the most telling first."""

    clue: str
    me: PhonePlayer
    earned: Sequence[PhonePoints]
    cards: Sequence[RevealedCard]
    # What the table should know before the next turn.
    note: str
    # None in a tournament.
    heart: PhoneHeart | None = None


class PhoneRank(Struct, frozen=True, omit_defaults=True):
    place: int
    player: PhonePlayer
    is_me: bool = False


class PhoneMedal(Struct, frozen=True, omit_defaults=True):
    picture: str
    title: str
    holders: str
    reason: str
    is_mine: bool = False


class PhoneScene(Struct, frozen=True, kw_only=True):
    """The contents of a page: its texts, its central piece, its buttons and the players."""

    headline: str
    piece: Piece
    prompt: str = ""
    # What the player is trying to beat.
    goal: str = ""
    # Stands out as trouble.
    notice: str = ""
    # Explains a page that the player did not expect.
    news: str = ""
    progress: str = ""
    me: PhonePlayer | None = None
    buttons: Sequence[PhoneButton] = ()
    notes: Sequence[str] = ()
    # A page that draws these leaves out the notes, which say less of the same.
    stakes: PhoneStakes | None = None
    players: Sequence[PhonePlayer] = ()
    # Names the turn or round whose result this is. The phone keeps such a page until its player goes on.
    result: str = ""
    # A page that draws either of these leaves out the piece and the notes, which say less of the same.
    reveal: PhoneReveal | None = None
    # Best first.
    ranking: Sequence[PhoneRank] = ()
    medals: Sequence[PhoneMedal] = ()


class PhonePage(Message, frozen=True, tag="page"):
    """The message that carries a whole page."""

    language: str
    words: Mapping[str, str]
    # The page's revision, sent back with a move. Empty where none can be made.
    moment: str
    scene: PhoneScene
    # Keeps the unconfirmed choices of two games apart. 0 where no move can be made.
    game: int = 0
    # The server disconnects after this page, so the lost connection is no fault of the network.
    last: bool = False
    # The turns that have a heart, each with whether its clue is known. A phone may still show an earlier one.
    hearts: Sequence[tuple[int, bool]] = ()
