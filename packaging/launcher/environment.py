"""The launcher's virtual environment on disk: whether it is ours, and what state it is in."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from launcher.requirements import Requirements

# Written first and removed last: only a folder that holds it is ever emptied.
MARKER = "made-by-dixitdesk"
# Written last and removed first: without it, the environment is half made.
RECEIPT = "receipt.json"


class Receipt(NamedTuple):
    """The record of a finished installation, stored in the environment."""

    fingerprint: str
    extras: list[str]
    interpreter: str
    """The system's Python, which the environment borrows and an upgrade may take away."""
    contents: dict[str, list[str]]
    """The names in the package folder, and in each folder directly inside it."""
    adding_extras: bool = False
    """If it stays set, pip was cut short: the listed extras are whole, others may only look so."""


class Environment:
    """A virtual environment's folder, which may not exist yet or may be somebody else's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def beside(self, suffix: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{suffix}")

    def package_folder(self) -> Path:
        # Searched for: its name holds the version of the Python that made it, which may not be this one.
        on_windows = self.folder / "Lib" / "site-packages"
        return next(self.folder.glob("lib/python*/site-packages"), on_windows)

    def is_ours(self) -> bool:
        return not self.folder.is_symlink() and (self.folder / MARKER).is_file()

    def is_foreign(self) -> bool:
        """Whether something that we did not make has this name. An empty folder is nobody's."""
        if self.folder.is_symlink():
            return True
        try:
            # One listing only, as another launcher may be making or removing the folder right now.
            names = [entry.name for entry in self.folder.iterdir()]
        except FileNotFoundError:
            return False
        except (NotADirectoryError, PermissionError):
            return True
        return bool(names) and MARKER not in names

    def receipt(self) -> Receipt | None:
        try:
            receipt = Receipt(**json.loads((self.folder / RECEIPT).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None
        return receipt if self.is_ours() else None

    def is_ready(self, requirements: Requirements, extras: frozenset[str]) -> bool:
        receipt = self.receipt()
        return (
            receipt is not None
            and receipt.fingerprint == requirements.fingerprint
            and self.serves(receipt, extras)
        )

    def serves(self, receipt: Receipt, extras: frozenset[str]) -> bool:
        """Whether it is whole and has these extras, up to date or not. Quick enough for every launch."""
        try:
            return (
                extras.issubset(receipt.extras)
                and self.python.exists()
                and (self.folder / "pyvenv.cfg").exists()
                and Path(receipt.interpreter).exists()
                and all(
                    set(names).issubset(os.listdir(self.folder / folder))  # noqa: PTH208 (iterdir is slower)
                    for folder, names in receipt.contents.items()
                )
            )
        except OSError:
            return False

    def claim(self) -> None:
        self.folder.mkdir(exist_ok=True)
        (self.folder / MARKER).touch()

    def record(self, requirements: Requirements, extras: frozenset[str], interpreter: str) -> None:
        """Declare the environment finished, as it stands."""
        packages = self.package_folder()
        folders = [packages, *(entry for entry in _lasting_entries(packages) if entry.is_dir())]
        contents = {
            folder.relative_to(self.folder).as_posix(): [entry.name for entry in _lasting_entries(folder)]
            for folder in folders
        }
        self.write_receipt(Receipt(requirements.fingerprint, sorted(extras), interpreter, contents))

    def write_receipt(self, receipt: Receipt) -> None:
        temporary = self.folder / f".{RECEIPT}"
        temporary.write_text(json.dumps(receipt._asdict()), encoding="utf-8")
        temporary.replace(self.folder / RECEIPT)

    def link_to(self, checkout: Path) -> None:
        """Point the editable install at the checkout, in ASCII.

        Hatchling writes the path in UTF-8, but Python 3.11 reads it in the locale's encoding, and then loses
        an accented folder or fails to start.
        """
        for link in list(self.package_folder().glob("*dixitdesk.pth")):
            temporary = link.with_name(f".{link.name}.draft")
            temporary.write_text(f"import sys; sys.path.append({str(checkout)!a})\n", encoding="ascii")
            temporary.replace(link)

    def remove(self) -> None:
        """Delete it if it is ours, in an order that is safe to interrupt."""
        import shutil  # Lazy: an ordinary launch removes nothing.

        if not self.is_ours():
            return
        (self.folder / RECEIPT).unlink(missing_ok=True)
        for entry in list(self.folder.iterdir()):
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry.name != MARKER:
                entry.unlink()
        (self.folder / MARKER).unlink()
        self.folder.rmdir()


def _lasting_entries(folder: Path) -> list[Path]:
    """Everything but caches and hidden files, which come and go."""
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "__pycache__")))
