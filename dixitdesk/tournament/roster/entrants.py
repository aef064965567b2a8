"""The people on a roster, and how to tell them apart."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.typed_text import name_key, tidy, unaccented

MOST_PLAYERS = 2000
LONGEST_NAME = 60
LARGEST_FILE_MB = 10


class Named(Protocol):
    """Anyone with a name, a first name and a club or family."""

    @property
    def name(self) -> str: ...
    @property
    def first_name(self) -> str: ...
    @property
    def group(self) -> str: ...


@dataclass(frozen=True)
class Entrant:
    name: str
    # Empty unless it was given apart from the rest of the name.
    first_name: str = ""
    # A club or family.
    group: str = ""
    accessible: bool = False
    category: str = ""


@dataclass(frozen=True)
class Roster:
    entrants: tuple[Entrant, ...]
    # What was assumed or left out, for the organiser to check.
    notes: tuple[Refusal, ...] = ()


def entrant(
    name: str, first_name: str = "", group: str = "", accessible: bool = False, category: str = ""
) -> Entrant:
    name, first_name, group, category = map(tidy, (name, first_name, group, category))
    if not name_key(name):
        raise Refusal(Code.EMPTY_NAME)
    if max(map(len, (name, first_name, group, category))) > LONGEST_NAME:
        raise Refusal(Code.NAME_TOO_LONG, longest=LONGEST_NAME)
    return Entrant(name, first_name, group, accessible, category)


@lru_cache(maxsize=2 * MOST_PLAYERS)
def person_key(name: str) -> str:
    """Equal for two ways of typing one name: "Anne-Zoé De Smet" and "de smet, anne zoe"."""
    return " ".join(sorted(re.split(r"[\s,'’-]+", unaccented(name))))


def namesakes(entrants: Sequence[Named]) -> list[tuple[int, ...]]:
    """The indexes of those whose names read the same."""
    return _alike([each.name for each in entrants])


def told_apart(entrants: Sequence[Named]) -> list[str]:
    """Namesakes get their club after their name or, where that does not help, a number."""
    return _unique(entrants, lambda each: each.name, lambda each: _with_group(each.name, each))


def short_names(entrants: Sequence[Named]) -> list[str]:
    """First names, with the initial of the last name where two are the same."""
    return _unique(entrants, lambda each: _split(each)[0], _with_initial)


def _with_group(label: str, person: Named) -> str:
    return f"{label} ({person.group})" if person.group else label


def _with_initial(person: Named) -> str:
    first, rest = _split(person)
    initial = next((letter for letter in rest if letter.isalpha()), "")
    return f"{first} {initial.upper()}." if initial else first


def _split(person: Named) -> tuple[str, str]:
    """The first name and the rest, also from "Peeters, Jan" and "DUPONT Zoé"."""
    if person.first_name:
        return person.first_name, person.name.replace(person.first_name, "", 1)
    last, _, after_comma = person.name.partition(", ")
    if after_comma and not after_comma.endswith("."):
        return after_comma.split()[0], last
    words = person.name.split()
    first = next((word for word in words if not word.isupper() or len(word) < 2 or "." in word), words[0])
    if not first[0].isalpha():
        first = words[0]
    words.remove(first)
    return first, " ".join(words)


def _unique(
    entrants: Sequence[Named], plain: Callable[[Named], str], fuller: Callable[[Named], str]
) -> list[str]:
    labels = [plain(each) for each in entrants]
    taken = set(map(name_key, labels))
    for alike in _alike(labels):
        labels_by_index = {index: fuller(entrants[index]) for index in alike}
        counts, number = Counter(map(name_key, labels_by_index.values())), 0
        for index, label in labels_by_index.items():
            is_free = counts[name_key(label)] == 1 and name_key(label) not in taken
            while not is_free:
                number += 1
                label = f"{labels[index]} ({number})"
                is_free = name_key(label) not in taken
            labels[index] = label
            taken.add(name_key(label))
    return labels


def _alike(names: Sequence[str]) -> list[tuple[int, ...]]:
    found: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        found.setdefault(name_key(name).replace("’", "'"), []).append(index)
    return [tuple(indexes) for indexes in found.values() if len(indexes) > 1]
