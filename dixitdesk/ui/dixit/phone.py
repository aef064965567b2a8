"""Dixit on a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from dixitdesk.bots.players import thinks
from dixitdesk.engine.contract import Entry, Move, PlayerId
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import Secrets, View
from dixitdesk.phones.messages import Play, Refused
from dixitdesk.phones.page import (
    Clue,
    Form,
    Option,
    PhoneButton,
    PhoneGallery,
    PhonePlayer,
    PhonePortrait,
    PhoneScene,
    Pick,
    Piece,
)
from dixitdesk.phones.presenter import PageContext, PhonePresenter
from dixitdesk.phones.shared_scenes import look_up, podium_step, table_step, winners_line
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit import prompts, wording


class DixitPhonePresenter(PhonePresenter[View]):
    def scene(self, page_context: PageContext[View]) -> PhoneScene:
        view = page_context.view
        return _PageBuilder(page_context, view.own or Secrets(page_context.player, ())).scene()

    def concerns(self, entry: Entry, player: PlayerId) -> bool:
        """Everyone gives and votes at once. A clue that is taken back is followed by another."""
        return not isinstance(entry, entries.Give | entries.Vote | entries.TakeBack) or entry.player == player

    def tidied(self, move: Move) -> Move:
        return replace(move, clue=tidy_clue(move.clue)) if isinstance(move, entries.Tell) else move

    def refusal(self, page_context: PageContext[View], move: Move) -> Refused | None:
        if isinstance(move, entries.Tell) and not move.clue and _must_type(page_context):
            text = page_context.language.translate("Phone", "Computer players cannot hear. Type your clue.")
            return Refused("no-clue", text)
        return None

    def news(self, page_context: PageContext[View], latest: Entry) -> str:
        language = page_context.language
        match page_context.view.phase, latest:
            case Phase.TELL, entries.TakeBack(player) if player != page_context.player:
                text = language.translate(
                    "Phone", "{name} took back the clue. Everyone has their cards back."
                )
                return text.format(name=page_context.people[player].name)
            case Phase.TELL, entries.Abandon():
                return language.translate("Phone", "That turn was called off.")
        return ""


def _must_type(page_context: PageContext[View]) -> bool:
    return any(thinks(page_context.people[player]) for player in page_context.view.players)


class _PageBuilder:
    def __init__(self, page_context: PageContext[View], own: Secrets) -> None:
        view = page_context.view
        self._context, self._view, self._own = page_context, view, own
        self._language, self._people, self._player = (
            page_context.language,
            page_context.people,
            page_context.player,
        )
        self._rules, self._storyteller = view.seating.rules, page_context.people[view.storyteller]
        self._name = page_context.people[page_context.player].name
        self._sides = wording.side_people(view.seating, page_context.people)
        self._side = view.seating.side_of(page_context.player)[0]
        # The last turn, for as long as the big screen has not shown how it ended.
        self._untold = view.history[-1] if page_context.table_progress.endings < len(view.history) else None

    def scene(self) -> PhoneScene:
        view, turn = self._view, self._view.revealed
        if self._player in view.waiting_for:
            scene = {Phase.TELL: self._telling, Phase.GIVE: self._giving, Phase.VOTE: self._voting}[
                view.phase
            ]()
        elif view.phase in (Phase.TELL, Phase.GIVE, Phase.VOTE):
            scene = self._waiting()
        elif view.phase is Phase.CLAIM:
            prompt = self._language.translate("Phone", "Tell the computer whose card is whose.")
            scene = PhoneScene(headline=look_up(self._context), prompt=prompt, piece=self._portrait())
        elif self._untold:
            prompt = self._language.translate("DixitReveal", "The votes are in…")
            scene = PhoneScene(headline=look_up(self._context), prompt=prompt, piece=self._portrait())
        else:
            scene = self._afterwards(turn)
        deciding = turn.deciding if turn else bool(view.contenders)
        players = {side: self._standing(side) for side in self._sides}
        return replace(
            scene,
            progress=wording.turn_name(
                self._language, view.turn_number, deciding=deciding, last=view.last_turn_number
            ),
            me=replace(
                players[self._side], name=self._name, status="", awaited=self._player in view.waiting_for
            ),
            players=list(players.values()),
        )

    def _telling(self) -> PhoneScene:
        language = self._language
        too_long = language.translate("DixitRefusal", "A clue has at most {longest} characters.")
        must_type = _must_type(self._context)
        clue = Clue(
            name=language.translate("DixitPrivate", "Clue"),
            placeholder=prompts.clue_placeholder(language, must_type=must_type),
            longest=entries.LONGEST_CLUE,
            too_long=too_long.format(longest=entries.LONGEST_CLUE),
            typed=prompts.clue_caption(language, typed=True),
            spoken=None if must_type else prompts.clue_caption(language, typed=False),
            turn=f"{self._view.turn_number}.{self._player}",
        )
        prompt = prompts.telling_prompt(language, self._view, must_type=must_type)
        picks = [] if self._rules.party else [Pick("card", prompt, "pictures", self._hand(), ["", ""])]
        return PhoneScene(
            headline=prompts.telling_headline(language, self._name),
            prompt=prompt,
            piece=Form(entries.Tell(self._player, None), picks, clue, self._storyteller.rabbit),
        )

    def _giving(self) -> PhoneScene:
        language, count = self._language, self._view.seating.cards_from(self._player)
        prompt = prompts.giving_prompt(language, self._name, count)
        captions = [prompts.giving_caption(language, count)] * (count + 1)
        pick = Pick("cards", prompt, "pictures", self._hand(), captions, fewest=count)
        notes = []
        if self._rules.teams and self._view.storyteller not in self._view.seating.side_of(self._player):
            notes = [language.translate("Phone", "One partner gives a card, and the other will vote.")]
        form = Form(entries.Give(self._player, ()), [pick])
        return PhoneScene(headline=self._clue(), prompt=prompt, piece=form, notes=notes)

    def _voting(self) -> PhoneScene:
        language, view, allowed = self._language, self._view, self._view.seating.votes_allowed
        prompt = prompts.voting_prompt(language, view, self._name, self._storyteller.name)
        # One for each count of chosen cards. The page fills in their numbers.
        captions = [
            prompts.voting_caption(language, ["{0}", "{1}"][:count], allowed) for count in range(allowed + 1)
        ]
        notes = [prompts.two_votes_hint(language)] if allowed > 1 else []
        vote = Pick(
            "numbers", prompt, "dial" if view.real else "pictures", self._table(self._own.barred), captions
        )
        picks = [vote]
        if self._rules.party and self._player == view.storyteller:
            advice = prompts.trapping_prompt(language, self._name)
            picks.append(
                replace(vote, field="trap", prompt=advice, captions=[prompts.trapping_caption(language)] * 2)
            )
        form = Form(entries.Vote(self._player, ()), picks)
        return PhoneScene(headline=self._clue(), prompt=prompt, piece=form, notes=notes)

    def _waiting(self) -> PhoneScene:
        """It shows nothing of the player's choice, since a phone is often put down."""
        language, view = self._language, self._view
        names = language.listed([self._people[player].name for player in view.waiting_for])
        prompt = language.translate("Table", "Waiting for {names}.").format(names=names)
        buttons = self._taking_back()
        if not view.waiting_for:
            prompt = prompts.all_chosen_prompt(language, view)
            buttons.append(table_step(self._context, *prompts.all_chosen_step(language, view)))
        piece: Piece = self._portrait()
        if view.table and not view.real:
            piece = PhoneGallery(language.translate("Phone", "On the table"), "pictures", self._table())
        elif self._own.hand:
            piece = PhoneGallery(language.translate("Phone", "Your hand"), "pictures", self._hand())
        return PhoneScene(headline=self._clue(), prompt=prompt, piece=piece, buttons=buttons)

    def _taking_back(self) -> list[PhoneButton]:
        language, view = self._language, self._view
        if self._player not in view.chosen:
            return []
        caption = prompts.taking_back_caption(language)
        warning = prompts.taking_back_warning(language, view, self._player)
        return [PhoneButton(caption, Play(entries.TakeBack(self._player)), warning=warning)]

    def _afterwards(self, turn: Turn | None) -> PhoneScene:
        language, view, page_context = self._language, self._view, self._context
        if view.outcome is not None and (page_context.table_progress.podium or turn is None):
            why = wording.ending_line(language, view.outcome)
            return PhoneScene(
                headline=winners_line(page_context, view.outcome), prompt=why, piece=self._portrait()
            )
        if turn is None or view.phase is Phase.DISPUTE:
            return PhoneScene(headline=look_up(page_context), piece=self._portrait())
        caption = prompts.next_turn_caption(language, view)
        step = (
            podium_step(page_context)
            if view.outcome
            else table_step(page_context, caption, entries.NextTurn())
        )
        points = turn.tally.points.get(self._player, 0)
        return PhoneScene(
            headline=language.translate("Phone", "This turn: {points}").format(
                points=language.points(points)
            ),
            prompt=wording.verdict_line(language, turn, self._people),
            piece=self._portrait(f"+{points}"),
            notes=self._account(turn),
            buttons=[step],
        )

    def _account(self, turn: Turn) -> list[str]:
        language, side = self._language, turn.seating.side_of(self._player)
        awards = (award for award in turn.tally.awards if award.player in side)
        lines = [wording.award_line(language, award, turn.tally.verdict) for award in awards]
        if turn.told_number is not None:
            told = language.translate("Phone", "The storyteller’s card was number {number}.")
            lines.append(told.format(number=turn.told_number))
        if not self._view.outcome and (refill := wording.refill_line(language, self._view)):
            lines.append(refill)
        return lines

    def _clue(self) -> str:
        language, view, storyteller = self._language, self._view, self._storyteller
        if view.real or view.phase is Phase.TELL or (storyteller.bot and not view.clue):
            return wording.storyteller_line(language, storyteller)
        return wording.clue_line(language, view.clue, storyteller)

    def _standing(self, side: PlayerId) -> PhonePlayer:
        language, view, person = self._language, self._view, self._sides[side]
        members = set(view.seating.side_of(side))
        scores = {**view.scores, **(self._untold.scores_before if self._untold else {})}
        awaited, status = bool(members & set(view.waiting_for)), ""
        if awaited:
            status = language.translate("Phone", "Choosing")
        elif members & set(view.chosen):
            status = language.translate("Phone", "Ready")
        return PhonePlayer(person.name, person.rabbit, language.points(scores[side]), status, awaited)

    def _portrait(self, label: str = "") -> PhonePortrait:
        return PhonePortrait(self._sides[self._side].rabbit, label)

    def _hand(self) -> list[Option]:
        return [self._option(card, number) for number, card in enumerate(self._own.hand, 1)]

    def _table(self, barred: Sequence[int] = ()) -> list[Option]:
        own, options = prompts.barred_ribbon(self._language, self._view), []
        for number, card in enumerate(self._view.table, 1):
            option = Option(number, str(number)) if self._view.real else self._option(card, number)
            options.append(
                replace(option, value=number, label=str(number), barred=own if number in barred else "")
            )
        return options

    def _option(self, card_id: CardId, number: int) -> Option:
        (card, picture), code = self._context.card(card_id), self._language.code
        name = self._language.translate("Card", "Card {number}: {title}")
        return Option(
            card_id, name.format(number=number, title=card.title[code]), card.description[code], picture
        )
