"""What Dixit's scenes need from their table, without knowing each other."""

from collections.abc import Sequence

from dixitdesk.games.dixit.options import CardId
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.storage.shelf import Shelf
from dixitdesk.ui.dixit.wording import clue_line, turn_name
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.shell.scene import Corners
from dixitdesk.ui.shell.table import Table


def card_buttons(
    shelf: Shelf, language: Language, cards: Sequence[CardId], *, numbered: bool
) -> list[CardButton]:
    return [
        CardButton(shelf.card(card), language, number, numbered=numbered)
        for number, card in enumerate(cards, 1)
    ]


class DixitFrame(Table[View]):
    def corners(self, language: Language) -> Corners:
        view = self.view
        revealed = view.phase in (Phase.SCORED, Phase.OVER)
        deciding = view.history[-1].deciding if revealed else bool(view.contenders)
        return Corners(
            progress=turn_name(language, view.turn_number, deciding=deciding, last=view.last_turn_number),
            leader=language.translate("Dixit", "{name} tells").format(
                name=self.people[view.storyteller].name
            ),
            supply=language.translate("Dixit", "Pile: %n card(s)", "", view.pile_size),
            warning=self.warning(language),
            open_menu=self.open_menu,
        )

    def headline(self, language: Language) -> str:
        view = self.view
        if view.phase is Phase.TELL:
            return ""
        clue = view.history[-1].clue if view.phase in (Phase.SCORED, Phase.OVER) else view.clue
        return clue_line(language, clue, self.people[view.storyteller])

    def score_track(self, language: Language) -> Track:
        return self.track(language, self.view.scores, self.view.target)
