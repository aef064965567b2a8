"""Gathers what is published of a season."""

from collections.abc import Sequence
from dataclasses import replace

from dixitdesk.language import Language
from dixitdesk.tournament.documents import Heading, Results, Standings, StandingsRow
from dixitdesk.tournament.export.results import played_tables
from dixitdesk.tournament.season.league import SeasonStanding
from dixitdesk.tournament.season.members import Evenings
from dixitdesk.tournament.season.record import Season


def season_results(
    language: Language, season: Season, evenings: Evenings, ranked: Sequence[SeasonStanding]
) -> Results:
    """The raw scores go by the members' names, so that a spreadsheet can add them up."""
    played = {evening: state for evening, state in evenings.items() if state.has_results}
    if len({state.name for state in played.values()}) < len(played):
        played = {
            one: replace(played[one], name=f"{n}. {played[one].name}") for n, one in enumerate(played, 1)
        }

    def row(each: SeasonStanding) -> StandingsRow:
        points = [float(each.results[one].points) if one in each.results else None for one in played]
        dropped = frozenset(index for index, one in enumerate(played, 1) if one in each.dropped)
        group, figures = each.member.latest.group, (len(each.results), *points)
        return StandingsRow(each.place, each.name, float(each.points), group, each.tied, figures, dropped)

    standings = Standings(
        Heading(season.name, season_title(language, len(played))),
        (language.translate("Season", "Evenings"), *(state.name for state in played.values())),
        tuple(map(row, ranked)),
        tuple(how_a_season_counts(language, season)),
    )
    names = {appearance: each.name for each in ranked for appearance in each.member.appearances}
    tables = (
        table
        for evening, state in played.items()
        for table in played_tables(
            language, state, {each: names.get((evening, each), "") for each in state.players}
        )
    )
    return Results(standings, tables=tuple(tables))


def season_title(language: Language, evenings: int) -> str:
    if not evenings:
        return language.translate("Standings", "Standings")
    return language.translate("Season", "Standings after %n evening(s)", "", evenings)


def how_a_season_counts(language: Language, season: Season) -> list[str]:
    by_place = language.translate(
        "Season",
        "An evening’s winner earns 100, its last player 0, and the places between are evenly spaced.",
    )
    by_points = language.translate("Season", "Each evening earns the points of its own standings.")
    best = language.translate("Season", "Only a member’s best %n result(s) count.", "", season.best)
    ties = language.translate("Season", "On equal points, evenings won decide, then evenings played.")
    return [by_points if season.by_points else by_place, *([best] if season.best else []), ties]
