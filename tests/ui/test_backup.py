"""Backup and restore, from Settings and by dropping the file."""

import shutil

from PySide6.QtWidgets import QFileDialog

from dixitdesk.ui.shell.job_dialog import JobDialog
from tests.storage.test_samples import SAMPLES


def finish(app, qtbot):
    qtbot.waitUntil(lambda: not isinstance(app.window.overlay, JobDialog), timeout=60_000)
    return app.window.overlay


def choose(app, path):
    [dialog] = filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog))
    dialog.reject()
    dialog.fileSelected.emit(str(path))


def test_a_family_moves_to_a_new_computer(launch, tmp_path, qtbot):
    path = tmp_path / "family.dixitbackup"
    old = launch(home=shutil.copytree(SAMPLES / "home", tmp_path / "old"))
    old.press("Settings")
    old.press("Back up everything…")
    choose(old, path)
    assert finish(old, qtbot).title == "The backup is saved"

    new = launch(home=tmp_path / "new")
    new.press("Settings")
    new.press("Restore a backup…")
    choose(new, path)
    assert finish(new, qtbot).message == "It brought 1 game and 1 deck."
    assert new.context.settings.current.people == old.context.settings.current.people != ()
    new.press("OK")
    new.window.take_files([path])
    assert "new here" in finish(new, qtbot).message
    new.press("OK")
    assert new.context.data.game_store.summaries(9) == old.context.data.game_store.summaries(9)
