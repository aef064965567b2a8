"""Dixit's pages for a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from dixitdesk.engine.contract import Entry, Move, PlayerId
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.scoring import Award
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import Secrets, View
from dixitdesk.people import Mood
from dixitdesk.phones.messages import Refused
from dixitdesk.phones.page import (
    Clue,
    Form,
    Option,
    PhoneGallery,
    PhoneHeart,
    PhonePlayer,
    PhonePoints,
    PhonePortrait,
    PhoneReveal,
    PhoneScene,
    Pick,
    Piece,
)
from dixitdesk.phones.presenter import PageContext, PhonePresenter
from dixitdesk.phones.shared_scenes import final_scene, look_up, phone_buttons
from dixitdesk.phones.words import ErrorCode
from dixitdesk.session.events import EntrySummary
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit import wording
from dixitdesk.ui.dixit.bots.unknown_words import unknown_words_note
from dixitdesk.ui.dixit.presenter import DixitPresenter
from dixitdesk.ui.dixit.result.facts import TurnFacts
from dixitdesk.ui.dixit.result.phone_cards import phone_cards


class DixitPhonePresenter(PhonePresenter[View]):
    """Lays out what `DixitPresenter` says as a phone's page."""

    def scene(self, page_context: PageContext[View]) -> PhoneScene:
        return _PageBuilder(page_context).scene()

    def concerns(self, entry: Entry, player: PlayerId) -> bool:
        """Everyone gives and votes at once. A clue that is taken back is followed by another."""
        if isinstance(entry, entries.Give | entries.Vote | entries.TakeBack):
            return entry.player == player
        return super().concerns(entry, player)

    def tidied(self, move: Move) -> Move:
        return replace(move, clue=tidy_clue(move.clue)) if isinstance(move, entries.Tell) else move

    def refusal(self, page_context: PageContext[View], move: Move) -> Refused | None:
        if isinstance(move, entries.Tell) and not move.clue and _presenter(page_context).must_type_clue:
            return ErrorCode.NO_CLUE.worded(page_context.language)
        return None

    def advice(self, page_context: PageContext[View], clue: str) -> str:
        view = page_context.view
        is_telling = view.phase is Phase.TELL and page_context.player == view.storyteller
        if not (is_telling and view.own and _checks_clues(page_context)):
            return ""
        hand = [page_context.card(card)[0] for card in view.own.hand]
        return unknown_words_note(page_context.language, clue, hand)

    def news(self, page_context: PageContext[View], latest: EntrySummary) -> str:
        return _presenter(page_context).news(latest)


def _presenter(page_context: PageContext[View]) -> DixitPresenter:
    return DixitPresenter(page_context.view, page_context.people, page_context.language)


def _checks_clues(page_context: PageContext[View]) -> bool:
    return _presenter(page_context).must_type_clue and not page_context.table_progress.picture_model


