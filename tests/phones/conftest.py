from random import Random

import pytest

from dixitdesk.session.game import GameSession
from dixitdesk.storage.game_store import GameStore
from tests.phones.browser import HOST_NAME, NAMED_LOOPBACK, BrowserPhone, chromium
from tests.phones.test_moves import play_until
from tests.support.fake_table import FakeTable, PhoneNetwork, spare_port
from tests.support.phone_steps import Window
from tests.ui.conftest import launch, orders, styled  # noqa: F401


@pytest.fixture
def game_store(folders):
    game_store = GameStore.open(folders.games)
    yield game_store
    game_store.close()


@pytest.fixture
def fake_tables(caplog):
    opened = []
    yield opened
    for fake_table in opened:
        fake_table.close()
    # Nothing that a phone sends may get as far as an exception in the server.
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def phone_network(fake_tables):
    phone_network = PhoneNetwork(fake_tables)
    yield phone_network
    phone_network.close()


@pytest.fixture
def open_table(game_store, fake_tables):
    """Takes a saved game, or the id of one to resume."""

    def start(game, **arguments):
        start_game = GameSession.resume if isinstance(game, int) else GameSession.open
        fake_tables.append(FakeTable(start_game(game_store, game, Random(0)), **arguments))
        return fake_tables[-1]

    return start


@pytest.fixture
def open_window(launch, fake_tables, monkeypatch):  # noqa: F811
    monkeypatch.setattr("dixitdesk.phones.server.USUAL_PORT", spare_port())

    def start(**settings):
        fake_tables.append(Window(launch(**settings)))
        return fake_tables[-1]

    return start


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def browser_phones(browser):
    """Opens phones. None may have met an error, broken the content policy or fetched from elsewhere."""
    opened = []

    def start(settle, **options):
        opened.append(BrowserPhone(browser, settle, **options))
        return opened[-1]

    yield start
    for browser_phone in opened:
        browser_phone.context.close()
    assert [error for browser_phone in opened for error in browser_phone.errors] == []
    assert all(
        url.startswith(f"http://{HOST_NAME}:") for browser_phone in opened for url in browser_phone.fetched
    )


@pytest.fixture
def sit(open_table, browser_phones):
    def start(game, player, until=lambda _: True, **options):
        table = open_table(game, network=NAMED_LOOPBACK)
        play_until(table, until)
        return table, browser_phones(table.settle, **options).sit_at(table.host, player)

    return start
