"""Large-screen mode, and what to do about secrets when the only screen is one that everyone sees."""

import sys
from functools import partial

from dixitdesk.language import Language
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.sound.cues import Cue


def set_large_screen(desk: Desk, on: bool) -> None:
    desk.change_settings(large_screen=on, look_away=on and desk.settings.look_away)
    desk.stage.set_full_screen(on)
    if desk.stage.overlay is None:
        # The page may show this very setting.
        desk.stage.page.refresh()
    if on and not desk.displays.in_use:
        ask_who_sees(desk)


def toggle_full_screen(desk: Desk) -> None:
    if desk.settings.large_screen and desk.stage.isFullScreen():
        set_large_screen(desk, False)
    elif not (desk.stage.stays_full_screen and desk.stage.isFullScreen()):
        desk.stage.set_full_screen(not desk.stage.isFullScreen())
    elif desk.stage.overlay is None:
        _ask_to_stop_second_screen(desk)


def _ask_to_stop_second_screen(desk: Desk) -> None:
    language = desk.language
    replies = [
        Reply(language.translate("LargeScreen", "Keep both screens")),
        Reply(language.translate("LargeScreen", "Use one screen"), partial(desk.displays.use, False)),
    ]
    title = language.translate("LargeScreen", "Leave the full screen?")
    why = language.translate(
        "LargeScreen", "On this desktop, only the full screen keeps your hand off the second screen."
    )
    desk.stage.open_overlay(Sheet(title, why, replies))


def ask_who_sees(desk: Desk) -> None:
    """A mirrored television looks to the app like one screen."""
    language = desk.language
    replies = [
        Reply(language.translate("LargeScreen", "Yes, everyone"), partial(_offer_ways, desk)),
        Reply(
            language.translate("LargeScreen", "No, we pass it round"),
            partial(desk.change_settings, look_away=False),
        ),
    ]
    title = language.translate("LargeScreen", "Can everyone see this screen?")
    why = language.translate("LargeScreen", "Hands and votes have to stay secret.")
    desk.stage.open_overlay(Sheet(title, why, replies))


def _offer_ways(desk: Desk) -> None:
    language = desk.language

    def look_away() -> None:
        desk.change_settings(look_away=True)
        desk.speaker.play(Cue.CHIME)

    replies = [Reply(language.translate("LargeScreen", "We look away until the chime"), look_away)]
    replies += [
        Reply(
            language.translate("LargeScreen", "Play {game} with real cards").format(game=game.name),
            partial(lambda chosen: desk.stage.push(chosen(desk)), setup),
        )
        for game in desk.games.values()
        if (setup := game.screens().setup_with_real_cards)
    ]
    replies.append(Reply(language.translate("LargeScreen", "I will extend the display")))
    best = language.translate(
        "LargeScreen",
        "Best is to extend the display: the television shows the table, and the laptop your hand.",
    )
    phones = language.translate("LargeScreen", "Or choose “Use phones” when you set up a game.")
    title = language.translate("LargeScreen", "Keeping hands secret")
    desk.stage.open_overlay(Sheet(title, f"{best} {_how_to_extend(language)}\n{phones}", replies, width=38))


def _how_to_extend(language: Language) -> str:
    ways = {
        "win32": language.translate("LargeScreen", "Press the Windows key and P, and choose Extend."),
        "darwin": language.translate(
            "LargeScreen", "In System Settings, Displays, use the television as an extended display."
        ),
    }
    other = language.translate("LargeScreen", "In the system’s display settings, turn mirroring off.")
    return ways.get(sys.platform, other)
