"""What Dixit's scenes need from their table, without knowing each other."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.session.game import GameSession
from dixitdesk.storage.picture_store import PICTURE_ID
from dixitdesk.ui.dixit.bots.moves import Computers
from dixitdesk.ui.dixit.wording import clue_line, side_people, storyteller_line, turn_name
from dixitdesk.ui.kit.layout import Item, ShowIf, roomy
from dixitdesk.ui.pieces.deck_words import missing_heading, missing_message
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene import HeaderInfo

# With more cards than this on the table, they need the track's room.
_ROOMY_TABLE = 7


class DixitFrame(GameScreen[View]):
    def __init__(self, context: AppContext, session: GameSession[View]) -> None:
        super().__init__(context, session)
        # Once the table shows, since pushing a page closes every message.
        QTimer.singleShot(0, self, self._tell_of_missing_pictures)

    @cached_property
    def computers(self) -> Computers:
        return Computers(self)

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        """Partners share the rabbit of the one who came first."""
        view, people = self.view, dict(self.session.people)
        if not view.seating.rules.teams:
            return people
        partners = {
            player: partner
            for seating in (*(turn.seating for turn in view.history), view.seating)
            for player, partner in seating.partners.items()
        }
        for player in people:
            if player in partners:
                people[partners[player]] = replace(people[partners[player]], rabbit=people[player].rabbit)
        return people

    @property
    def sides(self) -> Mapping[PlayerId, Person]:
        return side_people(self.view.seating, self.people)

    def header_info(self, language: Language) -> HeaderInfo:
        view = self.view
        turn = view.revealed
        storyteller = self.people[turn.storyteller if turn else view.storyteller]
        deciding = turn.deciding if turn else bool(view.contenders)
        leader = language.translate("Dixit", "{name} tells").format(name=storyteller.name)
        if view.real is not None:
            leader = language.translate(
                "Dixit", "Hold %n card(s) each", "", view.seating.rules.hand_size(len(view.players))
            )
        return HeaderInfo(
            progress=turn_name(language, view.turn_number, deciding=deciding, last=view.last_turn_number),
            leader=leader,
            supply=language.translate("Dixit", "Pile: %n card(s)", "", view.pile_size),
            warning=self.warning(language),
            open_menu=self.open_menu,
        )

    def headline(self, language: Language) -> str:
        view = self.view
        turn = view.revealed
        clue, storyteller = (
            (turn.clue, self.people[turn.storyteller]) if turn else (view.clue, self.people[view.storyteller])
        )
        if view.real is not None:
            return storyteller_line(language, storyteller)
        if view.phase is Phase.TELL:
            return ""
        if storyteller.bot and not clue:
            return language.translate("Dixit", "{name} is away, so there is no clue").format(
                name=storyteller.name
            )
        return clue_line(language, clue, storyteller)

    def score_track(self, language: Language, *, names: bool = True) -> Track:
        return self.track(language, self.view.scores, self.view.target, names=names)

    def track_under_the_hand(self, language: Language) -> Item:
        """In a short room the cards come first. The scores are a key away."""
        return ShowIf(roomy, self.score_track(language))

    def track_under_the_table(self, language: Language) -> Item:
        return self.track_under_the_hand(language) if len(self.view.table) <= _ROOMY_TABLE else None

    def _tell_of_missing_pictures(self) -> None:
        """It looks at all the game's cards, so it gives away nobody's hand."""
        deck_store, language = self.context.data.deck_store, self.language
        own = filter(PICTURE_ID.fullmatch, self.session.options.cards)
        if not self.at_podium and (
            missing := [card for card in map(deck_store.card, own) if card.is_missing]
        ):
            consequence = language.translate("Decks", "The game goes on with a placeholder.")
            self.context.messages.tell(
                missing_heading(language, missing), missing_message(language, missing, consequence)
            )
