"""The `guess` command: one clue and some cards a line, ranked."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from dixitdesk.bots.context import Embedder
from dixitdesk.bots.dixit.refusals import BotCode
from dixitdesk.decks.deck import Card
from dixitdesk.engine.errors import Malformed, Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import name_key

# Longer than in a game, so that a deck maker can try a whole description.
LONGEST_CLUE = 1000
_FindCard = Callable[[str], Card | None]


class _GuessRequest(Struct):
    clue: str
    lang: str
    cards: list[str]


def rankings(
    lines: Iterable[str | None], longest_line: int, find_card: _FindCard, embedder: Embedder | None
) -> Iterator[dict[str, list[str]]]:
    """None stands for a line that is too long."""
    for number, line in enumerate(lines, 1):
        try:
            if line is None:
                raise Malformed(Code.LINE_TOO_LONG, longest=longest_line)
            if line.strip():
                yield {"ranking": _rank(shaped(parse_json(line), _GuessRequest), find_card, embedder)}
        except Refusal as refusal:
            raise Refusal(BotCode.BAD_RIDDLE, number=number, reason=refusal) from refusal


def _rank(request: _GuessRequest, find_card: _FindCard, embedder: Embedder | None) -> list[str]:
    language = name_key(request.lang).replace("_", "-").partition("-")[0]
    if language not in LANGUAGE_NAMES:
        raise Refusal(BotCode.UNKNOWN_CLUE_LANGUAGE, name=request.lang, known=", ".join(LANGUAGE_NAMES))
    if not name_key(request.clue):
        raise Refusal(BotCode.EMPTY_CLUE)
    if len(request.clue) > LONGEST_CLUE:
        raise Refusal(DixitCode.CLUE_TOO_LONG, longest=LONGEST_CLUE)
    cards = [name_key(card) for card in request.cards]
    found = []
    for card in cards:
        if (known := find_card(card)) is None:
            raise Refusal(BotCode.UNKNOWN_CARD, card=card)
        found.append(known)
    if len(set(cards)) < len(cards):
        raise Refusal(BotCode.CARD_LISTED_TWICE, card=max(cards, key=cards.count))

    from dixitdesk.bots.dixit.picture_fit import fits

    # Ties go by id, so that the order given says nothing.
    scored = zip(fits(request.clue, language, found, embedder), cards, strict=True)
    return [card for _, card in sorted(scored, key=lambda pair: (-pair[0], pair[1]))]
