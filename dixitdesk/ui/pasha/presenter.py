"""What Pasha says and offers, at the computer and on a phone alike."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from dixitdesk.bots.pasha.expert import first_move
from dixitdesk.bots.pasha.suggestion import keeps_a_match, matching_dice, sensible_step
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.early_end import STOPPED
from dixitdesk.games.pasha import entries, odds
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.sharing import Marker
from dixitdesk.games.pasha.squares import Square, nudged, square_of
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.people import Rabbit
from dixitdesk.presenter import EarlyEnd, Offer, Presenter
from dixitdesk.ui.pasha import wording


class PashaPresenter(Presenter[View]):
    """Pasha's words and offers. The dice are public, so the room's view offers the player's moves too."""

    @property
    def phase_key(self) -> object:
        return len(self.view.history), self.view.queue, self.view.phase

    @property
    def result_count(self) -> int:
        return len(self.view.history)

    @property
    def may_act(self) -> bool:
        """Whether it is a person's turn, and this view is that person's or the room's."""
        view = self.view
        return bool(view.queue) and view.viewer in (None, view.player) and not self.people[view.player].bot

    # The header.

    @property
    def progress(self) -> str:
        view, language = self.view, self.language
        if not view.last_round_called:
            return wording.round_name(language, view.round_number)
        if view.phase is Phase.SCORED:
            return language.translate("LastTurn", "One more round")
        return language.translate("LastTurn", "Last round!")

    @property
    def detail(self) -> str:
        throw = self.view.throw
        if not throw.rolls_made:
            return ""
        line = self.language.translate("PashaDice", "Roll {number} of {last}")
        return line.format(number=throw.rolls_made, last=max(throw.rolls_allowed, throw.rolls_made))

    @property
    def summary(self) -> str:
        dice = ", ".join(map(str, self.view.throw.dice))
        return "\n".join([dice, self.goal, *(words for _, words in self.ranking)]).strip()

    @property
    def headline(self) -> str:
        view, language = self.view, self.language
        if not view.queue:
            return wording.round_title(language, self.people, view.history[-1])
        square = wording.square_name(language, square_of(view.throw.dice)) if view.throw.dice else ""
        if view.viewer not in (None, view.player):
            line = language.translate("Phone", "{name} is playing")
        elif view.phase is Phase.LAY and not self.may_act:
            return self.choosing_line
        elif view.phase is Phase.LAY:
            line = language.translate("PashaLay", "{name}, lay a card")
        elif view.phase is Phase.READY and not self.may_act:
            line = language.translate("PashaDice", "{name} takes the dice")
        elif view.phase is Phase.READY:
            line = language.translate("PashaDice", "{name}, roll the dice")
        elif view.phase is Phase.ROLLING:
            line = language.translate(
                "PashaDice", "{name}, roll %n real dice", "", len(view.throw.last_rolled)
            )
        else:
            line = square if view.viewer else language.translate("PashaDice", "{name}: {square}")
        return line.format(name=self.people[view.player].name, square=square)

    @property
    def choosing_line(self) -> str:
        line = self.language.translate("PashaLay", "{name} is choosing a card…")
        return line.format(name=self.people[self.view.player].name)

    @property
    def rolling_line(self) -> str:
        """The headline while the dice tumble, which must not tell how they will land."""
        line = self.language.translate("PashaDice", "{name} is rolling…")
        return line.format(name=self.people[self.view.player].name)

    @property
    def prompt(self) -> str:
        view, language, throw = self.view, self.language, self.view.throw
        match view.phase:
            case Phase.LAY if view.viewer is None:
                return language.translate("PashaLay", "You hold %n card(s).", "", view.cards_to_choose_from)
            case Phase.LAY:
                return language.translate("PashaLay", "It goes to whoever wins it, and that may not be you.")
            case Phase.READY if view.second_pass:
                return language.translate(
                    "PashaDice", "Second marker: no card this time, and the better marker counts."
                )
            case Phase.READY:
                return language.translate("PashaDice", "Up to %n roll(s).", "", throw.rolls_left)
            case Phase.ROLLING if view.viewer is None:
                return language.translate("PashaDice", "Then type or pick the numbers that came up.")
            case Phase.ROLLING:
                return language.translate("Phone", "Then pick the numbers that came up.")
            case Phase.DECIDE if not self.may_act:
                return wording.cubes_name(language, view.cubes)
            case Phase.DECIDE if throw.rolls_left:
                return language.translate(
                    "PashaDice", "Place your marker, or roll again: %n roll(s) left.", "", throw.rolls_left
                )
            case Phase.DECIDE:
                return language.translate("PashaDice", "That was your last roll: place your marker.")
        return self._round_prompt()

    @property
    def ending(self) -> str:
        if self.view.outcome is not None and self.view.outcome.reason == STOPPED:
            return self.language.translate(
                "PashaEnd", "The table chose to stop after %n round(s).", "", self.result_count
            )
        return self.language.translate("PashaEnd", "Nine rounds are played.")

    @property
    def early_end(self) -> EarlyEnd | None:
        view, language = self.view, self.language
        if view.outcome is not None:
            return None
        if view.phase is Phase.SCORED:
            caption, warning = language.translate("LastTurn", "Play one more round"), ""
            notice = language.translate("LastTurn", "The next round is the last.")
        else:
            caption = language.translate("LastTurn", "End after this round")
            notice = language.translate("LastTurn", "This is the last round.")
            warning = language.translate("LastTurn", "If you end the game now, this round does not count.")
        return EarlyEnd(
            view.last_round_called, language.translate("LastTurn", "Last round"), caption, notice, warning
        )

    @property
    def ranking(self) -> list[tuple[Rabbit, str]]:
        """This round's markers, from the strongest."""
        view, people = self.view, self.people
        markers = view.markers if view.queue else view.history[-1].markers
        return [
            (
                people[player].rabbit,
                f"{place}. {people[player].name}, {wording.square_name(self.language, square)}",
            )
            for place, (player, square) in enumerate(((each.player, each.square) for each in markers), 1)
        ]

    @property
    def marker_to_beat(self) -> Marker | None:
        """The highest rival marker that can be passed. With only minus cards at stake, the lowest rival's."""
        view = self.view
        if not view.queue:
            return None
        best: dict[PlayerId, Marker] = {}
        for marker in takewhile(lambda marker: marker.player != view.player, view.markers):
            best.setdefault(marker.player, marker)
        rivals = [marker for marker in best.values() if view.square_that_passes(marker)]
        return rivals[0 if max(view.stakes.values()) > 0 else -1] if rivals else None

    @property
    def square_to_reach(self) -> Square | None:
        """The weakest square that passes the marker to beat."""
        return None if (marker := self.marker_to_beat) is None else self.view.square_that_passes(marker)

    @property
    def goal(self) -> str:
        view = self.view
        return self.goal_after(square_of(view.throw.dice) if view.phase is Phase.DECIDE else None)

    def goal_after(self, landed: Square | None, *, by_square: bool = False) -> str:
        """What the player is trying to beat, or has beaten with dice that `landed` so.

        It names the rival or, for where no board shows that rival's result, the square to reach.
        """
        view, language = self.view, self.language
        if not view.queue:
            return ""
        marker, square = self.marker_to_beat, self.square_to_reach
        if marker is None or square is None:
            return language.translate("PashaGoal", "Climb high: the highest rabbit wins the best card")
        name, result = self.people[marker.player].name, wording.square_name(language, square)
        if landed is not None and landed >= square:
            return language.translate("PashaGoal", "These dice pass {name}!").format(name=name)
        height = language.translate("PashaGoal", "As high as {name}")
        if view.options.variants.earlier_wins:
            height = language.translate("PashaGoal", "Higher than {name}")
        card = max(view.stakes.values())
        if card < 0:
            line = language.translate("PashaGoal", "{height} escapes the minus cards")
        elif marker != view.markers[0]:
            line = language.translate("PashaGoal", "{height} gains a place")
        elif len(view.queue) > 1:
            line = language.translate("PashaGoal", "{height} takes the lead")
        else:
            line = language.translate("PashaGoal", "{height} wins the {card}")
        return line.format(height=result if by_square else height.format(name=name), card=card)

    def _round_prompt(self) -> str:
        view, language, played = self.view, self.language, self.view.history[-1]
        if view.viewer is not None:
            prizes = [wording.card_name(language, card) for card in played.cards_taken[view.viewer]]
            prizes += [
                wording.tile_name(language, tile) for tile, taker in played.tiles if taker == view.viewer
            ]
            if not prizes:
                return language.translate("Phone", "You take nothing this round.")
            return language.translate("Phone", "For you: {prizes}.").format(prizes=language.listed(prizes))
        if view.outcome is not None:
            return language.translate("PashaRound", "That was the last round: each cube left is now a point.")
        if left := sum(taker is None for _, taker in played.tiles):
            return language.translate(
                "PashaRound", "%n tile(s) stay(s): no marker stood in that column.", "", left
            )
        return ""

    # What takes one press.

    @property
    def offers(self) -> Sequence[Offer]:
        view, language = self.view, self.language
        if view.outcome is not None:
            return [self.podium_offer()]
        if not view.queue:
            caption = language.translate("PashaRound", "Next round")
            if view.last_round_called:
                caption = language.translate("LastTurn", "Play the last round")
            return [Offer(caption, entries.NextRound(), primary=True)]
        if not self.may_act or view.phase not in (Phase.READY, Phase.DECIDE):
            return []
        if view.phase is Phase.READY:
            caption = language.translate("PashaDice", "Roll the dice")
            if self.uses_real_dice:
                caption = language.translate("PashaDice", "Enter my roll")
            return [Offer(caption, entries.Roll(view.player, ALL_DICE), primary=True)]
        offers = []
        suggested = first_move(view.player, self.suggestion)
        if isinstance(suggested, entries.Nudge):
            offers.append(Offer(self._nudge_caption(suggested), suggested, primary=True))
        if view.throw.may_restart:
            restart = entries.Restart(view.player)
            offers.append(
                Offer(language.translate("PashaDice", "Start again"), restart, restart == suggested)
            )
        if self.uses_real_dice and not view.throw.nudges:
            offers.append(Offer(language.translate("PashaDice", "Retype"), entries.Retype(view.player)))
        place = entries.Place(view.player)
        return [*offers, Offer(language.translate("PashaDice", "Place my marker"), place, place == suggested)]

    def _nudge_caption(self, nudge: entries.Nudge) -> str:
        face = self.view.throw.dice[nudge.die]
        caption = self.language.translate("PashaDice", "Pay a cube: {old} becomes {new}")
        return caption.format(old=face, new=nudged(face, nudge.step, wrap=True))

    def nudge_offer(self, die: int, step: int) -> Offer | None:
        """Turning a die up or down, which gives the cube back if it undoes an earlier turn."""
        view, language = self.view, self.language
        if dict(view.throw.nudges).get(die) == -step:
            name = language.translate("PashaDice", "Turn die {number} back and regain a cube")
            return Offer(name.format(number=die + 1), entries.UndoNudge(view.player, die))
        if view.cubes and nudged(view.throw.dice[die], step, wrap=view.options.variants.cubes_wrap):
            return Offer(self.nudge_name(die, step), entries.Nudge(view.player, die, step))
        return None

    def nudge_name(self, die: int, step: int) -> str:
        up = self.language.translate("PashaDice", "Turn die {number} up")
        down = self.language.translate("PashaDice", "Turn die {number} down")
        return (up if step > 0 else down).format(number=die + 1)

    # What takes a choice.

    @property
    def uses_real_dice(self) -> bool:
        return self.view.player in self.view.options.real_dice

    @cached_property
    def suggestion(self) -> odds.Advice:
        """What the gold button does with dice that have landed."""
        return sensible_step(self.view)

    @property
    def may_use_cubes(self) -> bool:
        return bool(self.view.cubes or self.view.throw.nudges)

    def may_reroll(self, loose: tuple[int, ...]) -> bool:
        return bool(self.view.may_roll and loose)

    def should_reroll(self, loose: tuple[int, ...]) -> bool:
        """Whether rerolling these dice is a sensible step: as suggested, or keeping other matching dice."""
        if not (isinstance(self.suggestion, odds.Reroll) and self.may_reroll(loose)):
            return False
        dice = self.view.throw.dice
        return loose == self.suggestion.dice or keeps_a_match(dice, loose) or not matching_dice(dice)

    @property
    def held_dice(self) -> set[int]:
        """The dice that sat out the last roll, or were nudged since."""
        throw = self.view.throw
        return {*ALL_DICE} - {*throw.last_rolled} | {die for die, _ in throw.nudges}

    @property
    def kept_dice(self) -> set[int]:
        """The dice that stay unless the player says so. Nobody pays for a die in order to reroll it."""
        view, throw = self.view, self.view.throw
        if not (self.may_act and view.phase is Phase.DECIDE and view.may_roll):
            return self.held_dice
        if isinstance(self.suggestion, odds.Reroll):
            kept = {*ALL_DICE} - {*self.suggestion.dice}
        else:
            kept = matching_dice(throw.dice)
        return kept | {die for die, _ in throw.nudges}

    @property
    def laying_caption(self) -> str:
        return self.language.translate("PashaLay", "Lay this card")

    @property
    def typing_caption(self) -> str:
        return self.language.translate("PashaDice", "That is my roll")

    @property
    def keeping_advice(self) -> str:
        return self.language.translate("PashaDice", "Press a die to keep it, or to let it go")

    def kept_line(self, kept: set[int]) -> str:
        faces = sorted(str(self.view.throw.dice[die]) for die in kept)
        line = self.language.translate("PashaDice", "Kept: {faces}.")
        return line.format(faces=self.language.listed(faces)) if faces else ""

    def reroll_caption(self, loose: int) -> str:
        language = self.language
        if not self.view.may_roll:
            return language.translate("PashaDice", "No rolls left")
        if not loose:
            return language.translate("PashaDice", "All dice are kept")
        if self.view.throw.rolls_left:
            return language.translate("PashaDice", "Reroll %n dice", "", loose)
        return language.translate("PashaDice", "Pay a cube, reroll %n dice", "", loose)
