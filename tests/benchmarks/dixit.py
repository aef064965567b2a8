"""How well and how fast Dixit's computer players guess, tell and play."""

import csv
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from math import comb
from pathlib import Path
from random import Random
from statistics import fmean

from dixitdesk.bots.characters import CHARACTERS
from dixitdesk.bots.context import BotContext
from dixitdesk.bots.dixit.card_clues import card_clues_in
from dixitdesk.bots.dixit.spelling import words_of
from dixitdesk.bots.players import Bot, any_legal_move, bot_of_kind
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.engine.match import AnyMatch, Match
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.scoring import Verdict
from dixitdesk.storage.saved_game import seat_ids

_CLUES = Path(__file__).parent / "clues"
_LANGUAGES = ("en", "fr", "nl")
_DECOYS = 4
_GAMES = 60

# For each language, pairs of a card's id and a clue.
Clues = Mapping[str, Sequence[tuple[str, str]]]


def run(_: Path) -> Iterator[str]:
    # These go first, so that nothing is loaded or cached yet.
    yield _loading()
    yield _slowest_decision()
    yield f"First among five, held-out clues: {found(clue_set('held-out'))} (target 65%)"
    for kind in ("names", "emoji"):
        yield f"First among five, held-out {kind}: {found(clue_set(f'held-out-{kind}'))} (target 85%)"
    yield from tuning_figures()
    for name in ("held-out", "held-out-names", "held-out-emoji"):
        yield f"Three named computers, {name}: {verdicts_on(clue_set(name))}"
    yield from games()


def tuning_figures() -> Iterator[str]:
    tuning = clue_set("tuning")
    yield f"First among five, tuning clues: {found(tuning)}"
    for kind in ("names", "emoji"):
        yield f"First among five, tuning {kind}: {found(clue_set(f'tuning-{kind}'))}"
    unforeseen = {
        language: [(card, clue) for card, clue in pairs if not _is_an_association(clue, card, language)]
        for language, pairs in tuning.items()
    }
    yield f"The same without those that are an association word for word: {found(unforeseen)}"
    yield f"All of them with descriptions alone, as on an own deck: {found(tuning, as_own_deck=True)}"
    own = {
        language: [(card, clue) for card, lore in card_clues_in(language).items() for clue in lore.clues]
        for language in _LANGUAGES
    }
    yield f"First among five, the computers' own clues: {found(own)}"


def games() -> Iterator[str]:
    for level, rival in (("normal", "easy"), ("expert", "easy"), ("expert", "normal")):
        yield _contest(level, rival)


def clue_set(name: str) -> Clues:
    with (_CLUES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    return {
        language: [(card, clue) for card, said_in, clue in rows if said_in == language]
        for language in _LANGUAGES
    }


def found(clues: Clues, *, as_own_deck: bool = False) -> str:
    # Under another id, a card has no associations.
    deck = {
        card.id: replace(card, id=f"own-{card.id}") if as_own_deck else card
        for card in built_in_deck().cards.values()
    }
    cards = list(deck.values())
    figures = []
    for language, pairs in clues.items():
        share = fmean(chance_first(clue, language, deck[card], cards) for card, clue in pairs)
        figures.append(f"{language} {share:.1%} of {len(pairs)}")
    return ", ".join(figures)


def chance_first(clue: str, language: str, card: Card, deck: Sequence[Card]) -> float:
    """Exactly, over every way to draw the four other cards."""
    from dixitdesk.bots.dixit.meaning import ranking

    beaten = ranking(clue, language, deck)[::-1].index(card)
    return comb(beaten, _DECOYS) / comb(len(deck) - 1, _DECOYS)


def verdicts_on(clues: Clues) -> str:
    """A person gives each clue in a first turn against Pixel, Nova and Zigzag, at the default level."""
    random, seats = Random(1), seat_ids(4)
    options = Options(cards=tuple(built_in_deck().cards), first_storyteller=seats[0])
    verdicts: Counter[Verdict] = Counter()
    for language, pairs in clues.items():
        computers = {
            seat: bot_of_kind("dixit", "normal", BotContext(language, character=character))
            for seat, character in zip(seats[1:], CHARACTERS, strict=False)
        }
        for card, clue in pairs:
            deals: Iterator[AnyMatch] = (Match.begin(DIXIT, options, seats, random) for _ in count())
            match = next(match for match in deals if card in match.view(seats[0]).own.hand)
            match = match.play(Tell(seats[0], card, clue), random)
            while not match.view(None).history:
                mover = match.awaited[0]
                bot = computers[mover] if mover else any_legal_move
                match = match.play(bot(DIXIT, match.view(mover), random), random)
            verdicts[match.view(None).history[0].tally.verdict] += 1
    return ", ".join(f"{each.name.lower()} {n / verdicts.total():.0%}" for each, n in verdicts.most_common())


def _is_an_association(clue: str, card: str, language: str) -> bool:
    return words_of(clue) in map(words_of, card_clues_in(language)[card].associations)


def _loading() -> str:
    started = time.perf_counter()
    from dixitdesk.bots.dixit.meaning import preload

    preload()
    return f"Loading, when the first computer sits down: {(time.perf_counter() - started) * 1000:.0f} ms"


def _slowest_decision() -> str:
    seconds = []
    for language in _LANGUAGES:

        def timed(game: AnyGame, view: object, random: Random, language: str = language) -> Move:
            started = time.perf_counter()
            move = bot_of_kind("dixit", "expert", BotContext(language))(game, view, random)
            seconds.append(time.perf_counter() - started)
            return move

        for rules in ("odyssey", "party"):
            _play([timed] * 12, rules, Random(1))
    return f"Twelve experts: slowest of {len(seconds)} decisions {max(seconds) * 1000:.0f} ms (target 100)"


def _contest(level: str, rival: str) -> str:
    random, wins = Random(1), 0.0
    verdicts: Counter[Verdict] = Counter()
    for number in range(_GAMES):
        bot_context = BotContext(_LANGUAGES[number % len(_LANGUAGES)])
        match = _play(
            [bot_of_kind("dixit", kind, bot_context) for kind in (level, *[rival] * 4)], "classic", random
        )
        winners = match.outcome.winners if match.outcome else ()
        wins += (match.players[0] in winners) / len(winners)
        verdicts.update(turn.tally.verdict for turn in match.view(None).history)
    return (
        f"One {level} against four {rival}: wins {wins / _GAMES:.0%} of {_GAMES} games (even odds 20%); "
        f"some but not all find in {verdicts[Verdict.SOME_FOUND] / verdicts.total():.0%} of turns"
    )


def _play(bots: Sequence[Bot], rules: str, random: Random) -> AnyMatch:
    seats, options = seat_ids(len(bots)), Options(rules=rules, cards=tuple(built_in_deck().cards))
    return play_out(Match.begin(DIXIT, options, seats, random), dict(zip(seats, bots, strict=True)), random)
