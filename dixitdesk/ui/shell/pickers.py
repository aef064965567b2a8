"""Dialogs that offer one of several things, and the rows that open them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, middle, row
from dixitdesk.ui.kit.text import LEFT, Text
from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_T = TypeVar("_T")


def question_row(name: str, question: str, answer: str, ask: Action) -> QWidget:
    """A question, and beside it a button that shows its answer and offers the others."""
    button = PushButton(answer, ask)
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
) -> Dialog:
    buttons = [
        DialogButton(caption, partial(choose, value), Icon.CHECK if value == chosen else None)
        for value, caption in captions.items()
    ]
    cancel = DialogButton(language.translate("Roster", "Cancel"), icon=Icon.CLOSE)
    return Dialog(title, about, [*buttons, cancel], gold=False)


def rabbit_picker(
    language: Language, name: str, chosen: Rabbit, choose: Callable[[Rabbit], object]
) -> Dialog:
    def rabbits(dialog: Dialog) -> QWidget:
        pawns = [
            Pawn(rabbit, rabbit_name(rabbit, language), dialog.closing(partial(choose, rabbit)), 5)
            for rabbit in Rabbit
        ]
        dialog.first_focus = pawns[list(Rabbit).index(chosen)]
        return middle(*pawns, gap=0.1)

    title = language.translate("Roster", "A rabbit for {name}").format(name=name)
    swap = language.translate("Roster", "If someone else has it, you swap.")
    cancel = [DialogButton(language.translate("Roster", "Cancel"))]
    return Dialog(title, swap, cancel, body=rabbits, width=34, gold=False)


def level_name(level: str, language: Language) -> str:
    return {
        "easy": language.translate("Roster", "Easy"),
        "normal": language.translate("Roster", "Normal"),
        "expert": language.translate("Roster", "Expert"),
    }[level]
