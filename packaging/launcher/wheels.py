"""The platforms that wheels can be fetched for, and where those wheels are kept."""

import sys
from pathlib import Path
from typing import NamedTuple

from launcher.errors import LaunchError
from launcher.messages import Message

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


def _manylinux(machine: str, newest_glibc: int) -> list[str]:
    """pip works out the older releases of macOS by itself, but not those of glibc."""
    return [
        *(f"manylinux_2_{minor}_{machine}" for minor in range(newest_glibc, 16, -1)),
        f"manylinux2014_{machine}",
    ]


PLATFORM_TAGS = {
    "linux": _manylinux("x86_64", 34),
    "linux-arm": _manylinux("aarch64", 39),
    "windows": ["win_amd64"],
    "macos": ["macosx_14_0_arm64"],
    "macos-intel": ["macosx_14_0_x86_64"],
}


class Target(NamedTuple):
    """A platform, and the Python versions to download wheels for."""

    platform: str
    pythons: tuple[str, ...]


def target_from(arguments: list[str], verb: str = "wheels") -> Target:
    match arguments:
        case [platform, *pythons] if platform.lower() in PLATFORM_TAGS and set(pythons) <= set(PYTHONS):
            return Target(platform.lower(), tuple(dict.fromkeys(pythons)) or PYTHONS)
    raise LaunchError(
        Message.WHICH_PLATFORM, verb=verb, platforms=", ".join(PLATFORM_TAGS), pythons=", ".join(PYTHONS)
    )


def targets_to_check(arguments: list[str]) -> list[Target]:
    """With no arguments, every system and Python."""
    return (
        [target_from(arguments, "pins")] if arguments else [Target(name, PYTHONS) for name in PLATFORM_TAGS]
    )


def folder_for(platform: str, checkout: Path) -> Path:
    return checkout / "dist" / "wheels" / platform


def local_wheels(checkout: Path) -> Path | None:
    """The folder of downloaded wheels for this computer, if it has any."""
    folder = folder_for(this_platform(), checkout)
    return folder if any(folder.glob("*.whl")) else None


def this_platform() -> str:
    import platform  # Lazy: an ordinary launch installs nothing.

    on_arm = platform.machine().lower() in ("arm64", "aarch64")
    return {"win32": "windows", "darwin": "macos" if on_arm else "macos-intel"}.get(
        sys.platform, "linux-arm" if on_arm else "linux"
    )
