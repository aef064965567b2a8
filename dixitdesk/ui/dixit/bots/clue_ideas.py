"""A clue on request, written or spoken, for a storyteller who is stuck."""

from random import Random

from dixitdesk.bots.dixit.telling import blind_clue, clues_for
from dixitdesk.language import Language
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.controller import Draft
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon


class IdeaButton(PushButton):
    """A button that types a clue for the card in a draft or, at a party, for none."""

    def __init__(self, table: DixitTable, language: Language, field: Field, draft: Draft) -> None:
        super().__init__(
            language.translate("DixitComputers", "An idea"), self.suggest, icon=Icon.BULB, terse=True
        )
        self.setAccessibleDescription(
            language.translate("DixitComputers", "Types a clue for you. Press again for another.")
        )
        self._table, self._language, self._field, self._draft = table, language, field, draft
        self._offered: set[str] = set()
        self._random = Random()

    def suggest(self) -> None:
        view, code = self._table.controller.view, self._language.code
        card = next(iter(self._draft.cards), None)
        embedder, deck_store = self._table.picture_indexer.embedder, self._table.context.data.deck_store
        look_at = embedder.known_vector if embedder else None
        own = self._table.session.view(self._table.controller.active_player).own
        hand = [card_of(deck_store, each) for each in own.hand] if own else []
        clues = clues_for(card_of(deck_store, card), view, code, look_at, hand) if card else []
        if self._offered.issuperset(clues):
            self._offered = {self._field.text()}
        fresh = [clue for clue in clues if clue not in self._offered] or clues
        clue = self._random.choice(fresh) if fresh else blind_clue(view, code, self._random)
        self._offered.add(clue)
        self._draft.idea = clue, card
        # Unlike setText, this can be undone.
        self._field.selectAll()
        self._field.insert(clue)
        self._field.home(False)
        announce(self, clue, self._language)


class HearButton(PushButton):
    """A button that reads the clue aloud to a storyteller who cannot read, or finds an idea to read."""

    def __init__(self, table: DixitTable, language: Language, field: Field, idea: IdeaButton) -> None:
        super().__init__("", self._read_aloud, icon=Icon.SPEAKER)
        self._table, self._language, self._field, self._idea = table, language, field, idea
        self.setAccessibleName(language.translate("DixitComputers", "Hear the idea"))

    def _read_aloud(self) -> None:
        context, language = self._table.context, self._language
        if not self._field.text().strip():
            self._idea.suggest()
        words, user = self._field.text(), context.stack.screen_user
        overheard = user.secret and not user.headphones
        if not overheard and context.settings.current.for_player(user.active_player or "").speech:
            announce(self, words, language)
            return
        context.speaker.stop_speaking()
        # Ideas that are not chosen would tell the others more about the card.
        context.speaker.say(f"{cover_your_ears(language)}\n{words}" if overheard else words, language)


def cover_your_ears(language: Language) -> str:
    return language.translate("DixitComputers", "Everyone else, cover your ears!")
