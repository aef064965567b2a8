from random import Random

import pytest

from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.library import Library
from tests.phones.browser import HOST_NAME, NAMED_LOOPBACK, Thumb, chromium
from tests.phones.parlour import Parlour, Street, spare_port
from tests.phones.test_moves import play_until
from tests.ui.conftest import dressed, launch, orders  # noqa: F401
from tests.ui.phone_steps import Window


@pytest.fixture
def library(folders):
    library = Library.open(folders.games)
    yield library
    library.close()


@pytest.fixture
def parlours(caplog):
    opened = []
    yield opened
    for parlour in opened:
        parlour.close()
    # Nothing that a phone sends may get as far as an exception in the server.
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def street(parlours):
    street = Street(parlours)
    yield street
    street.close()


@pytest.fixture
def open_table(library, parlours):
    """Takes a saved game, or the id of one to resume."""

    def start(game, **arguments):
        sit_down = Sitting.resume if isinstance(game, int) else Sitting.adopt
        parlours.append(Parlour(sit_down(library, game, Random(0)), **arguments))
        return parlours[-1]

    return start


@pytest.fixture
def open_window(launch, parlours, monkeypatch):  # noqa: F811
    monkeypatch.setattr("dixitdesk.phones.host.USUAL_PORT", spare_port())

    def start(**settings):
        parlours.append(Window(launch(**settings)))
        return parlours[-1]

    return start


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def thumbs(browser):
    """Opens phones. None may have met an error, broken the content policy or fetched from elsewhere."""
    opened = []

    def start(settle, **options):
        opened.append(Thumb(browser, settle, **options))
        return opened[-1]

    yield start
    for thumb in opened:
        thumb.context.close()
    assert [error for thumb in opened for error in thumb.errors] == []
    assert all(url.startswith(f"http://{HOST_NAME}:") for thumb in opened for url in thumb.fetched)


@pytest.fixture
def sit(open_table, thumbs):
    def start(game, player, until=lambda _: True, **options):
        table = open_table(game, network=NAMED_LOOPBACK)
        play_until(table, until)
        return table, thumbs(table.settle, **options).sit_at(table.host, player)

    return start
