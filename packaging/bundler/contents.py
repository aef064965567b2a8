"""What goes in the app. PyInstaller gathers far more, GPL parts of Qt among it."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bundler import system
from bundler.product import CHECKOUT, BuildError
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.ui.pads import sdl
from launcher.requirements import read_requirements

# As PyInstaller lists a file: its name in the app, where it comes from, and its kind.
Entry = tuple[str, str, str]

# Each is under the LGPL. Much of the rest of Qt is not: look a part up before adding it.
QT_PARTS = frozenset(
    {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "Network", "DBus"}
    | {"Multimedia", "TextToSpeech", "Concurrent"}
    | {"XcbQpa", "WaylandClient"}
)
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\."
    r"|imageformats/(lib)?q(jpeg|webp)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|printsupport/"
    r"|texttospeech/(?!.*mock)"
    r"|wayland-decoration-client/"
    r"|wayland-shell-integration/libxdg-shell"
)
# FFmpeg, which short sounds do without, and OpenGL in software.
_UNUSED_LIBRARIES = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale))\b|opengl32sw")
# Its libheif cannot load without x265, which is under the GPL. The app refuses HEIC files instead.
_UNWANTED_DEPENDENCY = "pillow-heif"
# The first three link to GPL libraries. Pydoc and unittest must stay, since SciPy imports them.
_UNWANTED_STANDARD_MODULES = ("readline", "_gdbm", "_dbm", "curses", "tkinter")


def own_modules() -> list[str]:
    """All of them, however late or indirectly they are imported."""
    paths = sorted(path.relative_to(CHECKOUT) for path in (CHECKOUT / "dixitdesk").rglob("*.py"))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def sdl_library() -> tuple[str, str]:
    """SDL itself and its folder in the app. Its wheel also holds codecs and fonts, which pads do not need."""
    if (file := sdl.library_file()) is None:
        raise BuildError("pysdl2-dll has no SDL for this system, so game pads would not work.")
    return str(file), str(sdl.LIBRARY.parent)


def dependencies() -> set[str]:
    """The wheels that go in the app on this system, needed directly or not."""
    found: set[str] = set()
    waiting = list(read_requirements(CHECKOUT).dependencies)
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found and name != _UNWANTED_DEPENDENCY:
            found.add(name)
            waiting += metadata.requires(name) or []
    return found


def unwanted_modules() -> list[str]:
    """Libraries import tools such as pytest if they can, and the environment may hold those."""
    needed = dependencies()
    tools = [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier()
        and module not in ("dixitdesk", "__pycache__", *sys.stdlib_module_names)
        and needed.isdisjoint(map(canonicalize_name, owners))
    ]
    # PyInstaller adds the widgets for video to any use of sound.
    return [*_UNWANTED_STANDARD_MODULES, *tools, "PySide6.QtMultimediaWidgets"]


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(*entry)]


def _is_wanted(name: str, source: str, kind: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    if kind == "SYMLINK":
        return _is_wanted(f"{path.parent}/{source}".removeprefix("./"), "", "DATA")
    if kind == "BINARY" and system.provides(Path(source)):
        return system.travels(Path(source))
    if path.parts[0] != "PySide6":
        # Windows 10 has these itself.
        return not path.name.lower().startswith(("api-ms-win-", "ucrtbase"))
    if "plugins" in path.parts:
        return bool(_QT_PLUGINS.match(f"{path.parent.name}/{path.name}"))
    if "translations" in path.parts:
        return path.stem in (f"qtbase_{code}" for code in LANGUAGE_NAMES)
    if part := re.search(r"/(?:lib)?Qt6?([A-Z3]\w*)[.-]", str(path)):
        if kind == "EXTENSION" and part[1] not in QT_PARTS:
            raise BuildError(f"Qt{part[1]} is imported. If it is under the LGPL, add it to QT_PARTS.")
        return part[1] in QT_PARTS
    return not _UNUSED_LIBRARIES.match(path.name)
