"""Sentences about a game of Dixit that more than one screen uses."""

from dixitdesk.bots.dixit.clue_translations import clue_in
from dixitdesk.engine.contract import Outcome, PlayerId
from dixitdesk.games.dixit.scoring import Award, Reason, Verdict
from dixitdesk.games.dixit.seating import Seating
from dixitdesk.games.dixit.state import Ending, Turn
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.typed_text import tidy_clue


def clue_line(language: Language, clue: str, storyteller: Person) -> str:
    if words := tidy_clue(clue):
        return language.quoted(clue_in(language.code, words, from_computer=bool(storyteller.bot)))
    return language.translate("Dixit", "{name} said the clue aloud").format(name=storyteller.name)


def turn_name(language: Language, number: int, *, deciding: bool, last: int | None = None) -> str:
    if deciding:
        return language.translate("Dixit", "Deciding turn")
    if last is None:
        return language.translate("Dixit", "Turn {number}").format(number=number)
    return language.translate("Dixit", "Turn {number} of {last}").format(number=number, last=last)


def verdict_line(language: Language, turn: Turn, people: People) -> str:
    if turn.tally.verdict is Verdict.PARTY:
        return language.translate(
            "Dixit", "The bigger your crowd, the more points. But card {number} was a trap!"
        ).format(number=turn.ballots.trap)
    if turn.tally.verdict is Verdict.ALL_FOUND:
        return language.translate(
            "Dixit", "Too easy: everyone found it! Nothing for the storyteller, 2 points for the others."
        )
    if turn.tally.verdict is Verdict.NONE_FOUND:
        return language.translate(
            "Dixit", "Too hard: nobody found it! Nothing for the storyteller, 2 points for the others."
        )
    finders = [people[finder].name for finder in turn.tally.finders]
    if len(finders) > 3:
        return language.translate(
            "Dixit", "%n player(s) found it, but not everyone did: a good clue!", "", len(finders)
        )
    line = language.translate(
        "Dixit", "{names} found it, but not everyone did: a good clue!", "", len(finders)
    )
    return line.format(names=language.listed(finders))


def award_line(language: Language, award: Award, verdict: Verdict) -> str:
    reason = award_reason(language, award, verdict)
    return f"+{award.points} {reason}" if award.points else f"0 · {reason}"


def award_reason(language: Language, award: Award, verdict: Verdict) -> str:
    easy = verdict is Verdict.ALL_FOUND
    failure = (
        language.translate("Dixit", "clue too easy") if easy else language.translate("Dixit", "clue too hard")
    )
    return {
        Reason.GOOD_CLUE: language.translate("Dixit", "good clue"),
        Reason.FOUND: language.translate("Dixit", "found it"),
        Reason.LURED: language.translate("Dixit", "vote(s) on this card", "", award.points),
        Reason.LURED_CAPPED: language.translate("Dixit", "votes (the maximum)"),
        Reason.SINGLE_VOTE: language.translate("Dixit", "single vote"),
        Reason.CROWD: language.translate("Dixit", "voted with a crowd"),
        Reason.CLUE_FAILED: failure,
        Reason.NOT_TOLD_WELL: failure,
        Reason.ALONE: language.translate("Dixit", "alone on a card"),
        Reason.TRAPPED: language.translate("Dixit", "fell into the trap"),
        Reason.VOIDED: language.translate("Dixit", "vote voided"),
    }[award.reason]


def side_people(seating: Seating, people: People) -> People:
    """Each rabbit's players as one, under the first of them."""
    return {
        side[0]: Person(" & ".join(people[player].name for player in side), people[side[0]].rabbit)
        for side in seating.sides
    }


def owner_of_card(seating: Seating, people: People, player: PlayerId) -> Person:
    """A team goes by both its names, except the storyteller's, whose two cards must be told apart."""
    side = seating.side_of(player)
    return people[player] if seating.storyteller in side else side_people(seating, people)[side[0]]


def storyteller_line(language: Language, storyteller: Person) -> str:
    return language.translate("DixitRoom", "{name} is the storyteller").format(name=storyteller.name)


def refill_line(language: Language, view: View) -> str:
    """What a table with real cards must now do by hand."""
    if view.real is None:
        return ""
    rules = view.seating.rules
    lines = (
        [language.translate("Dixit", "Shuffle the discards into the pile.")] if view.real.reshuffled else []
    )
    lines.append(
        language.translate(
            "Dixit", "Everyone draws back up to %n card(s).", "", rules.hand_size(len(view.players))
        )
    )
    lines += [language.translate("Dixit", "Then pass your hand to the next seat.")] if rules.party else []
    return " ".join(lines)


def rules_name(language: Language, rules: str) -> str:
    return {
        "classic": language.translate("Dixit", "Classic rules"),
        "first-edition": language.translate("Dixit", "First edition"),
        "odyssey": "Odyssey",
        "party": "Party",
        "team": language.translate("Dixit", "In teams"),
    }[rules]


def ending_line(language: Language, outcome: Outcome) -> str:
    return {
        Ending.TARGET: language.translate("Dixit", "A rabbit has reached the end of the track."),
        Ending.PILE: language.translate("Dixit", "The pile has run out."),
        Ending.TELLS: language.translate("Dixit", "Everyone has told their stories."),
        Ending.DECIDED: language.translate("Dixit", "The deciding turn broke the tie."),
        Ending.STOPPED: language.translate("Dixit", "The table chose to stop here."),
        Ending.AGREED: language.translate("Dixit", "The table agreed to share the win."),
    }[Ending(outcome.reason)]
