"""Which clues a named computer player prefers to give."""

import re
from collections.abc import Sequence
from random import Random

from dixitdesk.bots.characters import Taste
from dixitdesk.games.dixit.entries import Tell

_SPEAKERS = {
    "en": {"i", "me", "my", "we", "us", "our", "you", "your"},
    "fr": {"je", "j", "me", "moi", "mon", "ma", "mes", "nous", "notre", "tu", "toi", "te", "vous", "votre"},
    "nl": {"ik", "me", "mij", "mijn", "we", "wij", "ons", "onze", "je", "jij", "jou", "u", "jullie"},
}
_WORD = re.compile(r"\w+")
# A hand has about 48 clues, and an expert weighs 12.
_FAVOURITES = 14


def favourites(tales: Sequence[Tell], taste: Taste, language: str, random: Random) -> list[Tell]:
    """The clues that are most to this taste."""

    def liking(tale: Tell) -> int:
        if taste is Taste.CHATTY:
            has_speaker = not _SPEAKERS[language].isdisjoint(_WORD.findall(tale.clue.lower()))
            return has_speaker + tale.clue.endswith(("?", "!"))
        return len(tale.clue) if taste is Taste.LONG else -len(tale.clue)

    # Shuffled, so that a tie does not favour the first cards of the hand.
    return sorted(random.sample(tales, len(tales)), key=liking)[-_FAVOURITES:]
