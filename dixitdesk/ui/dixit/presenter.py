"""What Dixit says and offers, at the computer and on a phone alike."""

from collections.abc import Sequence

from msgspec.structs import replace

from dixitdesk.bots.players import thinks
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.early_end import LastTurnEntry
from dixitdesk.games.dixit import entries
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.presenter import EarlyEnd, Offer, People, Presenter
from dixitdesk.session.events import EntrySummary
from dixitdesk.ui.dixit import wording

_CHOOSING = (Phase.TELL, Phase.GIVE, Phase.VOTE)


class DixitPresenter(Presenter[View]):
    """Dixit's words and offers. With a seat's view, they are addressed to that player."""

    def __init__(self, view: View, people: People, language: Language) -> None:
        super().__init__(view, _with_team_rabbits(view, people), language)
        self.player = view.own.player if view.own else None

    @property
    def phase_key(self) -> object:
        view = self.view
        return view.phase, view.storyteller, view.history, view.outcome

    @property
    def result_count(self) -> int:
        return len(self.view.history)

    @property
    def sides(self) -> People:
        return wording.side_people(self.view.seating, self.people)

    @property
    def target(self) -> int | None:
        return self.view.target

    # The header.

    @property
    def progress(self) -> str:
        view, turn = self.view, self.view.revealed
        if view.last_turn_called and (turn is None or view.outcome is not None):
            return self.language.translate("LastTurn", "Last turn!")
        if view.last_turn_called:
            return self.language.translate("LastTurn", "One more turn")
        deciding = turn.deciding if turn else bool(view.contenders)
        return wording.turn_name(
            self.language, view.turn_number, deciding=deciding, last=view.last_turn_number
        )

    @property
    def detail(self) -> str:
        view = self.view
        if view.real is not None:
            hand_size = view.seating.rules.hand_size(len(view.players))
            return self.language.translate("Dixit", "Hold %n card(s) each", "", hand_size)
        storyteller = self.people[(view.revealed or view).storyteller]
        return self.language.translate("Dixit", "{name} tells").format(name=storyteller.name)

    @property
    def supply(self) -> str:
        return self.language.translate("Dixit", "Pile: %n card(s)", "", self.view.pile_size)

    @property
    def topic(self) -> str:
        """The clue."""
        view, language, turn = self.view, self.language, self.view.revealed or self.view
        storyteller = self.people[turn.storyteller]
        if view.real is not None and not turn.clue:
            return wording.storyteller_line(language, storyteller)
        if view.phase is Phase.TELL:
            return ""
        if storyteller.bot and not turn.clue:
            line = language.translate("Dixit", "{name} is away, so there is no clue")
            return line.format(name=storyteller.name)
        return wording.clue_line(language, turn.clue, storyteller)

    @property
    def headline(self) -> str:
        view = self.view
        if view.phase is not Phase.TELL:
            return self.topic
        if self.player == view.storyteller:
            return self.language.translate("DixitPrivate", "{name}, your turn to tell").format(
                name=self._name
            )
        return wording.storyteller_line(self.language, self.people[view.storyteller])

    @property
    def prompt(self) -> str:
        view, language = self.view, self.language
        if self.player in view.waiting_for:
            return self._instruction(self.player)
        if view.waiting_for:
            return self.waiting_line(view.waiting_for)
        if view.revealed is not None:
            return wording.verdict_line(language, view.revealed, self.people)
        if view.phase is Phase.GIVE:
            return language.translate("DixitRoom", "Every card is in. Everyone may look.")
        return language.translate("DixitRoom", "Everyone has voted. Gather round!")

    @property
    def ending(self) -> str:
        return wording.ending_line(self.language, self.view.outcome) if self.view.outcome else ""

    @property
    def note(self) -> str:
        """What the table should know between two turns."""
        view, language = self.view, self.language
        if view.phase is Phase.DISPUTE:
            return language.translate("DixitReveal", "That correction moves the end of the game.")
        if view.outcome is not None:
            return ""
        if view.contenders:
            names = [side.name for player, side in self.sides.items() if player in view.contenders]
            return language.translate("DixitReveal", "{names} are tied!").format(names=language.listed(names))
        return wording.refill_line(language, view)

    def news(self, latest: EntrySummary) -> str:
        """Why the turn starts again or is the last, for those who did not see it happen."""
        if issubclass(latest.kind, LastTurnEntry):
            return self.last_turn_news
        if self.view.phase is not Phase.TELL:
            return ""
        if latest.kind is entries.TakeBack and latest.player not in (None, self.player):
            line = self.language.translate(
                "Phone", "{name} took back the clue. Everyone has their cards back."
            )
            return line.format(name=self.people[latest.player].name)
        return (
            self.language.translate("Phone", "That turn was called off.")
            if latest.kind is entries.Abandon
            else ""
        )

    @property
    def early_end(self) -> EarlyEnd | None:
        view, language = self.view, self.language
        if view.phase in (Phase.DISPUTE, Phase.OVER):
            return None
        if view.phase is Phase.SCORED:
            caption, warning = language.translate("LastTurn", "Play one more turn"), ""
            notice = language.translate("LastTurn", "The next turn is the last.")
        else:
            caption = language.translate("LastTurn", "End after this turn")
            notice = language.translate("LastTurn", "This is the last turn.")
            warning = language.translate("LastTurn", "If you end the game now, this turn does not count.")
        return EarlyEnd(
            view.last_turn_called, language.translate("Command", "Last turn"), caption, notice, warning
        )

    # What takes one press.

    @property
    def offers(self) -> Sequence[Offer]:
        view = self.view
        if view.phase not in _CHOOSING:
            return self._offers_after_a_turn() if view.revealed else []
        offers = [self._take_back(self.player)] if self.player in view.chosen else []
        if view.waiting_for:
            return offers
        if view.phase is Phase.GIVE:
            caption = self.language.translate("DixitRoom", "Turn the cards over")
            return [*offers, Offer(caption, entries.LayOut(), primary=True)]
        caption = self.language.translate("DixitRoom", "Reveal the votes")
        return [*offers, Offer(caption, entries.Reveal(), primary=True)]

    def _take_back(self, player: PlayerId) -> Offer:
        view, language, warning = self.view, self.language, ""
        if view.phase is Phase.GIVE and player == view.storyteller and not view.seating.rules.party:
            warning = language.translate(
                "DixitTable", "If you take back your clue, everyone gets their card back."
            )
        caption = language.translate("DixitTable", "Take back my choice")
        return Offer(caption, entries.TakeBack(player), warning=warning)

    def _offers_after_a_turn(self) -> list[Offer]:
        view, language = self.view, self.language
        if view.real is not None and (last := view.real.would_stop_after) is not None:
            play_on = language.translate("DixitReveal", "Play on")
            stop = language.translate("DixitReveal", "Stop after turn {number}").format(number=last)
            return [
                Offer(stop, entries.StopThere(), on_phones=False),
                Offer(play_on, entries.PlayOn(), primary=True, on_phones=False),
            ]
        if view.outcome is not None:
            return [self.podium_offer()]
        if not view.contenders:
            caption = language.translate("DixitReveal", "Next turn")
            if view.last_turn_called:
                caption = language.translate("LastTurn", "Play the last turn")
            return [Offer(caption, entries.NextTurn(), primary=True)]
        return [
            Offer(language.translate("DixitReveal", "Share the win"), entries.ShareWin(), on_phones=False),
            Offer(
                language.translate("DixitReveal", "Play a deciding turn"), entries.NextTurn(), primary=True
            ),
        ]

    # What takes a choice.

    @property
    def must_type_clue(self) -> bool:
        return any(thinks(self.people[player]) for player in self.view.players)

    @property
    def sets_trap(self) -> bool:
        return self.view.seating.rules.party and self.player == self.view.storyteller

    @property
    def clue_placeholder(self) -> str:
        if self.must_type_clue:
            return self.language.translate("DixitComputers", "Type your clue")
        return self.language.translate("DixitPrivate", "Type your clue (optional)")

    def clue_caption(self, *, typed: bool) -> str:
        if typed or self.must_type_clue:
            return self.language.translate("DixitPrivate", "Give this clue")
        return self.language.translate("DixitPrivate", "I said it aloud")

    def giving_caption(self, count: int) -> str:
        return self.language.translate("DixitPrivate", "Give the card(s)", "", count)

    def voting_caption(self, numbers: Sequence[str]) -> str:
        language = self.language
        if numbers:
            caption = language.translate("DixitPrivate", "Vote for card(s) {numbers}", "", len(numbers))
            return caption.format(numbers=language.listed(numbers))
        if self.view.seating.votes_allowed > 1:
            return language.translate("DixitPrivate", "Vote for one or two cards")
        return language.translate("DixitPrivate", "Vote")

    @property
    def two_votes_hint(self) -> str:
        """Empty where a player has one vote."""
        if self.view.seating.votes_allowed < 2:
            return ""
        return self.language.translate(
            "DixitPrivate", "You may choose two cards. Finding it with a single vote earns a point more."
        )

    @property
    def barred_ribbon(self) -> str:
        if self.view.seating.rules.teams:
            return self.language.translate("DixitPrivate", "Your team’s")
        return self.language.translate("DixitPrivate", "Yours")

    @property
    def trapping_prompt(self) -> str:
        prompt = self.language.translate(
            "DixitPrivate", "{name}, now trap a card. Whoever votes for it scores nothing."
        )
        return prompt.format(name=self._name)

    @property
    def trapping_caption(self) -> str:
        return self.language.translate("DixitPrivate", "Set the trap")

    def _instruction(self, player: PlayerId) -> str:
        view, language, party = self.view, self.language, self.view.seating.rules.party
        if view.phase is Phase.GIVE:
            count = view.seating.cards_from(player)
            line = language.translate(
                "DixitPrivate", "{name}, choose the %n card(s) closest to the clue.", "", count
            )
        elif view.phase is Phase.VOTE and party:
            line = language.translate("DixitPrivate", "{name}, which card will the most players choose?")
        elif view.phase is Phase.VOTE:
            line = language.translate("DixitPrivate", "{name}, which card did {storyteller} play?")
        elif party:
            line = language.translate(
                "DixitPrivate", "Give any clue you like, before you have seen your cards!"
            )
        elif self.must_type_clue:
            line = language.translate(
                "DixitComputers", "Choose a card, then type your clue: computers cannot hear."
            )
        else:
            line = language.translate("DixitPrivate", "Choose a card, then say your clue aloud or type it.")
        return line.format(name=self._name, storyteller=self.people[view.storyteller].name)

    @property
    def _name(self) -> str:
        return self.people[self.player].name if self.player else ""


def _with_team_rabbits(view: View, people: People) -> People:
    """Partners share the rabbit of the one who came first."""
    if not view.seating.rules.teams:
        return people
    partners = {
        player: partner
        for seating in (*(turn.seating for turn in view.history), view.seating)
        for player, partner in seating.partners.items()
    }
    shown = dict(people)
    for player in people:
        if player in partners:
            shown[partners[player]] = replace(shown[partners[player]], rabbit=shown[player].rabbit)
    return shown
