"""Computer players at the table: when they move, and what changes for the people beside them."""

from functools import partial

from dixitdesk.bots.context import BotContext
from dixitdesk.bots.players import STAND_IN, is_away, thinks
from dixitdesk.engine.contract import Move, PlayerId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.table.game_screen import GameScreen


def computer_status(language: Language, person: Person, view: View, player: PlayerId) -> str | None:
    """None where a person's tile would say the same."""
    if person.bot == STAND_IN:
        return language.translate("DixitComputers", "A computer stands in")
    if is_away(person):
        return language.translate("DixitRoom", "Away")
    if person.bot and player in view.waiting_for:
        return language.translate("DixitComputers", "Thinking…")
    if person.bot and player in view.chosen:
        return language.translate("DixitComputers", "Done")
    return None


class Computers:
    """A clue comes after a pause. Cards and votes come all at once, before any person is asked, so that
    nobody waits for them and no move interrupts a choice."""

    def __init__(self, table: GameScreen[View]) -> None:
        self._table = table
        self.busy = False
        self._played_for: set[tuple[int, PlayerId]] = set()

    @property
    def need_typed_clue(self) -> bool:
        return any(map(thinks, self._table.session.seated.values()))

    @property
    def lone_person(self) -> PlayerId | None:
        """The only person at the table, who has nobody to hide anything from."""
        people = [player for player, person in self._table.session.seated.items() if not person.bot]
        return people[0] if len(people) == 1 else None

    def played_turn(self, number: int, player: PlayerId) -> bool:
        person = self._table.people[player]
        return thinks(person) and (not is_away(person) or (number, player) in self._played_for)

    def next_move(self) -> Move | None:
        table, view = self._table, self._table.view
        for player in view.waiting_for:
            if table.people[player].bot and not self._leaves_it_to_partner(view, player):
                self._played_for.add((view.turn_number, player))
                bot_context = BotContext(table.language.code, partial(card_of, table.context.data.deck_store))
                return table.session.bot_move(player, bot_context)
        return None

    def give_and_vote(self) -> None:
        table = self._table
        if self.need_typed_clue:
            from dixitdesk.bots.dixit.meaning import preload

            preload()
        self.busy = True
        try:
            title = table.language.translate("Table", "That move was not made")
            with table.context.messages.reporting(title, retry=table.update_scene):
                while table.view.phase in (Phase.GIVE, Phase.VOTE) and (move := self.next_move()):
                    table.session.play(move)
        finally:
            self.busy = False

    def _leaves_it_to_partner(self, view: View, player: PlayerId) -> bool:
        """In a team, whoever gives does not vote. A person gets to do each in turn."""
        partner = view.seating.partners.get(player)
        if partner is None or partner not in view.waiting_for or self._table.people[partner].bot:
            return False
        return view.turn_number % 2 == 0
