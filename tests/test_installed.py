"""The app, installed away from the checkout, finds its pictures, fonts and translations."""

import shutil
import subprocess
import sys

import pytest

PLAY = """
from random import Random
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
import dixitdesk
from dixitdesk.decks.deck import CARD_BACK, built_in_deck
from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.pieces.pictures import picture
from tests.support import dixit_steps
from tests.support.drivers import NAMES, MouseDriver, open_window

apply_style(QApplication([]))
app = MouseDriver(open_window(Folders.of_user(), language="nl"))
dixit_steps.start(app, NAMES[:3])
dixit_steps.play_turn(app, Random(1))
dixit_steps.play_the_rest(app, Random(1))
assert {"Lora", "Atkinson Hyperlegible"} <= set(QFontDatabase.families())
assert not picture(built_in_deck().cards["whale-town"].image, 200).isNull()
assert "Het verhaal van dit potje" in app.heard()
print(CARD_BACK)
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(root, scratch):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch, cwd=root)
    return next(scratch.glob("*.whl"))


def git_url(root, _):
    if not (shutil.which("git") and (root / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return f"git+{root.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_a_game(source, tmp_path, pytestconfig):
    root, site = pytestconfig.rootpath, tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        *offline,
        "--target",
        site,
        source(root, tmp_path),
        cwd=tmp_path,
    )
    shutil.copytree(root / "tests", site / "tests")
    assert run(sys.executable, "-c", PLAY, cwd=site).startswith(str(site))
    assert "reveries" in run(sys.executable, "-m", "dixitdesk.cli", "deck", "list", cwd=site)
