"""A revealed turn: each card with the votes on it, its owner, and the reason for every point."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.dixit.cards import card_buttons
from dixitdesk.ui.dixit.wording import People, award_line, owner_of_card, side_people
from dixitdesk.ui.kit.layout import ACROSS, Box, Grow, column
from dixitdesk.ui.kit.motion import Step, cue
from dixitdesk.ui.kit.painting import centred, inset, paint_plate
from dixitdesk.ui.kit.text import LEFT, SMALL, Fading, Style, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.rabbit import paint_name_tag
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.close_up import offer_close_ups
from dixitdesk.ui.shell.desk import Desk

# In ems.
_PLATE_HEIGHT, _NAME_HEIGHT, _LEDGER_WIDTH = 4.9, 2.1, 26
_VOTES_MS, _SUSPENSE_MS, _POINTS_MS = 1700, 700, 1900
_MOST_PLATES = 6


class Board(Box):
    """Points stand under their cards at a small table, and otherwise in a ledger beside the cards."""

    def __init__(self, desk: Desk, language: Language, turn: Turn, people: People) -> None:
        super().__init__(ACROSS, gap=0.4)
        self._turn, self._language = turn, language
        rules, ballots = turn.seating.rules, turn.ballots
        self._cards = card_buttons(desk.shelf, language, turn.cards, numbered=True)
        for card in self._cards:
            card.carry_votes([people[voter] for voter, vote in ballots.votes.items() if card.number in vote])
        if not self._cards[0].is_stand_in:
            offer_close_ups(desk.stage, language, self._cards)
        by_ledger = rules.party or len(turn.cards) > _MOST_PLATES
        sides = side_people(turn.seating, people)
        plates = [
            _OwnerPlate(
                owner_of_card(turn.seating, people, owner),
                [] if by_ledger else _reasons(language, turn, number),
                told=number == turn.told_number,
            )
            for number, owner in enumerate(() if rules.party else ballots.owners, 1)
        ]
        for card, plate in zip(self._cards, plates, strict=False):
            card.setAccessibleDescription(f"{plate.accessibleName()}\n{card.accessibleDescription()}")
        plate_height = 0 if not plates else _NAME_HEIGHT if by_ledger else _PLATE_HEIGHT
        self.add(Grow(Rows(self._cards, plates, plate_height)))
        lines = (
            [_LedgerLine(language, turn, player, side) for player, side in sides.items()] if by_ledger else []
        )
        self._fading: list[Fading] = [*sorted(plates, key=lambda plate: not plate.told), *lines]
        # Where there is a ledger, the screen's buttons go under it, which leaves the cards more height.
        self.sidebar = (
            column(Grow(), *(Grow(line, 99) for line in lines), Grow(), gap=0, width=_LEDGER_WIDTH)
            if lines
            else None
        )
        self.add(self.sidebar)
        self._show_secret(True)

    def unveil(self, on_verdict: Step) -> list[Step]:
        """Covers everything. The steps turn over the votes, then the storyteller's card, then the points."""
        self._show_secret(False)
        votes = [partial(card.show_votes, index) for card in self._cards for index in range(len(card.voters))]
        for card in self._cards:
            card.show_votes(0, 0)
        for part in self._fading:
            part.appear(0)
        return [
            Step(_SUSPENSE_MS // 2),
            *(Step(_VOTES_MS // len(votes), vote) for vote in votes),
            Step(_SUSPENSE_MS),
            cue(partial(self._show_secret, True)),
            on_verdict,
            Step(_SUSPENSE_MS),
            *(Step(_POINTS_MS // len(self._fading), part.appear) for part in self._fading),
        ]

    def _show_secret(self, shown: bool) -> None:
        """The storyteller's card or, at a party, the trap."""
        card = self._cards[(self._turn.told_number or self._turn.ballots.trap or 1) - 1]
        if self._turn.told_number:
            card.gilded = shown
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


class _OwnerPlate(Fading):
    def __init__(self, owner: Person, lines: Sequence[str], *, told: bool) -> None:
        super().__init__(", ".join([owner.name, *lines]))
        self.told = told
        self._owner, self._lines = owner, lines

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(self.shown)
        line = THEME.gold if self.told else faded(THEME.outline, 0.7)
        paint_plate(painter, inset(box, 1), em(self, 0.7), THEME.panel, line, 2 if self.told else 1.5)
        if not self._lines:
            paint_name_tag(
                painter, inset(box, em(self, 0.25), 0), self._owner.rabbit, self._owner.name, SMALL
            )
            return
        content = inset(box, em(self, 0.35), em(self, 0.2))
        name = QRectF(content.left(), content.top(), content.width(), em(self, 2))
        paint_name_tag(painter, name, self._owner.rabbit, self._owner.name)
        height = (content.height() - name.height()) / len(self._lines)
        for index, words in enumerate(self._lines):
            place = QRectF(content.left(), name.bottom() + index * height, content.width(), height)
            paint_text(
                painter, place, words, SMALL, THEME.bright_gold if words.startswith("+") else THEME.soft_text
            )


class _LedgerLine(Fading):
    def __init__(self, language: Language, turn: Turn, player: PlayerId, side: Person) -> None:
        members, tally = turn.seating.side_of(player), turn.tally
        awards = [
            award_line(language, award, tally.verdict) for award in tally.awards if award.player in members
        ]
        self._side, self._gain = side, tally.points[player]
        self._reasons = ", ".join(awards) or language.translate("DixitBoard", "no points this time")
        self._total = turn.scores_before[player] + (0 if turn.deciding else self._gain)
        super().__init__(f"{side.name}, {self._reasons}, {language.points(self._total)}")

    def paint(self, painter: QPainter, box: QRectF) -> None:
        box = centred(box.center(), box.width(), min(box.height(), em(self, 4)))
        paint_plate(painter, inset(box, 1), em(self, 0.5), THEME.panel)
        name = QRectF(
            box.left() + em(self, 0.3),
            box.top(),
            em(self, 7 if len(self._side.name) < 9 else 10),
            box.height(),
        )
        paint_name_tag(painter, name, self._side.rabbit, self._side.name, Style(0.9, bold=True), centre=False)
        painter.setOpacity(self.shown)
        reasons = QRectF(name.topRight(), box.bottomRight() - QPointF(em(self, 2.2), 0))
        paint_text(
            painter,
            QRectF(reasons.topRight(), box.bottomRight()),
            str(self._total),
            Style(bold=True, display=True),
        )
        paint_text(
            painter, reasons, self._reasons, SMALL, THEME.bright_gold if self._gain else THEME.soft_text, LEFT
        )
