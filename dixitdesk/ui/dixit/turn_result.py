"""A revealed turn: each card above its owner and its voters, the reason for every point, and the totals."""

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.scoring import Award
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.presenter import People
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.result.caption import CaptionSize, CardCaption, CardFacts, Earning, Ribbon, line_up
from dixitdesk.ui.dixit.result.score_chip import ScoreChip
from dixitdesk.ui.dixit.result.spotlight import paint_spotlight
from dixitdesk.ui.dixit.wording import award_line, award_reason, owner_of_card, side_people
from dixitdesk.ui.kit.flow import ACROSS, DOWN
from dixitdesk.ui.kit.layout import Box, Grow, column, middle, row
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.pieces.rabbit import Mood
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import connect_card_viewer

# In ems.
_SIDEBAR_WIDTH = 23
_MOST_LARGE_CAPTIONS, _MOST_CARDS_IN_A_ROW = 7, 9


class TurnResult(Box):
    """A revealed turn. Reasons stand under their cards at a small table, and otherwise with the totals.

    The `controls` go with the totals, which leaves the cards more height.
    """

    def __init__(
        self, context: AppContext, language: Language, turn: Turn, people: People, *controls: QWidget
    ) -> None:
        has_sidebar = len(turn.cards) > _MOST_CARDS_IN_A_ROW
        super().__init__(ACROSS if has_sidebar else DOWN, gap=0.3, margin=(0, 0.2))
        self.turn, self._language, self._people = turn, language, people
        # The storyteller's card or, at a party, the trap.
        self.secret_number = turn.told_number or turn.ballots.trap or 1
        self._spotlight: int | None = None
        # With two votes each, the voters on one card may earn different points.
        self._is_large = len(turn.cards) <= _MOST_LARGE_CAPTIONS and turn.seating.votes_allowed == 1
        self.cards = card_buttons(context.data.deck_store, language, turn.cards, numbered=True)
        if not self.cards[0].is_stand_in:
            connect_card_viewer(context.stack, language, self.cards)
        self.captions = [self._caption(card.number) for card in self.cards]
        line_up(self.captions)
        for card, caption in zip(self.cards, self.captions, strict=True):
            card.name_voters(caption.facts.voters)
            card.setAccessibleDescription(
                f"{caption.accessibleName()}\n{card.accessibleDescription()}".strip()
            )
            caption.mood = self.mood_under(caption)
        self.chips = {
            player: ScoreChip(language, turn, player, side, with_reasons=not self._is_large)
            for player, side in side_people(turn.seating, people).items()
        }
        chips, buttons = self.chips.values(), middle(*controls, gap=0) if controls else None
        if has_sidebar:
            totals = column(Grow(), *chips, Grow(), buttons, gap=0.05, width=_SIDEBAR_WIDTH, least=20)
        elif self._is_large:
            totals = row(Grow(middle(*chips, gap=0.25)), buttons, gap=0.2)
        else:
            totals = column(row(*map(Grow, chips), gap=0.2), buttons, gap=0.1)
        self.add(Grow(Rows(self.cards, self.captions)), totals)
        self.show_secret()

    @property
    def votes_in_words(self) -> str:
        return "\n".join(
            ", ".join(filter(None, (card.accessibleName(), caption.accessibleName())))
            for card, caption in zip(self.cards, self.captions, strict=True)
            if caption.facts.voters or card.number == self.secret_number
        )

    def voters_of(self, number: int) -> list[PlayerId]:
        return [voter for voter, vote in self.turn.ballots.votes.items() if number in vote]

    def chip_of(self, player: PlayerId) -> ScoreChip:
        return self.chips[self.turn.seating.side_of(player)[0]]

    def mood_under(self, caption: CardCaption) -> Mood:
        """How the voters on a card feel in the end."""
        number = self.captions.index(caption) + 1
        if self.turn.told_number and self.turn.tally.finders:
            is_glad = number == self.turn.told_number
        else:
            is_glad = any(award.points for award in self._voters_awards(number))
        return Mood.CHEERING if is_glad else Mood.SULKING

    def show_secret(self) -> None:
        self._set_secret_shown(True)

    def hide_secret(self) -> None:
        self._set_secret_shown(False)

    def set_spotlight(self, number: int | None) -> None:
        if number != self._spotlight:
            for each in filter(None, (number, self._spotlight)):
                self.update(self._spotlight_box(each))
            self._spotlight = number

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._spotlight:
            with painting(self) as painter:
                paint_spotlight(painter, QRectF(self._spotlight_box(self._spotlight)))

    def _set_secret_shown(self, shown: bool) -> None:
        card = self.cards[self.secret_number - 1]
        card.highlighted = shown and bool(self.turn.told_number)
        card.update()
        self.set_spotlight(card.number if shown else None)

    def _spotlight_box(self, number: int) -> QRect:
        card, caption = self.cards[number - 1], self.captions[number - 1]
        box = QRect(card.mapTo(self, QPoint()), card.size())
        box.setBottom(caption.mapTo(self, caption.rect().bottomLeft()).y())
        return box.adjusted(-box.width() // 7, 0, box.width() // 7, 0)

    def _caption(self, number: int) -> CardCaption:
        language, turn = self._language, self.turn
        voters = [self._people[voter] for voter in self.voters_of(number)]
        if self._is_large:
            facts = CardFacts(self._ribbon(number), voters, self._for_owner(number), self._for_voters(number))
        else:
            facts = CardFacts(self._ribbon(number), voters)
        caption = CardCaption(language, CaptionSize.LARGE if self._is_large else CaptionSize.SMALL, facts)
        spoken = [facts.ribbon.words] if facts.ribbon else []
        if number == turn.told_number:
            spoken.append(language.translate("DixitBoard", "storyteller’s card"))
        spoken += [award_line(language, each, turn.tally.verdict) for each in self._owners_awards(number)]
        caption.setAccessibleName(", ".join(spoken))
        return caption

    def _ribbon(self, number: int) -> Ribbon | None:
        language, turn = self._language, self.turn
        if turn.seating.rules.party:
            return Ribbon(language.translate("DixitBoard", "Trap!")) if number == turn.ballots.trap else None
        owner = owner_of_card(turn.seating, self._people, turn.ballots.owners[number - 1])
        if not self._is_large:
            words = "{name}"
        elif number == turn.told_number:
            words = language.translate("DixitBoard", "Told by {name}")
        else:
            words = language.translate("DixitBoard", "Played by {name}")
        return Ribbon(words.format(name=owner.name), owner.rabbit)

    def _owners_awards(self, number: int) -> list[Award]:
        return [award for award in self.turn.tally.awards if award.number == number]

    def _voters_awards(self, number: int) -> list[Award]:
        voters = self.voters_of(number)
        return [award for award in self.turn.tally.awards if not award.number and award.player in voters]

    def _for_owner(self, number: int) -> Earning | None:
        if awards := self._owners_awards(number):
            return self._earning(awards)
        if self.voters_of(number) or self.turn.seating.rules.party:
            return None
        return Earning(self._language.translate("DixitBoard", "no votes"))

    def _for_voters(self, number: int) -> Earning | None:
        if awards := self._voters_awards(number):
            return self._earning(awards)
        return Earning(self._language.translate("DixitBoard", "fooled!")) if self.voters_of(number) else None

    def _earning(self, awards: list[Award]) -> Earning:
        reasons = dict.fromkeys(
            award_reason(self._language, each, self.turn.tally.verdict) for each in awards
        )
        return Earning(", ".join(reasons), max(award.points for award in awards))
