"""An on-screen keyboard, for a switch or a remote control."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle
from dixitdesk.ui.kit.navigation import Group
from dixitdesk.ui.kit.text import HEADING, SMALL, Text
from dixitdesk.ui.kit.theme import TARGET, Tone, em
from dixitdesk.ui.kit.themed_window import language_at
from dixitdesk.ui.shell.page_stack import Overlay

_LETTERS = ("abcdefg", "hijklmn", "opqrstu", "vwxyz-’")
_OTHERS = ("éèêëàâç", "îïôöùûü", "0123456", "789.,!?")


class ScreenKeyboard(Overlay):
    """An overlay of keys that type straight into a field, so nothing is lost however it closes."""

    def __init__(self, field: Field, *, secret: bool) -> None:
        super().__init__()
        self._field, self._language, self.secret = field, language_at(field), secret
        self._capital = not field.text()
        numeric = field.validator() is not None
        self._rows = _OTHERS if numeric else _LETTERS
        self.setLocale(field.locale())
        self.setAccessibleName(field.accessibleName())
        field.destroyed.connect(self.dismiss)

    def build(self) -> QWidget:
        language = self._language
        self._typed = Text(self._field.text() or "…", HEADING)
        done = PushButton(language.translate("DixitSetup", "Done"), self.dismiss, ButtonStyle.PRIMARY)
        other = PushButton("abc" if self._rows is _OTHERS else "é 123", self._switch_layout)
        other.setAccessibleName(language.translate("ScreenKeyboard", "Other keys"))
        tools = [
            self._key(
                PushButton(language.translate("ScreenKeyboard", "Space"), None), partial(self._type, " ")
            ),
            self._key(icon_button(Icon.UNDO, language.translate("PashaDice", "Erase"), None), self._erase),
            icon_button(Icon.UP, language.translate("ScreenKeyboard", "Capital letter"), self._shift),
            other,
        ]
        rows = [self._row(row.upper() if self._capital else row) for row in self._rows]
        self.first_focus = rows[0].findChild(PushButton)
        named = ", ".join(tool.accessibleName() for tool in tools)
        keys = column(*rows, Group(named, *tools), middle(done), gap=0.1)
        panel = Panel(Text(self.accessibleName(), SMALL, Tone.SOFT), self._typed, keys, width=28, solid=True)
        return column(Grow(), middle(panel), Grow(), margin=(0, 0.4))

    def _row(self, characters: str) -> Group:
        keys = [self._key(_Key(character), partial(self._type, character)) for character in characters]
        for key in keys:
            key.setObjectName(f"key-{key.accessibleName().lower()}")
        return Group(" ".join(characters), *keys)

    def _key(self, key: PushButton, action: Action) -> PushButton:
        key.repeats = True
        key.clicked.connect(lambda: action())
        return key

    def _type(self, character: str) -> None:
        # As if typed, so that a selection is replaced and a validator has its say.
        if not self._field.hasSelectedText():
            self._field.end(False)
        self._field.insert(character)
        if self._capital:
            self._shift()
        self._show_text()

    def _erase(self) -> None:
        self._field.end(False)
        self._field.backspace()
        self._show_text()

    def _show_text(self) -> None:
        self._typed.setText(self._field.text() or "…")
        announce(self, self._field.text())

    def _shift(self) -> None:
        self._capital = not self._capital
        self.refresh()

    def _switch_layout(self) -> None:
        self._rows = _LETTERS if self._rows is _OTHERS else _OTHERS
        self.refresh()


class _Key(PushButton):
    def __init__(self, character: str) -> None:
        super().__init__(character, None)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 3.4), em(self, TARGET))
