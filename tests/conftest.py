import gc
import io
import json
import os
import sys
from random import Random

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# As the app asks for on its command line.
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"
if sys.platform == "win32":
    # The offscreen platform does not ask Windows for its fonts, and reads this folder instead.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["SYSTEMROOT"] + r"\Fonts")
# No test asks the real desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
# Whatever a test presses, the server for phones stays off the network.
os.environ.update(DIXITDESK_PHONE_ADDRESS="127.0.0.1", DIXITDESK_PHONE_HOST="")
# And the picture model's download fails before it opens a connection.
os.environ["HF_ENDPOINT"] = "offline://tests"
os.environ["LANGUAGE"] = os.environ["LC_MESSAGES"] = "en"

from dixitdesk.cli import main
from dixitdesk.phones import pictures
from dixitdesk.storage import database
from dixitdesk.storage.folders import Folders
from dixitdesk.ui.app.qt_preflight import missing_library_advice
from tests.support.caching import cached_if_built_in

if advice := missing_library_advice():
    raise pytest.UsageError(advice)


def pytest_configure(config):
    # Said on Windows and macOS of a print dialog when no printer is installed. No test needs one.
    config.addinivalue_line("qt_log_ignore", "QPrintDialog: Cannot be used on non-native printers")


def pytest_collection_modifyitems(items):
    # The longest test goes first, or one core would end the run alone.
    items.sort(key=lambda item: item.name != "test_every_kind_of_screen_in_english")
    gc.freeze()


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("DIXITDESK_HOME", str(tmp_path / "home"))
    return Folders.of_user()


@pytest.fixture(autouse=True)
def no_syncing(monkeypatch):
    """Waiting for the disk shows nothing without a power cut. storage/test_writing.py checks the syncs."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(database, "make_durable", lambda each: each.execute("PRAGMA synchronous = OFF"))


@pytest.fixture(scope="session", autouse=True)
def shared_phone_pictures():
    pictures._resized = cached_if_built_in(pictures._resized)


@pytest.fixture
def random():
    return Random(1)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command that must succeed, and gives its answers."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        assert main(list(map(str, arguments))) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run
