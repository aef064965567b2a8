"""Sheets that offer one of several things, and the rows that open them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.storage.people import Rabbit
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, middle, row
from dixitdesk.ui.kit.text import LEFT, Text
from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.shell.sheets import Reply, Sheet

_T = TypeVar("_T")


def question_row(name: str, question: str, answer: str, ask: Action) -> QWidget:
    """A question, and beside it a button that shows its answer and offers the others."""
    button = Pill(answer, ask)
    button.setObjectName(name)
    button.setAccessibleDescription(question)
    return row(Grow(Text(question, align=LEFT)), button)


def picker(
    language: Language,
    title: str,
    captions: Mapping[_T, str],
    chosen: _T,
    choose: Callable[[_T], object],
    about: str = "",
    more: Sequence[Reply] = (),
) -> Sheet:
    replies = [
        Reply(caption, partial(choose, value), Icon.CHECK if value == chosen else None)
        for value, caption in captions.items()
    ]
    cancel = Reply(language.translate("Roster", "Cancel"), icon=Icon.CLOSE)
    return Sheet(title, about, [*replies, *more, cancel], gold=False)


def rabbit_picker(language: Language, name: str, chosen: Rabbit, choose: Callable[[Rabbit], object]) -> Sheet:
    def rabbits(sheet: Sheet) -> QWidget:
        pawns = [
            Pawn(rabbit, rabbit_name(rabbit, language), sheet.closing(partial(choose, rabbit)), 5)
            for rabbit in Rabbit
        ]
        sheet.first_focus = pawns[list(Rabbit).index(chosen)]
        return middle(*pawns, gap=0.1)

    title = language.translate("Roster", "A rabbit for {name}").format(name=name)
    swap = language.translate("Roster", "If someone else has it, you swap.")
    cancel = [Reply(language.translate("Roster", "Cancel"))]
    return Sheet(title, swap, cancel, body=rabbits, width=34, gold=False)


def level_name(level: str, language: Language) -> str:
    return {
        "easy": language.translate("Roster", "Easy"),
        "normal": language.translate("Roster", "Normal"),
        "expert": language.translate("Roster", "Expert"),
    }[level]
