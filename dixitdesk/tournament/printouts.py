"""Builds the contents of printouts and spreadsheets from a tournament."""

from collections.abc import Sequence

from dixitdesk.language import Language
from dixitdesk.tournament import documents, explanations, wording
from dixitdesk.tournament.cut import cut_of
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.standings import TIE_BREAKS, RankCriterion, Standing
from dixitdesk.tournament.state import Round, Tournament

_CERTIFIED_PLACES = 3
_LONGEST_TRACK = 120
_POINTS_A_TURN = 4


def seating(language: Language, state: Tournament, played: Round) -> documents.SeatingChart:
    pins = {player.pinned for player in state.players.values() if player.id not in state.out}
    return documents.SeatingChart(
        documents.Heading(state.name, wording.round_name(language, played)),
        tuple(tuple(state.names[player] for player in table.players) for table in played.tables),
        frozenset(table.number - 1 for table in played.tables if table.number in pins),
    )


def slips(language: Language, state: Tournament, played: Round) -> list[documents.Slip]:
    return [
        documents.Slip(
            played.plan,
            state.name,
            round=str(played.number) if table.gives_points else wording.stage_name(language, table),
            table=table.number,
            names=tuple(state.names[player] for player in table.players),
        )
        for table in played.used_tables
    ]


def blank_slip(state: Tournament, plan: Plan) -> documents.Slip:
    """With a line to spare, for a late entry."""
    seats = min(_largest_table(state, plan) + 1, plan.seats[-1]) if state.active else plan.seats[-1]
    return documents.Slip(plan, state.name, seats=seats)


def track(state: Tournament, plan: Plan) -> documents.ScoreTrack:
    """Long enough for a good score where the game ends by turns."""
    spaces = plan.target if plan.tells is None else _POINTS_A_TURN * plan.tells * _largest_table(state, plan)
    return documents.ScoreTrack(documents.Heading(state.name), min(max(spaces, 30), _LONGEST_TRACK))


def standings(
    language: Language, state: Tournament, ranked: Sequence[Standing], decimals: int = 2
) -> documents.Standings:
    numbers = [
        played.number for played in state.rounds if any(table.gives_points for table in played.used_tables)
    ]
    merits = [RankCriterion.FINAL_SCORE] * state.has_final + list(TIE_BREAKS)
    # Without it, the places would not follow from the figures.
    stages = {
        player: wording.stage_name(language, table)
        for played in state.rounds
        for table in played.tables
        for player in table.players
        if table.semi or table.tier or (table.final and played.plan.semis)
    }
    cut = cut_of(language, state, ranked)

    def row(standing: Standing) -> documents.StandingsRow:
        points = {placing.round: float(round(placing.points, decimals)) for placing in standing.placings}
        in_final = [standing.final.score if standing.final else None] * state.has_final
        stage: list[documents.Figure] = [stages.get(standing.player)] * bool(stages)
        figures = [
            *stage,
            *in_final,
            *(float(round(standing.merits[merit], decimals)) for merit in TIE_BREAKS),
        ]
        return documents.StandingsRow(
            standing.place,
            state.names[standing.player],
            float(round(standing.points, decimals)),
            state.players[standing.player].group,
            standing.tied,
            (*figures, *map(points.get, numbers)),
            frozenset(
                index for index, each in enumerate(numbers, len(figures)) if each == standing.dropped_round
            ),
            standing.player in cut.after,
        )

    return documents.Standings(
        documents.Heading(state.name, standings_title(language, state)),
        (
            *[language.translate("Standings", "Reached")] * bool(stages),
            *(explanations.merit_name(language, merit) for merit in merits),
            *(wording.round_number(language, number) for number in numbers),
        ),
        tuple(map(row, ranked)),
        (
            *explanations.how_it_counts(language, state),
            *(
                f"{state.names[each.player]} · {wording.adjustment(language, each)}"
                for each in state.adjustments
            ),
        ),
        cut.legend,
    )


def certificates(
    state: Tournament, ranked: Sequence[Standing], date: str, *, everyone: bool
) -> list[documents.Certificate]:
    """The podium and the finalists get their place, and anyone else who played one for taking part."""
    played = [standing for standing in ranked if standing.has_played]
    heading, made = documents.Heading(state.name, date), []
    for standing in played:
        name = state.players[standing.player].name
        if standing.place <= _CERTIFIED_PLACES or standing.finalist:
            made.append(documents.Certificate(heading, name, standing.place, len(played), standing.tied))
        elif everyone:
            made.append(documents.Certificate(heading, name, players=len(played)))
    return made


def standings_title(language: Language, state: Tournament) -> str:
    if state.is_over:
        return language.translate("Standings", "Final standings")
    begun = [played for played in state.rounds if played.has_results]
    if not begun:
        return language.translate("Standings", "Standings")
    if begun[-1].semis and not any(played.open_tables for played in begun):
        return language.translate("Standings", "Standings after the semi-finals")
    words = (
        language.translate("Standings", "Standings during round {round}")
        if any(played.open_tables for played in begun)
        else language.translate("Standings", "Standings after round {round}")
    )
    return words.format(round=begun[-1].number)


def _largest_table(state: Tournament, plan: Plan) -> int:
    return max(-(-len(state.active) // plan.tables), plan.final, plan.seats[0])
