"""Steps through the review of scanned cards, with the workers' jobs done in the test's own process."""

from contextlib import contextmanager
from unittest import mock

from PIL import Image
from PySide6.QtTest import QTest

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.ui.decks.scan.screen import ScanScreen
from dixitdesk.ui.shell.job_dialog import JobDialog

SIZE = (600, 400)


def table_photo(path, *cards):
    """Up to four cards of 120 by 180, the first with its corner at (20, 100) and the others 145 further."""
    table = Image.new("RGB", SIZE, (236, 232, 226))
    for place, card in enumerate(cards):
        with Image.open(built_in_deck().cards[card].image) as picture:
            table.paste(picture.resize((120, 180), reducing_gap=2), (20 + 145 * place, 100))
    table.save(path)
    return path


@contextmanager
def without_workers():
    """Starting a process that loads SciPy takes longer than a small scan does."""
    with (
        mock.patch(
            "dixitdesk.decks.scan.jobs.in_workers", lambda work, jobs: ((job, work(job)) for job in jobs)
        ),
        mock.patch("dixitdesk.decks.scan.search.finding.WORKING_SIDE", max(SIZE)),
    ):
        yield


def wait(app):
    def is_busy():
        scans = isinstance(app.page, ScanScreen) and (app.page.is_busy or app.page.queue.task)
        return scans or isinstance(app.window.overlay, JobDialog)

    while is_busy():
        QTest.qSleep(10)
        app.settle()
