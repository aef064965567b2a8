"""Dixit on a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from dixitdesk.engine.contract import Entry, Move, PlayerId
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase, Turn
from dixitdesk.games.dixit.view import Secrets, View
from dixitdesk.phones.hand import Hand, Outlook
from dixitdesk.phones.messages import Play
from dixitdesk.phones.page import Button, Clue, Form, Gallery, Option, Pick, Piece, Player, Portrait, Scene
from dixitdesk.typed_text import tidy
from dixitdesk.ui.dixit import wording
from dixitdesk.ui.dixit.computers import thinks
from dixitdesk.ui.phones.shared_scenes import look_up, podium_step, table_step, winners_line


class DixitHand(Hand[View]):
    def scene(self, outlook: Outlook[View]) -> Scene:
        view = outlook.view
        return _Dealer(outlook, view.own or Secrets(outlook.player, ())).scene()

    def concerns(self, entry: Entry, player: PlayerId) -> bool:
        """Everyone gives and votes at once. A clue that is taken back is followed by another."""
        return not isinstance(entry, entries.Give | entries.Vote | entries.TakeBack) or entry.player == player

    def tidied(self, move: Move) -> Move:
        return replace(move, clue=tidy(move.clue)) if isinstance(move, entries.Tell) else move


class _Dealer:
    def __init__(self, outlook: Outlook[View], own: Secrets) -> None:
        view = outlook.view
        self._outlook, self._view, self._own = outlook, view, own
        self._language, self._people, self._player = outlook.language, outlook.people, outlook.player
        self._rules, self._storyteller = view.seating.rules, outlook.people[view.storyteller]
        self._name = outlook.people[outlook.player].name
        self._sides = wording.side_people(view.seating, outlook.people)
        self._side = view.seating.side_of(outlook.player)[0]
        # The last turn, for as long as the big screen has not shown how it ended.
        self._untold = view.history[-1] if outlook.showing.endings < len(view.history) else None

    def scene(self) -> Scene:
        view, turn = self._view, self._view.revealed
        if self._player in view.waiting_for:
            scene = {Phase.TELL: self._telling, Phase.GIVE: self._giving, Phase.VOTE: self._voting}[
                view.phase
            ]()
        elif view.phase in (Phase.TELL, Phase.GIVE, Phase.VOTE):
            scene = self._waiting()
        elif view.phase is Phase.CLAIM:
            prompt = self._language.translate("Phone", "Tell the computer whose card is whose.")
            scene = Scene(headline=look_up(self._outlook), prompt=prompt, piece=self._portrait())
        elif self._untold:
            prompt = self._language.translate("DixitReveal", "The votes are in…")
            scene = Scene(headline=look_up(self._outlook), prompt=prompt, piece=self._portrait())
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

    def _telling(self) -> Scene:
        language = self._language
        too_long = language.translate("DixitRefusal", "A clue has at most {longest} characters.")
        clue = Clue(
            name=language.translate("DixitPrivate", "Clue"),
            placeholder=language.translate("DixitPrivate", "Type your clue (optional)"),
            longest=entries.LONGEST_CLUE,
            too_long=too_long.format(longest=entries.LONGEST_CLUE),
            typed=language.translate("DixitPrivate", "Give this clue"),
            spoken=language.translate("DixitPrivate", "I said it aloud"),
        )
        prompt = language.translate("DixitPrivate", "Choose a card, then say your clue aloud or type it.")
        if any(thinks(self._people[player]) for player in self._view.players):
            clue = replace(
                clue, placeholder=language.translate("DixitComputers", "Type your clue"), spoken=None
            )
            prompt = language.translate(
                "DixitComputers", "Choose a card, then type your clue: computers cannot hear."
            )
        picks = [Pick("card", prompt, "pictures", self._hand(), ["", ""])]
        if self._rules.party:
            prompt = language.translate(
                "DixitPrivate", "Give any clue you like, before you have seen your cards!"
            )
            picks = []
        return Scene(
            headline=language.translate("DixitPrivate", "{name}, your turn to tell").format(name=self._name),
            prompt=prompt,
            piece=Form(entries.Tell(self._player, None), picks, clue, self._storyteller.rabbit),
        )

    def _giving(self) -> Scene:
        language, count = self._language, self._view.seating.cards_from(self._player)
        prompt = language.translate(
            "DixitPrivate", "{name}, choose the %n card(s) closest to the clue.", "", count
        ).format(name=self._name)
        captions = [language.translate("DixitPrivate", "Give the card(s)", "", count)] * (count + 1)
        pick = Pick("cards", prompt, "pictures", self._hand(), captions, fewest=count)
        notes = []
        if self._rules.teams and self._view.storyteller not in self._view.seating.side_of(self._player):
            notes = [language.translate("Phone", "One partner gives a card, and the other will vote.")]
        form = Form(entries.Give(self._player, ()), [pick])
        return Scene(headline=self._clue(), prompt=prompt, piece=form, notes=notes)

    def _voting(self) -> Scene:
        language, view = self._language, self._view
        question = language.translate("DixitPrivate", "{name}, which card did {storyteller} play?")
        if self._rules.party:
            question = language.translate("DixitPrivate", "{name}, which card will the most players choose?")
        prompt = question.format(name=self._name, storyteller=self._storyteller.name)
        captions, notes = [language.translate("DixitPrivate", "Vote")], []
        if view.seating.votes_allowed > 1:
            captions = [language.translate("DixitPrivate", "Vote for one or two cards")]
            notes = [
                language.translate(
                    "DixitPrivate",
                    "You may choose two cards. Finding it with a single vote earns a point more.",
                )
            ]
        for count in range(1, view.seating.votes_allowed + 1):
            caption = language.translate("DixitPrivate", "Vote for card(s) {numbers}", "", count)
            captions.append(caption.format(numbers=language.listed(["{0}", "{1}"][:count])))
        vote = Pick(
            "numbers", prompt, "dial" if view.real else "pictures", self._table(self._own.barred), captions
        )
        picks = [vote]
        if self._rules.party and self._player == view.storyteller:
            advice = language.translate(
                "DixitPrivate", "{name}, now trap a card. Whoever votes for it scores nothing."
            ).format(name=self._name)
            captions = [language.translate("DixitPrivate", "Set the trap")] * 2
            picks.append(replace(vote, field="trap", prompt=advice, captions=captions))
        form = Form(entries.Vote(self._player, ()), picks)
        return Scene(headline=self._clue(), prompt=prompt, piece=form, notes=notes)

    def _waiting(self) -> Scene:
        """It shows nothing of the player's choice, since a phone is often put down."""
        language, view = self._language, self._view
        names = language.listed([self._people[player].name for player in view.waiting_for])
        prompt = language.translate("Table", "Waiting for {names}.").format(names=names)
        buttons = self._taking_back()
        if not view.waiting_for and view.phase is Phase.GIVE:
            prompt = language.translate("DixitRoom", "Every card is in. Everyone may look.")
            caption = language.translate("DixitRoom", "Turn the cards over")
            buttons.append(table_step(self._outlook, caption, entries.LayOut()))
        elif not view.waiting_for:
            prompt = language.translate("DixitRoom", "Everyone has voted. Gather round!")
            caption = language.translate("DixitRoom", "Reveal the votes")
            buttons.append(table_step(self._outlook, caption, entries.Reveal()))
        piece: Piece = self._portrait()
        if view.table and not view.real:
            piece = Gallery(language.translate("Phone", "On the table"), "pictures", self._table())
        elif self._own.hand:
            piece = Gallery(language.translate("Phone", "Your hand"), "pictures", self._hand())
        return Scene(headline=self._clue(), prompt=prompt, piece=piece, buttons=buttons)

    def _taking_back(self) -> list[Button]:
        language, view = self._language, self._view
        if self._player not in view.chosen:
            return []
        warning = ""
        if view.phase is Phase.GIVE and self._player == view.storyteller and not self._rules.party:
            warning = language.translate(
                "DixitTable", "If you take back your clue, everyone gets their card back."
            )
        caption = language.translate("DixitTable", "Take back my choice")
        return [Button(caption, Play(entries.TakeBack(self._player)), warning=warning)]

    def _afterwards(self, turn: Turn | None) -> Scene:
        language, view, outlook = self._language, self._view, self._outlook
        if view.outcome is not None and (outlook.showing.podium or turn is None):
            why = wording.ending_line(language, view.outcome)
            return Scene(headline=winners_line(outlook, view.outcome), prompt=why, piece=self._portrait())
        if turn is None or view.phase is Phase.DISPUTE:
            return Scene(headline=look_up(outlook), piece=self._portrait())
        caption = language.translate("DixitReveal", "Next turn")
        if view.contenders:
            caption = language.translate("DixitReveal", "Play a deciding turn")
        step = podium_step(outlook) if view.outcome else table_step(outlook, caption, entries.NextTurn())
        points = turn.tally.points.get(self._player, 0)
        return Scene(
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

    def _standing(self, side: PlayerId) -> Player:
        language, view, person = self._language, self._view, self._sides[side]
        members = set(view.seating.side_of(side))
        scores = {**view.scores, **(self._untold.scores_before if self._untold else {})}
        awaited, status = bool(members & set(view.waiting_for)), ""
        if awaited:
            status = language.translate("Phone", "Choosing")
        elif members & set(view.chosen):
            status = language.translate("Phone", "Ready")
        return Player(person.name, person.rabbit, language.points(scores[side]), status, awaited)

    def _portrait(self, label: str = "") -> Portrait:
        return Portrait(self._sides[self._side].rabbit, label)

    def _hand(self) -> list[Option]:
        return [self._option(card, number) for number, card in enumerate(self._own.hand, 1)]

    def _table(self, barred: Sequence[int] = ()) -> list[Option]:
        language, options = self._language, []
        own = language.translate("DixitPrivate", "Yours")
        if self._rules.teams:
            own = language.translate("DixitPrivate", "Your team’s")
        for number, card in enumerate(self._view.table, 1):
            option = Option(number, str(number)) if self._view.real else self._option(card, number)
            options.append(
                replace(option, value=number, label=str(number), barred=own if number in barred else "")
            )
        return options

    def _option(self, card_id: CardId, number: int) -> Option:
        (card, picture), code = self._outlook.card(card_id), self._language.code
        name = self._language.translate("Card", "Card {number}: {title}")
        return Option(
            card_id, name.format(number=number, title=card.title[code]), card.description[code], picture
        )
