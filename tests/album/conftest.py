import pytest

from dixitdesk.storage.user_data import UserData
from tests.ui.conftest import app, launch, orders, styled  # noqa: F401


@pytest.fixture
def data(folders):
    data = UserData(folders)
    yield data
    data.game_store.close()
