"""What the Linux app's binaries ask of the system."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from bundler.licences import GPL_LIBRARIES
from bundler.product import BuildError

# The app opens and plays without these.
_OPTIONAL = re.compile(r"Multimedia|TextToSpeech|texttospeech|printsupport/|[wW]ayland")


class Needs(NamedTuple):
    required: set[str]
    optional: set[str]
    glibc: tuple[int, ...]
    """The oldest release that has every symbol in use."""


def binaries_in(app: Path) -> list[Path]:
    files = (path for path in sorted(app.rglob("*")) if path.is_file() and not path.is_symlink())
    return [file for file in files if _is_elf(file)]


def needs_of(app: Path) -> Needs:
    headers = {file.relative_to(app).as_posix(): _header(file) for file in binaries_in(app)}
    return needs_from(headers, {path.name for path in app.rglob("*") if path.exists()})


def needs_from(headers: dict[str, str], bundled: set[str]) -> Needs:
    """From what `objdump --private-headers` says of each binary."""
    required: set[str] = set()
    optional: set[str] = set()
    for name, header in headers.items():
        for library in set(re.findall(r"NEEDED +(\S+)", header)) - bundled:
            if GPL_LIBRARIES.match(library):
                raise BuildError(f"{name} links to {library}, which is under the GPL.")
            if library.startswith("libQt"):
                raise BuildError(f"{name} needs {library}. If that is under the LGPL, add it to QT_PARTS.")
            (optional if _OPTIONAL.search(name) else required).add(library)
    releases = re.findall(r"GLIBC_(\d+)\.(\d+)", "".join(headers.values()))
    return Needs(required, optional - required, max(tuple(map(int, release)) for release in releases))


def strip(app: Path) -> None:
    """Not the wheels that bring libraries of their own: patched as those are, stripping breaks them."""
    patched = {folder.name.removesuffix(".libs") for folder in app.glob("*/*.libs")}
    patched |= {"PIL", "PySide6"}
    for file in binaries_in(app / "_internal"):
        top = file.relative_to(app / "_internal").parts[0]
        if not any(owner in top for owner in patched) and not top.endswith(".libs"):
            subprocess.run(["strip", "--strip-unneeded", file], check=True)
            _look_only_beside(file)


def _look_only_beside(file: Path) -> None:
    """Python's binaries would search the builder's own folders for libraries, on every user's computer."""
    beside = b"$ORIGIN\0"
    found = re.search(r"R(?:UN)?PATH +(/.{7,})", _header(file))
    if found:
        # Only its start is overwritten, since a linker lets a shorter name share a string's end.
        path = os.fsencode(found[1]) + b"\0"
        file.write_bytes(file.read_bytes().replace(path, beside + path[len(beside) :], 1))


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _header(file: Path) -> str:
    command = ["objdump", "--private-headers", str(file)]
    return subprocess.check_output(command, text=True, env=os.environ | {"LC_ALL": "C"})
