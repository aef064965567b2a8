"""A user's decks: one small JSON file each, replaced atomically, that lists its pictures."""

import uuid
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from dixitdesk.decks.deck import BUILT_IN, Card, Deck, built_in_deck
from dixitdesk.decks.framing import Crop, Framing
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.sources import MOST_PICTURES
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.storage import files
from dixitdesk.storage.decks.picture_store import PICTURE_ID, PictureStore
from dixitdesk.storage.decks.staging import pictures_named_in
from dixitdesk.storage.errors import StorageError, reading, writing
from dixitdesk.storage.lenient import parse_leniently
from dixitdesk.storage.progress import OnProgress
from dixitdesk.typed_text import name_key, tidy

VERSION = 1
LONGEST_DECK_NAME = 40
# As much of a name as leaves room for a number.
_STEM = LONGEST_DECK_NAME - 5
_Picture = Annotated[str, msgspec.Meta(pattern=rf"\A{PICTURE_ID.pattern}\Z")]


class _Derived(msgspec.Struct, omit_defaults=True):
    """A turned or cropped card's original and framing. Each change starts from the original."""

    original: _Picture
    quarter_turns: int
    crop: Crop | None = None

    @property
    def framing(self) -> Framing:
        return Framing(self.quarter_turns % 4, self.crop)


class _Record(msgspec.Struct, kw_only=True):
    """A deck's file."""

    version: int = VERSION
    name: str
    cards: list[_Picture] = []
    hidden: set[str] = set()
    derived: dict[_Picture, _Derived] = msgspec.field(default_factory=dict, name="turned")

    def source_of(self, card: str) -> _Derived:
        return self.derived.get(card, _Derived(card, 0))


