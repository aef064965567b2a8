"""What the family has said of the cards on the table, once a turn is revealed."""

from collections.abc import Sequence
from contextlib import suppress

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.storage.album.contents import AlbumContents
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.ui.album.wording import nameless, saying_line
from dixitdesk.ui.kit.layout import roomy
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.family_loader import load_family
from dixitdesk.ui.table.card_viewer import add_remarks
from dixitdesk.ui.table.game_screen import AnyGameScreen

_MOST_REMARKS = 4


class MemoryLine(Text, Adaptive):
    """One quiet line on the storyteller's card. It is empty and takes no space until `recall`."""

    def __init__(self, table: AnyGameScreen, language: Language, turn: Turn) -> None:
        super().__init__("", SMALL, Tone.SOFT)
        self._table, self._language, self._turn = table, language, turn
        self._cards: Sequence[CardButton] = ()
        self.hide()

    def recall(self, cards: Sequence[CardButton]) -> None:
        """For when the show is over. Each of the turn's cards then tells its past when it is enlarged."""
        if not self._cards and self._table.controller.hearts and not self._table.controller.view.real:
            self._cards = cards
            load_family(self, self._table.context.data, self._tell)

    def adapt(self) -> None:
        # In a small window the cards need the height.
        self.setHidden(not (self.text() and roomy(size_class_of(self))))

    def _tell(self, records: FamilyRecords | Refusal) -> None:
        if isinstance(records, Refusal):
            return
        language, turn, hearts, kept = self._language, self._turn, self._table.controller.hearts, []
        with suppress(Refusal):
            kept = self._table.context.data.hearts.kept_turns()
        this_turn = hearts.kept.get(turn.number) if hearts else None
        contents = AlbumContents([each for each in kept if each != this_turn], records, nameless(language))
        for card in self._cards:
            sayings = contents.sayings(card.card.id, leaving_out=(self._table.session.game_id, turn.number))
            lines = [saying_line(language, each) for each in sayings[:_MOST_REMARKS]]
            add_remarks(card, "\n".join(lines))
            if lines and card.number == turn.told_number:
                line = language.translate("Album", "This card has a past: {saying}")
                self.setText(line.format(saying=lines[0]))
        self.adapt()
