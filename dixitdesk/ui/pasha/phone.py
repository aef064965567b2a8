"""Pasha's pages for a phone."""

from msgspec.structs import replace

from dixitdesk.bots.pasha.expert import first_move
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.early_end import LastTurnEntry
from dixitdesk.games.pasha import entries
from dixitdesk.games.pasha.game import ALL_DICE, SOME_DICE
from dixitdesk.games.pasha.squares import DICE, square_of
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.people import Mood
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
    Piece,
    RerollOffer,
)
from dixitdesk.phones.presenter import PageContext, PhonePresenter
from dixitdesk.phones.shared_scenes import final_scene, look_up, phone_button, phone_buttons
from dixitdesk.session.events import EntrySummary
from dixitdesk.ui.pasha import wording
from dixitdesk.ui.pasha.coach_words import best_tip, follow_caption
from dixitdesk.ui.pasha.palace.phone_stakes import card_address, phone_stakes
from dixitdesk.ui.pasha.presenter import PashaPresenter


class PashaPhonePresenter(PhonePresenter[View]):
    """Lays out what `PashaPresenter` says as a phone's page."""

    def scene(self, page_context: PageContext[View]) -> PhoneScene:
        return _PageBuilder(page_context).scene()

    def news(self, page_context: PageContext[View], latest: EntrySummary) -> str:
        presenter = PashaPresenter(page_context.view, page_context.people, page_context.language)
        return presenter.last_turn_news if issubclass(latest.kind, LastTurnEntry) else ""


