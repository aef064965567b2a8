"""An import as the user sees it: a name, progress that can be cancelled, and a report."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from dixitdesk.storage.decks.deck_import import ImportReport, import_pictures
from dixitdesk.storage.decks.deck_store import LONGEST_DECK_NAME
from dixitdesk.typed_text import tidy
from dixitdesk.ui.decks.deck_job import DeckJobDialog, report_dialog
from dixitdesk.ui.decks.reframing.whole_deck import fill_button, has_unfilled_cards
from dixitdesk.ui.pieces import pictures
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.text_prompt import TextPrompt

OnDeck = Callable[[str], None]


def import_as_new_deck(context: AppContext, paths: Sequence[Path], on_deck: OnDeck) -> None:
    language, names = context.language, []
    first = paths[0] if len(paths) == 1 else paths[0].parent
    suggestion = tidy(first.name if first.is_dir() else first.stem)[:LONGEST_DECK_NAME]
    context.stack.open_overlay(
        TextPrompt(
            language,
            language.translate("Decks", "A name for the new deck"),
            "",
            suggestion,
            accept=lambda name: names.append(context.data.deck_store.check_name(name)),
            then=lambda: import_into(context, paths, names[-1], on_deck),
        )
    )


def import_into(context: AppContext, paths: Sequence[Path], name: str, on_deck: OnDeck) -> None:
    context.stack.open_overlay(ImportDialog(context, paths, name, on_deck))


class ImportDialog(DeckJobDialog[ImportReport]):
    """An import's progress."""

    def __init__(self, context: AppContext, paths: Sequence[Path], name: str, on_deck: OnDeck) -> None:
        language = context.language
        super().__init__(
            context,
            language.translate("Decks", "Adding pictures to {deck}").format(deck=name),
            language.translate("Decks", "No pictures were added"),
            partial(import_pictures, context.data.deck_store, paths, name),
            partial(_report, context, on_deck),
        )


def _report(context: AppContext, on_deck: OnDeck, report: ImportReport) -> None:
    language, buttons = context.language, [DialogButton(context.language.translate("Decks", "OK"))]
    pictures.clear_cache()
    if (deck_id := report.deck_id) is not None:
        on_deck(deck_id)
        if report.imported and has_unfilled_cards(context.data.deck_store.deck(deck_id)):
            buttons.append(fill_button(context, deck_id, context.stack.page.refresh))
    title = language.translate("Decks", "%n picture(s) added", "", report.imported)
    left_out = language.translate("Decks", "%n file(s) left out:", "", len(report.skipped))
    context.stack.open_overlay(report_dialog(language, title, left_out, report.skipped, buttons))
