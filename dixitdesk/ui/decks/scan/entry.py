"""The way into the review, which loads NumPy and so is imported only when it is opened."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.context import AppContext


def open_review(
    context: AppContext,
    on_deck: Callable[[str], None],
    deck_name: str = "",
    photos: Sequence[Path] = (),
    import_whole: Action | None = None,
) -> None:
    from dixitdesk.ui.decks.scan.screen import ScanScreen

    context.stack.push(screen := ScanScreen(context, on_deck, deck_name, import_whole))
    screen.add_photos(photos)
