"""Builds the app in dist/, checks it, and packs it for this system."""

import shutil
import subprocess
import sys
from pathlib import Path

from bundler import debian, linking, macos, windows
from bundler.icons import write_icons
from bundler.product import DIST, MOST_MEGABYTES, NAME, WORK, BuildError, size_of
from bundler.smoke_test import try_out


def build() -> None:
    app = DIST / NAME
    if sys.platform == "linux" and not all(map(shutil.which, ("objdump", "strip"))):
        raise BuildError("The build needs binutils. On Debian or Ubuntu, run: sudo apt install binutils")
    WORK.mkdir(parents=True, exist_ok=True)
    write_icons(WORK)
    print("Gathering the app, which takes a few minutes…", flush=True)
    _freeze()
    if sys.platform == "linux":
        linking.strip(app)
    megabytes = size_of(app) / 1e6
    if megabytes > MOST_MEGABYTES:
        raise BuildError(f"The app takes {megabytes:.0f} MB, and may take {MOST_MEGABYTES} MB.")
    try_out(app)
    print(f"{app}: {megabytes:.0f} MB", flush=True)
    if packed := _pack(app):
        print(f"{packed}: {packed.stat().st_size / 1e6:.0f} MB")


def _freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={DIST}"]
    recipe = Path(__file__).with_name("app.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(recipe)]):
        raise BuildError("The app was not built, for the reason above.")


def _pack(app: Path) -> Path | None:
    if sys.platform == "win32":
        return windows.build(app, WORK)
    if sys.platform == "darwin":
        return macos.build(app.with_suffix(".app"), WORK)
    needs = linking.needs_of(app)
    if not shutil.which("dpkg-deb"):
        print("No .deb was made, since this system has no dpkg-deb.")
        return None
    return debian.build(app, needs, WORK)


def main() -> int:
    try:
        build()
    except (BuildError, OSError, subprocess.SubprocessError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
