"""Pasha on a phone."""

from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.game import ALL_DICE, PASHA
from dixitdesk.games.pasha.squares import DICE, Row, square_of
from dixitdesk.games.pasha.state import Phase, PlayedRound
from dixitdesk.games.pasha.view import View
from dixitdesk.phones.messages import Play
from dixitdesk.phones.page import (
    Die,
    Form,
    Keypad,
    Option,
    PhoneButton,
    PhoneGallery,
    PhonePlayer,
    PhonePortrait,
    PhoneScene,
    PhoneTray,
    Pick,
    RerollOffer,
)
from dixitdesk.phones.presenter import PageContext, PhonePresenter
from dixitdesk.phones.shared_scenes import look_up, podium_step, table_step, winners_line
from dixitdesk.ui.pasha import wording


class PashaPhonePresenter(PhonePresenter[View]):
    def scene(self, page_context: PageContext[View]) -> PhoneScene:
        return _PageBuilder(page_context).scene()


class _PageBuilder:
    def __init__(self, page_context: PageContext[View]) -> None:
        view = page_context.view
        self._context, self._view, self._language = page_context, view, page_context.language
        self._player, self._person = page_context.player, page_context.people[page_context.player]
        self._name = self._person.name
        self._choices = PASHA.choices(view) if view.phase is Phase.DECIDE else ()
        # The last round, for as long as the big screen has not shown how it ended.
        self._untold = view.history[-1] if page_context.table_progress.endings < len(view.history) else None

    def scene(self) -> PhoneScene:
        view = self._view
        if not view.queue:
            scene = self._afterwards(view.history[-1])
        else:
            turns = {Phase.LAY: self._laying, Phase.READY: self._ready, Phase.ROLLING: self._typing}
            step = turns.get(view.phase, self._deciding) if view.player == self._player else self._waiting
            tiles = [_sentence(wording.tile_name(self._language, tile)) for tile in view.tiles]
            scene = replace(step(), notes=tiles)
        players = {player: self._standing(player) for player in view.players}
        return replace(
            scene,
            progress=wording.round_name(self._language, view.round_number),
            me=replace(players[self._player], status=""),
            players=list(players.values()),
        )

    def _waiting(self) -> PhoneScene:
        language, view = self._language, self._view
        headline, dice = language.translate("Phone", "{name} is playing"), view.throw.dice
        hand = PhoneGallery(language.translate("Phone", "Your hand"), "points", self._hand())
        return PhoneScene(
            headline=headline.format(name=self._context.people[view.player].name),
            prompt=wording.square_name(language, square_of(dice)) if dice else look_up(self._context),
            piece=hand if view.hand else PhonePortrait(self._person.rabbit),
        )

    def _laying(self) -> PhoneScene:
        language = self._language
        prompt = language.translate("PashaLay", "It goes to whoever wins it, and that may not be you.")
        pick = Pick(
            "card", prompt, "points", self._hand(), [language.translate("PashaLay", "Lay this card")] * 2
        )
        return PhoneScene(
            headline=language.translate("PashaLay", "{name}, lay a card").format(name=self._name),
            prompt=prompt,
            piece=Form(entries.LayCard(self._player, 0), [pick]),
        )

    def _ready(self) -> PhoneScene:
        language, view = self._language, self._view
        prompt = language.translate("PashaDice", "Up to %n roll(s).", "", view.throw.rolls_left)
        if view.second_pass:
            prompt = language.translate(
                "PashaDice", "Second marker: no card this time, and the better marker counts."
            )
        caption = language.translate("PashaDice", "Roll the dice")
        if self._player in view.options.real_dice:
            caption = language.translate("PashaDice", "Enter my roll")
        return PhoneScene(
            headline=language.translate("PashaDice", "{name}, roll the dice").format(name=self._name),
            prompt=prompt,
            piece=PhoneTray(self._roll(), [self._die(die, None) for die in ALL_DICE]),
            buttons=[PhoneButton(caption, Play(entries.Roll(self._player, ALL_DICE)), gold=True)],
        )

    def _typing(self) -> PhoneScene:
        language, throw = self._language, self._view.throw
        headline = language.translate("PashaDice", "{name}, roll %n real dice", "", len(throw.last_rolled))
        dice = [self._die(die, None if die in throw.last_rolled else throw.dice[die]) for die in ALL_DICE]
        caption = language.translate("PashaDice", "That is my roll")
        return PhoneScene(
            headline=headline.format(name=self._name),
            prompt=language.translate("Phone", "Then pick the numbers that came up."),
            piece=Keypad(entries.TypeFaces(self._player, ()), dice, caption),
        )

    def _deciding(self) -> PhoneScene:
        language, view, throw = self._language, self._view, self._view.throw
        square = square_of(throw.dice)
        rolls_on = bool(throw.rolls_left) and square.row is not Row.FIVE
        prompt = wording.placing_prompt(language, throw.rolls_left)
        buttons = []
        if throw.may_restart:
            restart = Play(entries.Restart(self._player))
            buttons.append(PhoneButton(language.translate("PashaDice", "Start again"), restart))
        if self._player in view.options.real_dice and not throw.nudges:
            buttons.append(
                PhoneButton(language.translate("PashaDice", "Retype"), Play(entries.Retype(self._player)))
            )
        place = Play(entries.Place(self._player))
        buttons.append(
            PhoneButton(language.translate("PashaDice", "Place my marker"), place, gold=not rolls_on)
        )
        dice = [
            replace(self._die(die, face), up=self._nudger(die, 1), down=self._nudger(die, -1))
            for die, face in enumerate(throw.dice)
        ]
        return PhoneScene(
            headline=wording.square_name(language, square),
            prompt=f"{prompt} {_sentence(wording.cubes_name(language, view.cubes))}",
            piece=PhoneTray(self._roll(), dice, self._reroll(gold=rolls_on) if view.may_roll else None),
            buttons=buttons,
        )

    def _reroll(self, *, gold: bool) -> RerollOffer:
        language, rolls_left = self._language, self._view.throw.rolls_left
        captions = [wording.reroll_caption(language, loose, rolls_left) for loose in range(DICE + 1)]
        advice = language.translate("PashaDice", "Pick the dice that you want to keep")
        return RerollOffer(entries.Roll(self._player, ()), advice, captions, gold)

    def _nudger(self, die: int, step: int) -> PhoneButton | None:
        undoes = dict(self._view.throw.nudges).get(die) == -step
        name = wording.nudge_name(self._language, die, step, undoes=undoes)
        if undoes:
            return PhoneButton(name, Play(entries.UndoNudge(self._player, die)))
        move = entries.Nudge(self._player, die, step)
        return PhoneButton(name, Play(move)) if move in self._choices else None

    def _afterwards(self, played: PlayedRound) -> PhoneScene:
        language, view, page_context = self._language, self._view, self._context
        portrait = PhonePortrait(self._person.rabbit)
        if self._untold:
            return PhoneScene(headline=look_up(page_context), piece=portrait)
        if view.outcome is not None and page_context.table_progress.podium:
            why = language.translate("PashaEnd", "Nine rounds are played.")
            return PhoneScene(headline=winners_line(page_context, view.outcome), prompt=why, piece=portrait)
        prizes = [wording.card_name(language, card) for card in played.cards_taken[self._player]]
        prizes += [wording.tile_name(language, tile) for tile, taker in played.tiles if taker == self._player]
        prompt = language.translate("Phone", "You take nothing this round.")
        if prizes:
            prompt = language.translate("Phone", "For you: {prizes}.").format(prizes=language.listed(prizes))
        best = page_context.people[played.ranking[0]].name
        caption = language.translate("PashaRound", "Next round")
        step = (
            podium_step(page_context)
            if view.outcome
            else table_step(page_context, caption, entries.NextRound())
        )
        return PhoneScene(
            headline=language.translate("PashaRound", "{name} rolled best").format(name=best),
            prompt=prompt,
            piece=portrait,
            buttons=[step],
        )

    def _standing(self, player: PlayerId) -> PhonePlayer:
        """With the stake and the marker, so that the board can be followed without seeing it."""
        language, view, person = self._language, self._view, self._context.people[player]
        score = (self._untold.scores_before if self._untold else view.scores)[player]
        facts = [wording.card_name(language, view.stakes[player])] if player in view.stakes else []
        facts += [
            wording.square_name(language, each.square) for each in view.markers if each.player == player
        ]
        awaited = view.queue[:1] == (player,)
        return PhonePlayer(person.name, person.rabbit, language.points(score), "\n".join(facts), awaited)

    def _hand(self) -> list[Option]:
        language, box = self._language, self._view.options.components
        return [
            Option(
                card,
                wording.card_name(language, card),
                wording.ability(language, card, box),
                label=wording.signed(card),
            )
            for card in self._view.hand
        ]

    def _die(self, die: int, face: int | None) -> Die:
        throw, name = self._view.throw, self._language.translate("PashaDice", "Die {number}: {face}")
        nudged = die in dict(throw.nudges)
        # Nobody pays for a die in order to reroll it.
        kept = face is not None and (nudged or die not in throw.last_rolled)
        return Die(name.format(number=die + 1, face=face or "?"), face, kept, nudged)

    def _roll(self) -> str:
        view = self._view
        return f"{view.round_number}.{len(view.queue)}.{view.throw.may_restart}.{view.throw.rolls_made}"


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
