"""Prepares a season's next evening from its last."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from dixitdesk.tournament.changes import AnyChange, Enter, HouseScoring, Replan
from dixitdesk.tournament.roster.entrants import LONGEST_NAME, MOST_PLAYERS
from dixitdesk.tournament.season.members import Evenings, members, name_words
from dixitdesk.tournament.season.record import Season


def next_name(season: Season, evenings: Evenings) -> str:
    """Such as "Friday 3" after a second evening called "Friday 2"."""
    names, number = [state.name for state in evenings.values()], len(evenings) + 1
    stem = re.fullmatch(rf"(.*\D){number - 1}", names[-1]) if names else None
    return f"{(stem[1] if stem else f'{season.name} · ')[: LONGEST_NAME - 3]}{number}"


def like_the_last(season: Season, evenings: Evenings) -> Iterator[AnyChange]:
    """The last plan and scoring, and every member on the list, still to be checked in."""
    if not evenings:
        return
    last, known = list(evenings.values())[-1], members(season, evenings)[-MOST_PLAYERS:]
    if last.scoring != HouseScoring():
        yield last.scoring
    if last.plan is not None:
        yield Replan(last.plan)
    if known:
        players = (replace(member.latest, id=f"e{number}") for number, member in enumerate(known, 1))
        yield Enter(tuple(players), absent=True)


def carried_over(season: Season, evenings: Evenings, evening: int) -> Season:
    """With the evening that `like_the_last` made. Namesakes who were parted by hand stay who they were."""
    known = members(season, evenings)[-MOST_PLAYERS:]
    parted = {
        name_words(each.latest.name) for each in known if set(season.apart).intersection(each.appearances)
    }
    pairs = tuple(
        (member.appearances[0], (evening, f"e{number}"))
        for number, member in enumerate(known, 1)
        if name_words(member.latest.name) in parted
    )
    return replace(
        season,
        evenings=(*season.evenings, evening),
        same=(*season.same, *pairs),
        apart=(*season.apart, *(new for _, new in pairs)),
    )
