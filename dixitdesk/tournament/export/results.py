"""Gathers what is published of a tournament."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament import printouts, rankings, wording
from dixitdesk.tournament.documents import PlayedTable, PlayerScore, Ranking, Results, StandingsRow
from dixitdesk.tournament.standings import Standing, placings_at
from dixitdesk.tournament.state import Tournament

# More than any file shows, so that nothing is rounded twice.
_DECIMALS = 9


def tournament_results(language: Language, state: Tournament, ranked: Sequence[Standing]) -> Results:
    return Results(
        printouts.standings(language, state, ranked, _DECIMALS),
        other_rankings(language, state, ranked),
        tuple(played_tables(language, state, state.names)),
    )


def other_rankings(language: Language, state: Tournament, ranked: Sequence[Standing]) -> tuple[Ranking, ...]:
    def player_row(each: Standing) -> StandingsRow:
        group = state.players[each.player].group
        return StandingsRow(each.place, state.names[each.player], float(each.points), group, each.tied)

    title = language.translate("Standings", "Category: {name}")
    found = [
        Ranking(title.format(name=name), tuple(map(player_row, players)))
        for name, players in rankings.by_category(state, ranked).items()
    ]
    if clubs := rankings.by_club(state, ranked):
        sharing = Counter(club.place for club in clubs)
        rows = tuple(
            StandingsRow(
                club.place,
                club.name,
                float(club.points),
                ", ".join(state.names[player] for player in club.best),
                sharing[club.place] > 1,
            )
            for club in clubs
        )
        note = language.translate(
            "Standings", "A club’s best three count, each with 100 for first place down to 0 for last."
        )
        found.append(
            Ranking(language.translate("Standings", "Clubs and families"), rows, note, of_clubs=True)
        )
    return tuple(found)


def played_tables(
    language: Language, state: Tournament, names: Mapping[PlayerId, str]
) -> Iterator[PlayedTable]:
    for played in state.rounds:
        for table in sorted(played.tables, key=lambda each: (not each.gives_points, -each.tier)):
            placings = placings_at(played.number, table, state.scoring.place_points)
            scores = tuple(
                PlayerScore(
                    names[player], each.score, each.place, float(each.points) if table.gives_points else None
                )
                for player, each in sorted(placings.items(), key=lambda item: item[1].place)
            )
            if scores:
                name = wording.round_at(language, played, table)
                yield PlayedTable(state.name, name, table.number, played.plan.game_name, scores)
