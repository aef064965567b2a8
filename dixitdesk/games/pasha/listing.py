"""Pasha's `Listing`: its options for the command line, and its answer to `score`."""

from collections import Counter

from msgspec import Struct

from dixitdesk.engine.errors import IllegalMove, check_player_count
from dixitdesk.engine.shapes import shaped
from dixitdesk.games.listing import DataFiles, GameRequest, Listing
from dixitdesk.games.pasha import sharing
from dixitdesk.games.pasha.components import FILE_NAME, Components, parse_components
from dixitdesk.games.pasha.contests import contests
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import FEWEST_PLAYERS, MOST_PLAYERS, Options, variants_named
from dixitdesk.games.pasha.refusals import PashaCode
from dixitdesk.games.pasha.squares import DICE, FACES, Dice, check_faces, square_of
from dixitdesk.games.pasha.view import View
from dixitdesk.games.turn_records import TurnRecord


class _Turn(Struct):
    player: str
    dice: Dice
    card: int | None = None


class _Slip(Struct):
    turns: tuple[_Turn, ...]
    tiles: tuple[int, ...] = ()
    rules: str = "classic"


def _score_slip(data: object, data_files: DataFiles) -> dict[str, object]:
    slip = shaped(data, _Slip)
    variants = variants_named(slip.rules)
    stakes = _stakes(slip, 2 if variants.two_markers else 1, data_files(FILE_NAME, parse_components))
    if not set(slip.tiles) <= set(FACES):
        raise IllegalMove(PashaCode.NO_SUCH_COLUMN)
    markers = [sharing.Marker(turn.player, square_of(turn.dice)) for turn in slip.turns]
    ranked = sharing.strongest_first(markers, earlier_wins=variants.earlier_wins)
    return {
        "ranking": sharing.ranking(ranked),
        "cards": sharing.share_cards(sharing.ranking(ranked), stakes),
        "tiles": {str(column): sharing.best_in_column(ranked, column) for column in slip.tiles},
    }


def _stakes(slip: _Slip, turns_each: int, box: Components) -> list[int]:
    turns = Counter(turn.player for turn in slip.turns)
    for player, count in turns.items():
        if count != turns_each:
            raise IllegalMove(PashaCode.MARKER_COUNT, player=player, count=turns_each)
    check_player_count(len(turns), FEWEST_PLAYERS, MOST_PLAYERS)
    stakes: dict[str, int] = {}
    for turn in slip.turns:
        check_faces(turn.dice, DICE)
        if (turn.card is None) != (turn.player in stakes):
            raise IllegalMove(PashaCode.ONE_CARD_A_ROUND, player=turn.player)
        if turn.card is not None:
            if turn.card not in box.cards:
                raise IllegalMove(PashaCode.NO_SUCH_CARD, card=turn.card)
            stakes[turn.player] = turn.card
    return list(stakes.values())


def _options_for(request: GameRequest) -> Options:
    check_player_count(request.players, FEWEST_PLAYERS, MOST_PLAYERS)
    return Options(
        variants=variants_named(request.rules), components=request.data_files(FILE_NAME, parse_components)
    )


def _turn_records(view: View) -> tuple[TurnRecord, ...]:
    return tuple(TurnRecord(dict(played.scores_before)) for played in view.history)


LISTING = Listing(PASHA, _options_for, _score_slip, turn_records=_turn_records, contests=contests)
