"""The dialog with a member's evenings, in which a wrong match is mended."""

from difflib import SequenceMatcher
from functools import partial

from dixitdesk.tournament import wording
from dixitdesk.tournament.season.league import SeasonStanding
from dixitdesk.tournament.season.members import joined, name_words, parted
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.tournament.player_picker import choose
from dixitdesk.ui.tournament.season.base import SeasonScreenBase


def open_member(screen: SeasonScreenBase, standing: SeasonStanding) -> None:
    language, replies = screen.language, []
    # Two who came on the same evening are two people.
    others = [each for each in screen.season_session.standings if not each.member.came & standing.member.came]
    if others:
        same = language.translate("Season", "Is the same person as…")
        replies.append(DialogButton(same, partial(_ask_who, screen, standing, others)))
    if len(standing.results) > 1:
        apart = language.translate("Season", "One result is someone else’s…")
        replies.append(DialogButton(apart, partial(_ask_which_result, screen, standing)))
    lines = (_result_line(screen, standing, evening) for evening in standing.results)
    screen.offer(standing.name, "\n".join(lines), replies)


def _result_line(screen: SeasonScreenBase, standing: SeasonStanding, evening: int) -> str:
    language, evenings = screen.language, screen.season_session.evenings
    result, listed, latest = (
        standing.results[evening],
        standing.member.listed[evening],
        standing.member.latest,
    )
    parts = [
        f"{list(evenings).index(evening) + 1}. {evenings[evening].name}",
        listed.name if listed.name != latest.name else "",
        listed.group if listed.group != latest.group else "",
        language.translate("Season", "place {place}").format(place=result.place),
        language.translate("Standings", "points: {points}").format(
            points=wording.number(language, result.points)
        ),
        language.translate("Standings", "dropped") if evening in standing.dropped else "",
    ]
    return " · ".join(filter(None, parts))


def _ask_who(screen: SeasonScreenBase, standing: SeasonStanding, others: list[SeasonStanding]) -> None:
    def likeness(other: SeasonStanding) -> float:
        return SequenceMatcher(None, name_words(standing.name), name_words(other.name)).ratio()

    language = screen.language
    choose(
        screen,
        language.translate("Season", "Who is also {name}?").format(name=standing.name),
        {
            other.name: partial(screen.change, joined(screen.season, other.member, standing.member))
            for other in sorted(others, key=likeness, reverse=True)
        },
        language.translate(
            "Season", "The results go to the name that you choose. Both spellings stay recognised."
        ),
    )


def _ask_which_result(screen: SeasonScreenBase, standing: SeasonStanding) -> None:
    def part(evening: int) -> None:
        appearance = (evening, standing.member.listed[evening].id)
        screen.change(parted(screen.season, screen.season_session.evenings, appearance))

    results = {
        _result_line(screen, standing, evening): partial(part, evening) for evening in standing.results
    }
    choose(
        screen, screen.language.translate("Season", "Which result is someone else’s?"), results, standing.name
    )
