"""Drive venv and pip, and turn their failures into advice."""

import importlib.util
import os
import platform
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from launcher import wheels
from launcher.environment import Environment
from launcher.errors import LaunchError
from launcher.messages import Message, say
from launcher.processes import private_variables
from launcher.recipe import PINS

# Not sys.executable, which may be inside the very environment that is being replaced.
BASE_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

_PIP_INSTALL = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check"]
# The first match wins: without a network, pip also says that it found no matching distribution.
_SYMPTOMS = {
    Message.DISK_FULL: ("No space left on device", "[Errno 28]", "[WinError 112]", "quota exceeded"),
    Message.NO_VENV: ("No module named ensurepip", "No module named venv", "ensurepip is not available"),
    Message.OFFLINE: (
        "connection broken by",
        "ConnectionError",
        "ConnectionPool(",
        "ProxyError",
        "SSLError",
        "IncompleteRead",
        "incomplete-download",
        "timed out",
    ),
    Message.UNSUPPORTED: ("No matching distribution", "no matching distributions", "different Python"),
}
_LINES_SHOWN = 8
_THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


class Installer:
    def __init__(self, environment: Environment, checkout: Path, lock: int) -> None:
        self._environment = environment
        self._checkout = checkout
        self._lock = lock

    def create(self) -> None:
        if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
            raise LaunchError(Message.NO_VENV, python=_THIS_PYTHON)
        # In two steps, because venv hides the reason when its own call to ensurepip fails.
        self._run([BASE_PYTHON, "-I", "-m", "venv", "--without-pip", str(self._environment.folder)])
        self._run_inside(["-m", "ensurepip", "--default-pip"])

    def download(self, requirements: list[str]) -> None:
        """The only step that uses the network. Wheels only: a family has no compiler."""
        if not requirements:
            return
        wanted = ["--only-binary", ":all:", "--retries", "2", "--constraint", str(PINS), *requirements]
        if stock := wheels.stock_for_this_computer(self._checkout):
            local = ["--no-index", "--find-links", str(stock)]
            try:
                self._run_inside([*_PIP_INSTALL, *local, *wanted])
            except LaunchError as error:
                if error.message is Message.DISK_FULL:
                    raise
                say(Message.WHEELS_FALL_SHORT, wheels=stock, python=_THIS_PYTHON)
            else:
                return
        self._run_inside([*_PIP_INSTALL, *wanted])

    def install_project(self) -> None:
        self._run_inside(
            [*_PIP_INSTALL, "--no-index", "--no-deps", "--no-build-isolation", "--editable", "."]
        )

    def _run_inside(self, arguments: list[str]) -> None:
        self._run([str(self._environment.python), "-P", *arguments])

    def _run(self, command: list[str]) -> None:
        code, output = run_quietly(command, self._checkout, self._lock)
        if code:
            log = self._environment.beside("log")
            raise failure(command, output, log, _THIS_PYTHON, platform.platform())


def failure(command: list[str], output: str, log: Path, python: str, system: str) -> LaunchError:
    """Keep a failed step's output, and give the advice that fits it."""
    with suppress(OSError):  # On a full disk, the advice matters more than the log.
        log.write_text(f"{command}\n{output}", encoding="utf-8")
    details = "\n".join(output.splitlines()[-_LINES_SHOWN:])
    return LaunchError(diagnose(output), details=details, log=log, python=python, system=system)


def diagnose(output: str) -> Message:
    for message, symptoms in _SYMPTOMS.items():
        if any(symptom in output for symptom in symptoms):
            return message
    return Message.INSTALL_FAILED


def run_quietly(command: list[str], folder: Path, lock: int | None) -> tuple[int, str]:
    """Give the exit code and the output. A terminal gets a dot for each line, as a sign of life."""
    variables = private_variables() | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PIP_USER": "0"}
    for elsewhere in ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"):
        variables.pop(elsewhere, None)
    lines = []
    with subprocess.Popen(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # A pip that outlives a killed launcher must keep the next launcher waiting.
        pass_fds=() if lock is None or sys.platform == "win32" else (lock,),
    ) as process:
        try:
            for line in process.stdout or ():
                lines.append(line)
                _show_progress(".")
        except BaseException:
            process.kill()
            process.wait()
            raise
        finally:
            if lines:
                _show_progress("\n")
    return process.returncode, "".join(lines)


def _show_progress(mark: str) -> None:
    if sys.stderr.isatty():
        print(mark, end="", file=sys.stderr, flush=True)
