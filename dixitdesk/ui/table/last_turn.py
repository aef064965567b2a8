"""The dialog in which a table ends its game early, or thinks better of it."""

from functools import partial

from PySide6.QtCore import QLocale

from dixitdesk.engine.early_end import CallLastTurn, CancelLastTurn, EndNow
from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import PageStack
from dixitdesk.ui.table.controller import AnyTableController


def last_turn_command(
    stack: PageStack, controller: AnyTableController, language: Language
) -> dict[Command, Action]:
    """Empty for a game that cannot be ended early, or not now."""
    if controller.presenter().early_end is None:
        return {}
    return {Command.LAST_TURN: partial(_ask, stack, controller, language)}


def _ask(stack: PageStack, controller: AnyTableController, language: Language) -> None:
    presenter = controller.presenter(language)
    if (early_end := presenter.early_end) is None:
        return

    def confirm() -> None:
        controller.redraw_now()
        announce(stack.page, controller.presenter(language).last_turn_news, language)

    back = DialogButton(language.translate("Table", "Back to the game"))
    if early_end.is_called:
        cancel = partial(controller.play, CancelLastTurn(), confirm)
        buttons = [
            back,
            DialogButton(language.translate("LastTurn", "Play the whole game after all"), cancel),
        ]
        lines = [early_end.notice]
    else:
        buttons = [DialogButton(early_end.call_caption, partial(controller.play, CallLastTurn(), confirm))]
        lines = [language.translate("LastTurn", "Time to stop? Whoever has the most points wins.")]
    if presenter.result_count:
        end_now = partial(controller.play, EndNow())
        buttons.append(DialogButton(language.translate("LastTurn", "End the game now"), end_now))
        lines.append(early_end.warning)
    else:
        lines.append(
            language.translate("LastTurn", "Nobody has scored yet, so it is too early for a podium.")
        )
    if not early_end.is_called:
        buttons.append(back)
    dialog = Dialog(early_end.title, " ".join(filter(None, lines)), buttons)
    dialog.setLocale(QLocale(language.code))
    stack.open_overlay(dialog)
