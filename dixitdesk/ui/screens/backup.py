"""The panel of Settings that backs everything up, and restores a backup."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk.storage.backup.archive import SUFFIX, back_up
from dixitdesk.storage.backup.restoring import RestoreReport, restore_backup
from dixitdesk.storage.backup.settings import merged_settings
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import Panel, middle
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces import pictures
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_for_file, ask_where_to_save
from dixitdesk.ui.shell.job_dialog import JobDialog, report_dialog


def backup_panel(context: AppContext) -> QWidget:
    language = context.language
    about = language.translate(
        "Backup",
        "One file holds your games, album, cards, tournaments and settings. "
        "Restoring it adds to what is on a computer, and removes nothing.",
    )

    def ask_to_back_up() -> None:
        ask_where_to_save(context, f"DixitDesk-{date.today()}{SUFFIX}", partial(_back_up, context))

    def ask_to_restore() -> None:
        kind = language.translate("Backup", "DixitDesk backups")
        ask_for_file(context, kind, [SUFFIX], partial(restore, context))

    return Panel(
        Text(language.translate("Backup", "Backup"), HEADING, Tone.ACCENT, LEFT),
        Text(about, SMALL, Tone.SOFT, LEFT),
        middle(
            PushButton(language.translate("Backup", "Back up everything…"), ask_to_back_up),
            PushButton(language.translate("Backup", "Restore a backup…"), ask_to_restore),
        ),
        gap=0.3,
    )


def restore(context: AppContext, path: Path) -> None:
    language = context.language
    title = language.translate("Backup", "Restoring the backup")
    failed = language.translate("Backup", "Nothing was restored")
    work = partial(restore_backup, context.data.folders, path)
    context.stack.open_overlay(JobDialog(context, title, failed, work, partial(_report, context)))


def _back_up(context: AppContext, path: Path) -> None:
    language = context.language
    advice = language.translate("Backup", "Keep it somewhere other than on this computer.")
    if context.data.game_store.has_unsaved_moves:
        advice = language.translate("Backup", "The moves that could not be saved are not in it.")

    def tell(_: None) -> None:
        context.messages.tell(language.translate("Backup", "The backup is saved"), f"{path}\n{advice}")

    title = language.translate("Backup", "Making the backup")
    failed = language.translate("Backup", "No backup was made")
    work = partial(back_up, context.data.folders, path)
    context.stack.open_overlay(JobDialog(context, title, failed, work, tell))


def _report(context: AppContext, report: RestoreReport) -> None:
    pictures.clear_cache()
    context.settings.store(merged_settings(context.settings.current, report.settings))
    context.stack.page.refresh()
    language = context.language
    counts = {
        language.translate("Backup", "%n game(s)", "", report.games): report.games,
        language.translate("Backup", "%n heart(s)", "", report.hearts): report.hearts,
        language.translate("Backup", "%n deck(s)", "", report.decks): report.decks,
        language.translate("Backup", "%n tournament(s)", "", report.tournaments): report.tournaments,
    }
    title = language.translate("Backup", "The backup is restored")
    message = language.translate("Backup", "It held no game, heart, deck or tournament that is new here.")
    if added := [words for words, count in counts.items() if count]:
        message = language.translate("Backup", "It brought {things}.").format(things=language.listed(added))
    if report.skipped:
        title = language.translate("Backup", "The backup is partly restored")
        left_out = language.translate("Decks", "%n file(s) left out:", "", len(report.skipped))
        ok = DialogButton(language.translate("App", "OK"))
        heading = f"{message}\n{left_out}" if added else left_out
        context.stack.open_overlay(report_dialog(language, title, heading, report.skipped, [ok]))
    else:
        context.messages.tell(title, message)
