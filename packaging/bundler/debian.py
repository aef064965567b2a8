"""The .deb: the app under /usr/lib, and what a desktop needs to know of it."""

import gzip
import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterable
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from bundler import system
from bundler.icons import SIDES
from bundler.licences import FOLDER_IN_APP
from bundler.linking import Needs
from bundler.product import AUTHORS, CHECKOUT, IDENTIFIER, TERMINAL_PROGRAM, WINDOW_PROGRAM, filled, size_of
from dixitdesk import __version__
from dixitdesk.ui.app.qt_preflight import debian_package

_PACKAGE = "dixitdesk"
# What no binary names: fallbacks for letters and emoji that our fonts lack, and the voice.
_ALSO_RECOMMENDED = (
    "fonts-dejavu-core",
    "fonts-noto-color-emoji",
    "speech-dispatcher",
    "speech-dispatcher-espeak-ng",
)


def build(app: Path, needs: Needs, work: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    root, package = work / "debian", app.with_name(f"{_PACKAGE}_{__version__}_{architecture}.deb")
    shutil.rmtree(root, ignore_errors=True)
    lay_out(root, app, icons=work)
    write_control(root, needs, architecture)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", root, package], check=True)
    return package


def lay_out(root: Path, app: Path, icons: Path) -> None:
    shutil.copytree(app, root / "usr/lib" / _PACKAGE, symlinks=True)
    now, share = _build_time(), root / "usr/share"
    for program in (WINDOW_PROGRAM, TERMINAL_PROGRAM):
        _made_room_for(root / "usr/bin" / program).symlink_to(f"../lib/{_PACKAGE}/{program}")
    for side in SIDES:
        place = share / f"icons/hicolor/{side}x{side}/apps/{_PACKAGE}.png"
        shutil.copy(icons / f"icon-{side}.png", _made_room_for(place))
    licence = (CHECKOUT / "LICENSE").read_text(encoding="utf-8")
    changelog = filled("changelog", maintainer=_maintainer(), date=format_datetime(now))
    texts = {
        # Named after the program, which is how Wayland finds a window's icon.
        f"applications/{WINDOW_PROGRAM}.desktop": filled("dixitdesk.desktop"),
        f"metainfo/{IDENTIFIER}.metainfo.xml": filled("metainfo.xml", date=now.date()),
        f"mime/packages/{_PACKAGE}.xml": filled("mime.xml"),
        f"lintian/overrides/{_PACKAGE}": filled("lintian-overrides"),
        f"doc/{_PACKAGE}/copyright": filled("copyright", licence=licence),
        f"doc/{_PACKAGE}/changelog.gz": changelog,
        f"man/man1/{WINDOW_PROGRAM}.1.gz": filled("dixitdesk.1", date=now.date()),
    }
    for name, text in texts.items():
        data = gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode()
        _made_room_for(share / name).write_bytes(data)
    (share / f"man/man1/{TERMINAL_PROGRAM}.1.gz").symlink_to(f"{WINDOW_PROGRAM}.1.gz")
    (share / f"doc/{_PACKAGE}/licences").symlink_to(f"../../../lib/{_PACKAGE}/_internal/{FOLDER_IN_APP}")


def write_control(root: Path, needs: Needs, architecture: str) -> None:
    required = _packages_of(needs.required)
    recommended = (_packages_of(needs.optional) | set(_ALSO_RECOMMENDED)) - required
    glibc = f"libc6 (>= {'.'.join(map(str, needs.glibc))})"
    control = filled(
        "control",
        architecture=architecture,
        maintainer=_maintainer(),
        kibibytes=size_of(root) // 1024,
        depends=", ".join([glibc, *sorted(required - {"libc6"})]),
        recommends=", ".join(sorted(recommended)),
    )
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = "".join(f"{_md5(file)}  {file.relative_to(root)}\n" for file in files)
    _made_room_for(root / "DEBIAN/control").write_text(control, encoding="utf-8")
    (root / "DEBIAN/md5sums").write_text(sums, encoding="utf-8")
    # Whatever the builder's umask, every user must be able to read it.
    programs = {root / "usr/lib" / _PACKAGE / name for name in (WINDOW_PROGRAM, TERMINAL_PROGRAM)}
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def _packages_of(libraries: Iterable[str]) -> set[str]:
    """The package of a library that this computer lacks is guessed from its name."""
    return {system.package_of(library) or debian_package(library) for library in libraries}


def _maintainer() -> str:
    address = os.environ.get("DEBEMAIL", "maintainers@dixitdesk.invalid")
    return f"{os.environ.get('DEBFULLNAME', AUTHORS)} <{address}>"


def _build_time() -> datetime:
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    return datetime.fromtimestamp(int(fixed), UTC) if fixed else datetime.now(UTC)


def _md5(file: Path) -> str:
    return hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()


def _made_room_for(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
