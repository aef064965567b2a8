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
from dixitdesk.ui.dixit.wording import award_line, side_people
from dixitdesk.ui.kit.flow import ACROSS, DOWN
from dixitdesk.ui.kit.layout import Box, Grow, column, middle, row
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import connect_card_viewer

# In ems.
_SIDEBAR_WIDTH, _NARROWEST_SIDEBAR, _SIX_CARDS_WIDTH = 21, 14, 31.4
_NARROWEST_TOTALS = 32
_MOST_LARGE_CAPTIONS, _MOST_CARDS_IN_A_ROW = 7, 9


class TurnResult(Box):
    """A revealed turn. Reasons stand under their cards at a small table, and otherwise with the totals.

    The `note` and the `buttons` go with the totals, which leaves the cards more height.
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
        size = _caption_size(turn)
        super().__init__(ACROSS if size is CaptionSize.TINY else DOWN, gap=0.2, margin=(0, 0.1))
        self.turn, self._language, self._facts = turn, language, TurnFacts(language, turn, people)
        self.secret_number = self._facts.secret_number
        self.cards = revealed_cards(context.data.deck_store, language, turn, people)
        if not self.cards[0].is_stand_in:
            connect_card_viewer(context.stack, language, self.cards)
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
        self._lay_out(size, note, middle(*buttons, gap=0) if buttons else None)
        self.set_secret_shown(True)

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

    def _lay_out(self, size: CaptionSize, note: QWidget | None, buttons: QWidget | None) -> None:
        """What does not fit scrolls by itself, which leaves the buttons in sight."""
        cards, chips = Grow(Scroller(self.spread)), self.chips.values()
        if size is CaptionSize.TINY:
            totals = Grow(Scroller(column(Grow(), *chips, Grow(), gap=0.05)))
            sidebar = column(totals, note, buttons, gap=0.1, width=_SIDEBAR_WIDTH, least=_NARROWEST_SIDEBAR)
            self.add(Grow(column(cards, least=_SIX_CARDS_WIDTH)), sidebar)
        elif size is CaptionSize.SMALL:
            self.add(cards, row(*map(Grow, chips), gap=0.2), note, buttons)
        else:
            self.add(
                cards, note, row(Grow(middle(*chips, gap=0.25, least=_NARROWEST_TOTALS)), buttons, gap=0.2)
            )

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
