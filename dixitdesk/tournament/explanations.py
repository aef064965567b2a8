"""The sentences that explain a player's place in the standings."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament import wording
from dixitdesk.tournament.standings import Placing, RankCriterion, Standing, deciding_criterion, tie_break
from dixitdesk.tournament.state import Tournament

_MOST_DECIMALS = 9


def merit_name(language: Language, merit: RankCriterion) -> str:
    return {
        RankCriterion.FINALIST: language.translate("Standings", "Finalist"),
        RankCriterion.FINAL_SCORE: language.translate("Standings", "Score in the final"),
        RankCriterion.POINTS: language.translate("Standings", "Points"),
        RankCriterion.WINS: language.translate("Standings", "Wins"),
        RankCriterion.MARGIN: language.translate("Standings", "Margin"),
        RankCriterion.OPPONENTS: language.translate("Standings", "Opponents"),
    }[merit]


def place_label(standing: Standing) -> str:
    return f"{standing.place}=" if standing.tied else str(standing.place)


def how_it_counts(language: Language, state: Tournament) -> list[str]:
    plan, scoring = state.plan, state.scoring
    usual = language.translate(
        "Standings",
        "Points: first at a table earns 100, last earns 0, and the places between are evenly spaced. "
        "Tied players share the points of their places. A missed round earns 0.",
    )
    house = language.translate(
        "Standings",
        "Points: the places at a table earn {points}, and any others 0. "
        "Tied players share the points of their places. A missed round earns 0.",
    )
    dropped = language.translate(
        "Standings", "Each player’s worst round, or a missed one, gives no points. It still counts for ties."
    )
    ties = language.translate(
        "Standings",
        "On equal points, wins decide (a shared win is split), then the margin (scores less the mean of "
        "their table), then the opponents (their mean points a game). Players who are equal in all of "
        "these share a place, marked “=”.",
    )
    semis = language.translate(
        "Standings",
        "The semi-finals give no points. Their winners rank first, then those who came second, and so on; "
        "points part equal places.",
    )
    final = language.translate(
        "Standings",
        "The finalists take the top places, in the order of their scores in the final. The final gives no "
        "points; equal scores in it are parted as above.",
    )
    finals = language.translate("Standings", "Everyone in final A ranks above final B, and so on.")
    lines = [
        house.format(points=wording.place_points(language, scoring)) if scoring.place_points else usual,
        dropped if scoring.drop_worst else "",
        ties,
        semis if plan and plan.semis else "",
        final if plan and plan.final else "",
        finals if plan and plan.finals > 1 else "",
    ]
    return list(filter(None, lines))


def final_note(language: Language, standing: Standing) -> str:
    """About the last stage that a finalist or semi-finalist reached."""
    last = standing.final if standing.finalist else standing.semi
    if last is None:
        semi = language.translate("Standings", "Semi-finalist") if standing.semi_place else ""
        return merit_name(language, RankCriterion.FINALIST) if standing.finalist else semi
    score = wording.number(language, last.score)
    if last.table.semi:
        words = language.translate("Standings", "Semi-final: place {place}")
        return words.format(place=standing.semi_place)
    if last.table.tier:
        return f"{wording.stage_name(language, last.table)} · {score}"
    return language.translate("Standings", "{score} in the final").format(score=score)


def adjustments(language: Language, state: Tournament, player: PlayerId) -> list[str]:
    return [wording.adjustment(language, each) for each in state.adjustments if each.player == player]


def tie_note(
    language: Language, ranked: Sequence[Standing], index: int, names: Mapping[PlayerId, str]
) -> str:
    """For a player whose place their points alone do not explain."""
    standing = ranked[index]
    if not standing.has_played:
        return ""
    if standing.tied:
        return language.translate("Standings", "A true tie: equal on every count")
    below = ranked[index + 1] if index + 1 < len(ranked) else None
    if below is None or (merit := deciding_criterion(standing, below)) is None:
        return ""
    looks_level = merit is RankCriterion.POINTS and round(standing.points, 1) == round(below.points, 1)
    if tie_break(standing, below) is None and not looks_level:
        return ""
    if merit is RankCriterion.SEMI_FINAL:
        return language.translate("Standings", "Ahead of {name} by the semi-finals").format(
            name=names[below.player]
        )
    own, other = _apart(
        language, standing.merits[merit], below.merits[merit], signed=merit is RankCriterion.MARGIN
    )
    words = {
        RankCriterion.POINTS: language.translate("Standings", "Ahead of {name} on points: {own} to {other}"),
        RankCriterion.WINS: language.translate("Standings", "Ahead of {name} on wins: {own} to {other}"),
        RankCriterion.MARGIN: language.translate("Standings", "Ahead of {name} on margin: {own} to {other}"),
        RankCriterion.OPPONENTS: language.translate(
            "Standings", "Ahead of {name} by stronger opponents: {own} to {other}"
        ),
    }[merit]
    return words.format(name=names[below.player], own=own, other=other)


def round_by_round(language: Language, state: Tournament, standing: Standing) -> list[str]:
    placings = {each.round: each for each in (*standing.placings, standing.semi, standing.final) if each}
    lines = []
    for played in state.rounds:
        table = played.table_of(standing.player)
        placing = placings.get(played.number)
        if placing is not None:
            outcome = _placing_line(language, placing)
        elif table is not None:
            outcome = language.translate("Standings", "no result yet")
        elif not played.gives_points:
            continue
        else:
            outcome = language.translate("Standings", "missed, 0 points")
        name = (
            wording.round_at(language, played, table)
            if table
            else wording.round_number(language, played.number)
        )
        if played.number == standing.dropped_round:
            outcome += " · " + language.translate("Standings", "dropped")
        lines.append(f"{name} · {outcome}")
    return lines


def _placing_line(language: Language, placing: Placing) -> str:
    words = (
        language.translate("Standings", "score {score}, shared place {place} of {players}")
        if placing.sharing > 1
        else language.translate("Standings", "score {score}, place {place} of {players}")
    )
    score = wording.number(language, placing.score)
    parts = [words.format(score=score, place=placing.place, players=len(placing.table.players))]
    if placing.table.gives_points:
        points = wording.number(language, placing.points)
        parts.append(language.translate("Standings", "points: {points}").format(points=points))
    if placing.table.short:
        parts.append(language.translate("Standings", "short game"))
    return " · ".join(parts)


def _apart(language: Language, one: Fraction | int, other: Fraction | int, *, signed: bool) -> list[str]:
    """With as many decimals as it takes to see the difference."""
    decimals = next((n for n in range(1, _MOST_DECIMALS) if round(one, n) != round(other, n)), _MOST_DECIMALS)
    return [wording.number(language, value, decimals, signed=signed) for value in (one, other)]
