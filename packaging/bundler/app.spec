# PyInstaller's recipe, the same on every system. `python3 packaging/launch.py package` runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from bundler import contents, licences, macos, windows
from bundler.product import CHECKOUT, IDENTIFIER, NAME, TERMINAL_PROGRAM, WINDOW_PROGRAM, WORK, BuildError

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(CHECKOUT)],
    binaries=[contents.sdl_library()],
    datas=[(str(CHECKOUT / folder), f"dixitdesk/{folder}") for folder in ("resources", "i18n")]
    + collect_data_files("chardet"),
    hiddenimports=[*contents.own_modules(), "sdl2dll", *collect_submodules("wakepy.methods"), *collect_submodules("chardet")],
    excludes=contents.unwanted_modules(),
)
try:
    binaries, datas = contents.pruned(analysis.binaries), contents.pruned(analysis.datas)
    datas += licences.gather([*analysis.pure, *binaries, *datas], WORK / "licences")
except BuildError as error:
    raise SystemExit(str(error)) from None

modules = PYZ(analysis.pure)
options = {"exclude_binaries": True, "upx": False}
if sys.platform == "win32":
    options |= {"icon": str(WORK / "icon.ico"), "version": str(windows.write_version_file())}
app = COLLECT(
    EXE(modules, analysis.scripts, name=WINDOW_PROGRAM, console=False, **options),
    EXE(modules, analysis.scripts, name=TERMINAL_PROGRAM, console=True, **options),
    binaries,
    datas,
    name=NAME,
)
if sys.platform == "darwin":
    BUNDLE(
        app,
        name=f"{NAME}.app",
        icon=str(WORK / "icon.icns"),
        bundle_identifier=IDENTIFIER,
        info_plist=macos.property_list(),
    )
