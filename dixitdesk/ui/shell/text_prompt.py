"""A dialog that asks for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.layout import column, middle, row
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton


class TextPrompt(Dialog):
    """A dialog with one text field.

    `accept` may refuse the text. The reason then shows beside it, and the text stays.
    """

    def __init__(
        self,
        language: Language,
        title: str,
        message: str,
        text: str,
        accept: Callable[[str], object],
        then: Action | None = None,
        *,
        cancel: str = "",
    ) -> None:
        way_out = DialogButton(cancel or language.translate("App", "Cancel"))
        super().__init__(title, message, [way_out], body=self._form, width=32, gold=False)
        self._language, self._text, self._accept, self._then = language, text, accept, then

    def _form(self, _: Dialog) -> QWidget:
        field, problem = Field(self.title, self._text), Text("", SMALL, Tone.WARNING)
        problem.hide()
        field.selectAll()

        def submit() -> None:
            try:
                self._accept(field.text())
            except Refusal as refusal:
                problem.set_or_hide(explain(refusal, self._language))
                field.set_problem(problem.text())
                field.setFocus()
                announce(self, problem.text())
            else:
                self.closing(self._then)()

        ok = PushButton(self._language.translate("App", "OK"), submit, ButtonStyle.PRIMARY)
        field.submits_to(ok)
        self.first_focus = field
        return column(field, problem, middle(row(ok, width=20)))
