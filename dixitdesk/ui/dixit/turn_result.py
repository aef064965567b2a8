"""A revealed turn: each card above its owner and its voters, the reason for every point, and the totals."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.presenter import People
from dixitdesk.ui.dixit.real_cards.owner_card import revealed_cards
from dixitdesk.ui.dixit.result.caption import CaptionGroup, CaptionSize, CardCaption, CardFacts
from dixitdesk.ui.dixit.result.captioned_cards import CaptionedCards
from dixitdesk.ui.dixit.result.facts import TurnFacts
from dixitdesk.ui.dixit.result.score_chip import ScoreChip
from dixitdesk.ui.dixit.wording import award_line, clue_line, side_people
from dixitdesk.ui.kit.flow import ACROSS, DOWN
from dixitdesk.ui.kit.layout import Box, Grow, Item, TightBox, column, cramped, discard, middle, row
from dixitdesk.ui.kit.navigation import FocusMemory
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.themed_window import ThemedWindow, size_class_of
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import connect_card_viewer

# In ems.
_SIDEBAR_WIDTH, _NARROWEST_SIDEBAR, _SIX_CARDS_WIDTH = 21, 14, 31.4
_NARROWEST_TOTALS = 32
_MOST_LARGE_CAPTIONS, _MOST_CARDS_IN_A_ROW = 7, 9


class TurnResult(Box):
    """A revealed turn. Reasons stand under their cards at a small table, and otherwise with the totals.

    The `note` and the `buttons` go with the totals, which leaves the cards more height. In a cramped window
    the captions and the totals are brief.
    """

    def __init__(
        self,
        context: AppContext,
        language: Language,
        turn: Turn,
        people: People,
        note: QWidget | None = None,
        buttons: Sequence[QWidget] = (),
    ) -> None:
        self._content: QWidget | None = None
        super().__init__(DOWN)
        self._size = size = _caption_size(turn)
        self._note, self._buttons = note, buttons
        self.turn, self._language, self._facts = turn, language, TurnFacts(language, turn, people)
        self.secret_number = self._facts.secret_number
        self.cards = revealed_cards(context.data.deck_store, language, turn, people)
        if not self.cards[0].is_stand_in:
            clue = clue_line(language, turn.clue, people[turn.storyteller])
            connect_card_viewer(context.stack, language, clue, self.cards)
        group = CaptionGroup(language, size, (self._card_facts(card.number, size) for card in self.cards))
        self.captions, self.spread = group.captions, CaptionedCards(self.cards, group)
        for card, caption in zip(self.cards, self.captions, strict=True):
            caption.mood = self.mood_under(caption)
            caption.setAccessibleName(spoken := self._spoken(card.number))
            card.name_voters(caption.facts.voters)
            card.setAccessibleDescription(f"{spoken}\n{card.accessibleDescription()}".strip())
        self.chips = {
            player: ScoreChip(language, turn, player, side, with_reasons=size is not CaptionSize.LARGE)
            for player, side in side_people(turn.seating, people).items()
        }
        self._lay_out(brief=cramped(context.stack.size_class))
        self.set_secret_shown(True)

    def adapt(self) -> None:
        super().adapt()
        is_placed = self._content is not None and isinstance(self.window(), ThemedWindow)
        if is_placed and (brief := cramped(size_class_of(self))) != self._is_brief:
            self._lay_out(brief=brief)

    @property
    def spoken(self) -> str:
        """Each card that matters with its voters and owner, and then everyone's points."""
        cards = [
            f"{card.accessibleName()}, {caption.accessibleName()}"
            for card, caption in zip(self.cards, self.captions, strict=True)
            if caption.facts.voters or card.number == self.secret_number
        ]
        return "\n".join([*cards, *(chip.accessibleName() for chip in self.chips.values())])

    def voters_of(self, number: int) -> list[PlayerId]:
        return self._facts.voters_of(number)

    def chip_of(self, player: PlayerId) -> ScoreChip:
        return self.chips[self.turn.seating.side_of(player)[0]]

    def mood_under(self, caption: CardCaption) -> Mood:
        """How the voters on a card feel in the end."""
        return self._facts.mood_on(self.captions.index(caption) + 1)

    def set_secret_shown(self, shown: bool) -> None:
        card = self.cards[self.secret_number - 1]
        card.highlighted = shown and bool(self.turn.told_number)
        card.update()
        self.spread.set_spotlight(card.number if shown else None)

    def _lay_out(self, *, brief: bool) -> None:
        """Puts the same widgets into new boxes."""
        focus, former = FocusMemory(self), self._content
        self._is_brief, self._content = brief, self._brief_layout() if brief else self._full_layout()
        self.add(Grow(self._content))
        if former is not None:
            discard(former)
            self._content.lower()
            self._content.show()
        if focus and (focused := focus.find()):
            focused.setFocus()

    def _brief_layout(self) -> QWidget:
        buttons = TightBox(ACROSS, *self._buttons, gap=0) if self._buttons else None
        foot = TightBox(ACROSS, *self.chips.values(), Grow(), buttons, gap=0.1)
        return column(Grow(self.spread), self._note, foot, gap=0)

    def _full_layout(self) -> QWidget:
        """What does not fit scrolls by itself, which leaves the buttons in sight."""
        cards, chips, note = Grow(self.spread), self.chips.values(), self._note
        buttons = middle(*self._buttons, gap=0) if self._buttons else None
        if self._size is CaptionSize.TINY:
            totals = Grow(Scroller(column(Grow(), *chips, Grow(), gap=0.05)))
            sidebar = column(totals, note, buttons, gap=0.1, width=_SIDEBAR_WIDTH, least=_NARROWEST_SIDEBAR)
            return row(Grow(column(cards, least=_SIX_CARDS_WIDTH)), sidebar, gap=0.2, margin=(0, 0.1))
        if self._size is CaptionSize.SMALL:
            foot: list[Item] = [row(*map(Grow, chips), gap=0.2), note, buttons]
        else:
            foot = [note, row(Grow(middle(*chips, gap=0.25, least=_NARROWEST_TOTALS)), buttons, gap=0.2)]
        return column(cards, *foot, gap=0.2, margin=(0, 0.1))

    def _card_facts(self, number: int, size: CaptionSize) -> CardFacts:
        facts = self._facts
        ribbon, voters = facts.ribbon(number), [facts.people[voter] for voter in facts.voters_of(number)]
        if size is CaptionSize.LARGE:
            return CardFacts(ribbon, voters, facts.for_owner(number), facts.for_voters(number))
        return CardFacts(ribbon, voters)

    def _spoken(self, number: int) -> str:
        language, ribbon = self._language, self._facts.ribbon(number)
        spoken = [ribbon.sentence or ribbon.name]
        if number == self.turn.told_number:
            spoken.append(language.translate("DixitBoard", "storyteller’s card"))
        verdict = self.turn.tally.verdict
        awards = (award_line(language, each, verdict) for each in self._facts.owners_awards(number))
        return ", ".join([*spoken, *awards])


def _caption_size(turn: Turn) -> CaptionSize:
    if len(turn.cards) > _MOST_CARDS_IN_A_ROW:
        return CaptionSize.TINY
    # With two votes each, the voters on one card may earn different points.
    is_simple = len(turn.cards) <= _MOST_LARGE_CAPTIONS and turn.seating.votes_allowed == 1
    return CaptionSize.LARGE if is_simple else CaptionSize.SMALL