class DeckStore:
    """Lists, reads and changes a user's decks, and the hidden cards of the built-in one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pictures = PictureStore(folder / "pictures")

    def survey(self) -> tuple[list[Deck], list[StorageError]]:
        """The decks, the built-in one first, and why any others cannot be read."""
        decks, problems = [], []
        for deck_id in dict.fromkeys([BUILT_IN, *(path.stem for path in self._files())]):
            try:
                decks.append(self.deck(deck_id))
            except StorageError as problem:
                problems.append(problem)
                decks += [built_in_deck()] if deck_id == BUILT_IN else []
        return sorted(decks, key=lambda deck: (deck.id != BUILT_IN, name_key(deck.name))), problems

    def decks(self) -> list[Deck]:
        return self.survey()[0]

    def deck(self, deck_id: str) -> Deck:
        record = self._read(deck_id)
        if deck_id == BUILT_IN:
            return replace(built_in_deck(), hidden=frozenset(record.hidden))
        return Deck(
            deck_id,
            record.name,
            {card: self.pictures.card(card) for card in record.cards},
            frozenset(record.hidden),
        )

    def named(self, name: str) -> Deck | None:
        return next((deck for deck in self.decks() if name_key(deck.name) == name_key(name)), None)

    def card(self, card_id: str) -> Card:
        return built_in_deck().cards.get(card_id) or self.pictures.card(card_id)

    def has_card(self, card_id: str) -> bool:
        """Whether it can be shown with its own picture."""
        if PICTURE_ID.fullmatch(card_id):
            return not self.card(card_id).is_missing
        return card_id in built_in_deck().cards

    def check_name(self, name: str, *, of: str | None = None) -> str:
        """The name as it will be stored, for a new deck or for the deck with the id `of`."""
        if not name_key(name):
            raise Refusal(Code.EMPTY_NAME)
        if len(tidy(name)) > LONGEST_DECK_NAME:
            raise Refusal(Code.NAME_TOO_LONG, longest=LONGEST_DECK_NAME)
        namesake = self.named(name)
        if (namesake and namesake.id != of) or name_key(name) == "rêveries":
            raise Refusal(DeckCode.TWIN_DECK, name=tidy(name))
        return tidy(name)

    def create(self, name: str, cards: Sequence[str], hidden: Collection[str]) -> str:
        deck_id = uuid.uuid4().hex
        self._write(deck_id, _Record(name=self.check_name(name), cards=list(cards), hidden=set(hidden)))
        return deck_id

    def extend(self, deck_id: str, cards: Sequence[str], hidden: Collection[str]) -> None:
        with self._editing(deck_id) as record:
            record.cards = list(dict.fromkeys([*record.cards, *cards]))
            record.hidden.update(hidden)

    def take_from(self, other: "DeckStore", deck_id: str) -> bool:
        """Adds the other's deck beside ours, unless one here has all its cards. Says whether it did."""
        record, taken = other._read(deck_id), self._path(deck_id) in self._files()
        if deck_id == BUILT_IN:
            if record.hidden and not taken:
                self._write(deck_id, record)
            return False
        originals, decks = {record.source_of(card).original for card in record.cards}, self.decks()
        # A deck that is part of a larger one is still a deck of its own.
        namesakes = (
            deck for deck in decks[1:] if deck.id == deck_id or deck.name.startswith(record.name[:_STEM])
        )
        if any(originals <= self.pictures_in(deck.id) for deck in namesakes):
            return False
        used = {name_key(deck.name) for deck in decks}
        names = chain([record.name], (f"{record.name[:_STEM]} ({number})" for number in count(2)))
        record.name = next(name for name in names if name_key(name) not in used)
        self._write(uuid.uuid4().hex if taken else deck_id, record)
        return True

    def pictures_in(self, deck_id: str) -> set[str]:
        """Also as they were before they were turned or cropped."""
        record = self._read(deck_id)
        return {*record.cards, *(source.original for source in record.derived.values())}

    def framed_versions(self) -> dict[str, dict[str, Framing]]:
        """By original picture, the pictures that any deck made from it, and how."""
        versions: dict[str, dict[str, Framing]] = {}
        for path in self._files():
            with suppress(StorageError):
                for card, source in self._read(path.stem).derived.items():
                    versions.setdefault(source.original, {})[card] = source.framing
        return versions

    def framings(self, deck_id: str) -> dict[str, Framing]:
        record = self._read(deck_id)
        return {card: record.source_of(card).framing for card in record.cards}

    def original(self, deck_id: str, card: str) -> Card:
        """The whole picture that a card is made from."""
        return self._original(self._read(deck_id), card)

    def rename(self, deck_id: str, name: str) -> None:
        with self._editing(deck_id) as record:
            record.name = self.check_name(name, of=deck_id)

    def hide(self, deck_id: str, card: str, hidden: bool) -> None:
        with self._editing(deck_id) as record:
            record.hidden = record.hidden | {card} if hidden else record.hidden - {card}

    def turn(self, deck_id: str, card: str) -> None:
        """A quarter clockwise."""
        self.reframe(deck_id, card, self._read(deck_id).source_of(card).framing.turned())

    def reframe(self, deck_id: str, card: str, framing: Framing) -> None:
        """It becomes another picture with the same words and place, so saved games keep the old one."""
        with self._editing(deck_id) as record:
            self._reframe(record, card, framing)

    def reframe_all(
        self, deck_id: str, framings: Mapping[str, Framing], on_progress: OnProgress
    ) -> list[tuple[str, Refusal]]:
        """Gives the titles of the cards that stay as they were, and why. If it raises, they all do."""
        skipped = []
        with self._editing(deck_id) as record:
            for done, (card, framing) in enumerate(framings.items(), 1):
                try:
                    self._reframe(record, card, framing)
                except Refusal as refusal:
                    if not isinstance(refusal.kind, DeckCode):
                        raise
                    skipped.append((self.pictures.caption(card).title, refusal))
                on_progress(done, len(framings))
        return skipped

    def remove(self, deck_id: str, card: str) -> None:
        with self._editing(deck_id) as record:
            record.cards = [each for each in record.cards if each != card]
            record.hidden.discard(card)
            record.derived.pop(card, None)

    def delete(self, deck_id: str) -> None:
        with writing(self._path(deck_id)):
            self._path(deck_id).unlink()
        # Its pictures are removed next, so a power cut must not bring the deck back.
        files.sync_folder(self.folder)

    def pictures_in_use(self) -> set[str]:
        """Those of a damaged or newer deck too."""
        return {picture for path in self._files() for picture in pictures_named_in(path)}

    def _original(self, record: _Record, card: str) -> Card:
        original = self.pictures.card(record.source_of(card).original)
        if original.is_missing or not self.pictures.is_intact(original.id):
            raise Refusal(DeckCode.MISSING_ORIGINAL, title=self.pictures.caption(card).title)
        return original

    def _reframe(self, record: _Record, card: str, framing: Framing) -> None:
        # Pillow takes a while to load, and nothing else here needs it.
        from dixitdesk.decks.conversion import framed

        original, caption = self._original(record, card), self.pictures.caption(card)
        result = original.id
        if framing != Framing():
            with reading(original.file):
                result = self.pictures.put(framed(original.file, framing), caption)
        if result != card and result in record.cards:
            # The two would become one card, and one of their originals would be lost.
            raise Refusal(DeckCode.SAME_PICTURE)
        self.pictures.set_caption(result, caption)
        record.derived.pop(card, None)
        if framing != Framing():
            record.derived[result] = _Derived(original.id, framing.quarter_turns, framing.crop)
        record.cards = [result if each == card else each for each in record.cards]
        record.hidden = {result if each == card else each for each in record.hidden}

    def _files(self) -> list[Path]:
        with reading(self.folder):
            return sorted(self.folder.glob("*.json"))

    def _path(self, deck_id: str) -> Path:
        return self.folder / f"{deck_id}.json"

    def _read(self, deck_id: str) -> _Record:
        path = self._path(deck_id)
        if deck_id == BUILT_IN and path not in self._files():
            return _Record(name=BUILT_IN)
        record = files.read_versioned(path, lambda: parse_leniently(files.read_bytes(path)), _Record, VERSION)
        if len(record.cards) > MOST_PICTURES:
            raise StorageError(
                Code.DAMAGED_FILE, path, reason=Refusal(DeckCode.TOO_MANY_PICTURES, most=MOST_PICTURES)
            )
        record.name = tidy(record.name if name_key(record.name) else deck_id)[:LONGEST_DECK_NAME]
        return record

    def _write(self, deck_id: str, record: _Record) -> None:
        if len(record.cards) > MOST_PICTURES:
            raise Refusal(DeckCode.TOO_MANY_PICTURES, most=MOST_PICTURES)
        files.write_atomically(
            self._path(deck_id), msgspec.json.format(msgspec.json.encode(record, order="deterministic"))
        )

    @contextmanager
    def _editing(self, deck_id: str) -> Iterator[_Record]:
        record = self._read(deck_id)
        yield record
        self._write(deck_id, record)
