"""An import as the user sees it: a name, progress that can be cancelled, and a report."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

from dixitdesk.storage.decks.deck_import import ImportReport, import_pictures
from dixitdesk.storage.decks.deck_store import LONGEST_DECK_NAME
from dixitdesk.storage.progress import OnProgress
from dixitdesk.typed_text import tidy
from dixitdesk.ui.decks.reframing.whole_deck import fill_button, has_unfilled_cards
from dixitdesk.ui.decks.scan.entry import open_review
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.pieces import pictures
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.job_dialog import JobDialog, report_dialog
from dixitdesk.ui.shell.text_prompt import TextPrompt

OnDeck = Callable[[str], None]


def import_as_new_deck(context: AppContext, paths: Sequence[Path], on_deck: OnDeck) -> None:
    language, names = context.language, []
    is_table = _detect_table(context, paths)
    first = paths[0] if len(paths) == 1 else paths[0].parent
    suggestion = tidy(first.name if first.is_dir() else first.stem)[:LONGEST_DECK_NAME]
    context.stack.open_overlay(
        TextPrompt(
            language,
            language.translate("Decks", "A name for the new deck"),
            "",
            suggestion,
            accept=lambda name: names.append(context.data.deck_store.check_name(name)),
            then=lambda: context.stack.open_overlay(
                ImportDialog(context, paths, names[-1], on_deck, is_table)
            ),
        )
    )


def import_into(context: AppContext, paths: Sequence[Path], name: str, on_deck: OnDeck) -> None:
    context.stack.open_overlay(ImportDialog(context, paths, name, on_deck, _detect_table(context, paths)))


class ImportDialog(JobDialog[ImportReport | None]):
    """An import's progress. If the photos show a table of cards, they go to the review instead."""

    def __init__(
        self,
        context: AppContext,
        paths: Sequence[Path],
        name: str,
        on_deck: OnDeck,
        is_table: Future[bool] | None = None,
    ) -> None:
        def work(on_progress: OnProgress) -> ImportReport | None:
            if is_table is not None and is_table.result():
                # This lets a cancellation through.
                on_progress(0, 0)
                return None
            return import_pictures(context.data.deck_store, paths, name, on_progress)

        def import_whole() -> None:
            context.stack.open_overlay(ImportDialog(context, paths, name, on_deck))

        def finish(report: ImportReport | None) -> None:
            if report is None:
                open_review(context, on_deck, name, paths, import_whole)
            else:
                _report(context, on_deck, report)

        title = context.language.translate("Decks", "Adding pictures to {deck}").format(deck=name)
        super().__init__(
            context, title, context.language.translate("Decks", "No pictures were added"), work, finish
        )


def _detect_table(context: AppContext, paths: Sequence[Path]) -> Future[bool]:
    """Whether the photos show a table of cards. It is worked out while the deck's name is typed."""
    # Starting processes needs modules that launching the app should not wait for.
    from dixitdesk.decks.scan.jobs import starts_with_table_of_cards

    return BackgroundTask(context.stack, lambda _: starts_with_table_of_cards(paths)).outcome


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
