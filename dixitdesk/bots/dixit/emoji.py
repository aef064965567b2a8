"""Finds the emoji in a clue, with the names and keywords that Unicode's CLDR gives them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from dixitdesk.assets import RESOURCES

FOLDER = RESOURCES / "emoji"
# Skin tones and the choice between text and picture, which change nothing of the meaning.
_STYLE = re.compile("[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f]")
# One character, or several that are joined into one picture.
_SYMBOL = re.compile(r"[^\x00-\u218f](?:\u200d[^\x00-\u218f])*")


class EmojiWords(NamedTuple):
    name: str
    keywords: str


def emoji_in(text: str, language: str) -> list[EmojiWords]:
    """A joined picture that CLDR does not list is read as its parts."""
    found: list[EmojiWords] = []
    for symbol in dict.fromkeys(_SYMBOL.findall(_STYLE.sub("", text))):
        table = _table(language)
        found += [table[symbol]] if symbol in table else [table[part] for part in symbol if part in table]
    return found


@cache
def _table(language: str) -> Mapping[str, EmojiWords]:
    rows = (line.split("\t") for line in (FOLDER / f"{language}.tsv").read_text("utf-8").splitlines())
    return {symbol: EmojiWords(name, keywords) for symbol, name, keywords in rows}
