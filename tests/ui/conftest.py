import pytest

from dixitdesk.ui.kit.theme import dress
from tests.ui.hands import Hands, open_window


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def launch(dressed, qtbot, folders):
    """Opens the app as a user would, in English and without animations unless told otherwise."""
    opened = []

    def start(hands=Hands, **arguments):
        opened.append(open_window(folders, **arguments))
        return hands(opened[-1])

    yield start
    for window in opened:
        window.hide()
        window.desk.library.close()
        window.deleteLater()


@pytest.fixture
def app(launch):
    return launch()
