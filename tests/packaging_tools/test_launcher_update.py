"""Making, keeping and mending the environment, with stand-ins for venv and pip."""

import errno
import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from launcher import download_wheels, installer, lock, pins, processes, wheels
from launcher.environment import MARKER, RECEIPT, Environment
from launcher.main import main
from launcher.verbs import Job

PYPROJECT = """
[build-system]
requires = ["backend"]
[project]
dependencies = ["toolkit"]
[project.optional-dependencies]
test = ["tester"]
check = ["linter"]
paint = ["brush"]
"""
NO_NETWORK = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(...)'
ERROR: No matching distribution found for toolkit"""

# As pip 23 and pip 26 end, when a pinned release has no wheel for this Python.
NO_WHEEL = """ERROR: Cannot install {0} because these package versions have conflicting dependencies.
The conflict is caused by:
    The user requested {0}
    The user requested (constraint) {0}==1
ERROR: ResolutionImpossible: for help visit pip's documentation"""
HICCUP = "WARNING: Retrying (Retry(total=1)) after connection broken by 'ReadTimeoutError(timed out)'\n"


class Computer:
    """A checkout, with a venv and a pip that only leave empty files."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.steps: list[list[str]] = []
        self.launched: list[Environment] = []
        self.download_failure: str | BaseException | None = None
        self.without_wheel = ""

    @property
    def venv(self) -> Environment:
        return Environment(self.checkout / ".venv")

    @property
    def was_rebuilt(self) -> bool:
        return any("venv" in step for step in self.steps)

    @property
    def downloaded(self) -> list[str]:
        return [name for step in self.steps for name in requested_by(step)]

    def launch(self, *arguments: str) -> int:
        self.steps.clear()
        return main(list(arguments), self.checkout)

    def change_pins(self) -> None:
        (self.checkout / "packaging" / "constraints.txt").write_text("toolkit==2\n")

    def edit_project(self, old: str, new: str) -> None:
        (self.checkout / "pyproject.toml").write_text(PYPROJECT.replace(old, new))

    def run_job(self, job: Job, environment: Environment) -> int:
        self.launched.append(environment)
        return 0

    def run_quietly(self, command: list[str], folder: Path, lock: int) -> tuple[int, str]:
        self.steps.append(command)
        if "venv" in command:
            made = Environment(Path(command[-1]))
            made.package_folder().mkdir(parents=True)
            made.python.parent.mkdir()
            made.python.touch()
            (made.folder / "pyvenv.cfg").touch()
            return 0, ""
        packages = Environment(Path(command[0]).parents[1]).package_folder()
        if "--editable" in command:
            (packages / "_dixitdesk.pth").write_text(str(folder), encoding="utf-8")
        if self.without_wheel in requested_by(command):
            return 1, NO_WHEEL.format(self.without_wheel)
        for name in requested_by(command):
            if isinstance(self.download_failure, BaseException):
                raise self.download_failure
            if self.download_failure:
                return 1, self.download_failure
            (packages / name).mkdir(exist_ok=True)
            (packages / name / "__init__.py").touch()
        return 0, ""


def requested_by(command: list[str]) -> list[str]:
    return command[command.index("--constraint") + 2 :] if "--constraint" in command else []


def linked_folder(environment: Environment) -> Path:
    line = (environment.package_folder() / "_dixitdesk.pth").read_text(encoding="ascii")
    shown = subprocess.check_output([sys.executable, "-ISXutf8", "-c", f"{line}print(sys.path[-1])"])
    return Path(shown.decode().strip())


@pytest.fixture
def computer(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Computer:
    computer = Computer(tmp_path / "jeux de Zoé")
    (computer.checkout / "packaging").mkdir(parents=True)
    (computer.checkout / "packaging" / "constraints.txt").write_text("toolkit==1\n")
    (computer.checkout / "pyproject.toml").write_text(PYPROJECT)
    monkeypatch.setattr(installer, "run_quietly", computer.run_quietly)
    monkeypatch.setattr(processes, "run_job", computer.run_job)
    monkeypatch.setenv("LANGUAGE", "en")
    for variable in ("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    return computer


@pytest.fixture
def installed(computer: Computer) -> Computer:
    assert computer.launch() == 0
    computer.launched.clear()
    return computer


def test_the_first_launch_installs_quietly_and_the_second_runs_nothing(
    computer: Computer, capsys: pytest.CaptureFixture[str]
) -> None:
    assert computer.launch("cli") == 0
    assert computer.downloaded == ["toolkit", "backend", "editables"]
    assert linked_folder(computer.venv) == computer.checkout
    assert capsys.readouterr().out == ""

    assert computer.launch() == 0
    assert computer.steps == []
    assert capsys.readouterr() == ("", "")
    assert [environment.folder for environment in computer.launched] == [computer.venv.folder] * 2


def test_a_verb_installs_only_what_is_missing(installed: Computer) -> None:
    for verb, expected in [("paint", ["brush"]), ("check", ["linter"]), ("test", ["tester"])]:
        assert installed.launch(verb) == 0
        assert installed.downloaded == expected
    for verb in ("paint", "check", "test", "cli", "translations"):
        assert installed.launch(verb) == 0
        assert installed.steps == []


DAMAGE: dict[str, Callable[[Computer], object]] = {
    "new pins": Computer.change_pins,
    "new dependency": lambda computer: computer.edit_project('"toolkit"', '"toolkit", "more"'),
    "half made": lambda computer: (computer.venv.folder / RECEIPT).unlink(),
    "garbled receipt": lambda computer: (computer.venv.folder / RECEIPT).write_text("[1"),
    "no python": lambda computer: computer.venv.python.unlink(),
    "no package": lambda computer: shutil.rmtree(computer.venv.package_folder() / "toolkit"),
    "no module": lambda computer: (computer.venv.package_folder() / "toolkit" / "__init__.py").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_outdated_or_broken_environment_is_rebuilt(installed: Computer, damage: str) -> None:
    (installed.venv.folder / "leftover").touch()
    DAMAGE[damage](installed)
    assert installed.launch() == 0
    assert installed.was_rebuilt
    assert not (installed.venv.folder / "leftover").exists()
    assert not installed.venv.beside("previous").exists()
    assert installed.launch() == 0
    assert installed.steps == []


def test_another_python_rebuilds(installed: Computer, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-399")
    assert installed.launch() == 0
    assert installed.was_rebuilt


def test_comments_and_tool_settings_do_not_rebuild(installed: Computer) -> None:
    installed.edit_project("[project]", "[tool.ruff]\nline-length = 80\n[project]")
    (installed.checkout / "packaging" / "constraints.txt").write_text("# Why\n\ntoolkit==1  # so\n")
    assert installed.launch() == 0
    assert installed.steps == []


def test_a_rebuild_keeps_the_extras(installed: Computer) -> None:
    installed.launch("test")
    installed.change_pins()
    installed.launch()
    assert "tester" in installed.downloaded


@pytest.mark.parametrize("failure", [None, NO_NETWORK], ids=["online", "offline"])
def test_a_moved_checkout_runs_its_own_code(installed: Computer, failure: str | None) -> None:
    installed.checkout = installed.checkout.rename(installed.checkout.with_name("l'été"))
    installed.download_failure = failure
    assert installed.launch() == 0
    assert installed.was_rebuilt
    assert linked_folder(installed.launched[0]) == installed.checkout


def test_an_outdated_environment_serves_until_the_network_is_back(
    installed: Computer, capsys: pytest.CaptureFixture[str]
) -> None:
    installed.change_pins()
    installed.download_failure = NO_NETWORK
    assert installed.launch("test") == 1
    assert installed.launch() == 0
    assert "previous installation" in capsys.readouterr().err
    assert (installed.launched[0].package_folder() / "toolkit").is_dir()
    installed.download_failure = None
    assert installed.launch() == 0
    assert installed.was_rebuilt


def test_a_broken_environment_is_not_started_offline(installed: Computer) -> None:
    DAMAGE["no package"](installed)
    installed.download_failure = NO_NETWORK
    assert installed.launch() == 1
    assert installed.launched == []


def test_a_kill_during_a_rebuild_does_not_lose_the_old_environment(installed: Computer) -> None:
    installed.change_pins()
    installed.venv.folder.rename(installed.venv.beside("previous"))
    installed.venv.claim()
    installed.download_failure = NO_NETWORK
    assert installed.launch() == 0
    assert (installed.launched[0].package_folder() / "toolkit").is_dir()


@pytest.mark.parametrize(("failure", "rebuilds"), [(KeyboardInterrupt(), True), (NO_NETWORK, False)])
def test_a_failed_extra_leaves_the_game_playable(
    installed: Computer, failure: str | BaseException, rebuilds: bool
) -> None:
    installed.download_failure = failure
    assert installed.launch("test") != 0
    assert installed.launch() == 0
    assert installed.steps == []
    installed.download_failure = None
    assert installed.launch("test") == 0
    assert installed.was_rebuilt == rebuilds


@pytest.mark.parametrize(
    ("failure", "code", "advice"),
    [
        (NO_NETWORK, 1, "The download failed"),
        ("OSError: [Errno 28] No space left on device", 1, "The disk is full"),
        (OSError(errno.ENOSPC, "full"), 1, "The disk is full"),
        (PermissionError(errno.EACCES, "in use", "a.dll"), 1, "a.dll"),
        ("ERROR: No matching distribution found for toolkit", 1, "supported systems"),
        ("ERROR: something {new}", 1, "ERROR: something {new}"),
        (HICCUP + "ERROR: toolkit is invalid", 1, "ERROR: toolkit is invalid"),
        (KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_first_install_gives_advice_and_leaves_nothing_half_made(
    computer: Computer,
    capsys: pytest.CaptureFixture[str],
    failure: str | BaseException,
    code: int,
    advice: str,
) -> None:
    computer.download_failure = failure
    assert computer.launch() == code
    assert advice in capsys.readouterr().err
    assert computer.launched == []
    assert not computer.venv.folder.exists()
    if isinstance(failure, str):
        assert failure in computer.venv.beside("log").read_text(encoding="utf-8")


@pytest.mark.parametrize("before", ["", HICCUP], ids=["steady", "after a hiccup"])
@pytest.mark.parametrize(
    "failure",
    [
        NO_WHEEL.format("Tool_Kit"),
        "ERROR: No matching distribution found for tool-kit>=2",
        "ERROR: Package 'tool-kit' requires a different Python: 3.15.0 not in '<3.15'",
    ],
    ids=["pinned", "unknown", "too new"],
)
def test_a_package_with_no_wheel_is_named_and_the_connection_is_not_blamed(
    computer: Computer, capsys: pytest.CaptureFixture[str], before: str, failure: str
) -> None:
    computer.download_failure = before + failure
    assert computer.launch() == 1
    advice = capsys.readouterr().err
    assert "The package tool-kit was not found for Python 3." in advice
    assert "connection" not in advice


def test_the_game_installs_without_a_heic_decoder(
    computer: Computer, capsys: pytest.CaptureFixture[str]
) -> None:
    computer.edit_project('"toolkit"', '"pillow-heif", "toolkit"')
    computer.without_wheel = "pillow-heif"
    assert computer.launch() == 0
    assert (computer.launched[0].package_folder() / "toolkit").is_dir()
    assert "except HEIC photos" in capsys.readouterr().err
    assert computer.launch() == 0
    assert computer.steps == []


def test_a_missing_ensurepip_names_the_package(
    computer: Computer, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert importlib.util.find_spec("ensurepip") is None
    assert computer.launch() == 1
    assert f"apt install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_a_damaged_checkout_is_named(computer: Computer, capsys: pytest.CaptureFixture[str]) -> None:
    computer.edit_project("[project]", "[project")
    assert computer.launch() == 1
    assert "pyproject.toml is missing or damaged" in capsys.readouterr().err


def test_somebody_elses_venv_is_left_alone(computer: Computer, capsys: pytest.CaptureFixture[str]) -> None:
    computer.venv.folder.mkdir()
    (computer.venv.folder / "pyvenv.cfg").touch()
    assert computer.launch() == 0
    assert [entry.name for entry in computer.venv.folder.iterdir()] == ["pyvenv.cfg"]
    assert str(computer.checkout / ".venv.dixitdesk") in capsys.readouterr().err
    assert computer.launch() == 0
    assert computer.steps == []


def test_somebody_elses_folder_in_the_way_of_a_rebuild_is_left_alone(installed: Computer) -> None:
    precious = installed.venv.beside("previous") / "precious"
    precious.parent.mkdir()
    precious.touch()
    installed.change_pins()
    assert installed.launch() == 0
    assert precious.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_to_another_environment_is_not_followed(computer: Computer, tmp_path: Path) -> None:
    other = Environment(tmp_path / "other")
    other.claim()
    computer.venv.folder.symlink_to(other.folder)
    assert computer.launch() == 0
    assert [entry.name for entry in other.folder.iterdir()] == [MARKER]


def test_a_read_only_checkout_installs_in_the_users_cache(
    computer: Computer, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    real_mkdir = os.mkdir

    def mkdir(path: Path, *arguments: Any) -> None:  # chmod would not stop root.
        if path.is_relative_to(computer.checkout):
            raise OSError(errno.EROFS, "read-only")
        real_mkdir(path, *arguments)

    monkeypatch.setattr(os, "mkdir", mkdir)
    assert computer.launch() == 0
    folder = computer.launched[0].folder
    assert folder.is_relative_to(tmp_path / "user")
    assert f"goes in {folder}" in capsys.readouterr().err
    assert computer.launch() == 0
    assert computer.steps == []


def test_a_second_launcher_waits_and_then_uses_what_the_first_made(
    installed: Computer, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    receipt = installed.venv.folder / RECEIPT
    unfinished = receipt.rename(installed.venv.folder / "unfinished")
    first_launcher = lock.exclusive(installed.venv.beside("lock"))
    first_launcher.__enter__()

    def let_the_first_finish(seconds: float) -> None:
        unfinished.rename(receipt)
        first_launcher.__exit__(None, None, None)

    monkeypatch.setattr(time, "sleep", let_the_first_finish)
    assert installed.launch() == 0
    assert installed.steps == []
    assert "another window" in capsys.readouterr().err


def add_wheels(computer: Computer, platform: str) -> Path:
    folder = wheels.folder_for(platform, computer.checkout)
    folder.mkdir(parents=True)
    (folder / "toolkit-1-py3-none-any.whl").touch()
    return folder


def downloads(computer: Computer) -> list[list[str]]:
    return [step for step in computer.steps if requested_by(step)]


def test_wheels_for_this_computer_are_installed_with_no_index(
    computer: Computer, capsys: pytest.CaptureFixture[str]
) -> None:
    folder = add_wheels(computer, wheels.this_platform())
    assert computer.launch() == 0
    (step,) = downloads(computer)
    assert "--no-index" in step
    assert step[step.index("--find-links") + 1] == str(folder)
    assert "internet" not in capsys.readouterr().err


def test_wheels_for_another_computer_are_left_alone(computer: Computer) -> None:
    add_wheels(computer, next(name for name in wheels.PLATFORM_TAGS if name != wheels.this_platform()))
    assert computer.launch() == 0
    assert ["--no-index" in step for step in downloads(computer)] == [False]


def test_wheels_that_fall_short_are_named_before_the_internet_is_tried(
    computer: Computer, capsys: pytest.CaptureFixture[str]
) -> None:
    folder = add_wheels(computer, wheels.this_platform())
    computer.download_failure = NO_NETWORK
    assert computer.launch() == 1
    assert ["--no-index" in step for step in downloads(computer)] == [True, False]
    assert f"{folder} does not hold all" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments",
    [["wheels"], ["wheels", "amiga"], ["wheels", "windows", "2.7"], ["wheels", "3.12"], ["pins", "amiga"]],
)
def test_an_unknown_platform_is_refused_before_anything_is_installed(
    computer: Computer, capsys: pytest.CaptureFixture[str], arguments: list[str]
) -> None:
    assert computer.launch(*arguments) == 1
    assert computer.steps == []
    assert "linux, linux-arm, windows, macos, macos-intel" in capsys.readouterr().err


@pytest.mark.parametrize(("named", "fetched"), [([], wheels.PYTHONS), (["3.13"], ["3.13"])])
def test_wheels_are_fetched_for_the_other_computer(
    computer: Computer, monkeypatch: pytest.MonkeyPatch, named: list[str], fetched: list[str]
) -> None:
    monkeypatch.setattr(installer, "run_quietly", lambda step, *_: (computer.steps.append(step) or 0, ""))
    assert download_wheels.main(["Windows", *named], computer.checkout) == 0
    for step, python in zip(computer.steps, fetched, strict=True):
        folder = str(computer.checkout / "dist" / "wheels" / "windows")
        assert {f"--python-version={python}", "--platform=win_amd64", folder} <= set(step)
        assert {"toolkit", "backend", "editables", "jeepney"} <= set(requested_by(step))


@pytest.mark.parametrize("verb", [download_wheels, pins])
def test_fetching_wheels_offline_says_so(
    computer: Computer, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str], verb: Any
) -> None:
    monkeypatch.setattr(installer, "run_quietly", lambda *_: (1, NO_NETWORK))
    assert verb.main(["macos"], computer.checkout) == 1
    assert "Check your internet connection" in capsys.readouterr().err
