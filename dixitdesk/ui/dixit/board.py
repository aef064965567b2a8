"""A revealed turn: each card with the votes on it, its owner, and the reason for every point."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.decks.deck import Card
from dixitdesk.games.dixit.scoring import Verdict
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.dixit.wording import People, award_line, failure_line
from dixitdesk.ui.kit.motion import Step, cue, eased
from dixitdesk.ui.kit.painting import centred, inset, kept, paint_plate
from dixitdesk.ui.kit.text import SMALL, Figure, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.pieces.rabbit import paint_name_tag, paint_token
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.close_up import offer_close_ups
from dixitdesk.ui.shell.desk import Desk

_PLATE_HEIGHT, _VOTE_HEIGHT = 4.9, 1.95
_VOTE_MS, _SUSPENSE_MS, _PLATE_MS = 420, 700, 380


class Board(Rows):
    def __init__(self, desk: Desk, language: Language, turn: Turn, people: People) -> None:
        self._turn = turn
        self._voted = [
            _VotedCard(
                desk.shelf.card(card),
                language,
                number,
                [people[voter] for voter, vote in turn.votes.items() if number in vote],
            )
            for number, card in enumerate(turn.cards, 1)
        ]
        self._owners = [
            _OwnerPlate(people[owner], _reasons(language, turn, number), told=number == turn.told_number)
            for number, owner in enumerate(turn.owners, 1)
        ]
        super().__init__(self._voted, self._owners, _PLATE_HEIGHT)
        offer_close_ups(desk.stage, language, self._voted)
        for card, plate in zip(self._voted, self._owners, strict=True):
            card.setAccessibleDescription(f"{plate.accessibleName()}\n{card.accessibleDescription()}")
        self._gild(True)

    def unveil(self, on_verdict: Step) -> list[Step]:
        """Covers everything. The steps turn over the votes, then the storyteller's card, then the points."""
        self._gild(False)
        steps = [Step(_VOTE_MS)]
        for card in self._voted:
            card.show_votes(0, 0)
            steps += [Step(_VOTE_MS, partial(card.show_votes, index)) for index in range(len(card.voters))]
        steps += [Step(_SUSPENSE_MS), cue(lambda: self._gild(True)), on_verdict]
        for plate in sorted(self._owners, key=lambda plate: not plate.told):
            plate.appear(0)
            steps += [Step(_PLATE_MS, plate.appear), Step(_SUSPENSE_MS if plate.told else 0)]
        return steps

    def _gild(self, gilded: bool) -> None:
        card = self._voted[self._turn.told_number - 1]
        card.gilded = gilded
        card.update()


def _reasons(language: Language, turn: Turn, number: int) -> list[str]:
    """A player's own points stand under their first card, and votes under the card that drew them."""
    owner, tally = turn.owners[number - 1], turn.tally
    is_first = turn.owners.index(owner) + 1 == number
    lines = [
        award_line(language, award, tally.verdict)
        for award in tally.awards
        if award.player == owner and (award.number == number or (award.number is None and is_first))
    ]
    if number == turn.told_number:
        failure = (
            [] if tally.verdict is Verdict.SOME_FOUND else [f"0 · {failure_line(language, tally.verdict)}"]
        )
        return [language.translate("DixitBoard", "storyteller’s card"), *lines, *failure]
    if lines:
        return lines
    if is_first and not tally.points(owner):
        return [language.translate("DixitBoard", "no points this time")]
    return [language.translate("DixitBoard", "no votes on this card")]


class _VotedCard(CardButton):
    def __init__(self, card: Card, language: Language, number: int, voters: Sequence[Person]) -> None:
        super().__init__(card, language, number, numbered=True)
        self.voters = voters
        self._turned = float(len(voters))
        if voters:
            votes = language.translate("DixitBoard", "{card}, chosen by {names}")
            names = language.listed([voter.name for voter in voters])
            self.setAccessibleName(votes.format(card=self.accessibleName(), names=names))

    def show_votes(self, index: int, progress: float) -> None:
        self._turned = index + progress
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        height = em(self, _VOTE_HEIGHT)
        named = len(self.voters) * height < box.height() * 0.55
        across = 1 if named else max(1, int(box.width() // height))
        for index, voter in enumerate(self.voters):
            if (turned := min(self._turned - index, 1)) <= 0:
                return
            line, place = divmod(index, across)
            with kept(painter):
                painter.translate(
                    (place - (across - 1) / 2) * height, box.bottom() - (line + 0.65) * height * 1.04
                )
                painter.scale(1, eased(turned))
                if named:
                    width = min(
                        box.width() * 0.94, measure(voter.name, SMALL, em(self)).width() + em(self, 2.7)
                    )
                    chip = centred(QPointF(), width, height)
                    paint_plate(painter, chip, height / 2, THEME.ink, THEME.text, 1)
                    tag = chip.adjusted(em(self, 0.22), 0, -em(self, 0.4), 0)
                    paint_name_tag(painter, tag, voter.rabbit, voter.name, SMALL, centre=False)
                else:
                    paint_token(painter, centred(QPointF(), height), voter.rabbit)


class _OwnerPlate(Figure):
    def __init__(self, owner: Person, lines: Sequence[str], *, told: bool) -> None:
        super().__init__(", ".join([owner.name, *lines]))
        self.told = told
        self._owner, self._lines, self._shown = owner, lines, 1.0

    def appear(self, progress: float) -> None:
        self._shown = eased(progress)
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(self._shown)
        line = THEME.gold if self.told else faded(THEME.outline, 0.7)
        paint_plate(painter, inset(box, 1), em(self, 0.7), THEME.panel, line, 2 if self.told else 1.5)
        content = inset(box, em(self, 0.35), em(self, 0.2))
        name = QRectF(content.left(), content.top(), content.width(), em(self, 2))
        paint_name_tag(painter, name, self._owner.rabbit, self._owner.name)
        height = (content.height() - name.height()) / len(self._lines)
        for index, words in enumerate(self._lines):
            place = QRectF(content.left(), name.bottom() + index * height, content.width(), height)
            paint_text(
                painter, place, words, SMALL, THEME.bright_gold if words.startswith("+") else THEME.soft_text
            )
