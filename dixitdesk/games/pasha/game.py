"""Pasha's implementation of the engine's `Game` interface."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from random import Random

from dixitdesk.engine.contract import ROOM, Chance, Entry, Game, Move, Outcome, PlayerId, Viewer
from dixitdesk.engine.early_end import EarlyEndEntry
from dixitdesk.games.pasha import entries, turn
from dixitdesk.games.pasha.components import ROUNDS
from dixitdesk.games.pasha.options import Options
from dixitdesk.games.pasha.squares import DICE, FACES, nudged
from dixitdesk.games.pasha.state import Phase, Purse, State
from dixitdesk.games.pasha.view import View, build_view

ALL_DICE = tuple(range(DICE))
SOME_DICE = [dice for count in range(1, DICE + 1) for dice in combinations(ALL_DICE, count)]


class Pasha(Game[Options, State, View]):
    """The rules of Pasha, with the app's dice or with real ones."""

    id = "pasha"
    rules_version = 2
    options_type = Options
    entry_type = entries.PashaEntry

    def rules_version_for(self, options: Options, log: Sequence[Entry]) -> int:
        return 2 if any(isinstance(entry, EarlyEndEntry) for entry in log) else 1

    def start(self, options: Options, players: tuple[PlayerId, ...]) -> State:
        options.check(players)
        return State(options, players, Phase.DEAL, dict.fromkeys(players, Purse(options.components.cubes)))

    def apply(self, state: State, entry: Entry) -> State:
        return turn.apply(state, entry)

    def draw_chance(self, state: State, random: Random) -> Chance | None:
        if state.phase is Phase.DEAL:
            box = state.options.components
            cards = {player: tuple(random.sample(box.cards, ROUNDS)) for player in state.players}
            tiles = sorted(random.sample(range(ROUNDS), ROUNDS), key=lambda place: box.tiles[place].group)
            return entries.Dealt(random.choice(state.players), cards, tuple(tiles))
        if state.phase is Phase.ROLLING and not turn.uses_real_dice(state):
            return entries.Rolled(tuple(random.choice(FACES) for _ in state.throw.last_rolled))
        return None

    def view(self, state: State, viewer: Viewer) -> View:
        return build_view(state, viewer)

    def seated(self, state: State) -> tuple[PlayerId, ...]:
        return state.players

    def awaited(self, state: State) -> tuple[Viewer, ...]:
        return (ROOM,) if state.phase is Phase.SCORED else state.queue[:1]

    def choices(self, view: View) -> Sequence[Move]:
        if view.viewer is None:
            return [entries.NextRound()] if view.phase is Phase.SCORED else []
        if (view.viewer,) != view.queue[:1]:
            return []
        match view.phase:
            case Phase.LAY:
                return [entries.LayCard(view.player, card) for card in dict.fromkeys(view.hand)]
            case Phase.READY:
                return [entries.Roll(view.player, ALL_DICE)]
            case Phase.ROLLING:
                faces = product(FACES, repeat=len(view.throw.last_rolled))
                return [entries.TypeFaces(view.player, each) for each in faces]
        return _decisions(view)

    def scores(self, state: State) -> Mapping[PlayerId, int]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome


PASHA = Pasha()


def _decisions(view: View) -> list[Move]:
    moves: list[Move] = [entries.Place(view.player)]
    if view.may_roll:
        moves += [entries.Roll(view.player, dice) for dice in SOME_DICE]
    if view.cubes:
        moves += [
            entries.Nudge(view.player, die, step)
            for (die, face), step in product(enumerate(view.throw.dice), (1, -1))
            if nudged(face, step, wrap=view.options.variants.cubes_wrap)
        ]
    if view.throw.may_restart:
        moves.append(entries.Restart(view.player))
    return moves
