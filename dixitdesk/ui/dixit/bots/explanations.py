"""After the reveal: what drew the computer players to the cards that they gave and voted for."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import Card
from dixitdesk.games.dixit.state import Turn
from dixitdesk.language import Language
from dixitdesk.ui.dixit.cards import card_of
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.wording import clue_line
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import LEFT, SMALL, STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

# In ems.
_PICTURE_WIDTH, _EXPLANATION_WIDTH = 5.6, 23
_MOST_IN_A_COLUMN = 2


@dataclass(frozen=True)
class _Pick:
    card: Card
    giver: str | None
    voters: Sequence[str]


def why_buttons(table: DixitTable, turn: Turn) -> list[QWidget]:
    """One button, or none if no computer chose anything."""
    if not _picks(table, turn):
        return []
    caption = table.language.translate("DixitComputers", "Why those choices?")
    return [
        PushButton(
            caption,
            lambda: table.context.stack.open_overlay(BotExplanationDialog(table, turn)),
            icon=Icon.ROBOT,
            terse=True,
        )
    ]


class BotExplanationDialog(Dialog):
    """A dialog that says why the computers gave and voted for their cards."""

    def __init__(self, table: DixitTable, turn: Turn) -> None:
        language, picks = table.language, _picks(table, turn)

        def body(_: Dialog) -> QWidget:
            return middle(*(_explanation(language, turn.clue, pick) for pick in picks), gap=0.6)

        super().__init__(
            clue_line(language, turn.clue, table.controller.people[turn.storyteller]),
            "",
            [DialogButton(language.translate("Table", "Back to the game"))],
            body=body,
            width=_EXPLANATION_WIDTH * (1 if len(picks) <= _MOST_IN_A_COLUMN else 2) + 4,
        )


def _picks(table: DixitTable, turn: Turn) -> list[_Pick]:
    if not turn.clue:
        return []
    names = {
        player: table.controller.people[player].name
        for player in turn.seating.players
        if table.controller.bot_played(turn.number, player)
    }
    picks = []
    for number, (card, owner) in enumerate(zip(turn.cards, turn.ballots.owners, strict=True), 1):
        giver = None if number == turn.told_number else names.get(owner)
        voters = [name for player, name in names.items() if number in turn.ballots.votes.get(player, ())]
        if giver or voters:
            picks.append(_Pick(card_of(table.context.data.deck_store, card), giver, voters))
    return picks


def _explanation(language: Language, clue: str, pick: _Pick) -> QWidget:
    def paint(painter: QPainter, box: QRectF) -> None:
        paint_card(painter, box.center(), box.width() * 0.94, pick.card.image)

    picture = FixedPicture(paint, _PICTURE_WIDTH, _PICTURE_WIDTH * ASPECT)
    picture.setAccessibleName(pick.card.title[language.code])
    deeds = []
    if pick.giver:
        deeds.append(language.translate("DixitComputers", "{name} gave it.").format(name=pick.giver))
    if pick.voters:
        voted = language.translate("DixitComputers", "{names} voted for it.", "", len(pick.voters))
        deeds.append(voted.format(names=language.listed(pick.voters)))
    words = column(
        Grow(),
        Text(" ".join(deeds), SMALL, Tone.SOFT, LEFT),
        Text(_reason(language, clue, pick.card), STRONG, align=LEFT),
        Grow(),
        gap=0.2,
        least=9,
    )
    return row(picture, Grow(words), gap=0.8, width=_EXPLANATION_WIDTH)


def _reason(language: Language, clue: str, card: Card) -> str:
    from dixitdesk.bots.dixit.meaning import Tie, link_between

    link = link_between(clue, language.code, card)
    thoughts = language.listed([language.quoted(thought) for thought in link.thoughts])
    if link.tie is Tie.EXACT:
        reason = language.translate("DixitComputers", "That is just what I see in it!")
        if thoughts:
            reason += " " + language.translate("DixitComputers", "And {thought}, too.")
    elif link.tie is Tie.CLOSE:
        reason = language.translate("DixitComputers", "It made me think of {thought}.")
    elif thoughts:
        reason = language.translate("DixitComputers", "A long shot: I was thinking of {thought}.")
    else:
        reason = language.translate("DixitComputers", "It was only a hunch.")
    return reason.format(thought=thoughts)
