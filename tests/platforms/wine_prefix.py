"""A Wine prefix with Windows' Python, the pinned wheels, and a copy of the checkout."""

import fcntl
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

from packaging.requirements import Requirement

from tests.platforms.programs import CheckError, run, running, virtual_display, wait_for

CHECKOUT = Path(__file__).resolve().parents[2]
# Python 3.12 calls functions that Wine 8 lacks.
PYTHON = "3.11"
_ICU = "78"
_WINDOWS = {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows"}
_MARKERS = {**_WINDOWS, "platform_machine": "AMD64", "python_version": PYTHON}
# Pillow's colour management links to these, and calls them only for the screen's own profile.
_COLOUR_FUNCTIONS = (
    "GetColorProfileFromHandle",
    "CloseColorProfile",
    "WcsCreateIccProfile",
    "OpenColorProfileW",
)
_LINK_DLL = ("ld", "-m", "i386pep", "--shared", "-e", "0")


class Prefix:
    def __init__(self, folder, display, output):
        self.folder = folder
        self.drive = folder / "drive_c"
        self.checkout = self.drive / "dixitdesk"
        self._system = self.drive / "windows" / "system32"
        self._streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output}
        # Nothing else is inherited: Windows' programs would misread Linux's paths.
        self._variables = {
            **{name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ},
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms,ucrtbase=n,b",
            "WINEPATH": r"C:\python;C:\python\Library\bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
            "PIP_COMPILE": "0",
            "PYTHONUNBUFFERED": "1",
            "DIXITDESK_HOME": r"C:\home",
            "DIXITDESK_PHONE_ADDRESS": "127.0.0.1",
        }

    @classmethod
    @contextmanager
    def open(cls, folder):
        """The prefix, up to date. Its server is ours, so that no Windows program outlives the block."""
        _claim(folder)
        with (folder / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CheckError(f"Another run is using {folder}. Wait for it, or pass --prefix.") from None
            # Under Wine, Python cannot start with a Linux file as its output, but takes a pipe.
            with virtual_display() as display, subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
                prefix = cls(folder, display, relay.stdin)
                command = ["wineserver", "--foreground", "--persistent"]
                with running(command, stop=signal.SIGINT, env=prefix._variables) as server:
                    wait_for(server, prefix._has_server)
                    prefix._update()
                    yield prefix

    def launch(self, *arguments, minutes):
        """Runs `launch.py`, as a user of Windows would."""
        self._wine(r"C:\python\python.exe", r"C:\dixitdesk\packaging\launch.py", *arguments, minutes=minutes)

    def _has_server(self):
        # Signal 0 only asks whether it is there.
        return subprocess.call(["wineserver", "--kill=0"], env=self._variables) == 0

    def _wine(self, *command, minutes=10):
        run("wine", *command, minutes=minutes, env=self._variables, cwd=self.folder, **self._streams)

    def _update(self):
        pins = _pins()
        self._step("Wine", "win10", self._boot)
        self._step("Python", f"{PYTHON} {_ICU}", self._install_python)
        self._step("wheels", "\n".join(pins), lambda: self._download(pins))
        self._step("libraries", f"{self._qt_wheel().name} {_ICU}", self._add_libraries)
        self._copy_checkout()

    def _step(self, name, version, work):
        """Does the work unless it has been finished before, for this version."""
        stamp = self.folder / f"{name}.done"
        if not (stamp.exists() and stamp.read_text() == version):
            print(f"Setting up {name} in {self.folder}…", flush=True)
            stamp.unlink(missing_ok=True)
            work()
            stamp.write_text(version)

    def _boot(self):
        self._wine("wineboot", "--init")
        self._wine("winecfg", "-v", "win10")
        # A crash would otherwise wait for ever in the debugger's window.
        key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug"
        self._wine("reg", "add", key, "/v", "Debugger", "/d", "", "/f")

    def _install_python(self):
        if not shutil.which("micromamba"):
            raise CheckError(
                "The first run needs micromamba on the PATH, to fetch Windows' Python from conda-forge.\n"
                "The Mamba project's manual says how to install it."
            )
        for name, package in (("python", f"python={PYTHON}"), ("icu", f"icu={_ICU}")):
            shutil.rmtree(self.drive / name, ignore_errors=True)
            source = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
            run("micromamba", "create", "--yes", "--quiet", f"--prefix={self.drive / name}", *source, package)
        python = self.drive / "python"
        # micromamba lays out pure packages as on Linux, and Wine would take this `lib` for `Lib`.
        for name in ("lib", "bin"):
            shutil.rmtree(python / name, ignore_errors=True)
        shutil.copy(python / "LICENSE_PYTHON.txt", python / "LICENSE.txt")

    def _download(self, pins):
        wheels = self.drive / "wheels"
        shutil.rmtree(wheels, ignore_errors=True)
        # The pins are complete, and pip would choose dependencies for this system instead of Windows.
        options = ("--quiet", "--no-deps", "--only-binary=:all:", f"--dest={wheels}")
        target = ("--platform=win_amd64", f"--python-version={PYTHON}")
        run(sys.executable, "-m", "pip", "download", *options, *target, *pins, minutes=30)

    def _qt_wheel(self):
        return next((self.drive / "wheels").glob("[Pp]y[Ss]ide6_[Ee]ssentials-*.whl"))

    def _add_libraries(self):
        """Supplies what Windows has and Wine 8 lacks: ICU, four colour functions, and a whole C runtime."""
        icu = self.drive / "icu" / "Library" / "bin"
        with tempfile.TemporaryDirectory() as scratch:
            libraries = [
                _icu_forwarder(self._qt_wheel(), Path(scratch)),
                _colour_library(Path(scratch)),
                icu / f"icuuc{_ICU}.dll",
                icu / f"icudt{_ICU}.dll",
                self.drive / "python" / "ucrtbase.dll",
            ]
            for library in libraries:
                (self._system / library.name).unlink(missing_ok=True)
                shutil.copy(library, self._system)

    def _copy_checkout(self):
        """Files not yet committed come too. The launcher's environment stays, and renews itself."""
        self.checkout.mkdir(exist_ok=True)
        for entry in self.checkout.iterdir():
            if entry.is_file():
                entry.unlink()
            elif entry.name != ".venv":
                shutil.rmtree(entry)
        command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        listing = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
        if listing.returncode:
            raise CheckError(f"git cannot list the files of {CHECKOUT}: {listing.stderr}")
        for name in listing.stdout.split("\0"):
            if (CHECKOUT / name).is_file():
                (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(CHECKOUT / name, self.checkout / name)


def _claim(folder):
    """Folders in it get emptied, so it must not be a prefix or a folder that holds the user's own files."""
    marker = folder / "made-by-dixitdesk"
    folder.mkdir(parents=True, exist_ok=True)
    if not marker.exists() and any(folder.iterdir()):
        raise CheckError(f"{folder} holds other files. Pass --prefix with a new or empty folder.")
    marker.touch()
    # Inside the checkout, it would otherwise be copied into itself.
    (folder / ".gitignore").write_text("*\n")


def _pins():
    """Those that apply on Windows."""
    lines = (CHECKOUT / "packaging" / "constraints.txt").read_text("utf-8").splitlines()
    pins = [Requirement(text) for line in lines if (text := line.partition("#")[0].strip())]
    return [f"{pin.name}{pin.specifier}" for pin in pins if not pin.marker or pin.marker.evaluate(_MARKERS)]


def _icu_forwarder(qt_wheel, folder):
    """Windows' `icuuc.dll`, whose functions have no version in their names, as far as Qt uses it."""
    with zipfile.ZipFile(qt_wheel) as wheel:
        core = wheel.extract("PySide6/Qt6Core.dll", folder)
    imports = subprocess.check_output(["objdump", "-p", core], text=True)
    functions = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    exports = "".join(f"{name} = icuuc{_ICU}.{name}_{_ICU}\n" for name in functions)
    (folder / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{exports}")
    run(*_LINK_DLL, "-o", "icuuc.dll", "icuuc.def", cwd=folder)
    return folder / "icuuc.dll"


def _colour_library(folder):
    """An `mscms.dll` whose functions all report failure."""
    labels = "".join(f".globl {name}\n{name}:\n" for name in _COLOUR_FUNCTIONS)
    (folder / "mscms.s").write_text(f"{labels}xor %eax, %eax\nret\n")
    run("as", "-o", "mscms.o", "mscms.s", cwd=folder)
    run("objcopy", "-O", "pe-x86-64", "mscms.o", "mscms.obj", cwd=folder)
    run(*_LINK_DLL, "--export-all-symbols", "-o", "mscms.dll", "mscms.obj", cwd=folder)
    return folder / "mscms.dll"
