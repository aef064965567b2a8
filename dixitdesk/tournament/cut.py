"""Finds where the finalists end in the standings, and says what that line means."""

from collections.abc import Sequence
from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament.draw import seats_at_stake
from dixitdesk.tournament.standings import Standing
from dixitdesk.tournament.state import Tournament


@dataclass(frozen=True)
class Cut:
    """The players under whom a line is drawn, and its legend. Both are empty without a final."""

    after: frozenset[PlayerId] = frozenset()
    legend: str = ""


def cut_of(language: Language, state: Tournament, ranked: Sequence[Standing]) -> Cut:
    """Until the final is seated, it is under the last who would get a seat. Then it is under each final."""
    if state.has_final:
        last = {each.final_height: each.player for each in ranked if each.finalist}
        legend = language.translate("Standings", "Above the line: the finalists")
        if len(last) > 1:
            legend = language.translate("Standings", "A line ends each final")
        return Cut(frozenset(last.values()), legend)
    seats, running = seats_at_stake(state), [each.player for each in ranked if each.player not in state.out]
    if not (state.plan and state.has_results and 0 < seats < len(running)):
        return Cut()
    legend = language.translate("Standings", "Above the line: {count} go on to the final")
    if state.plan.semis and len(state.rounds) <= state.plan.rounds:
        legend = language.translate("Standings", "Above the line: {count} go on to the semi-finals")
    return Cut(frozenset({running[seats - 1]}), legend.format(count=seats))
