"""Windows: the programs' version resource, and an installer made by Inno Setup."""

import shutil
import subprocess
from pathlib import Path

from packaging.version import Version

from bundler.product import FILE_TYPES, WORK, filled
from dixitdesk import __version__


def write_version_file(work: Path = WORK) -> Path:
    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    file = work / "version.txt"
    file.write_text(filled("version.txt", numbers=numbers), encoding="utf-8")
    return file


def installer_script(app: Path, icon: Path) -> str:
    file_types = "".join(filled("file-type.iss", **file_type._asdict()) for file_type in FILE_TYPES)
    return filled("installer.iss", folder=app, output=app.parent, icon=icon, file_types=file_types)


def build(app: Path, work: Path) -> Path:
    """The installer or, without Inno Setup, the script that it is made from."""
    script = app.with_name("DixitDesk.iss")
    script.write_text(installer_script(app, work / "icon.ico"), encoding="utf-8-sig")
    if (compiler := shutil.which("iscc")) is None:
        return script
    subprocess.run([compiler, "/Q", script], check=True)
    return app.with_name(f"DixitDesk-{__version__}-setup.exe")
