"""Large-screen mode, and what to do about secrets when the only screen is one that everyone sees."""

import sys
from functools import partial

from dixitdesk.games.registry import plugins
from dixitdesk.language import Language
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.sound.cues import Cue


def set_large_screen(context: AppContext, on: bool) -> None:
    context.settings.change(large_screen=on, look_away=on and context.settings.current.look_away)
    context.stack.set_full_screen(on)
    if context.stack.overlay is None:
        # The page may show this very setting.
        context.stack.page.refresh()
    if on and not context.displays.in_use:
        ask_who_sees(context)


def toggle_full_screen(context: AppContext) -> None:
    if context.settings.current.large_screen and context.stack.isFullScreen():
        set_large_screen(context, False)
    elif not (context.stack.stays_full_screen and context.stack.isFullScreen()):
        context.stack.set_full_screen(not context.stack.isFullScreen())
    elif context.stack.overlay is None:
        _ask_to_stop_second_screen(context)


def _ask_to_stop_second_screen(context: AppContext) -> None:
    language = context.language
    buttons = [
        DialogButton(language.translate("LargeScreen", "Keep both screens")),
        DialogButton(
            language.translate("LargeScreen", "Use one screen"), partial(context.displays.use, False)
        ),
    ]
    title = language.translate("LargeScreen", "Leave the full screen?")
    why = language.translate(
        "LargeScreen", "On this desktop, only the full screen keeps your hand off the second screen."
    )
    context.stack.open_overlay(Dialog(title, why, buttons))


def ask_who_sees(context: AppContext) -> None:
    """Asks whether everyone sees this screen, since a mirrored display looks to the app like one screen."""
    language = context.language
    buttons = [
        DialogButton(
            language.translate("LargeScreen", "Yes, everyone"), partial(_offer_secrecy_options, context)
        ),
        DialogButton(
            language.translate("LargeScreen", "No, we pass it round"),
            partial(context.settings.change, look_away=False),
        ),
    ]
    title = language.translate("LargeScreen", "Can everyone see this screen?")
    why = language.translate("LargeScreen", "Hands and votes have to stay secret.")
    context.stack.open_overlay(Dialog(title, why, buttons))


def _offer_secrecy_options(context: AppContext) -> None:
    language = context.language

    def look_away() -> None:
        context.settings.change(look_away=True)
        context.speaker.play(Cue.CHIME)

    buttons = [DialogButton(language.translate("LargeScreen", "We look away until the chime"), look_away)]
    buttons += [
        DialogButton(
            language.translate("LargeScreen", "Play {game} with real cards").format(game=game.name),
            partial(lambda chosen: context.stack.push(chosen(context)), setup),
        )
        for game in plugins().values()
        if (setup := ui_of(game.id).setup_with_real_cards)
    ]
    buttons.append(DialogButton(language.translate("LargeScreen", "I will extend the display")))
    best = language.translate(
        "LargeScreen",
        "Best is to extend the display: the television shows the table, and the laptop your hand.",
    )
    phones = language.translate("LargeScreen", "Or choose “Use phones” when you set up a game.")
    title = language.translate("LargeScreen", "Keeping hands secret")
    context.stack.open_overlay(
        Dialog(title, f"{best} {_how_to_extend(language)}\n{phones}", buttons, width=38)
    )


def _how_to_extend(language: Language) -> str:
    ways = {
        "win32": language.translate("LargeScreen", "Press the Windows key and P, and choose Extend."),
        "darwin": language.translate(
            "LargeScreen", "In System Settings, Displays, use the television as an extended display."
        ),
    }
    other = language.translate("LargeScreen", "In the system’s display settings, turn mirroring off.")
    return ways.get(sys.platform, other)
