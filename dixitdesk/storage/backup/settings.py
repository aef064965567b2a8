"""Merges the settings of a backup with those of this computer."""

from msgspec.structs import asdict

from dixitdesk.storage.settings import Settings
from dixitdesk.typed_text import name_key

# They describe a room, and the new computer may stand in another.
_OF_THE_ROOM = {"large_screen", "look_away", "room_screens"}


def merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """Players and set-ups are added. Other settings are taken only where nobody has played or chosen yet."""
    defaults, taken = asdict(Settings()), {}
    for name, value in asdict(theirs).items():
        own = getattr(ours, name)
        if name in _OF_THE_ROOM:
            continue
        if not ours.people and own == defaults[name]:
            taken[name] = value
        elif name in ("own_comforts", "tables", "setups"):
            taken[name] = value | own
    known = {name_key(person.name) for person in ours.people}
    taken["people"] = (*ours.people, *(each for each in theirs.people if name_key(each.name) not in known))
    taken["learnt"] = tuple(dict.fromkeys((*ours.learnt, *theirs.learnt)))
    return ours.changed(**taken)
