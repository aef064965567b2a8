"""The lesson's sentences, and the one move that each of them allows."""

from collections.abc import Sequence
from functools import cached_property

from dixitdesk.bots.pasha.expert import first_move
from dixitdesk.games.pasha import entries, odds
from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.games.pasha.state import Phase
from dixitdesk.presenter import Offer
from dixitdesk.ui.pasha.lesson.prepared_game import FACE, FIRST, LEARNER, SECOND
from dixitdesk.ui.pasha.presenter import PashaPresenter


class LessonPresenter(PashaPresenter):
    """Pasha's presenter for the prepared round. It offers only the step that the lesson asks for."""

    def sentences(self, loose: tuple[int, ...]) -> list[str]:
        """What is said, one after another, before the next move. `loose` are the dice that are not kept."""
        view = self.view
        if not view.queue:
            lines = self._about_the_prizes()
        elif view.player == LEARNER:
            lines = [self._instruction(loose)]
        else:
            lines = self._about_a_rival()
        return [line.format(first=self.people[FIRST].name, second=self.people[SECOND].name) for line in lines]

    def _about_a_rival(self) -> list[str]:
        view, language = self.view, self.language
        if view.player == FIRST and view.phase is Phase.LAY:
            return [
                language.translate(
                    "PashaLesson",
                    "In Pasha, the rabbit that climbs highest wins the best card. Watch {first}!",
                )
            ]
        if view.phase is Phase.READY:
            return [
                language.translate("PashaLesson", "{first} lays a card as a prize. It is worth 7 points!")
            ]
        if view.player == FIRST:
            return [
                language.translate(
                    "PashaLesson",
                    "{first} rolls three 5s. The more dice match, the higher your rabbit climbs.",
                )
            ]
        return [
            language.translate(
                "PashaLesson", "{second} lays a −1, which nobody wants. With only two 6s, {second} stays low."
            )
        ]

    def _instruction(self, loose: tuple[int, ...]) -> str:
        language, throw = self.language, self.view.throw
        if self.view.phase is Phase.LAY:
            return language.translate(
                "PashaLesson", "Your turn! Pick any card and lay it. It is a prize too."
            )
        if self.view.phase is Phase.READY:
            return language.translate("PashaLesson", "Now roll the dice. Can you climb higher than {first}?")
        if throw.nudges:
            return language.translate(
                "PashaLesson", "Four 3s! Your rabbit is above {first}. Place your marker to stay there."
            )
        if not throw.rolls_left:
            return language.translate(
                "PashaLesson", "So close! A cube turns a die up or down by 1. Make your 2 a 3."
            )
        if any(throw.dice[die] != FACE for die in range(len(throw.dice)) if die not in loose):
            return language.translate("PashaLesson", "Keep only the 3s. Press the other die to let it go.")
        if not self.may_reroll(loose):
            return language.translate("PashaLesson", "Your 3s match! Press each 3 to keep it.")
        if throw.rolls_made == 1:
            return language.translate("PashaLesson", "Well done! Now roll the other dice again.")
        return language.translate(
            "PashaLesson", "Three 3s! But three 5s are better, so {first} still leads. Use your last roll."
        )

    def _about_the_prizes(self) -> list[str]:
        language = self.language
        return [
            language.translate("PashaLesson", "You climbed highest, so you win the best card: the 7!"),
            language.translate(
                "PashaLesson", "{first} is next, and gets the next card. {second} is lowest, and gets the −1."
            ),
            language.translate(
                "PashaLesson", "You are highest in the column of 3s too, so you win its bonus: two cubes."
            ),
            language.translate(
                "PashaLesson", "After nine rounds, the most points wins. Each cube you save is a point too."
            ),
        ]

    @cached_property
    def suggestion(self) -> odds.Advice:
        throw = self.view.throw
        if throw.rolls_left:
            return odds.Reroll(tuple(die for die, face in enumerate(throw.dice) if face != FACE))
        nudges = tuple((die, 1) for die, face in enumerate(throw.dice) if face == FACE - 1)
        return odds.StopRolling(nudges, Square(Row.FOUR, FACE))

    @property
    def offers(self) -> Sequence[Offer]:
        return [offer for offer in super().offers if offer.primary]

    def nudge_offer(self, die: int, step: int) -> Offer | None:
        is_asked = first_move(LEARNER, self.suggestion) == entries.Nudge(LEARNER, die, step)
        return super().nudge_offer(die, step) if is_asked else None

    @property
    def may_use_cubes(self) -> bool:
        return self.offer_of(entries.Nudge) is not None

    def may_reroll(self, loose: tuple[int, ...]) -> bool:
        return self.suggestion == odds.Reroll(loose)

    @property
    def kept_dice(self) -> set[int]:
        """The learner picks the first dice, to find out that they can be pressed."""
        return set() if self.view.throw.rolls_made == 1 else super().kept_dice
