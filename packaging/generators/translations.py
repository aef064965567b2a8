"""Brings the catalogues in i18n/ in line with the source: `python3 packaging/launch.py translations`."""

import subprocess
from pathlib import Path

import PySide6

CHECKOUT = Path(__file__).resolve().parents[2]


def update(folder: Path) -> None:
    lupdate = Path(PySide6.__file__).parent / "lupdate"
    common = [
        "-extensions",
        "py",
        str(CHECKOUT / "dixitdesk"),
        "-no-obsolete",
        "-locations",
        "none",
        "-silent",
    ]
    for code in ("en", "fr", "nl"):
        # The source is English already, and lacks only its plurals.
        only = ["-pluralonly"] if code == "en" else []
        catalogue = folder / f"dixitdesk_{code}.ts"
        subprocess.run([lupdate, *common, "-sort-messages", *only, "-ts", catalogue], check=True)


if __name__ == "__main__":
    update(CHECKOUT / "i18n")
