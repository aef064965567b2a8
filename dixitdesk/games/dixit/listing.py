"""Dixit's `Listing`: its options for the command line, and its answer to `score`."""

from msgspec import Struct

from dixitdesk.engine.errors import IllegalMove
from dixitdesk.engine.shapes import shaped
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.contests import contests
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.rule_sets import rule_set
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.games.dixit.seating import Seating, opposite_pairs
from dixitdesk.games.dixit.state import Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.games.listing import DataFiles, GameRequest, Listing
from dixitdesk.games.turn_records import TurnRecord


class _Slip(Struct):
    players: tuple[str, ...]
    storyteller: str
    table: tuple[str, ...]
    votes: dict[str, tuple[int, ...]]
    rules: str = "classic"
    trap: int | None = None
    teams: tuple[tuple[str, str], ...] | None = None


def _score_slip(data: object, _: DataFiles) -> dict[str, object]:
    slip = shaped(data, _Slip)
    rules = rule_set(slip.rules)
    rules.check_players(len(slip.players))
    seating = Seating(rules, slip.players, slip.storyteller, _partners(slip) if rules.teams else {})
    if slip.teams and not rules.teams:
        raise IllegalMove(DixitCode.NO_TEAMS)
    return {"points": score_turn(seating, Ballots(slip.table, slip.votes, slip.trap)).points}


def _partners(slip: _Slip) -> dict[str, str]:
    if slip.teams is None:
        return opposite_pairs(slip.players)
    if sorted(player for team in slip.teams for player in team) != sorted(slip.players):
        raise IllegalMove(DixitCode.BAD_TEAMS)
    return {first: second for team in slip.teams for first, second in (team, team[::-1])}


def _options_for(request: GameRequest) -> Options:
    rules = rule_set(request.rules)
    rules.check_players(request.players)
    return Options(rules=request.rules, tells=rules.usual_tells, cards=request.deck).fitted(request.players)


def _turn_records(view: View) -> tuple[TurnRecord, ...]:
    def record(turn: Turn) -> TurnRecord:
        votes, told = turn.ballots.votes, turn.told_number
        cards = dict(enumerate(turn.cards, 1)) if view.real is None else {}
        chosen = {**votes, turn.storyteller: (told,)} if told else votes
        return TurnRecord(
            scores_before=dict(turn.scores_before),
            storyteller=turn.storyteller,
            clue=turn.clue,
            card=cards.get(told or 0, ""),
            guessers=tuple(votes) if told else (),
            finders=turn.tally.finders,
            picks=tuple((player, cards[each]) for player in chosen for each in chosen[player] if cards),
        )

    return tuple(map(record, view.history))


LISTING = Listing(
    DIXIT,
    _options_for,
    _score_slip,
    pictures=lambda options: options.cards,
    turn_records=_turn_records,
    contests=contests,
)
