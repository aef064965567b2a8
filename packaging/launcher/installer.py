"""Drive venv and pip, and turn their failures into advice."""

import importlib.util
import os
import platform
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from launcher import wheels
from launcher.environment import Environment
from launcher.errors import LaunchError
from launcher.messages import Message, say
from launcher.processes import private_variables
from launcher.requirements import PINS

# Not sys.executable, which may be inside the very environment that is being replaced.
BASE_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

_PIP_INSTALL = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check"]
# A family has no compiler.
WHEELS_ONLY = ["--only-binary", ":all:", "--retries", "2"]
# The first match wins.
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
}
# How pip names a package that has no wheel. For a pinned one, it speaks of a conflict with the pin.
_MISSING_PACKAGE = re.compile(
    r"(?:No matching distribution found for|The user requested \(constraint\)"
    r"|Package(?= '\S+' requires a different Python)) '?([\w.-]+)"
)
# With no network, pip finds no wheel either. A request that worked at the second try is not to blame.
_GAVE_UP = re.compile(r"Retry\(total=0|Could not fetch URL")
_HEIC_DECODER = "pillow-heif"
_LINES_SHOWN = 8
_THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


class Installer:
    """Runs venv and pip for one environment, while the launcher holds its lock."""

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
        """The only step that uses the network. It does without the HEIC decoder if that has no wheel."""
        try:
            self._download(requirements)
        except LaunchError as error:
            if error.missing_package != _HEIC_DECODER:
                raise
            say(Message.WITHOUT_HEIC, **error.values)
            self._download([each for each in requirements if not each.startswith(_HEIC_DECODER)])

    def _download(self, requirements: list[str]) -> None:
        if not requirements:
            return
        wanted = [*WHEELS_ONLY, "--constraint", str(PINS), *requirements]
        if folder := wheels.local_wheels(self._checkout):
            local = ["--no-index", "--find-links", str(folder)]
            try:
                self._run_inside([*_PIP_INSTALL, *local, *wanted])
            except LaunchError as error:
                if error.message is Message.DISK_FULL:
                    raise
                say(Message.WHEELS_FALL_SHORT, wheels=folder, python=_THIS_PYTHON)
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
    missing = _MISSING_PACKAGE.search(output)
    if missing and not _GAVE_UP.search(output):
        package = re.sub(r"[_.]", "-", missing[1]).lower()
        return LaunchError(Message.UNSUPPORTED, package=package, log=log, python=python, system=system)
    details = "\n".join(output.splitlines()[-_LINES_SHOWN:])
    return LaunchError(_diagnose(output), details=details, log=log, python=python)


def _diagnose(output: str) -> Message:
    output = re.sub(r".*Retry\(total=[1-9].*", "", output)  # pip tried again, so these are not the cause.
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
