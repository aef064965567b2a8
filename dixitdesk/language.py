"""Translation without Qt, straight from the Linguist catalogues. Several languages are in use at once."""

import locale
import os
from collections.abc import Iterable, Sequence
from functools import cache
from xml.etree import ElementTree

from dixitdesk.assets import CATALOGUES

LANGUAGE_NAMES = {"fr": "Français", "nl": "Nederlands", "en": "English"}


class Language:
    """A translator into one language, with its plurals, lists and quotation marks."""

    def __init__(self, code: str) -> None:
        self.code = code

    def translate(self, context: str, text: str, disambiguation: str = "", n: int | None = None) -> str:
        """Qt's signature, so that lupdate finds the calls. It misses those inside an f-string."""
        forms = _translations(self.code, context).get((text, disambiguation), (text,))
        if n is None:
            return forms[0]
        singular = abs(n) <= 1 if self.code == "fr" else abs(n) == 1
        return forms[0 if singular else -1].replace("%n", str(n))

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        template = self.translate("Language", "{first} and {last}")
        return template.format(first=", ".join(items[:-1]), last=items[-1])

    def quoted(self, text: str) -> str:
        return self.translate("Language", "“{text}”").format(text=text)

    def points(self, count: int) -> str:
        return self.translate("Language", "%n point(s)", "", count)


@cache
def _contexts(code: str) -> dict[str, ElementTree.Element]:
    catalogue = ElementTree.parse(CATALOGUES / f"dixitdesk_{code}.ts")
    return {context.findtext("name", ""): context for context in catalogue.iter("context")}


@cache
def _translations(code: str, context: str) -> dict[tuple[str, str], tuple[str, ...]]:
    """By source text and disambiguation. A context at a time, since the first screen needs few."""
    found = {}
    for message in _contexts(code).get(context, ElementTree.Element("")).iter("message"):
        nodes = list(message.iter("numerusform")) or message.findall("translation")
        if all(forms := tuple(node.text or "" for node in nodes)):
            found[message.findtext("source", ""), message.findtext("comment", "")] = forms
    return found


@cache
def language_of(code: str) -> Language:
    return Language(code)


def first_spoken(preferences: Iterable[str]) -> Language:
    """The first of the locale names, such as "nl_BE.UTF-8" or "fr-CA", that the app speaks; else English."""
    codes = (name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in preferences)
    return language_of(next((code for code in codes if code in LANGUAGE_NAMES), "en"))


def terminal_language() -> Language:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return first_spoken(value.split(":"))
    # Windows names its locales "French_France".
    system = (locale.getlocale()[0] or "").split("_")[0].lower()
    return first_spoken([locale.normalize(system)])
