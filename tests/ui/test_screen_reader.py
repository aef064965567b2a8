"""A real AT-SPI client, in another process, plays a whole game in a real window."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dixitdesk.storage.settings import Settings, save_settings
from dixitdesk.ui.app.qt_preflight import missing_library_advice

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture(scope="module")
def at_spi():
    tools = ("xvfb-run", "dbus-run-session", "/usr/libexec/at-spi-bus-launcher", SYSTEM_PYTHON)
    probe = [SYSTEM_PYTHON, "-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('pyatspi'))"]
    present = (
        all(map(shutil.which, tools)) and not subprocess.call(probe) and not missing_library_advice("xcb")
    )
    if not (present or os.environ.get("DIXITDESK_SKIP_NOTHING")):
        pytest.skip("needs Linux with xvfb, at-spi2-core, python3-pyatspi and Qt's xcb libraries")


@pytest.mark.parametrize(
    ("game", "announced"), [("Dixit", r"Player A, .*\d points?"), ("Pasha", r"^\d, \d, \d, \d, \d\n")]
)
def test_a_whole_game_and_no_secret_at_any_curtain(
    at_spi, folders, tmp_path_factory, pytestconfig, game, announced
):
    save_settings(Settings(language="en", animations=False, welcomed=True), folders.settings)
    variables = {name: value for name, value in os.environ.items() if name != "AT_SPI_BUS_ADDRESS"} | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path_factory.mktemp("run")),
    }
    client = [
        SYSTEM_PYTHON,
        Path(__file__).with_name("screen_reader.py"),
        game,
        sys.executable,
        "-m",
        "dixitdesk",
    ]
    # A display of its own, since two that start at once would both pick the first free one.
    display = ["xvfb-run", "-n", str(200 + os.getpid() % 5000), "-a", "-s", "-screen 0 1280x800x24"]
    done = subprocess.run(
        [*display, "dbus-run-session", "--", *client],
        env=variables,
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        timeout=500,
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    assert "Player " in found["podium"][0]
    assert len(found["curtains"]) >= 12
    assert any(re.search(announced, message) for message in found["announcements"])
    secrets = {name.split(": ")[-1] for name in found["cards"]}
    assert len(secrets) > 5
    assert not [secret for secret in secrets for heard in found["curtains"] if secret in heard]
