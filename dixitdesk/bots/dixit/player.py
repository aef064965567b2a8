"""Dixit's computer player, which gives clues, chooses cards and votes at three levels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from dixitdesk.bots.characters import Temperament
from dixitdesk.bots.context import BotContext
from dixitdesk.bots.dixit import tastes, telling
from dixitdesk.bots.players import STAND_IN, Bot
from dixitdesk.engine.contract import AnyGame, Move
from dixitdesk.games.dixit.entries import Give, Tell, Vote
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import Secrets, View


@dataclass(frozen=True)
class Level:
    # The spread of the error added to each card's fit. Even experts have some, or they would vote as one.
    noise: float
    clues_weighed: int
    # The most that a named computer makes of a fit when it votes, so that not all find every good clue.
    ceiling: float


LEVELS = {"easy": Level(1.2, 1, 2.2), "normal": Level(0.55, 4, 1.6), "expert": Level(0.22, 12, 6)}


@dataclass(frozen=True)
class _Manner:
    """How a temperament plays. The defaults are for a computer that has none."""

    # How far a clue should set its card apart from the rest of the hand, for some to find it and not all.
    ideal_lead: float = 0.35
    # With a smaller lead, a second vote is worth more than the point for a single one.
    sure_lead: float = 0.6
    # Multiplies the level's noise.
    noise_factor: float = 1


_MANNERS = {
    Temperament.BOLD: _Manner(ideal_lead=0.15, sure_lead=0, noise_factor=1.2),
    Temperament.CAREFUL: _Manner(ideal_lead=0.6, sure_lead=1.2),
    Temperament.DREAMY: _Manner(noise_factor=1.6),
}


@dataclass(frozen=True)
class DixitBot:
    """A computer player of one level. Called with a seat's view, it returns a move."""

    level: Level
    bot_context: BotContext

    def __call__(self, game: AnyGame, view: View, random: Random) -> Move:
        if view.own is None or view.real is not None:
            return random.choice(game.choices(view))
        if view.phase is Phase.TELL:
            return self._tell(view, view.own, random)
        if view.phase is Phase.GIVE:
            liked = self._liking(view.own.hand, self._fits(view.clue, view.own.hand), random)
            return Give(view.own.player, tuple(liked)[: view.seating.cards_from(view.own.player)])
        return self._vote(view, view.own, random)

    @property
    def _manner(self) -> _Manner:
        character = self.bot_context.character
        return _MANNERS[character.temperament] if character else _Manner()

    def _tell(self, view: View, own: Secrets, random: Random) -> Tell:
        language, embedder = self.bot_context.language, self.bot_context.embedder
        look_at = embedder.picture_vector if embedder else None
        hand = [self.bot_context.card(card) for card in own.hand]
        tales = [
            Tell(own.player, card.id, clue)
            for card in hand
            for clue in telling.clues_for(card, view, language, look_at, hand)
        ]
        if not tales:
            card = None if view.seating.rules.party else random.choice(own.hand)
            return Tell(own.player, card, telling.blind_clue(view, language, random))
        if character := self.bot_context.character:
            tales = tastes.favourites(tales, character.taste, language, random)

        def distance_from_ideal(tale: Tell) -> float:
            fits = dict(zip(own.hand, self._fits(tale.clue, own.hand), strict=True))
            others = (fit for card, fit in fits.items() if card != tale.card)
            return abs(fits[tale.card or ""] - max(others) - self._manner.ideal_lead)

        return min(random.sample(tales, min(self.level.clues_weighed, len(tales))), key=distance_from_ideal)

    def _vote(self, view: View, own: Secrets, random: Random) -> Vote:
        numbers = {card: number for number, card in enumerate(view.table, 1) if number not in own.barred}
        fits = self._fits(view.clue, cards := list(numbers))
        if self.bot_context.character:
            fits = [self.level.ceiling * math.tanh(fit / self.level.ceiling) for fit in fits]
        (first, best), (second, next_best), *_ = self._liking(cards, fits, random).items()
        favourites = [numbers[first], numbers[second]]
        if view.seating.rules.party and own.player == view.storyteller:
            # A trap that always lay on the favourite would be no secret.
            vote, trap = random.sample(favourites, 2)
            return Vote(own.player, (vote,), trap)
        hedges = view.seating.votes_allowed > 1 and best - next_best < self._manner.sure_lead
        return Vote(own.player, tuple(sorted(favourites[: 1 + hedges])))

    def _liking(self, cards: Sequence[CardId], fits: Sequence[float], random: Random) -> dict[CardId, float]:
        """The favourite first."""
        noise = self.level.noise * self._manner.noise_factor
        felt = [fit + random.gauss(0, noise) for fit in fits]
        return dict(sorted(zip(cards, felt, strict=True), key=lambda pair: -pair[1]))

    def _fits(self, clue: str, cards: Sequence[CardId]) -> list[float]:
        from dixitdesk.bots.dixit.picture_fit import fits

        context = self.bot_context
        return fits(clue, context.language, [context.card(card) for card in cards], context.embedder)


def bots(bot_context: BotContext) -> dict[str, Bot]:
    levels = {**LEVELS, STAND_IN: LEVELS["normal"]}
    return {kind: DixitBot(level, bot_context) for kind, level in levels.items()}
