"""Sentences about a game of Dixit that more than one screen uses."""

from collections.abc import Mapping

from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.dixit.scoring import Award, Reason, Verdict
from dixitdesk.games.dixit.state import Ending, Turn
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.typed_text import tidy

People = Mapping[PlayerId, Person]


def clue_line(language: Language, clue: str, storyteller: Person) -> str:
    if words := tidy(clue):
        return language.quoted(words)
    return language.translate("Dixit", "{name} said the clue aloud").format(name=storyteller.name)


def turn_name(language: Language, number: int, *, deciding: bool, last: int | None = None) -> str:
    if deciding:
        return language.translate("Dixit", "Deciding turn")
    if last is None:
        return language.translate("Dixit", "Turn {number}").format(number=number)
    return language.translate("Dixit", "Turn {number} of {last}").format(number=number, last=last)


def verdict_line(language: Language, turn: Turn, people: People) -> str:
    if turn.tally.verdict is Verdict.ALL_FOUND:
        return language.translate(
            "Dixit", "Too easy: everyone found it! Nothing for the storyteller, 2 points for the others."
        )
    if turn.tally.verdict is Verdict.NONE_FOUND:
        return language.translate(
            "Dixit", "Too hard: nobody found it! Nothing for the storyteller, 2 points for the others."
        )
    finders = [people[finder].name for finder in turn.tally.finders]
    line = language.translate(
        "Dixit", "{names} found it, but not everyone did: a good clue!", "", len(finders)
    )
    return line.format(names=language.listed(finders))


def award_line(language: Language, award: Award, verdict: Verdict) -> str:
    match award.reason:
        case Reason.GOOD_CLUE:
            reason = language.translate("Dixit", "good clue")
        case Reason.FOUND:
            reason = language.translate("Dixit", "found it")
        case Reason.LURED:
            reason = language.translate("Dixit", "vote(s) on this card", "", award.points)
        case Reason.CLUE_FAILED:
            reason = failure_line(language, verdict)
    return f"+{award.points} {reason}"


def failure_line(language: Language, verdict: Verdict) -> str:
    if verdict is Verdict.ALL_FOUND:
        return language.translate("Dixit", "clue too easy")
    return language.translate("Dixit", "clue too hard")


def ending_line(language: Language, outcome: Outcome) -> str:
    return {
        Ending.TARGET: language.translate("Dixit", "A rabbit has reached the end of the track."),
        Ending.PILE: language.translate("Dixit", "The pile has run out."),
        Ending.TELLS: language.translate("Dixit", "Everyone has told their stories."),
        Ending.DECIDED: language.translate("Dixit", "The deciding turn broke the tie."),
        Ending.AGREED: language.translate("Dixit", "The table agreed to share the win."),
    }[Ending(outcome.reason)]
