"""The one function that applies an entry, and the steps of a player's turn."""

from dataclasses import replace

from dixitdesk.engine.contract import Entry, PlayerMove
from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow, is_called_after
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.refusals import Code
from dixitdesk.games.pasha import entries, rounds
from dixitdesk.games.pasha.refusals import PashaCode
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import DICE, Dice, check_faces, nudged, square_of
from dixitdesk.games.pasha.state import USUAL_ROLLS, Phase, State, Throw


def apply(state: State, entry: Entry) -> State:
    if state.phase is Phase.OVER:
        raise IllegalMove(Code.GAME_OVER)
    if isinstance(entry, PlayerMove) and (entry.player,) != state.queue[:1]:
        code = PashaCode.NOT_YOUR_TURN if entry.player in state.players else Code.UNKNOWN_PLAYER
        raise IllegalMove(code, player=entry.player)
    match state.phase, entry:
        case Phase.DEAL, entries.Dealt() as dealt:
            return rounds.deal(state, dealt)
        case Phase.LAY, entries.LayCard(_, card):
            return _lay(state, card)
        case Phase.READY | Phase.DECIDE, entries.Roll(_, dice):
            return _roll(state, dice)
        case Phase.ROLLING, entries.Rolled(faces) if not uses_real_dice(state):
            return _land(state, faces)
        case Phase.ROLLING, entries.TypeFaces(_, faces) if uses_real_dice(state):
            return _land(state, faces)
        case Phase.DECIDE, entries.Retype() if uses_real_dice(state) and not state.throw.nudges:
            return replace(state, phase=Phase.ROLLING)
        case Phase.DECIDE, entries.Nudge(_, die, step):
            throw = _turned(state, die, step)
            return replace(_pay(state, 1), throw=replace(throw, nudges=(*throw.nudges, (die, step))))
        case Phase.DECIDE, entries.UndoNudge(_, die):
            return _undo_nudge(state, die)
        case Phase.DECIDE, entries.Restart():
            if not state.throw.may_restart:
                raise IllegalMove(PashaCode.NO_RESTART)
            return replace(state, throw=Throw(), phase=Phase.READY)
        case Phase.DECIDE, entries.Place(player):
            marker = Marker(player, square_of(state.throw.dice))
            return rounds.next_turn(replace(state, markers=(*state.markers, marker), queue=state.queue[1:]))
        case Phase.SCORED, entries.NextRound():
            return rounds.begin(state, starter=state.history[-1].ranking[0])
        case _, CallLastTurn() | CancelLastTurn():
            called = is_called_after(entry, was_called=state.last_round_called)
            return replace(state, last_round_called=called)
        case _, EndNow():
            return rounds.stop(state)
    raise IllegalMove(Code.WRONG_PHASE)


def uses_real_dice(state: State) -> bool:
    return state.queue[0] in state.options.real_dice


def _lay(state: State, card: int) -> State:
    player, box = state.queue[0], state.options.components
    hand = list(state.hands[player])
    if card not in hand:
        raise IllegalMove(Code.NOT_IN_HAND)
    hand.remove(card)
    return replace(
        state,
        hands={**state.hands, player: tuple(hand)},
        stakes={**state.stakes, player: card},
        throw=Throw(USUAL_ROLLS + (card == box.extra_roll_card), may_restart=card == box.restart_card),
        phase=Phase.READY,
    )


def _roll(state: State, dice: tuple[int, ...]) -> State:
    throw, rolled = state.throw, tuple(sorted(set(dice)))
    if not dice or len(rolled) != len(dice) or not set(dice) <= set(range(DICE)):
        raise IllegalMove(PashaCode.NO_SUCH_DIE)
    if not throw.dice and len(dice) != DICE:
        raise IllegalMove(PashaCode.ROLL_ALL_DICE)
    if not throw.rolls_left:
        if not state.options.variants.cube_buys_roll:
            raise IllegalMove(PashaCode.NO_ROLLS_LEFT)
        state = _pay(state, 1)
    throw = replace(throw, rolls_made=throw.rolls_made + 1, last_rolled=rolled, nudges=())
    return replace(state, throw=throw, phase=Phase.ROLLING)


def _land(state: State, faces: Dice) -> State:
    throw = state.throw
    check_faces(faces, len(throw.last_rolled))
    landed = dict(enumerate(throw.dice)) | dict(zip(throw.last_rolled, faces, strict=True))
    return replace(state, throw=replace(throw, dice=tuple(landed.values())), phase=Phase.DECIDE)


def _undo_nudge(state: State, die: int) -> State:
    nudges = list(state.throw.nudges)
    places = [place for place, (nudged_die, _) in enumerate(nudges) if nudged_die == die]
    if not places:
        raise IllegalMove(Code.NOTHING_TO_TAKE_BACK)
    _, step = nudges.pop(places[-1])
    return replace(_pay(state, -1), throw=replace(_turned(state, die, -step), nudges=tuple(nudges)))


def _turned(state: State, die: int, step: int) -> Throw:
    if die not in range(DICE):
        raise IllegalMove(PashaCode.NO_SUCH_DIE)
    dice = state.throw.dice
    face = nudged(dice[die], step, wrap=state.options.variants.cubes_wrap)
    if face is None or abs(step) != 1:
        raise IllegalMove(PashaCode.BAD_NUDGE)
    return replace(state.throw, dice=(*dice[:die], face, *dice[die + 1 :]))


def _pay(state: State, cubes: int) -> State:
    player = state.queue[0]
    purse = state.purses[player]
    if purse.cubes < cubes:
        raise IllegalMove(PashaCode.NO_CUBES)
    paid = replace(purse, cubes=purse.cubes - cubes, cubes_spent=purse.cubes_spent + cubes)
    return replace(state, purses={**state.purses, player: paid})
