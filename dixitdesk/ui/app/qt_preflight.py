"""Finds a missing system library before Qt does: Qt's abort cannot be caught, and blames the wrong one."""

import ctypes
import importlib.util
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dixitdesk.language import terminal_language

_PLUGINS = {"xcb": "libqxcb.so", "wayland": "libqwayland.so", "offscreen": "libqoffscreen.so"}
# Debian's packages that are not named after the library and its version.
_ODD_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
# A fresh system has no package lists yet. Both steps are one command, so that sudo asks once.
_APT_INSTALL = (
    'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"'
)
_YES = ("", "y", "yes", "o", "oui", "j", "ja")


class StartupProblem(NamedTuple):
    """Why no window can open."""

    advice: str
    packages: tuple[str, ...] = ()
    """The Debian packages that would mend it."""


def missing_library_advice(platform: str | None = None) -> str | None:
    """What to install or do before a window can open, or None if all is there."""
    problem = find_problem(platform)
    return problem.advice if problem else None


def find_problem(platform: str | None = None) -> StartupProblem | None:
    language = terminal_language()
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        return StartupProblem(
            language.translate(
                "Preflight", "PySide6 is not installed. Start DixitDesk with packaging/launch.py."
            )
        )
    if not sys.platform.startswith("linux"):
        return None
    platforms = [platform] if platform else _platforms()
    if not platforms:
        return StartupProblem(
            language.translate(
                "Preflight", "There is no display to open a window on. Start DixitDesk from a desktop."
            )
        )
    qt = Path(spec.origin).parent / "Qt"
    failures = []
    # Qt falls back from one platform to the next, so one that loads is enough.
    for name in platforms:
        plugin = qt / "plugins" / "platforms" / _PLUGINS.get(name, "")
        if not plugin.is_file() or (failure := _failure_to_load(plugin)) is None:
            return None
        failures.append((plugin, failure))
    plugin, failure = failures[0]
    # A built app keeps a few libraries beside PySide6, where ldd does not look.
    absent = [name for name in _all_missing(plugin) if not (qt.parents[1] / name).exists()]
    libraries = absent or re.findall(r"^(lib\S+\.so[\d.]*): cannot open", failure)
    if not libraries:
        advice = language.translate("Preflight", "Qt cannot start on this system: {detail}")
        return StartupProblem(advice.format(detail=failure))
    advice = language.translate(
        "Preflight",
        "DixitDesk needs system libraries that are missing: {libraries}\nOn Debian or Ubuntu, run: {command}",
    )
    packages = tuple(dict.fromkeys(map(debian_package, libraries)))
    command = f"sudo apt install {' '.join(packages)}"
    return StartupProblem(advice.format(libraries=", ".join(libraries), command=command), packages)


def offer_to_install(packages: tuple[str, ...]) -> bool:
    """Run apt-get: as root at once, otherwise through sudo if the user agrees. Says whether it succeeded."""
    import shutil  # Lazy, since a usual launch never gets here.
    import subprocess

    if not packages or not shutil.which("apt-get"):
        return False
    language = terminal_language()
    command = ["sh", "-c", _APT_INSTALL, "sh", *packages]
    if os.geteuid() == 0:
        notice = language.translate(
            "Preflight", "Installing system packages that DixitDesk needs: {packages}"
        )
        print(notice.format(packages=", ".join(packages)), file=sys.stderr, flush=True)
    elif shutil.which("sudo") and _user_agrees(packages):
        command.insert(0, "sudo")
    else:
        return False
    return subprocess.call(command) == 0


def _user_agrees(packages: tuple[str, ...]) -> bool:
    if not (os.isatty(0) and os.isatty(2)):
        return False
    question = terminal_language().translate(
        "Preflight", "DixitDesk needs these system packages: {packages}\nInstall them now with sudo? [Y/n]"
    )
    print(question.format(packages=", ".join(packages)), end=" ", file=sys.stderr, flush=True)
    try:
        return input().strip().lower() in _YES
    except (EOFError, KeyboardInterrupt):
        print(file=sys.stderr)
        return False


def debian_package(library: str) -> str:
    stem, _, version = library.lower().replace("_", "-").partition(".so.")
    return _ODD_PACKAGES.get(library, f"{stem}-{version}" if stem[-1].isdigit() else stem + version)


def _platforms() -> list[str]:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.split(":")[0] for entry in chosen.split(";")]
    displays = (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY"))
    return [name for name, variable in displays if os.environ.get(variable)]


def _failure_to_load(plugin: Path) -> str | None:
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return str(error)
    return None


def _all_missing(plugin: Path) -> list[str]:
    """The loader stops at the first missing library; ldd names them all."""
    import subprocess  # Lazy, since a usual launch never gets here.

    with suppress(OSError):
        listing = subprocess.run(["ldd", plugin], capture_output=True, text=True, check=False).stdout
        return list(dict.fromkeys(re.findall(r"(\S+) => not found", listing)))
    return []
