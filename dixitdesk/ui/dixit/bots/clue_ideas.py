"""A clue on request, for a storyteller who is stuck."""

from collections.abc import Callable
from random import Random

from dixitdesk.bots.dixit.telling import blind_clue, clues_for
from dixitdesk.games.dixit.options import CardId
from dixitdesk.language import Language
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon


class IdeaButton(PushButton):
    """A button that types a clue. `card` gives the chosen card, or None at a party."""

    def __init__(
        self, table: DixitTable, language: Language, field: Field, card: Callable[[], CardId | None]
    ) -> None:
        super().__init__(language.translate("DixitComputers", "An idea"), self._suggest, icon=Icon.BULB)
        self.setAccessibleDescription(
            language.translate("DixitComputers", "Types a clue for you. Press again for another.")
        )
        self._table, self._language, self._field, self._card = table, language, field, card
        self._offered: set[str] = set()
        self._random = Random()

    def _suggest(self) -> None:
        view, code, card = self._table.controller.view, self._language.code, self._card()
        clues = clues_for(card_of(self._table.context.data.deck_store, card), view, code) if card else []
        if self._offered.issuperset(clues):
            self._offered = {self._field.text()}
        fresh = [clue for clue in clues if clue not in self._offered] or clues
        clue = self._random.choice(fresh) if fresh else blind_clue(view, code, self._random)
        self._offered.add(clue)
        # Unlike setText, this can be undone.
        self._field.selectAll()
        self._field.insert(clue)
        self._field.home(False)
        announce(self, clue, self._language)
