"""Copies each emoji's name and keywords from Unicode's CLDR. See docs/computer-players.md.

The argument is the unpacked npm package cldr-annotations-full, whose licence travels with the copy.
"""

import json
import sys
from pathlib import Path

from dixitdesk.bots.dixit.emoji import FOLDER
from dixitdesk.language import LANGUAGE_NAMES

# Below this lie punctuation and currency signs, which CLDR names too.
_FIRST_SYMBOL = "\u2190"


def copy(package: Path) -> None:
    version = json.loads((package / "package.json").read_bytes())["version"]
    FOLDER.mkdir(exist_ok=True)
    for language in LANGUAGE_NAMES:
        listed = json.loads((package / "annotations" / language / "annotations.json").read_bytes())
        lines = [
            f"{emoji}\t{words['tts'][0]}\t{' '.join(words['default'])}\n"
            for emoji, words in listed["annotations"]["annotations"].items()
            if emoji >= _FIRST_SYMBOL
        ]
        (FOLDER / f"{language}.tsv").write_text("".join(lines), "utf-8")
    credit = (
        f"The names and keywords of emoji are from Unicode CLDR {version} (https://cldr.unicode.org).\n\n"
    )
    (FOLDER / "NOTICE.txt").write_text(credit + (package / "LICENSE").read_text("utf-8"), "utf-8")


if __name__ == "__main__":
    copy(Path(sys.argv[1]))
