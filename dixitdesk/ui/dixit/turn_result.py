"""A revealed turn: each card with the votes on it, its owner, and the reason for every point."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.presenter import People
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.wording import award_line, owner_of_card, side_people
from dixitdesk.ui.kit.flow import ACROSS, DOWN
from dixitdesk.ui.kit.layout import Box, Grow, Plate, column, row
from dixitdesk.ui.kit.motion import Step, call, fade
from dixitdesk.ui.kit.painting import paint_rounded_rect, painting
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.card_viewer import connect_card_viewer

# In ems.
_LEDGER_WIDTH = 26
_VOTES_MS, _SUSPENSE_MS, _POINTS_MS = 1700, 700, 1900
_MOST_PLATES = 6


class TurnResult(Box):
    """A revealed turn. Points stand under their cards at a small table, and otherwise beside them."""

    def __init__(self, context: AppContext, language: Language, turn: Turn, people: People) -> None:
        super().__init__(ACROSS, gap=0.4)
        self._turn, self._language = turn, language
        rules, ballots = turn.seating.rules, turn.ballots
        self._cards = card_buttons(context.data.deck_store, language, turn.cards, numbered=True)
        for card in self._cards:
            card.carry_votes([people[voter] for voter, vote in ballots.votes.items() if card.number in vote])
        if not self._cards[0].is_stand_in:
            connect_card_viewer(context.stack, language, self._cards)
        by_ledger = rules.party or len(turn.cards) > _MOST_PLATES
        sides = side_people(turn.seating, people)
        self._plates = plates = [
            _owner_plate(
                owner_of_card(turn.seating, people, owner),
                [] if by_ledger else _reasons(language, turn, number),
                told=number == turn.told_number,
            )
            for number, owner in enumerate(() if rules.party else ballots.owners, 1)
        ]
        for card, plate in zip(self._cards, plates, strict=False):
            card.setAccessibleDescription(f"{plate.accessibleName()}\n{card.accessibleDescription()}")
        self.add(Grow(Rows(self._cards, plates)))
        lines = (
            [_LedgerLine(language, turn, player, side) for player, side in sides.items()] if by_ledger else []
        )
        self._fading = [
            *sorted(plates, key=lambda plate: not plate.highlighted),
            *(line.points for line in lines),
        ]
        # Where there is a ledger, the screen's buttons go under it, which leaves the cards more height.
        self.sidebar = (
            column(Grow(), *lines, Grow(), gap=0.05, width=_LEDGER_WIDTH, least=22) if lines else None
        )
        self.add(self.sidebar)
        self._show_secret(True)

    @property
    def votes_in_words(self) -> str:
        cards = zip_longest(self._cards, self._plates)
        return "\n".join(
            ", ".join([card.accessibleName(), *([plate.accessibleName()] if plate else [])])
            for card, plate in cards
            if card.voters or card.number == self._turn.told_number
        )

    def unveil(self, on_verdict: Step) -> list[Step]:
        """Covers everything. The steps turn over the votes, then the storyteller's card, then the points."""
        self._show_secret(False)
        votes = [partial(card.show_votes, index) for card in self._cards for index in range(len(card.voters))]
        for card in self._cards:
            card.show_votes(0, 0)
        for part in self._fading:
            fade(part, 0)
        return [
            Step(_SUSPENSE_MS // 2),
            *(Step(_VOTES_MS // len(votes), vote) for vote in votes),
            Step(_SUSPENSE_MS),
            call(partial(self._show_secret, True)),
            on_verdict,
            Step(_SUSPENSE_MS),
            *(Step(_POINTS_MS // len(self._fading), partial(fade, part)) for part in self._fading),
        ]

    def _show_secret(self, shown: bool) -> None:
        """The storyteller's card or, at a party, the trap."""
        card = self._cards[(self._turn.told_number or self._turn.ballots.trap or 1) - 1]
        if self._turn.told_number:
            card.highlighted = shown
        else:
            card.ribbon = self._language.translate("DixitBoard", "Trap!") if shown else ""
        card.update()


def _reasons(language: Language, turn: Turn, number: int) -> list[str]:
    """A player's own points stand under their first card, and votes under the card that drew them."""
    owners, tally = turn.ballots.owners, turn.tally
    owner = owners[number - 1]
    side = turn.seating.side_of(owner)
    is_first = owners.index(owner) + 1 == number
    lines = [
        award_line(language, award, tally.verdict)
        for award in tally.awards
        if award.number == number or (award.number is None and is_first and award.player in side)
    ]
    if number == turn.told_number:
        return [language.translate("DixitBoard", "storyteller’s card"), *lines]
    if lines:
        return lines
    if is_first and not tally.points[owner]:
        return [language.translate("DixitBoard", "no points this time")]
    return [language.translate("DixitBoard", "no votes on this card")]


def _owner_plate(owner: Person, lines: Sequence[str], *, told: bool) -> Plate:
    reasons = (Text(line, SMALL, Tone.ACCENT if line.startswith("+") else Tone.SOFT) for line in lines)
    name = NameTag(owner.rabbit, owner.name, STRONG if lines else SMALL, centre=True)
    least = 7.6 if lines or len(owner.name) > 7 else 5.8
    breath = column(margin=(0, 0.12)) if lines else None
    plate = Plate(DOWN, name, *reasons, breath, Grow(), least=least, highlighted=told)
    plate.setAccessibleName(", ".join([owner.name, *lines]))
    return plate


class _LedgerLine(Box):
    def __init__(self, language: Language, turn: Turn, player: PlayerId, side: Person) -> None:
        members, tally = turn.seating.side_of(player), turn.tally
        awards = [
            award_line(language, award, tally.verdict) for award in tally.awards if award.player in members
        ]
        gain = tally.points[player]
        reasons = ", ".join(awards) or language.translate("DixitBoard", "no points this time")
        total = turn.scores_before[player] + (0 if turn.deciding else gain)
        self.points = row(
            Grow(Text(reasons, SMALL, Tone.ACCENT if gain else Tone.SOFT, LEFT)),
            Text(str(total), Style(bold=True, display=True)),
        )
        name = row(
            NameTag(side.rabbit, side.name, Style(0.9, bold=True)), width=7 if len(side.name) < 9 else 9.5
        )
        super().__init__(ACROSS, name, Grow(self.points), gap=0.2, margin=(0.4, 0.05))
        self.setAccessibleName(f"{side.name}, {reasons}, {language.points(total)}")

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_rounded_rect(painter, QRectF(self.rect()), em(self, 0.5), THEME.panel)
