"""Large-screen mode, and what to do about secrets when the only screen is one that everyone sees."""

import sys
from collections.abc import Callable
from functools import partial

from dixitdesk.games.registry import plugins
from dixitdesk.language import Language
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.page_stack import Page
from dixitdesk.ui.sound.cues import Cue


def set_large_screen(context: AppContext, on: bool) -> None:
    settings = context.settings.current
    answer = settings.look_away_when_large
    if answer is not None and settings.large_screen:
        # The chime may have been changed in Settings since.
        answer = settings.look_away
    look_away = on and bool(answer or settings.look_away)
    context.settings.change(large_screen=on, look_away=look_away, look_away_when_large=answer)
    context.stack.set_full_screen(on)
    if context.stack.overlay is None:
        # The page may show this very setting.
        context.stack.page.refresh()
    if on and answer is None and not context.displays.in_use:
        ask_who_sees(context)


def toggle_full_screen(context: AppContext) -> None:
    if context.settings.current.large_screen and context.stack.isFullScreen():
        set_large_screen(context, False)
    elif not (context.stack.stays_full_screen and context.stack.isFullScreen()):
        context.stack.set_full_screen(not context.stack.isFullScreen())
    elif context.stack.overlay is None:
        _ask_to_stop_second_screen(context)


def leave_full_screen(context: AppContext) -> None:
    """Asks first on the large screen, since a remote's Back is easily pressed once too often."""
    if not context.settings.current.large_screen:
        toggle_full_screen(context)
        return
    language = context.language
    buttons = [
        DialogButton(language.translate("Window", "Stay")),
        DialogButton(
            language.translate("LargeScreen", "Leave it"), partial(set_large_screen, context, False)
        ),
    ]
    title = language.translate("LargeScreen", "Leave the large screen?")
    context.stack.open_overlay(Dialog(title, "", buttons))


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
            partial(_remember, context, look_away=False),
        ),
    ]
    title = language.translate("LargeScreen", "Can everyone see this screen?")
    why = language.translate("LargeScreen", "Hands and votes have to stay secret.")
    context.stack.open_overlay(Dialog(title, why, buttons))


def _remember(context: AppContext, *, look_away: bool) -> None:
    context.settings.change(look_away=look_away, look_away_when_large=look_away)


def _offer_secrecy_options(context: AppContext) -> None:
    language = context.language

    def look_away() -> None:
        _remember(context, look_away=True)
        context.speaker.play(Cue.CHIME)

    def use_real_cards(setup: Callable[[AppContext], Page]) -> None:
        _remember(context, look_away=False)
        context.stack.push(setup(context))

    buttons = [DialogButton(language.translate("LargeScreen", "We look away until the chime"), look_away)]
    buttons += [
        DialogButton(
            language.translate("LargeScreen", "Play {game} with real cards").format(game=game.name),
            partial(use_real_cards, setup),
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
