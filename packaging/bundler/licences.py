"""Traces every file of the app to its owner, refuses what is unknown or GPL, and gathers the licences."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from bundler import system
from bundler.contents import Entry
from bundler.product import CHECKOUT, NAME, BuildError

# Where About looks.
FOLDER_IN_APP = "dixitdesk/resources/licences"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_GPL = re.compile(r"\bA?GPL|(?<!Lesser )(?<!Library )General Public License")
# Known to be GPL, and apt to come with a Python or a wheel that is not.
GPL_LIBRARIES = re.compile(r"(lib)?(readline|history|_?gdbm|x26[45]|postproc|imagequant|jbig)\b")
# Their wheels hold no licence text, so resources/licences does.
_WHEELS_WITHOUT_TEXT = ("pyside6", "shiboken6", "sentencepiece")
# Only its loader and hooks are in the app, and their licence lets any program include them.
_PYINSTALLER = "pyinstaller"
# The other libraries in SDL's wheel, which are not in the app.
_SDL_EXTRAS = "SDL2_"


def gather(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Write each owner's licence in the folder, and list those files for PyInstaller."""
    texts = {NAME: [CHECKOUT / "LICENSE"], "Python": [_python_licence()]}
    wheels = set()
    for name, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-"):  # A namespace package has no file.
            continue
        path = Path(source)
        if kind in ("BINARY", "EXTENSION") and GPL_LIBRARIES.match(path.name):
            raise BuildError(f"{name} is under the GPL, and must not be in the app.")
        if owner := _installed_files().get(os.path.realpath(path)):
            wheels.add(owner)
        elif system.provides(path) and (text := system.copyright_of(path)):
            texts[path.name.partition(".so")[0]] = [text]
        elif not (_is_ours(path) or _is_pythons(path)):
            raise BuildError(f"The licence of {name} is unknown: it comes from {source}.")
    for wheel in map(metadata.distribution, sorted(wheels)):
        if not wheel.name.startswith(_PYINSTALLER) and is_gpl(wheel):
            raise BuildError(f"{wheel.name} is under the GPL, and must not be in the app.")
        if not wheel.name.lower().startswith(_WHEELS_WITHOUT_TEXT):
            texts[f"{wheel.name} {wheel.version}"] = _licence_files(wheel)
    return _write(texts, folder)


def is_gpl(wheel: metadata.Distribution) -> bool:
    """Whether the GPL is the only choice that it offers."""
    about = wheel.metadata
    if expression := about.get_all("License-Expression"):
        # Brackets are ignored, so `GPL AND (A OR B)` must count as GPL.
        terms = expression[0].split(" OR ")
        return any(map(_GPL.search, terms)) and (" AND " in expression[0] or all(map(_GPL.search, terms)))
    classifiers = [line for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    titles = [text.partition("\n")[0] for text in about.get_all("License", [])]
    return any(map(_GPL.search, [*classifiers, *titles]))


@cache
def _installed_files() -> dict[str, str]:
    return {
        os.path.realpath(str(file.locate())): name
        for wheel in metadata.distributions()
        if (name := wheel.name) != "dixitdesk"
        for file in wheel.files or ()
    }


def _is_ours(path: Path) -> bool:
    return any(path.is_relative_to(CHECKOUT / top) for top in ("dixitdesk", "resources", "i18n", "build"))


def _is_pythons(path: Path) -> bool:
    if "site-packages" in path.parts or "dist-packages" in path.parts:
        return False
    # The prefix of Debian's Python is all of /usr.
    home = sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix
    return path.resolve().is_relative_to(Path(home).resolve()) or path.name.startswith("libpython")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return file
    raise BuildError("This Python has no LICENSE.txt to put in the app.")


def _licence_files(wheel: metadata.Distribution) -> list[Path]:
    files = [
        file
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info")
        and _LICENCE_FILE.search("/".join(file.parts[1:]))
        and not file.parent.name.startswith(_SDL_EXTRAS)
    ]
    if not files:
        raise BuildError(f"{wheel.name} comes with no licence text to put in the app.")
    return [Path(str(file.locate())) for file in sorted(files, key=lambda file: (len(file.parts), file))]


def _write(texts: dict[str, list[Path]], folder: Path) -> list[Entry]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for owner, files in texts.items():
        text = "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)
        (folder / f"{owner}.txt").write_text(text, encoding="utf-8")
    return [(f"{FOLDER_IN_APP}/{file.name}", str(file), "DATA") for file in sorted(folder.iterdir())]
