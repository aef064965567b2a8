"""An on-screen keyboard, for a switch or a remote control."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from dixitdesk.ui.accessibility.prediction import last_word, predictor_for
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.navigation import Group
from dixitdesk.ui.kit.text import HEADING, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.kit.themed_window import language_at, size_class_of, target_side, unscaled_em
from dixitdesk.ui.shell.page_stack import Overlay

_LETTERS = "abcdefghijklmnopqrstuvwxyz-’"
_OTHERS = "éèêëàâçîïôöùûü0123456789.,!?"
_WORDS, _LIKELY_LETTERS = 4, 7


class ScreenKeyboard(Overlay):
    """An overlay of keys that type straight into a field, so nothing is lost however it closes.

    It offers whole words. For someone who `scans`, a row of the likeliest letters comes first, and the focus
    goes back to the top after each key.
    """

    def __init__(self, field: Field, *, secret: bool, scans: bool = False) -> None:
        super().__init__()
        self._field, self._language, self.secret = field, language_at(field), secret
        self._capital, self._scans = not field.text(), scans
        numeric = field.validator() is not None
        self._layout = _OTHERS if numeric else _LETTERS
        self._predictor = None if numeric else predictor_for(self._language.code)
        # What had been typed before the last key, if that key was a whole word.
        self._before_word: str | None = None
        self.setLocale(field.locale())
        self.setAccessibleName(field.accessibleName())
        field.destroyed.connect(self.dismiss)
        self.closed.connect(self._leave)

    def build(self) -> QWidget:
        language = self._language
        done = PushButton(language.translate("DixitSetup", "Done"), self.dismiss, ButtonStyle.PRIMARY)
        done.setObjectName("done")
        done.guarded = self._scans
        guesses = self._guesses()
        # Large text leaves height for only three rows, and none for a frame.
        self.opaque = size_class_of(self).narrow
        typed = Text(self._field.text() or (f"{self.accessibleName()}…" if self.opaque else "…"), HEADING)
        length = 10 if self.opaque else 7
        rows = [
            self._row(self._layout[at : at + length], "key") for at in range(0, len(self._layout), length)
        ]
        if self._before_word is not None:
            self.first_focus = done
        elif self._scans:
            self.first_focus = next((each for each in guesses if isinstance(each, Group)), rows[0])
        else:
            self.first_focus = rows[0].findChild(PushButton)
        keys = column(row(Grow(typed), done), *guesses, self._tools(), *rows, gap=0.05)
        if not self.opaque:
            keys = middle(Panel(Text(self.accessibleName(), SMALL, Tone.SOFT), keys, width=32, solid=True))
        return column(Grow(), keys, Grow(), gap=0, margin=(0.3, 0.1))

    @property
    def _begun(self) -> str:
        """The word that is being typed."""
        is_fresh = self._before_word is not None or self._field.hasSelectedText()
        return "" if is_fresh else last_word(self._field.text())

    def _guesses(self) -> list[QWidget]:
        """A row that has nothing to offer keeps its place, so that no key moves."""
        if self._predictor is None:
            return []
        begun, language = self._begun, self._language
        words = [
            self._key(PushButton(word, None), f"word-{number}", partial(self._complete, word))
            for number, known in enumerate(self._predictor.words(begun, _WORDS))
            if (word := known[0].upper() + known[1:] if begun[0].isupper() else known)
        ]
        named = language.listed([word.accessibleName() for word in words]) if words else ""
        rows: list[QWidget] = [Group(named, *words) if words else _EmptyRow()]
        if self._scans:
            letters = "".join(self._predictor.letters(begun, _LIKELY_LETTERS))
            rows.insert(0, self._row(letters, "likely") if letters else _EmptyRow())
        return rows

    def _tools(self) -> Group:
        language = self._language
        other = PushButton("abc" if self._layout is _OTHERS else "é 123", None)
        other.setAccessibleName(language.translate("ScreenKeyboard", "Other keys"))
        capital = icon_button(Icon.UP, language.translate("ScreenKeyboard", "Capital letter"), None)
        space = PushButton(language.translate("ScreenKeyboard", "Space"), None)
        tools = [
            self._key(
                icon_button(Icon.UNDO, language.translate("PashaDice", "Erase"), None), "erase", self._erase
            ),
            self._key(space, "space", partial(self._type, " ")),
            self._key(capital, "capital", self._shift),
            self._key(other, "other", self._switch_layout),
        ]
        return Group(", ".join(tool.accessibleName() for tool in tools), *tools)

    def _row(self, characters: str, name: str) -> Group:
        characters = characters.upper() if self._capital else characters
        keys = [
            self._key(_Key(each), f"{name}-{each.lower()}", partial(self._type, each)) for each in characters
        ]
        return Group(" ".join(characters), *keys)

    def _key(self, key: PushButton, name: str, action: Action) -> PushButton:
        key.repeats = True
        key.setObjectName(name)
        key.clicked.connect(lambda: action())
        return key

    def _type(self, character: str) -> None:
        # As if typed, so that a selection is replaced and a validator has its say.
        if not self._field.hasSelectedText():
            self._field.end(False)
        starts_a_word = self._before_word is not None and character.isalnum()
        self._field.insert(f" {character}" if starts_a_word else character)
        self._capital, self._before_word = False, None
        self._show_text(start_over=self._scans)

    def _complete(self, word: str) -> None:
        self._before_word = self._replace_end(len(self._begun), word)
        self._show_text(start_over=True)

    def _erase(self) -> None:
        """A word that was chosen by mistake goes back to the letters that were typed."""
        if self._before_word is None:
            self._field.end(False)
            self._field.backspace()
        else:
            self._replace_end(len(last_word(self._field.text())), self._before_word)
        self._before_word = None
        self._show_text()

    def _replace_end(self, length: int, text: str) -> str:
        """Gives what stood there."""
        self._field.end(False)
        self._field.cursorBackward(True, length)
        replaced = self._field.selectedText()
        self._field.insert(text)
        return replaced

    def _show_text(self, *, start_over: bool = False) -> None:
        self.refresh()
        if start_over:
            self.take_focus()
        announce(self, self._field.text())

    def _shift(self) -> None:
        self._capital = not self._capital
        self.refresh()

    def _switch_layout(self) -> None:
        self._layout = _LETTERS if self._layout is _OTHERS else _OTHERS
        self.refresh()

    def _leave(self) -> None:
        if isValid(self._field):
            self._field.leave_keyboard()


class _EmptyRow(QWidget):
    """A gap as tall as a row of keys."""

    def sizeHint(self) -> QSize:
        return QSize(0, target_side(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Key(PushButton):
    """A key of one character."""

    def __init__(self, character: str) -> None:
        super().__init__(character, None)

    def sizeHint(self) -> QSize:
        return QSize(unscaled_em(self, 3.4), target_side(self))
