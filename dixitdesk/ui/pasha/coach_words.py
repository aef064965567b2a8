"""The coach's advice, with its reason and its chances, in words that a child follows."""

from dataclasses import dataclass, replace

from dixitdesk.bots.pasha.explanation import Explanation, close_second, explain
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import DICE, Dice, Square
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.ui.pasha.wording import row_name, square_name, tile_reward


@dataclass(frozen=True)
class Tip:
    """A step that the coach advises, in three sentences."""

    # None where the goal is out of reach.
    advice: odds.Advice | None
    # The square to light, if the tip is about one.
    square: Square | None
    step: str
    reason: str
    chance: str

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.step, self.reason, self.chance)))


def best_tip(language: Language, view: View, people: People) -> Tip:
    """The expert's step."""
    why = explain(view)
    step = _advice_in_words(language, why.advice, view.throw.dice)
    if isinstance(why.advice, odds.StopRolling):
        reason = _reason_to_stop(language, view, people, why)
        return Tip(why.advice, why.square, step, reason, _risk_in_words(language, view, why))
    reason = _reason_to_roll(language, view, people, why)
    if second := close_second(view):
        line = language.translate("PashaCoach", "Keeping {faces} is nearly as good.")
        reason += " " + line.format(faces=_kept_faces(language, view.throw.dice, second))
    chance = _chance_in_words(language, why.chance) if why.chance else ""
    if why.needs_cubes:
        chance += " " + _cubes_later(language)
    return Tip(why.advice, why.square if isinstance(why.prize, Marker) else None, step, reason, chance)


def tip_toward(language: Language, view: View, people: People, goal: Square, cubes: int) -> Tip:
    """The best step toward a square, or past the rival who stands there, for at most so many cubes."""
    rival = next((each for each in view.markers if each.square == goal and each.player != view.player), None)
    if rival is None:
        least: Square | None = goal
        reason = language.translate("PashaCoach", "Goal: {square} or better")
        reason = reason.format(square=square_name(language, goal))
    else:
        least = view.square_that_passes(rival)
        reason = language.translate("PashaCoach", "Goal: to beat {name}")
        reason = reason.format(name=people[rival.player].name)
    chance, advice = odds.consult(least, replace(view.attempt, cubes=cubes)) if least else (0, None)
    if not chance or advice is None:
        return Tip(None, goal, _chance_in_words(language, 0), reason, "")
    step, chances = _advice_in_words(language, advice, view.throw.dice), _chance_in_words(language, chance)
    if cubes and not isinstance(advice, odds.StopRolling):
        chances += " " + _cubes_later(language)
    return Tip(advice, goal, step, reason, chances)


def follow_caption(language: Language) -> str:
    return language.translate("PashaCoach", "Do that")


def _reason_to_roll(language: Language, view: View, people: People, why: Explanation) -> str:
    match why.prize:
        case Tile(column=column) as tile:
            line = language.translate(
                "PashaCoach", "Go for {face}s: the highest rabbit in their column wins a bonus ({tile})."
            )
            return line.format(face=column, tile=tile_reward(language, tile))
        case Marker(player):
            line = language.translate("PashaCoach", "To pass {name}, you need {square} or better.")
            return line.format(name=people[player].name, square=square_name(language, why.square))
    line = language.translate("PashaCoach", "Try for {row}.")
    if _rivals_to_come(view):
        line = language.translate("PashaCoach", "The round is not over, so climb higher: try for {row}.")
    return line.format(row=row_name(language, why.square.row))


def _reason_to_stop(language: Language, view: View, people: People, why: Explanation) -> str:
    square = square_name(language, why.square)
    match why.prize, why.advice:
        case Tile() as tile, _:
            line = language.translate("PashaCoach", "That makes {square}, and goes for a bonus ({tile}).")
            return line.format(square=square, tile=tile_reward(language, tile))
        case Marker(player), _:
            line = language.translate("PashaCoach", "That makes {square}, and passes {name}.")
            return line.format(square=square, name=people[player].name)
        case _, odds.StopRolling(nudges) if nudges:
            line = language.translate("PashaCoach", "That makes {square}, which is harder to beat.")
            return line.format(square=square)
    if not why.chance:
        return language.translate("PashaCoach", "Nobody can pass you any more!")
    if view.throw.rolls_left:
        return language.translate("PashaCoach", "Rolling again would not win you more.")
    if view.cubes:
        return language.translate("PashaCoach", "Save your cubes: each one is a point at the end.")
    return language.translate("PashaCoach", "You have no rolls and no cubes left.")


def _risk_in_words(language: Language, view: View, why: Explanation) -> str:
    """An estimate, so it has no percentage."""
    if why.chance in (0, 1) or not _rivals_to_come(view):
        return ""
    if why.chance < 0.05:
        return language.translate("PashaCoach", "You will nearly always stay highest.")
    if why.chance >= 0.95:
        return language.translate("PashaCoach", "You will hardly ever stay highest.")
    times = max(1, round(10 - why.chance * 10))
    return language.translate("PashaCoach", "You stay highest about %n time(s) out of 10.", "", times)


def _cubes_later(language: Language) -> str:
    return language.translate("PashaCoach", "Use cubes after your last roll, if you still need them.")


def _kept_faces(language: Language, dice: Dice, reroll: odds.Reroll) -> str:
    faces = sorted(str(face) for die, face in enumerate(dice) if die not in reroll.dice)
    if len(faces) == 1:
        # A bare number would read as a number of dice.
        return language.translate("PashaCoach", "the {face}").format(face=faces[0])
    return language.listed(faces)


def _rivals_to_come(view: View) -> bool:
    return any(player != view.player for player in view.queue)


def _chance_in_words(language: Language, chance: float) -> str:
    if chance == 1:
        return language.translate("PashaCoach", "You can be sure of it!")
    if chance == 0:
        return language.translate("PashaCoach", "That cannot be done any more this turn.")
    # Never rounded to a certainty that it is not.
    whole, tenths = divmod(min(max(round(chance * 1000), 1), 999), 10)
    percent = language.translate("PashaCoach", "{whole}.{tenths}").format(whole=whole, tenths=tenths)
    if chance >= 0.95:
        words = language.translate("PashaCoach", "It works nearly every time ({percent}%).")
    elif chance >= 0.15:
        words = language.translate("PashaCoach", "It works about {times} times out of 10 ({percent}%).")
    else:
        words = language.translate("PashaCoach", "It works about once in {tries} tries ({percent}%).")
    return words.format(percent=percent, times=round(chance * 10), tries=round(1 / chance))


def _advice_in_words(language: Language, advice: odds.Advice, dice: Dice) -> str:
    match advice:
        case odds.Reroll(rolled) if len(rolled) == DICE:
            return language.translate("PashaCoach", "Roll all five dice.")
        case odds.Reroll(rolled):
            return language.translate(
                "PashaCoach", "Keep {faces}, and reroll the other %n dice.", "", len(rolled)
            ).format(faces=_kept_faces(language, dice, advice))
        case odds.StopRolling(nudges) if nudges:
            ends = {die: dice[die] + sum(step for each, step in nudges if each == die) for die, _ in nudges}
            change = language.translate("PashaCoach", "a {old} into a {new}")
            changes = language.listed(
                [change.format(old=dice[die], new=(end - 1) % 6 + 1) for die, end in ends.items()]
            )
            return language.translate(
                "PashaCoach", "Spend %n cube(s) to turn {changes}.", "", len(nudges)
            ).format(changes=changes)
        case odds.StopRolling():
            return language.translate("PashaCoach", "Place your marker.")
    return language.translate("PashaCoach", "Use your card to start again.")
