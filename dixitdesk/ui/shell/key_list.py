"""Every key, on one sheet."""

import math

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.text import LEFT, RIGHT, STRONG, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.sheets import Reply, Sheet


def key_list(language: Language) -> Sheet:
    keys = {
        language.translate("Keys", "Tab, arrows"): language.translate("Keys", "Move"),
        language.translate("Keys", "Enter, Space"): language.translate("Keys", "Press"),
        "1 2 3 …": language.translate("Keys", "Choose a card, or keep a die"),
        "Z": language.translate("DixitPrivate", "Enlarge"),
    }
    for command in Command:
        keys[QKeySequence(command.value).toString(QKeySequence.SequenceFormat.NativeText)] = command.caption(
            language
        )

    def line(key: str, meaning: str) -> QWidget:
        words = Text(meaning, align=LEFT)
        words.setAccessibleName(f"{key}, {meaning}")
        return row(row(Text(key, STRONG, THEME.gold, RIGHT), width=7.5), Grow(words), gap=0.7)

    def table(_: Sheet) -> QWidget:
        lines = [line(key, meaning) for key, meaning in keys.items()]
        half = math.ceil(len(lines) / 2)
        return row(Grow(column(*lines[:half], Grow())), Grow(column(*lines[half:], Grow())))

    sheet = Sheet(
        Command.KEYS.caption(language), "", [Reply(language.translate("Desk", "OK"))], body=table, width=50
    )
    sheet.setAccessibleName("\n".join([sheet.title, *(f"{key}, {meaning}" for key, meaning in keys.items())]))
    return sheet
