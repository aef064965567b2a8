"""The `guess` command: one clue and some cards a line, ranked."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dixitdesk.bots.dixit.refusals import BotCode
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import Malformed, Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import name_key

# Longer than in a game, so that a deck maker can try a whole description.
LONGEST_CLUE = 1000


class _GuessRequest(Struct):
    clue: str
    lang: str
    cards: list[str]


def rankings(lines: Iterable[str | None], longest_line: int) -> Iterator[dict[str, list[str]]]:
    """None stands for a line that is too long."""
    for number, line in enumerate(lines, 1):
        try:
            if line is None:
                raise Malformed(Code.LINE_TOO_LONG, longest=longest_line)
            if line.strip():
                yield {"ranking": _rank(shaped(parse_json(line), _GuessRequest))}
        except Refusal as refusal:
            raise Refusal(BotCode.BAD_RIDDLE, number=number, reason=refusal) from refusal


def _rank(request: _GuessRequest) -> list[str]:
    deck = built_in_deck().cards
    language = name_key(request.lang).replace("_", "-").partition("-")[0]
    if language not in LANGUAGE_NAMES:
        raise Refusal(BotCode.UNKNOWN_CLUE_LANGUAGE, name=request.lang, known=", ".join(LANGUAGE_NAMES))
    if not name_key(request.clue):
        raise Refusal(BotCode.EMPTY_CLUE)
    if len(request.clue) > LONGEST_CLUE:
        raise Refusal(DixitCode.CLUE_TOO_LONG, longest=LONGEST_CLUE)
    cards = [name_key(card) for card in request.cards]
    for card in cards:
        if card not in deck:
            raise Refusal(BotCode.UNKNOWN_CARD, card=card)
    if len(set(cards)) < len(cards):
        raise Refusal(BotCode.CARD_LISTED_TWICE, card=max(cards, key=cards.count))

    from dixitdesk.bots.dixit.meaning import ranking

    return [card.id for card in ranking(request.clue, language, [deck[card] for card in cards])]
