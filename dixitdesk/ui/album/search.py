"""Searches the album, whatever the accents and the capitals."""

import re
from functools import lru_cache

from dixitdesk.decks.deck import Card
from dixitdesk.language import Language
from dixitdesk.storage.album.contents import AlbumContents, Evening
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.family.records import Member
from dixitdesk.typed_text import unaccented
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.turn_page import known_card

# Phones type the curly one, and keyboards the straight one.
_APOSTROPHES = str.maketrans("’‘", "''")


@lru_cache(maxsize=8192)
def _plain(text: str) -> str:
    return unaccented(text).translate(_APOSTROPHES)


class AlbumSearch:
    """The parts of the album that hold every word of a query."""

    def __init__(
        self, contents: AlbumContents, deck_store: DeckStore, language: Language, query: str
    ) -> None:
        self._contents, self._deck_store, self._language = contents, deck_store, language
        # The 20th is not to be found in 2026.
        self._words = [
            re.compile(rf"(?<!\d){word}(?!\d)" if word.isdecimal() else re.escape(word))
            for word in _plain(query).split()
        ]

    def evenings(self) -> list[Evening]:
        """Each with only the games and the turns that match."""
        if not self._words:
            return self._contents.evenings
        return [found for found in map(self._narrowed, self._contents.evenings) if found.games or found.turns]

    def people(self) -> list[Member]:
        return [member for member in self._contents.people if self._matches(member.person.name)]

    def cards(self) -> list[Card]:
        def matches(card: Card) -> bool:
            said = (text for each in self._contents.sayings(card.id) for text in (each.clue, each.teller))
            return self._matches(card.title[self._language.code], *said)

        cards = (known_card(self._deck_store, picture) for picture in self._contents.cards)
        return [card for card in cards if card and (not self._words or matches(card))]

    def _narrowed(self, evening: Evening) -> Evening:
        day = wording.day_name(self._language, evening.day, weekday=True)
        games = [
            game
            for game in evening.games
            if self._matches(
                day, game.game, *(each.name for each, _ in self._contents.result(game).standings)
            )
        ]
        return Evening(evening.day, games, [turn for turn in evening.turns if self._has_words(turn, day)])

    def _has_words(self, stored: KeptTurn, day: str) -> bool:
        turn = self._contents.present(stored)
        clue = wording.kept_clue(self._language, turn) if turn.clue else ""
        return self._matches(
            day, clue, self._title(turn.cards[0].picture), *(each.name for each in turn.people)
        )

    def _title(self, picture: str) -> str:
        card = known_card(self._deck_store, picture)
        return card.title[self._language.code] if card else ""

    def _matches(self, *texts: str) -> bool:
        plain = " ".join(map(_plain, texts))
        return all(word.search(plain) for word in self._words)
