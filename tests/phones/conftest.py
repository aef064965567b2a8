from random import Random

import pytest

from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.library import Library
from tests.phones.parlour import Parlour, Street


@pytest.fixture
def library(folders):
    library = Library.open(folders.games)
    yield library
    library.close()


@pytest.fixture
def street(caplog):
    street = Street()
    yield street
    street.close()
    # Nothing that a phone sends may get as far as an exception in the server.
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def open_table(library, street):
    """Takes a saved game, or the id of one to resume."""

    def start(game, **arguments):
        sit_down = Sitting.resume if isinstance(game, int) else Sitting.adopt
        street.parlours.append(Parlour(sit_down(library, game, Random(0)), **arguments))
        return street.parlours[-1]

    return start
