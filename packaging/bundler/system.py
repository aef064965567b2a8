"""Linux's own libraries: which of them travel with the app, and what Debian knows of them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

# Small, permissively licensed, and missing from many desktops or named otherwise there. The rest must be
# the desktop's own, to match its drivers, fonts and services, and to get its security updates.
_TRAVELLING = re.compile(r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util)|bz2|ffi)\.so")


def provides(library: Path) -> bool:
    """Whether it belongs to the system, and not to Python or a wheel."""
    return (
        sys.platform == "linux"
        and bool(re.match(r"(/usr)?/lib(64)?/([^/]+-linux-gnu/(\w+/)?)?[^/]+$", str(library)))
        and not library.name.startswith("libpython")
    )


def travels(library: Path) -> bool:
    return bool(_TRAVELLING.match(library.name)) and copyright_of(library) is not None


def copyright_of(library: Path) -> Path | None:
    package = package_of(library.name)
    file = Path("/usr/share/doc", package or "", "copyright")
    return file if package and file.is_file() else None


def package_of(library: str) -> str | None:
    """The installed Debian package that holds a library of this name."""
    if not shutil.which("dpkg-query"):
        return None
    command = ["dpkg-query", "--search", f"*-linux-gnu/{library}"]
    answer = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    owner = re.search(r"^([\w.+-]+):", answer, re.MULTILINE)
    return owner[1] if owner else None