class _PageBuilder:
    """Builds one seat's page."""

    def __init__(self, page_context: PageContext[View]) -> None:
        view, language = page_context.view, page_context.language
        self._context, self._view, self._language, self._player = (
            page_context,
            view,
            language,
            page_context.player,
        )
        self._presenter = PashaPresenter(view, page_context.people, language)
        # The last round, for as long as the big screen has not shown how it ended.
        self._untold = view.history[-1] if page_context.table_progress.endings < len(view.history) else None
        rabbit = page_context.people[self._player].rabbit
        self._portrait = PhonePortrait(rabbit, mood=self._mood(self._player) or Mood.WAITING)

    def scene(self) -> PhoneScene:
        view = self._view
        if not view.queue:
            scene = self._afterwards()
        else:
            turns = {Phase.LAY: self._laying, Phase.READY: self._ready, Phase.ROLLING: self._typing}
            step = turns.get(view.phase, self._deciding) if view.player == self._player else self._waiting
            tiles = [_sentence(wording.tile_name(self._language, tile)) for tile in view.tiles]
            stakes = phone_stakes(self._language, view, self._context.people)
            scene = replace(step(), notes=tiles, goal=self._presenter.goal, stakes=stakes)
        players = {player: self._standing(player) for player in view.players}
        me = replace(players[self._player], status="")
        return replace(scene, progress=self._presenter.progress, me=me, players=list(players.values()))

    def _page(self, piece: Piece, prompt: str = "") -> PhoneScene:
        presenter = self._presenter
        buttons = phone_buttons(self._context, presenter.offers)
        return PhoneScene(
            headline=presenter.headline, prompt=prompt or presenter.prompt, piece=piece, buttons=buttons
        )

    def _waiting(self) -> PhoneScene:
        language, dice = self._language, self._view.throw.dice
        hand = PhoneGallery(language.translate("Phone", "Your hand"), "points", self._hand())
        prompt = wording.square_name(language, square_of(dice)) if dice else look_up(self._context)
        return self._page(hand if self._view.hand else self._portrait, prompt)

    def _laying(self) -> PhoneScene:
        pick = Pick(
            "card", self._presenter.prompt, "points", self._hand(), [self._presenter.laying_caption] * 2
        )
        return self._page(Form(entries.LayCard(self._player, 0), [pick]))

    def _ready(self) -> PhoneScene:
        return self._page(PhoneTray(self._roll(), [self._die(die, None) for die in ALL_DICE]))

    def _typing(self) -> PhoneScene:
        throw = self._view.throw
        dice = [self._die(die, None if die in throw.last_rolled else throw.dice[die]) for die in ALL_DICE]
        return self._page(Keypad(entries.TypeFaces(self._player, ()), dice, self._presenter.typing_caption))

    def _deciding(self) -> PhoneScene:
        presenter, view, reroll = self._presenter, self._view, None
        dice = [
            replace(self._die(die, face), up=self._nudger(die, 1), down=self._nudger(die, -1))
            for die, face in enumerate(view.throw.dice)
        ]
        if view.may_roll:
            captions = [presenter.reroll_caption(count) for count in range(DICE + 1)]
            move = entries.Roll(self._player, ())
            loose = tuple(die for die in ALL_DICE if die not in presenter.kept_dice)
            gold_for = [dice for dice in SOME_DICE if presenter.should_reroll(dice)]
            reroll = RerollOffer(move, presenter.keeping_advice, captions, loose in gold_for, gold_for)
        cubes = _sentence(wording.cubes_name(self._language, view.cubes))
        scene = self._page(PhoneTray(self._roll(), dice, reroll), f"{presenter.prompt} {cubes}")
        return replace(scene, buttons=[self._coach(), *scene.buttons]) if view.options.coach else scene

    def _coach(self) -> PhoneButton:
        """The advice shows as the question before its move."""
        language = self._language
        tip = best_tip(language, self._view, self._context.people)
        return PhoneButton(
            language.translate("PashaDice", "Coach"),
            Play(first_move(self._player, tip.advice)) if tip.advice else None,
            warning=tip.text,
            confirm=follow_caption(language),
        )

    def _nudger(self, die: int, step: int) -> PhoneButton | None:
        offer = self._presenter.nudge_offer(die, step)
        return phone_button(self._context, offer) if offer else None

    def _afterwards(self) -> PhoneScene:
        presenter, outcome = self._presenter, self._view.outcome
        if self._untold:
            return PhoneScene(headline=look_up(self._context), piece=self._portrait)
        if outcome is not None and self._context.table_progress.podium:
            return final_scene(presenter, outcome, self._view.scores, self._player)
        return replace(self._page(self._portrait), result=str(presenter.result_count))

    def _standing(self, player: PlayerId) -> PhonePlayer:
        """With the stake and the marker, so that the board can be followed without seeing it."""
        language, view, person = self._language, self._view, self._context.people[player]
        score = (self._untold.scores_before if self._untold else view.scores)[player]
        facts = [wording.card_name(language, view.stakes[player])] if player in view.stakes else []
        facts += [
            wording.square_name(language, each.square) for each in view.markers if each.player == player
        ]
        awaited = view.queue[:1] == (player,)
        points, mood = language.points(score), self._mood(player) or ""
        return PhonePlayer(person.name, person.rabbit, points, "\n".join(facts), awaited, mood)

    def _mood(self, player: PlayerId) -> Mood | None:
        """How they took the last round or the game, but only once the big screen has shown that."""
        view = self._view
        if view.queue or self._untold or not view.history:
            return None
        if view.outcome is not None and self._context.table_progress.podium:
            return Mood.CROWNED if player in view.outcome.winners else Mood.CHEERING
        return Mood.CHEERING if view.scores[player] > view.history[-1].scores_before[player] else Mood.SULKING

    def _hand(self) -> list[Option]:
        language, box = self._language, self._view.options.components
        return [
            Option(
                card,
                wording.card_name(language, card),
                wording.ability(language, card, box),
                picture=card_address(card),
                label=wording.signed(card),
            )
            for card in self._view.hand
        ]

    def _die(self, die: int, face: int | None) -> Die:
        name, presenter = wording.die_name(self._language, die, face), self._presenter
        if face is None:
            return Die(name, None)
        nudged = die in dict(self._view.throw.nudges)
        return Die(name, face, die in presenter.kept_dice, nudged, held=die in presenter.held_dice)

    def _roll(self) -> str:
        view = self._view
        return f"{view.round_number}.{len(view.queue)}.{view.throw.may_restart}.{view.throw.rolls_made}"


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