class _PageBuilder:
    """Builds one seat's page."""

    def __init__(self, page_context: PageContext[View]) -> None:
        view, player = page_context.view, page_context.player
        self._context, self._view, self._player = page_context, view, player
        self._presenter, self._language = _presenter(page_context), page_context.language
        self._own = view.own or Secrets(player, ())
        self._sides, self._side = self._presenter.sides, view.seating.side_of(player)[0]
        # The last turn, for as long as the big screen has not shown how it ended.
        self._untold = view.history[-1] if page_context.table_progress.endings < len(view.history) else None

    def scene(self) -> PhoneScene:
        view, awaited = self._view, self._player in self._view.waiting_for
        if awaited:
            scene = {Phase.TELL: self._telling, Phase.GIVE: self._giving, Phase.VOTE: self._voting}[
                view.phase
            ]()
        elif view.phase in (Phase.TELL, Phase.GIVE, Phase.VOTE):
            scene = self._waiting()
        elif view.phase is Phase.CLAIM:
            scene = self._look_up(self._language.translate("Phone", "Tell the computer whose card is whose."))
        elif self._untold:
            scene = self._look_up(self._language.translate("DixitReveal", "The votes are in…"))
        else:
            scene = self._afterwards(view.revealed)
        players = {side: self._standing(side) for side in self._sides}
        name = self._context.people[self._player].name
        me = replace(players[self._side], name=name, status="", awaited=awaited)
        return replace(scene, progress=self._presenter.progress, me=me, players=list(players.values()))

    def _page(self, piece: Piece, *notes: str) -> PhoneScene:
        presenter, offers = self._presenter, self._presenter.offers
        if self._context.table_progress.secrets_stand:
            offers = [offer for offer in offers if not isinstance(offer.move, entries.TakeBack)]
        return PhoneScene(
            headline=presenter.headline,
            prompt=presenter.prompt,
            piece=piece,
            buttons=phone_buttons(self._context, offers),
            notes=list(filter(None, notes)),
        )

    def _look_up(self, prompt: str = "") -> PhoneScene:
        return PhoneScene(headline=look_up(self._context), prompt=prompt, piece=self._portrait())

    def _telling(self) -> PhoneScene:
        language, presenter, view = self._language, self._presenter, self._view
        too_long = language.translate("DixitRefusal", "A clue has at most {longest} characters.")
        clue = Clue(
            name=language.translate("DixitPrivate", "Clue"),
            placeholder=presenter.clue_placeholder,
            longest=entries.LONGEST_CLUE,
            too_long=too_long.format(longest=entries.LONGEST_CLUE),
            typed=presenter.clue_caption(typed=True),
            spoken=None if presenter.must_type_clue else presenter.clue_caption(typed=False),
            turn=f"{view.turn_number}.{self._player}",
            checked=_checks_clues(self._context),
        )
        picks = (
            []
            if view.seating.rules.party
            else [Pick("card", presenter.prompt, "pictures", self._hand(), ["", ""])]
        )
        rabbit = presenter.people[view.storyteller].rabbit
        return self._page(Form(entries.Tell(self._player, None), picks, clue, rabbit))

    def _giving(self) -> PhoneScene:
        presenter, seating, note = self._presenter, self._view.seating, ""
        count = seating.cards_from(self._player)
        captions = [presenter.giving_caption(count)] * (count + 1)
        pick = Pick("cards", presenter.prompt, "pictures", self._hand(), captions, fewest=count)
        if seating.rules.teams and seating.storyteller not in seating.side_of(self._player):
            note = self._language.translate("Phone", "One partner gives a card, and the other will vote.")
        return self._page(Form(entries.Give(self._player, ()), [pick]), note)

    def _voting(self) -> PhoneScene:
        presenter, view = self._presenter, self._view
        # One for each count of chosen cards. The page fills in their numbers.
        counts = range(view.seating.votes_allowed + 1)
        captions = [presenter.voting_caption(["{0}", "{1}"][:count]) for count in counts]
        options = self._table(self._own.barred)
        picks = [
            vote := Pick("numbers", presenter.prompt, "dial" if view.real else "pictures", options, captions)
        ]
        if presenter.sets_trap:
            captions = [presenter.trapping_caption] * 2
            picks.append(replace(vote, field="trap", prompt=presenter.trapping_prompt, captions=captions))
        return self._page(Form(entries.Vote(self._player, ()), picks), presenter.two_votes_hint)

    def _waiting(self) -> PhoneScene:
        """It shows nothing of the player's choice, since a phone is often put down."""
        language, view = self._language, self._view
        if view.table and not view.real:
            return self._page(
                PhoneGallery(language.translate("Phone", "On the table"), "pictures", self._table())
            )
        if self._own.hand:
            return self._page(
                PhoneGallery(language.translate("Phone", "Your hand"), "pictures", self._hand())
            )
        return self._page(self._portrait())

    def _afterwards(self, turn: Turn | None) -> PhoneScene:
        language, view, presenter = self._language, self._view, self._presenter
        if view.outcome is not None and (self._context.table_progress.podium or turn is None):
            return final_scene(presenter, view.outcome, view.scores, self._side)
        if turn is None or view.phase is Phase.DISPUTE:
            return self._look_up()
        points = turn.tally.points.get(self._player, 0)
        headline = language.translate("Phone", "This turn: {points}").format(points=language.points(points))
        page = self._page(self._portrait(f"+{points}"), *self._account(turn))
        return replace(page, headline=headline, result=str(turn.number), reveal=self._reveal(turn))

    def _reveal(self, turn: Turn) -> PhoneReveal:
        language, presenter, side = self._language, self._presenter, self._sides[self._side]
        earned = [
            PhonePoints(wording.award_reason(language, award, turn.tally.verdict), award.points)
            for award in self._awards(turn)
        ]
        cards = [self._numbered(card, number) for number, card in enumerate(turn.cards, 1)]
        if turn.ballots.by_owner is True:
            # Nobody said where these real cards lay.
            cards = [replace(card, name="", label="") for card in cards]
        return PhoneReveal(
            clue=presenter.topic,
            me=PhonePlayer(side.name, side.rabbit, mood=self._mood(self._side) or ""),
            earned=earned or [PhonePoints(language.translate("Phone", "no points this time"), 0)],
            cards=phone_cards(TurnFacts(language, turn, presenter.people), cards),
            note=presenter.note,
            heart=None if self._context.table_progress.hearts is None else self._heart(turn),
        )

    def _heart(self, turn: Turn) -> PhoneHeart:
        language, storyteller = self._language, self._presenter.people[turn.storyteller]
        return PhoneHeart(
            turn.number,
            name=language.translate("Album", "Keep this turn in the album"),
            question=language.translate("Album", "What did {name} say?").format(name=storyteller.name),
            caption=language.translate("Album", "Write it in"),
            longest=entries.LONGEST_CLUE,
        )

    def _awards(self, turn: Turn) -> list[Award]:
        return [award for award in turn.tally.awards if award.player in turn.seating.side_of(self._player)]

    def _account(self, turn: Turn) -> list[str]:
        language = self._language
        lines = [wording.award_line(language, award, turn.tally.verdict) for award in self._awards(turn)]
        if turn.told_number is not None and turn.ballots.by_owner is not True:
            told = language.translate("Phone", "The storyteller’s card was number {number}.")
            lines.append(told.format(number=turn.told_number))
        return [*lines, self._presenter.note]

    def _standing(self, side: PlayerId) -> PhonePlayer:
        language, view, person = self._language, self._view, self._sides[side]
        members = set(view.seating.side_of(side))
        scores = {**view.scores, **(self._untold.scores_before if self._untold else {})}
        awaited, status = bool(members & set(view.waiting_for)), ""
        if awaited:
            status = language.translate("Phone", "Choosing")
        elif members & set(view.chosen):
            status = language.translate("Phone", "Ready")
        score = language.points(scores[side])
        return PhonePlayer(person.name, person.rabbit, score, status, awaited, self._mood(side) or "")

    def _mood(self, side: PlayerId) -> Mood | None:
        """How it took the last turn or the game, but only once the big screen has shown that."""
        view, turn = self._view, self._view.revealed
        if self._untold or view.phase in (Phase.TELL, Phase.GIVE, Phase.VOTE, Phase.CLAIM, Phase.DISPUTE):
            return None
        members = view.seating.side_of(side)
        if view.outcome is not None and (self._context.table_progress.podium or turn is None):
            return Mood.CROWNED if set(members) & set(view.outcome.winners) else Mood.CHEERING
        if turn is None:
            return None
        return Mood.CHEERING if any(turn.tally.points.get(each) for each in members) else Mood.SULKING

    def _portrait(self, label: str = "") -> PhonePortrait:
        return PhonePortrait(self._sides[self._side].rabbit, label, self._mood(self._side) or Mood.WAITING)

    def _hand(self) -> list[Option]:
        return [self._option(card, number) for number, card in enumerate(self._own.hand, 1)]

    def _table(self, barred: Sequence[int] = ()) -> list[Option]:
        own = self._presenter.barred_ribbon
        return [
            replace(self._numbered(card, number), barred=own if number in barred else "")
            for number, card in enumerate(self._view.table, 1)
        ]

    def _numbered(self, card: CardId, number: int) -> Option:
        option = Option(number, str(number)) if self._view.real else self._option(card, number)
        return replace(option, value=number, label=str(number))

    def _option(self, card_id: CardId, number: int) -> Option:
        (card, picture), code = self._context.card(card_id), self._language.code
        name = self._language.translate("Card", "Card {number}: {title}")
        return Option(
            card_id,
            name.format(number=number, title=card.title[code]),
            card.alt_text(self._language),
            picture,
        )
