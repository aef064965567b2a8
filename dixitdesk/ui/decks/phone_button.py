"""The button that lets a phone send photos."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.shell.screen import Screen


def phone_button(screen: Screen, on_photos: Callable[[Sequence[Path]], None]) -> PushButton:
    """Nothing listens until it is pressed. A photo goes to the topmost screen that has such a button."""
    screen.context.phones.offer_photos_to(screen, on_photos)
    caption = screen.language.translate("Photos", "From a phone")
    button = PushButton(caption, screen.context.phones.ask_for_photos, icon=Icon.PHONE)
    button.setObjectName("from-phone")
    return button
