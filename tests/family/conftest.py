from contextlib import closing

import pytest

from dixitdesk.storage.user_data import UserData


@pytest.fixture
def data(folders):
    data = UserData(folders)
    with closing(data.game_store):
        yield data
