import os
from random import Random

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = os.environ["LC_MESSAGES"] = "en"

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.libraries import missing_library_advice

if advice := missing_library_advice():
    raise pytest.UsageError(advice)


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("DIXITDESK_HOME", str(tmp_path / "home"))
    return Folders.of_user()


@pytest.fixture
def random():
    return Random(1)
